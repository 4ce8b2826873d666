// Check: judge a random sample of an issue's reviews, and see how many of all of them really have it.

import { markedText, sourceLine } from "../cards.js";
import { askLatest, tell } from "../server.js";
import { addressOf, button, field, figure, key, named, redraw, select, sized, speak } from "../widgets.js";
import { belonging, edit, issueTone, workspace } from "../workspace.js";
import { checkHead, inTurn, showFirstMark } from "./frame.js";

const ANSWERS = [["yes", "Yes", "Y", "positive"], ["no", "No", "N", "negative"], ["unsure", "Unsure", "U", "neutral"]];

/** The screen, in `root`. */
export function precisionScreen(root) {
  const [chooser, stage, side] = [element("div", { class: "chooser" }), element("section", { class: "stage", "aria-label": "The review to judge", tabindex: -1 }), element("div", { class: "verdict-pane" })];
  root.append(...checkHead("check"), chooser, element("div", { class: "judging" }, stage, side));
  const [askSample, queue] = [askLatest(), inTurn()];
  let [issue, sample, at] = [null, null, 0];

  async function load(more = 0) {
    sample = null;
    sample = await askSample("sample", { issue, more });
    const open = sample.reviews.findIndex(({ answer }) => !answer);
    at = open < 0 ? sample.reviews.length : open;
    draw();
  }

  const judge = (answer) =>
    queue(async () => {
      const [asked, review] = [sample, sample?.reviews[at]];
      if (!review) return;
      asked.figures = await tell("answers", { issue, review_id: review.review_id, answer });
      review.answer = answer;
      if (asked === sample) move(1);
    });

  function move(step) {
    // Only up to the first open review, since the estimate needs the sample in its order.
    if (!sample || at + step < 0 || (step > 0 && !sample.reviews[at]?.answer)) return;
    at += step;
    draw();
    speak(sample.reviews[at]?.passages.filter(({ marked }) => marked).map(({ text }) => text).join(" ") ?? "The round is complete.");
  }

  function draw() {
    const review = sample.reviews[at];
    redraw(stage, review ? question(review) : roundEnd());
    if (review) showFirstMark(stage.querySelector(".scroll"));
    redraw(side, estimates(sample.figures));
  }

  const back = () => button([key("←"), "Back"], () => queue(() => move(-1)), { class: "plain", disabled: at === 0 && "", "data-key": "back" });

  function question(review) {
    const choice = ([answer, label, letter, tone]) =>
      button([key(letter), label], () => judge(answer), { class: `big ${tone}`, "aria-pressed": String(review.answer === answer), "aria-keyshortcuts": letter, "data-key": answer });
    return [
      element("p", { class: "eyebrow" }, `Review ${at + 1} of ${sample.reviews.length}`),
      element("div", { class: "steps", "aria-hidden": "true" }, sample.reviews.map(({ answer }, place) => element("i", { class: `${answer ?? ""} ${place === at ? "here" : ""}` }))),
      element("h3", {}, "Does the marked text say “", named(issue), "”?"),
      element("div", { class: "review scroll", tabindex: 0, role: "group", "aria-label": "The review" }, sourceLine(review), markedText(review)),
      element("div", { class: "actions" }, ANSWERS.map(choice), back()),
    ];
  }

  function roundEnd() {
    const lessons = untaught(issue, sample.reviews);
    const teach = async () => edit(...lessons);
    const advice = "The issue can learn from your answers. After that, check it again: its sample is then drawn afresh.";
    return [
      element("h3", {}, `You have judged ${sample.has_more ? "" : "all "}${formatCount(sample.reviews.length)}`),
      element("p", { class: "intro" }, lessons.length ? advice : "The issue has been given your answers."),
      element(
        "div",
        { class: "actions" },
        lessons.length > 0 && button(`Teach it ${formatCount(lessons.length, "passage")}`, teach, { class: "primary" }),
        sample.has_more && button("Judge more", () => load(1)),
        back(),
      ),
    ];
  }

  function show(params) {
    const issues = (workspace.draft?.issues ?? []).flatMap(({ origins }) => origins).filter(({ reviews }) => reviews);
    const isPraise = ({ name }) => issueTone(name) === "positive";
    issues.sort((a, b) => isPraise(a) - isPraise(b) || b.reviews - a.reviews);
    issue = (issues.find(({ name }) => name === params.get("issue")) ?? issues[0])?.name;
    if (!issue) return redraw(stage, element("p", { class: "empty" }, "These results have no issue to check. Add one under Curate."));
    const choices = issues.map(({ name, reviews }) => [name, `${name} (${formatNumber(reviews)})`]);
    const list = select(choices, issue, (name) => location.assign(addressOf("check", { issue: name })), { "data-key": "issue" });
    redraw(chooser, field("Issue", list));
    // In a list that has focus, Y and N would jump to other issues. Enter or a choice by mouse hands the keys back.
    list.addEventListener("keydown", (event) => event.key === "Enter" && stage.focus());
    list.addEventListener("pointerdown", () => list.addEventListener("change", () => stage.focus(), { once: true }));
    return load();
  }

  function onKey(event) {
    const [answer] = ANSWERS.find(([, , letter]) => letter === event.key.toUpperCase()) ?? [];
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // A key that is held down would answer reviews that nobody has read.
    if (answer && !event.repeat) judge(answer);
    if (step) queue(() => move(step));
  }

  return { show, onKey, onDraft: () => sample && !sample.reviews[at] && draw() };
}

/** An edit for each judged passage that the issue has not been told of. */
function untaught(name, reviews) {
  const lessons = reviews.flatMap(({ answer, passages }) => {
    const texts = passages.filter(({ marked }) => marked).map(({ text }) => text);
    // A yes to several passages does not say which of them belongs.
    const isClear = answer === "no" || (answer === "yes" && texts.length === 1);
    return isClear ? texts.map((text) => [text, answer === "yes"]) : [];
  });
  return [...new Map(lessons)].filter(([text, belongs]) => belonging(name, text) !== belongs).map(([text, belongs]) => ({ action: "mark passage", name, text, belongs }));
}

function estimates({ yes, no, unsure, reviews, estimate }) {
  const note = element("p", { class: "note" }, "The intervals are at 95%. The corrected count takes out wrong reviews, and cannot see those that the issue missed.");
  if (!estimate) return [element("dl", { class: "figures" }, figure("Precision", "–", "after your first answer"), figure("Corrected count", "–", `of the ${formatNumber(reviews)} counted`)), note];
  const [[precision, low, high], [count, fewest, most]] = [estimate.precision, estimate.count];
  const range = element("span", { class: "range", "aria-hidden": "true" }, sized(low), sized(precision - low, { class: "below" }), sized(high - precision, { class: "above" }));
  return [
    element(
      "dl",
      { class: "figures" },
      figure("Precision", formatPercent(precision), [low < high ? `${formatPercent(low)} to ${formatPercent(high)}` : "exactly", range]),
      figure("Corrected count", formatNumber(count), `${fewest < most ? `${formatNumber(fewest)} to ${formatNumber(most)},` : "exactly,"} of the ${formatNumber(reviews)} counted`),
    ),
    element("p", { class: "tallied" }, `${yes} yes, ${no} no${unsure ? `, ${unsure} unsure and left out` : ""}`),
    note,
  ];
}
