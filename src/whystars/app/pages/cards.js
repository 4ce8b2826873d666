// A whole review with its passages marked, in the report's markup.

import { named } from "./widgets.js";

/** A rating without needless digits. */
export function formatRating(rating) {
  return String(Number(rating.toFixed(2)));
}

/** A review's rating, group and date. */
export function sourceLine({ rating, group, date, language }, ...others) {
  return element(
    "p",
    { class: "source" },
    rating !== null && element("b", {}, `Rated ${formatRating(rating)}`),
    group !== null && named(group === language ? languageName(group) : group),
    date !== null && element("span", {}, formatDay(date)),
    others,
  );
}

/** A review's text, with the passages that the filter is about and the words that a search found. */
export function markedText({ text, passages, language }, patterns = []) {
  const marked = passages.filter((passage) => passage.marked);
  return element("blockquote", writtenIn(language), markSpans(text, [...marked, ...foundSpans(text, patterns)]));
}
