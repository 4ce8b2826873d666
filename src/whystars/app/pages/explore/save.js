// Turning a search into an issue.

import { openDialog, textInput, ticked, tickList } from "../dialog.js";
import { tell } from "../server.js";
import { field } from "../widgets.js";
import { edit } from "../workspace.js";

const MOST_EXAMPLES = 10;

/** Ask for a name, and which of the passages that the search found in these reviews are examples of it. */
export async function saveSearch(reviews, params) {
  const search = params.get("meaning") ?? params.get("words");
  const name = search.replace(/["“”*]/g, "").trim();
  const found = params.has("meaning") ? reviews.flatMap(({ passages }) => passages.filter(({ marked }) => marked)) : await withWords(reviews, search);
  const texts = [...new Set([...params.getAll("meaning"), ...found.map(({ text }) => text)])].slice(0, MOST_EXAMPLES);
  openDialog({
    title: "Save this search as an issue",
    intro: "An issue is counted in every review by its meaning, now and in later runs, so its count may differ from the search's.",
    body: [field("Name", textInput("name", name)), texts.length > 0 && tickList("Examples. Untick those that do not belong.", texts, { isTicked: true })],
    confirm: "Save",
    submit: (form) => {
      const [given, examples] = [form.get("name").trim().split(/\s+/).join(" "), ticked(form, texts)];
      const others = texts.filter((text) => !examples.includes(text));
      return edit(
        { action: "add issue", name: given, examples: examples.length ? examples : [name] },
        ...others.map((text) => ({ action: "mark passage", name: given, text, belongs: false })),
      );
    },
  });
}

async function withWords(reviews, search) {
  const passages = await tell("review-passages", { numbers: reviews.map(({ n }) => n) });
  const patterns = searchPatterns(search);
  return passages.filter(({ text }) => holdsAll(fold(text), patterns));
}
