// What aspects and issues have in common on the Curate screen. `noun` is "aspect" or "issue".

import { openDialog, textInput } from "../dialog.js";
import { addressOf, button, field, named, select } from "../widgets.js";
import { edit, workspace } from "../workspace.js";

/** The draft's aspects or issues. */
export function entriesOf(noun) {
  return workspace.draft[`${noun}s`];
}

/** Keep an edit, and show the entry of this name. */
export async function editAndShow(noun, name, change) {
  await edit(change);
  location.assign(addressOf("curate", { [noun]: name.trim().split(/\s+/).join(" ") }));
}

/** An entry's name, and the counts of the results that went into it, each of which opens its reviews. */
export function heading(noun, { name, origins, hidden, notes }, ...facts) {
  const link = (origin) => [
    element("a", { href: addressOf("explore", { [noun]: origin.name }) }, formatCount(origin.reviews)),
    (origins.length > 1 || origin.name !== name) && [" as “", named(origin.name), "”"],
  ];
  const isWaiting = workspace.draft.edits.some((waiting) => [waiting.name, waiting.to].includes(name));
  const uncounted = hidden ? "Left out of the results" : isWaiting ? "Counted once the edits are applied" : "No review has it yet";
  const said = [...(origins.length ? origins.map(link) : [uncounted]), ...facts].filter(Boolean);
  return [element("h3", { class: "name" }, named(name)), element("p", { class: "source" }, said.map((fact) => element("span", {}, fact))), notes && !hidden && modelNotes(noun, name, notes)];
}

/** What the user's language model wrote of an entry, and what it proposes. Nothing changes until the user takes that up. */
function modelNotes(noun, name, { description, merge, split }) {
  const canMerge = merge !== name && entriesOf(noun).some((entry) => entry.name === merge && !entry.hidden);
  const accept = () => editAndShow(noun, merge, { action: `merge ${noun}`, name, into: merge });
  return [
    description && element("p", { class: "description", dir: "auto" }, description, " ", element("span", { class: "tag" }, "model-written")),
    canMerge && element("p", { class: "note" }, "Your language model proposes to merge it into “", named(merge), "”. ", button("Merge as proposed", accept)),
    split && element("p", { class: "note" }, "Your language model proposes to split it into ", split.map((part, at) => [at > 0 && ", ", "“", named(part), "”"]), "."),
  ];
}

/** The button that renames an entry. */
export function renameButton(noun, name) {
  return button("Rename", () =>
    openDialog({
      title: ["Rename “", named(name), "”"],
      body: field("New name", textInput("to", name)),
      confirm: "Rename",
      submit: (form) => editAndShow(noun, form.get("to"), { action: `rename ${noun}`, name, to: form.get("to") }),
    }),
  );
}

/** The button that merges an entry into another, if there is one. */
export function mergeButton(noun, name) {
  const others = entriesOf(noun).filter((entry) => entry.name !== name && !entry.hidden).map((entry) => entry.name).sort();
  const merge = () =>
    openDialog({
      title: ["Merge “", named(name), "”"],
      intro: `Its reviews go to the other ${noun}, which keeps its name.`,
      body: field("Into", select([["", "Choose one"], ...others.map((other) => [other, other])], "", null, { name: "into", required: "" })),
      confirm: "Merge",
      submit: (form) => editAndShow(noun, form.get("into"), { action: `merge ${noun}`, name, into: form.get("into") }),
    });
  return others.length > 0 && button("Merge", merge);
}
