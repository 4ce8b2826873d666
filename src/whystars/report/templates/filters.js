// The page's reviews, the filters in its address, and which reviews those select. links.py writes the same addresses.

const readData = (id) => JSON.parse(document.getElementById(id).textContent);
const FIGURES = readData("profile-data");
const STORED = readData("review-data");
const REVIEWS = STORED.reviews.map(([id, text, rating, date, group, marks, language, ...values]) => ({ id, text, rating, date, group, marks, language, values }));
const HOLDS_ALL = REVIEWS.length === FIGURES.total;
const ISSUES = new Map(FIGURES.issues.map((issue) => [issue.name, issue]));
const GROUPS = new Map(FIGURES.groups.map((group) => [group.name, group]));
const THEMES = new Map(FIGURES.themes.map(([name, ids]) => [name, new Set(ids)]));

/** The view that an address names, and its filters. */
function parseAddress(hash) {
  const [, view, query] = hash.match(/^#?([^?]*)\??(.*)$/s);
  return { view, filters: Object.fromEntries(new URLSearchParams(query)) };
}

/** The address of a view. Filters that are null or undefined are left out. */
function addressOf(view, filters) {
  const query = String(new URLSearchParams(Object.entries(filters).filter(([, value]) => value != null)));
  return query ? `#${view}?${query}` : `#${view}`;
}

/** A test for each filter that a passage must meet. One passage need not meet them all. */
function tagTests({ aspect, part, sentiment, issue, subissue, kind, other, watch }) {
  const isOnAspect = (tag) => (aspect ? tag.aspect === aspect : "aspect" in tag) && (!part || tag.part === part);
  const hasSentiment = (tag) => !sentiment || (part ? tag.partSentiment : tag.sentiment) === sentiment;
  const isOfKind = (tag) => (kind === "problem" ? "issue" in tag && tag.tone === "negative" : tag.kind === kind);
  return [
    (aspect || sentiment) && ((tag) => isOnAspect(tag) && hasSentiment(tag)),
    issue && ((tag) => tag.issue === issue && (!subissue || tag.subissue === subissue)),
    kind && ((tag) => isOfKind(tag) && (other === undefined || tag.other === other)),
    watch && ((tag) => tag.watch === watch),
  ].filter(Boolean);
}

/** A review's marks, as {start, end, tag}. */
function marksOf(review) {
  const { marks } = review;
  review.spans ??= Array.from({ length: marks.length / 3 }, (_, at) => ({
    start: marks[3 * at],
    end: marks[3 * at + 1],
    tag: STORED.tags[marks[3 * at + 2]],
  }));
  return review.spans;
}

/** A test for the reviews whose version in a column lies from the first to the last. */
function versionTest({ column, first, last }) {
  const at = STORED.columns.findIndex(([name]) => name === column);
  const [low, high] = [first, last].map((version) => STORED.columns[at]?.[1].indexOf(version));
  return ({ values }) => low >= 0 && values[at] >= low && values[at] <= high;
}

/** The reviews that meet every filter, each once. */
function selectReviews(filters) {
  const { group, except, language, since, until, rating, above, upto, column, theme, about, q = "" } = filters;
  const patterns = searchPatterns(q);
  const hasMark = (review, test) => marksOf(review).some(({ tag }) => test(tag));
  const tests = [
    group && ((review) => review.group === group),
    except && ((review) => review.group !== except),
    language && ((review) => review.language === language),
    since && ((review) => review.date !== null && review.date >= since),
    until && ((review) => review.date !== null && review.date <= until),
    rating && ((review) => review.rating === Number(rating)),
    above && ((review) => review.rating !== null && review.rating > Number(above)),
    upto && ((review) => review.rating !== null && review.rating <= Number(upto)),
    column && versionTest(filters),
    theme && ((review) => THEMES.get(theme)?.has(review.id)),
    about && ((review) => hasMark(review, (tag) => "aspect" in tag) === (about === "any")),
    ...tagTests(filters).map((test) => (review) => hasMark(review, test)),
    patterns.length && ((review) => holdsAll((review.folded ??= fold(review.text)), patterns)),
  ].filter(Boolean);
  return REVIEWS.filter((review) => tests.every((test) => test(review)));
}

/** Where the page holds only some reviews, a count's link carries the count, so that the list can say "12 of 340". */
function withCount(link) {
  const href = link.getAttribute("href");
  if (!HOLDS_ALL) link.setAttribute("href", `${href}${href.includes("?") ? "&" : "?"}of=${link.dataset.count}`);
  return link;
}

/** A count that opens its reviews. With a group in focus they are that group's, unless the filters name others. */
function countLink(count, filters, text = formatNumber(count)) {
  if (!count) return text;
  const href = addressOf("reviews", "except" in filters ? filters : { group: FIGURES.focus, ...filters });
  return withCount(element("a", { class: "count", href, "data-count": count }, text));
}

/** The address of an issue's own view. */
function issueAddress(issue) {
  return addressOf("issue", { issue, group: FIGURES.focus });
}

/** What a group is called. Languages that stand in for groups have their codes as keys. */
function groupName(group) {
  return FIGURES.by_language && group ? languageName(group) : group;
}

/** A group's name, which opens its view. */
function groupLink(group) {
  return element("a", { href: addressOf("group", { group }) }, element("bdi", {}, groupName(group)));
}
