// The search and the dates above the reviews.

import { field, select } from "../widgets.js";
import { changed } from "./filter.js";

const MODES = [["words", "Words"], ["meaning", "Meaning"]];
// The least cosine with the search. Empty is the server's default, which lies between the two.
const LIKENESSES = [["0.6", "Close"], ["", "Similar"], ["0.35", "Loose"]];
const HINTS = { words: 'words, "a phrase" or wait*', meaning: "say it as a customer would" };

/** The form's `node`, and a function to `show` a filter in it. */
export function searchForm() {
  let params = new URLSearchParams();
  const search = element("input", { type: "search", autocomplete: "off", maxlength: 500, dir: "auto" });
  const [since, until] = [0, 1].map(() => element("input", { type: "date", max: "9999-12-31" }));
  const submit = () => {
    const text = search.value.trim();
    const asked = { words: null, meaning: null, [mode.value]: text, likeness: mode.value === "meaning" && text ? likeness.value : null };
    showMode();
    location.assign(changed(params, { ...asked, since: since.value, until: until.value }));
  };
  const [mode, likeness] = [select(MODES, "words", submit), select(LIKENESSES, "", submit)];
  const showMode = () => {
    search.placeholder = HINTS[mode.value];
    likeness.parentElement.hidden = mode.value !== "meaning";
  };
  const node = element(
    "form",
    { class: "filters", role: "search" },
    field("Search", search, "wide"),
    field("By", mode, "slim"),
    field("Match", likeness, "slim"),
    element("button", { class: "primary" }, "Search"),
    element("div", { class: "dates" }, field("From", since), field("To", until)),
  );
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  // The cross in the field clears it without a submit.
  search.addEventListener("input", (event) => !event.inputType && !search.value && submit());
  // A year that is being typed passes through 0002, 0020 and 0202.
  for (const date of [since, until]) date.addEventListener("change", () => (!date.value || date.value >= "1000") && submit());

  const show = (shown, facts) => {
    const isNew = String(shown) !== String(params);
    params = shown;
    node.lastChild.hidden = !facts.first_date;
    if (params.has("meaning") || params.has("words")) mode.value = params.has("meaning") ? "meaning" : "words";
    const values = [[search, params.get(mode.value)], [likeness, params.get("likeness")], [since, params.get("since")], [until, params.get("until")]];
    // New results must not take away what is being typed.
    for (const [control, value] of isNew ? values : []) if (control.value !== (value ?? "")) control.value = value ?? "";
    showMode();
  };
  return { node, show };
}
