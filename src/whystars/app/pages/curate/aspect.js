// One aspect: its name and its seed words.

import { openDialog, textInput, ticked, tickList } from "../dialog.js";
import { markedText, sourceLine } from "../cards.js";
import { ask } from "../server.js";
import { button, field, named, redraw, splitList } from "../widgets.js";
import { discard, edit, workspace } from "../workspace.js";
import { editAndShow, heading, mergeButton, renameButton } from "./naming.js";

const SHOWN_REVIEWS = 4;

/** The pane of an aspect, as its `node` and a function to `draw` the aspect in it. */
export function aspectPane({ name, origins }) {
  const [top, words, reviews] = [element("div"), element("div", { class: "chips words" }), element("div")];
  const more = textInput("words", "", { placeholder: "a word, a phrase, …", "aria-label": "Words to add" });
  const form = element("form", { class: "actions" }, more, element("button", {}, "Add"));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await edit({ action: "reword aspect", name, add: splitList(more.value) });
    more.value = "";
  });
  const note = element("p", { class: "note" }, "A few clear words are enough. The models find the others that go with them.");
  if (origins.length) drawReviews(reviews, origins[0].name);

  const draw = (aspect) => {
    const hide = button("Hide", () => edit({ action: "hide aspect", name }));
    const remove = (word) => button("×", () => edit({ action: "reword aspect", name, remove: [word] }), { "aria-label": `Remove ${word}` });
    redraw(top, heading("aspect", aspect), element("div", { class: "actions" }, renameButton("aspect", name), mergeButton("aspect", name), splitButton(aspect), hide));
    redraw(words, aspect.words.map((word) => element("span", { class: "chip" }, named(word), remove(word))));
  };
  return { node: element("div", {}, top, element("h4", {}, "Its words"), note, words, form, reviews), draw };
}

/** The pane of a discovered aspect that the user's list lacks. */
export function unlistedPane({ name, words }) {
  // Taking back an edit that still waits also keeps the aspect's labels.
  const bringBack = () => {
    const hiding = workspace.draft.edits.findLast((waiting) => waiting.action === "hide aspect" && waiting.name === name);
    return hiding ? discard([hiding.id]) : edit({ action: "add aspect", name, words });
  };
  const node = element(
    "div",
    {},
    heading("aspect", { name, origins: [], hidden: true }),
    element("div", { class: "actions" }, button("Bring back", bringBack)),
    element("h4", {}, "Its words"),
    element("div", { class: "chips" }, words.map((word) => element("span", { class: "chip" }, named(word)))),
  );
  return { node, draw: () => {} };
}

/** Ask for a new aspect. */
export function addAspect() {
  openDialog({
    title: "Add an aspect",
    intro: "An aspect is a subject that people praise or fault, such as parking.",
    body: [field("Name", textInput("name")), field("A few words for it, with commas between", textInput("words", "", { maxlength: null, placeholder: "car park, valet, garage" }))],
    confirm: "Add",
    submit: (form) => editAndShow("aspect", form.get("name"), { action: "add aspect", name: form.get("name"), words: splitList(form.get("words")) }),
  });
}

function splitButton({ name, words }) {
  const submit = (form) => {
    const moved = [...ticked(form, words), ...splitList(form.get("others"))];
    if (!moved.length) throw new Error("Tick or type at least one word.");
    return editAndShow("aspect", form.get("to"), { action: "split aspect", name, to: form.get("to"), words: moved });
  };
  return button("Split", () =>
    openDialog({
      title: ["Split “", named(name), "”"],
      body: [
        field("Name of the new aspect", textInput("to")),
        tickList("Words that move to it", words, { compact: true }),
        field("Other words for it, with commas between", textInput("others", "", { required: null, maxlength: null })),
      ],
      confirm: "Split",
      submit,
    }),
  );
}

async function drawReviews(node, aspect) {
  const reviews = (await ask("reviews", { where: new URLSearchParams({ aspect }) })).slice(0, SHOWN_REVIEWS);
  const card = (review) => element("li", { class: "review" }, sourceLine(review), markedText(review));
  redraw(node, reviews.length > 0 && [element("h4", {}, "Some of its reviews"), element("ul", { class: "reviews" }, reviews.map(card))]);
}
