// Versions: every complete run, and the way back to each.

import { openDialog } from "./dialog.js";
import { ask } from "./server.js";
import { button, named, redraw } from "./widgets.js";
import { order, workspace } from "./workspace.js";

const SHOWN_EDITS = 6;

/** The screen, in `root`. */
export function versionsScreen(root) {
  const list = element("ol", { class: "rows history" });
  const intro = "Every run that changes something makes a version: of the reviews, your lists, the models and the results. Going back makes another, so nothing is ever lost.";
  root.append(element("h2", {}, "Versions"), element("p", { class: "intro" }, intro), list);
  let seen = null;

  async function show() {
    const versions = await ask("versions");
    redraw(list, versions.map((version, at) => versionRow(version, at, versions)));
  }

  // A run commits its version a moment after its results appear.
  function onState() {
    const now = JSON.stringify([workspace.state.run?.is_going, workspace.state.elsewhere]);
    if (now !== seen && seen !== null) show();
    seen = now;
  }

  return { show, onState };
}

function versionRow({ name, time, title, edits }, at, versions) {
  const when = new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const attributes = { class: "small", disabled: workspace.state.run?.is_going && "" };
  const others = edits.length - SHOWN_EDITS;
  const shown = [...edits.slice(0, SHOWN_EDITS), ...(others > 0 ? [`and ${formatNumber(others)} more`] : [])];
  const restore = () =>
    openDialog({
      title: `Go back to ${name}?`,
      intro: `The reviews, lists and results become those of ${name}. Later versions stay in this list, and edits that wait are kept.`,
      confirm: "Restore",
      submit: () => order("restore", { version: name, latest: versions[0].name }),
    });
  return element(
    "li",
    {},
    element("b", { class: "version" }, name),
    element(
      "div",
      {},
      element("p", {}, named(title), " ", at === 0 && element("span", { class: "tag" }, "current")),
      shown.length > 0 && element("ul", { class: "notes" }, shown.map((edit) => element("li", {}, named(edit)))),
      element("p", { class: "note" }, when),
    ),
    at > 0 ? button("Restore", restore, { ...attributes, "aria-label": `Restore ${name}` }) : versions.length > 1 && button("Undo", () => order("undo", { version: name }), { ...attributes, "aria-label": `Undo ${name}` }),
  );
}
