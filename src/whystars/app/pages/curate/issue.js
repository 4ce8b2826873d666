// One issue: its name, its passages, and what the user has taught it.

import { openDialog, textInput, ticked, tickList } from "../dialog.js";
import { ask, askLatest } from "../server.js";
import { addressOf, button, field, named, redraw, splitList } from "../widgets.js";
import { draftIssue, edit } from "../workspace.js";
import { belongsButtons } from "./belongs.js";
import { editAndShow, heading, mergeButton, renameButton } from "./naming.js";

// Each view with its label, its note, and what it says when it is empty.
const VIEWS = {
  surest: ["Typical", "The passages that fit it best.", "It has no passages yet."],
  doubtful: ["Doubtful", "The passages that it is least sure of. Answers here teach it most.", "It has no passages yet."],
  missed: ["Missed?", "Passages close to it in meaning, from reviews that it does not count.", "Nothing close was left out."],
  taught: ["Your examples", "What you have said belongs or does not.", "You have not marked a passage yet."],
};
// As in curate/passages.py.
const PAGE = 12;

/** The pane of an issue, as its `node` and a function to `draw` the issue in it. */
export function issuePane({ name, origins, hidden }) {
  const [top, switches, note, list, more] = [element("div"), element("div", { class: "tabs" }), element("p", { class: "note" }), element("ul", { class: "rows" }), element("div")];
  const askPassages = askLatest();
  let texts = [];

  async function showView(view, skip = 0) {
    const [, about, empty] = VIEWS[view];
    redraw(switches, Object.entries(VIEWS).map(([other, [label]]) => button(label, () => showView(other), { "aria-pressed": String(other === view) })));
    note.textContent = "Looking…";
    if (!skip) list.replaceChildren();
    more.replaceChildren();
    const page = view === "taught" ? (await taughtTexts(name)).map((text) => ({ text })) : await askPassages("issue-passages", { issue: name, show: view, skip });
    if (switches.querySelector("[aria-pressed=true]").textContent !== VIEWS[view][0]) return;
    texts = [...texts.slice(0, skip), ...page];
    note.textContent = texts.length ? about : empty;
    list.append(...page.map(({ text, language }) => element("li", {}, element("blockquote", writtenIn(language), text), belongsButtons(name, [text]))));
    if (skip) list.children[skip]?.querySelector("button").focus();
    if (view !== "taught" && page.length === PAGE) more.append(button("Show more", () => showView(view, texts.length)));
  }

  const draw = (issue) => {
    const hide = button(issue.hidden ? "Bring back" : "Hide", () => edit({ action: "hide issue", name, hidden: !issue.hidden }), { "data-key": "hide" });
    const check = issue.origins.length === 1 && element("a", { class: "button", href: addressOf("check", { issue: issue.origins[0].name }) }, "Check its count");
    const actions = issue.hidden ? hide : [renameButton("issue", name), mergeButton("issue", name), splitButton(name), hide, check];
    redraw(top, heading("issue", issue, issue.kind, issue.aspect && ["about ", named(issue.aspect)]), element("div", { class: "actions" }, actions));
  };
  showView(origins.length && !hidden ? "surest" : "taught");
  return { node: element("div", {}, top, switches, note, list, more), draw };
}

/** Ask for a new issue. */
export function addIssue() {
  const examples = element("textarea", { name: "examples", rows: 4, required: "", dir: "auto", placeholder: "we were charged twice\nthe bill had things we never ordered" });
  openDialog({
    title: "Add an issue",
    intro: "An issue is one specific thing that people say, such as a wrong bill.",
    body: [field("Name", textInput("name")), field("A few ways to say it, one on each line", examples)],
    confirm: "Add",
    submit: (form) => editAndShow("issue", form.get("name"), { action: "add issue", name: form.get("name"), examples: splitList(form.get("examples"), "\n") }),
  });
}

function taughtTexts(name) {
  const { examples, counterexamples } = draftIssue(name);
  return [...examples, ...counterexamples];
}

function splitButton(name) {
  const split = async () => {
    const pages = await Promise.all(["surest", "doubtful"].map((show) => ask("issue-passages", { issue: name, show })));
    const texts = [...new Set([...draftIssue(name).examples, ...pages.flat().map(({ text }) => text)])];
    openDialog({
      title: ["Split “", named(name), "”"],
      intro: "The passages that you tick start the new issue, and others like them follow.",
      body: [field("Name of the new issue", textInput("to")), tickList("Passages that move to it", texts)],
      confirm: "Split",
      submit: (form) => {
        const examples = ticked(form, texts);
        if (!examples.length) throw new Error("Tick at least one passage.");
        return editAndShow("issue", form.get("to"), { action: "split issue", name, to: form.get("to"), examples });
      },
    });
  };
  return button("Split", split);
}
