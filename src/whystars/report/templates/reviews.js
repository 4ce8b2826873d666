// The list of whole reviews, and the controls that filter it.

const PAGE_OF_REVIEWS = 25;
// A rating that takes more values is no list to choose from.
const MOST_RATINGS = 11;
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const controls = all("#review-filters [name]");

// Reviews without the value come last in either direction.
const sortedBy = (key, sign) => (a, b) => (a[key] === null) - (b[key] === null) || sign * ((a[key] > b[key]) - (a[key] < b[key]));
const ORDERS = new Map([
  ["oldest", sortedBy("date", 1)],
  ["lowest", sortedBy("rating", 1)],
  ["highest", sortedBy("rating", -1)],
]);
// The filters that have no control: what a chip says of each, and which filters go when it is removed.
const CHIPS = [
  [["part"], ({ part }) => `Part: ${part}`],
  [["subissue"], ({ subissue }) => `Part: ${subissue}`],
  [["kind", "other"], ({ kind, other }) => `${other === undefined ? `With a ${kind}` : `Other ${kind}s`}${other ? `, about ${other}` : ""}`],
  [["watch"], ({ watch }) => `Watch list: ${watch}`],
  [["theme"], ({ theme }) => `Emerging: ${theme}`],
  [["except"], ({ except }) => `Not ${groupName(except)}`],
  [["above"], ({ above }) => `Rated above ${above}`],
  [["upto"], ({ upto }) => `Rated ${upto} or less`],
  [["since"], ({ since }) => `From ${formatDay(since)}`],
  [["until"], ({ until }) => `To ${formatDay(until)}`],
  [["column", "first", "last"], ({ column, first, last }) => `${column}: ${first === last ? first : `${first} to ${last}`}`],
  [["about"], ({ about }) => (about === "any" ? "On an aspect" : "On no aspect")],
];

function fillControls() {
  const distinct = (key) => [...new Set(REVIEWS.map((review) => review[key]))].filter((value) => value !== null);
  const ratings = distinct("rating").sort((a, b) => a - b);
  const groups = distinct("group").sort(new Intl.Collator("en", { numeric: true }).compare);
  const languages = distinct("language").map((code) => [code, languageName(code)]).sort(([, a], [, b]) => a.localeCompare(b));
  const choices = {
    issue: FIGURES.issues.map(({ name }) => [name, name]),
    aspect: FIGURES.aspects.map((name) => [name, name]),
    group: groups.length > 1 ? groups.map((name) => [name, groupName(name)]) : [],
    language: languages.length > 1 && !FIGURES.by_language ? languages : [],
    rating: ratings.length > MOST_RATINGS ? [] : ratings.map((rating) => [rating, rating]),
  };
  for (const control of controls.filter(({ name }) => name in choices)) {
    for (const [value, label] of choices[control.name]) control.add(new Option(label, value));
  }
}

function showControls(view, filters) {
  for (const control of controls) {
    const value = filters[control.name] ?? "";
    if (control.options && ![...control.options].some((option) => option.value === value)) control.add(new Option(control.name === "language" ? languageName(value) : value, value));
    // Setting the same value again would move the caret.
    if (control.value !== value) control.value = value;
    control.parentElement.hidden = control.name === view || control.options?.length === 1;
  }
  const without = (names) => addressOf(view, Object.fromEntries(Object.entries(filters).filter(([name]) => ![...names, "of"].includes(name))));
  const chip = (names, text, label) => element("a", { class: "chip", href: without(names), "aria-label": label, "data-stay": "" }, text);
  const chips = CHIPS.filter(([[name]]) => filters[name]).map(([names, say]) => chip(names, `${say(filters)} ×`, `Remove the filter: ${say(filters)}`));
  const removable = Object.keys(filters).filter((name) => ![view, "order", "of"].includes(name));
  byId("review-chips").replaceChildren(...chips, ...(removable.length ? [chip(removable, "Clear the filters")] : []));
}

/** A review's or a quote's rating, group and date. */
function sourceLine({ rating, group, date, id }) {
  return element(
    "p",
    { class: "source" },
    rating !== null && element("b", {}, `Rated ${Number(rating.toFixed(2))}`),
    group !== null && (GROUPS.has(group) ? groupLink(group) : element("bdi", {}, groupName(group))),
    date !== null && element("span", {}, formatDay(date)),
    id && element("bdi", { class: "id" }, `id ${id}`),
  );
}

function reviewCard(review, tests, patterns) {
  // With nothing else to mark, the passages that voice an issue are marked.
  const isWanted = (tag) => (tests.length || patterns.length ? tests.some((test) => test(tag)) : "issue" in tag);
  const wanted = marksOf(review).filter(({ tag }) => isWanted(tag));
  const passages = new Map(wanted.map(({ start, end, tag }) => [`${start} ${end}`, { start, end, tone: tag.tone }]));
  const issues = new Map(marksOf(review).filter(({ tag }) => tag.issue).map(({ tag }) => [tag.issue, tag.tone]));
  const chips = Array.from(issues, ([issue, tone]) => element("a", { class: `chip ${tone}`, href: issueAddress(issue), dir: "auto" }, issue));
  return element(
    "li",
    { class: "review", tabindex: -1 },
    sourceLine(review),
    element("blockquote", writtenIn(review.language), markSpans(review.text, [...passages.values(), ...foundSpans(review.text, patterns)])),
    chips.length > 0 && element("p", { class: "chips" }, chips),
  );
}

function countInWords(found, inAll) {
  if (HOLDS_ALL) return found ? formatCount(found) : "No review matches.";
  if (found === inAll) return `All ${formatCount(found)}`;
  return inAll > found ? `${formatNumber(found)} of the ${formatCount(inAll)} are on this page` : `${formatCount(found)} on this page`;
}

/** List the first `shown` reviews that the filters select. */
function showReviews(view, filters, shown = PAGE_OF_REVIEWS) {
  const found = selectReviews(filters).sort(sortedBy("date", -1));
  if (ORDERS.has(filters.order)) found.sort(ORDERS.get(filters.order));
  const [tests, patterns] = [tagTests(filters), searchPatterns(filters.q ?? "")];
  const inAll = Number(filters.of);
  showControls(view, filters);
  byId("review-count").textContent = countInWords(found.length, inAll);
  byId("review-sample").hidden = HOLDS_ALL || found.length === inAll;
  byId("review-list").replaceChildren(...found.slice(0, shown).map((review) => reviewCard(review, tests, patterns)));
  byId("more-reviews").hidden = found.length <= shown;
  byId("more-reviews").textContent = `Show more (${formatNumber(found.length - shown)} left)`;
}

/** What the filters select, as a heading. */
function reviewsTitle({ issue, theme, aspect, part, sentiment, watch, group, language }) {
  const topic = part || aspect;
  const subject = issue || theme || (watch && `Watch list: ${watch}`) || (topic && (sentiment ? `${topic}, ${sentiment}` : topic));
  return [subject, groupName(group), language && languageName(language)].filter(Boolean).join(" · ") || "In their own words";
}
