// Check: label whole reviews by aspect and sentiment, for BERT-pair and HAABSA++ to learn from and be measured on.

import { markedText, sourceLine } from "../cards.js";
import { ask } from "../server.js";
import { button, key, named, redraw, speak } from "../widgets.js";
import { edit, workspace } from "../workspace.js";
import { checkHead, inTurn } from "./frame.js";

// Each is chosen by the digit of its place.
const CHOICES = [["", "not said"], ["negative", "negative"], ["neutral", "neutral"], ["positive", "positive"], ["conflict", "both"]];

/** The screen, in `root`. */
export function labelScreen(root) {
  const [stage, sheet] = [element("section", { class: "stage", "aria-label": "The review to label" }), element("div", { class: "sheet" })];
  root.append(...checkHead("label"), element("div", { class: "judging labelling" }, stage, sheet));
  const queue = inTurn();
  let [reviews, at, row] = [null, 0, 0];
  const aspects = () => workspace.draft?.aspects ?? [];

  async function load() {
    const seen = new Set(reviews?.map((review) => review.review_id));
    const fresh = (await ask("to-label")).filter((review) => !seen.has(review.review_id));
    reviews = [...(reviews ?? []), ...fresh.map((review) => ({ ...review, sentiments: suggested(review, aspects()) }))];
  }

  async function move(step) {
    if (!reviews || at + step < 0 || at + step > reviews.length) return;
    [at, row] = [at + step, 0];
    if (at === reviews.length) await load();
    draw();
    speak(reviews[at]?.text ?? "No review is left to label.");
  }

  const save = () =>
    queue(async () => {
      const review = reviews?.[at];
      if (!review) return;
      const said = aspects().map(({ name }) => [name, review.sentiments.get(name)]).filter(([, sentiment]) => sentiment);
      await edit({ action: "label review", review_id: review.review_id, sentiments: Object.fromEntries(said), use: review.use });
      await move(1);
    });

  function choose(place, sentiment) {
    if (!reviews?.[at]) return;
    row = place;
    reviews[at].sentiments.set(aspects()[place].name, sentiment);
    draw();
  }

  function draw() {
    if (!reviews) return;
    const review = reviews[at];
    const done = element("p", { class: "eyebrow" }, `${formatCount(workspace.draft.labelled)} labelled`);
    const back = button([key("←"), "Back"], () => queue(() => move(-1)), { class: "plain", disabled: at === 0 && "", "data-key": "back" });
    if (!review) {
      redraw(stage, done, element("p", { class: "empty" }, "No review is left to label."), back);
      return sheet.replaceChildren();
    }
    const note = "The model's answers are filled in: correct them, and add what it missed. A few hundred labels train BERT-pair and HAABSA++ when you apply them, and a third are held out to measure accuracy.";
    // Drawn anew only for another review, so that a long one keeps its place.
    if (stage.dataset.shown !== `${review.review_id} ${workspace.draft.labelled}`) {
      stage.dataset.shown = `${review.review_id} ${workspace.draft.labelled}`;
      const card = element("div", { class: "review scroll", tabindex: 0, role: "group", "aria-label": "The review" }, sourceLine(review), markedText({ ...review, passages: [] }));
      redraw(stage, done, element("h3", {}, "What does this review say of each aspect?"), card, element("p", { class: "note" }, note));
    }
    redraw(
      sheet,
      element("p", { class: "note keys" }, key("↑"), key("↓"), "choose an aspect", key("0"), "to", key("4"), "answer"),
      aspects().map(({ name }, place) => aspectRow(name, review.sentiments.get(name) ?? "", place === row, (sentiment) => choose(place, sentiment))),
      element(
        "div",
        { class: "actions" },
        button([key("Enter"), "Save and go on"], save, { class: "primary", "aria-keyshortcuts": "Enter", "data-key": "save" }),
        button([key("→"), "Skip"], () => queue(() => move(1)), { "data-key": "skip" }),
        back,
      ),
    );
  }

  function moveRow(step) {
    row = (row + step + aspects().length) % aspects().length;
    draw();
    sheet.querySelector(".here [aria-pressed=true]")?.focus();
  }

  function onKey(event) {
    const actions = {
      ArrowUp: () => queue(() => moveRow(-1)),
      ArrowDown: () => queue(() => moveRow(1)),
      ArrowLeft: () => queue(() => move(-1)),
      ArrowRight: () => queue(() => move(1)),
      // On any other button or link, Enter keeps its own meaning.
      Enter: (event.target.closest(".choices") || !event.target.closest("a, button")) && (() => event.repeat || save()),
      ...CHOICES.map(([sentiment]) => () => queue(() => choose(row, sentiment))),
    };
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]();
  }

  return { show: () => queue(async () => reviews ?? load().then(draw)), onKey, onDraft: draw };
}

/** The model's verdicts, under the names that the aspects have in the draft. */
function suggested({ verdicts }, aspects) {
  const verdictOn = ({ origins }) => verdicts.find(({ aspect }) => origins.some(({ name }) => name === aspect))?.sentiment;
  return new Map(aspects.map((aspect) => [aspect.name, verdictOn(aspect)]));
}

function aspectRow(name, chosen, isHere, choose) {
  const choice = ([sentiment, label], digit) =>
    button([isHere && key(String(digit)), label], () => choose(sentiment), {
      class: `small ${{ "": "silent", conflict: "request" }[sentiment] ?? sentiment}`,
      "aria-pressed": String(sentiment === chosen),
      "data-key": `${name} ${sentiment}`,
    });
  return element("div", { class: isHere ? "choices here" : "choices", role: "group", "aria-label": name }, element("b", {}, named(name)), element("span", { class: "pair" }, CHOICES.map(choice)));
}
