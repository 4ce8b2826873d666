// The top of an issue's view and of a group's view. profiles.py gives their figures.

const charts = new Map();

/** Draw a chart into `box`, now and whenever its width changes. */
function placeChart(box, points, options) {
  charts.set(box, () => box.replaceChildren(trendChart(points, { ...options, width: box.clientWidth })));
  chartSizes.observe(box);
  return box;
}

const chartSizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (!target.isConnected) {
      charts.delete(target);
      chartSizes.unobserve(target);
    } else if (target.clientWidth && target.firstChild?.viewBox.baseVal.width !== target.clientWidth) {
      requestAnimationFrame(charts.get(target));
    }
  }
});

function trendFigure(title, note, points, options) {
  const box = placeChart(element("div", { class: "trend" }), points, { description: `${title} by ${FIGURES.unit}.`, ...options });
  return element("figure", {}, element("figcaption", {}, element("b", {}, title), ` ${note}`), box);
}

function dataTable(label, headings, rows) {
  const head = headings.map((heading, at) => element("th", { class: at > 0 && "n" }, heading));
  const body = rows.map(([name, ...cells]) => element("tr", {}, element("th", { scope: "row" }, name), cells.map((cell) => element("td", { class: "n" }, cell))));
  const table = element("table", {}, element("thead", {}, element("tr", {}, head)), element("tbody", {}, body));
  return element("div", { class: "frame", role: "region", "aria-label": label, tabindex: 0 }, table);
}

const headedTable = (title, headings, rows, note) =>
  rows.length > 0 && element("div", {}, element("h3", {}, title), dataTable(title, headings, rows), note && element("p", { class: "note" }, note));
const countsBehind = (headings, rows) =>
  element("details", {}, element("summary", {}, "The counts behind this"), dataTable("Counts by period", ["Period", ...headings], rows));
const share = (count, total, filters) => [countLink(count, filters), element("small", {}, formatPercent(count / total))];
const standsOut = () => element("span", { class: "arrow more", role: "img", "aria-label": "clearly more than elsewhere" }, "▲ ");
const issueLink = (name) => element("a", { href: issueAddress(name) }, element("bdi", {}, name));
const STANDS_OUT = "▲ marks a share that is clearly above the other groups’.";

function factList(facts) {
  const items = facts.map(([name, value, note]) => element("div", { class: "card" }, element("dt", {}, name), element("dd", {}, element("b", {}, value), element("small", {}, note))));
  return element("dl", { class: "figures" }, items);
}

// The findings are written once, in the section of changes.
function changeList(keys) {
  const copy = (text) => element("li", { class: text.parentElement.classList[0] }, [...text.cloneNode(true).children]);
  const items = keys.map((key) => copy(byId(`change-${key}`)));
  return items.length > 0 && element("ul", { class: "changes" }, items);
}

function issueTrend({ name, counts, tone }) {
  if (!FIGURES.periods.length) return null;
  const rows = FIGURES.periods.map(({ label, since, until, reviews }, at) => ({ label, reviews, count: counts[at], filters: { issue: name, since, until } }));
  const points = rows.map(({ label, reviews, count, filters }) => ({
    label,
    value: count / reviews,
    note: `${formatNumber(count)} of ${formatCount(reviews)}`,
    href: count && countLink(count, filters).hash,
  }));
  const table = rows.filter(({ reviews }) => reviews).map(({ label, reviews, count, filters }) => [label, share(count, reviews, filters)]);
  const pooled = GROUPS.size && !FIGURES.focus ? " Groups are pooled, so it also moves when one joins or leaves." : "";
  const figure = trendFigure("Share of reviews", `that say it, by ${FIGURES.unit}.${pooled}`, points, { tone, columns: true, percent: true });
  return element("div", {}, figure, countsBehind(["Reviews"], table));
}

/** The nodes above the reviews in an issue's view. */
function issueProfile(issue) {
  const { name, reviews, total } = issue;
  const parts = issue.parts.map(([subissue, count]) => [element("bdi", {}, subissue), share(count, reviews, { issue: name, subissue })]);
  const groups = issue.groups.map(([group, count, size, isMore]) => [groupLink(group), [isMore && standsOut(), share(count, size, { issue: name, group })]]);
  const quotes = issue.quotes.map((quote) =>
    element("li", {}, element("blockquote", writtenIn(quote.language), quote.before, element("mark", { class: quote.tone }, quote.passage), quote.after), sourceLine(quote)),
  );
  const aspect = FIGURES.aspects.indexOf(issue.aspect);
  const context = aspect >= 0 && ["Mostly about ", element("a", { href: `#aspect-${aspect}` }, element("bdi", {}, issue.aspect)), "."];
  return [
    element("p", { class: "note" }, issue.description && [element("bdi", {}, issue.description), " "], context),
    factList([["Reviews", countLink(reviews, { issue: name }), `${formatPercent(reviews / total)} of ${formatNumber(total)}`], ...issue.facts]),
    changeList(issue.changes),
    element(
      "div",
      { class: "columns" },
      issueTrend(issue),
      headedTable("Where", [FIGURES.by_language ? "Language" : "Group", "Reviews, and share of its own"], groups, issue.groups.some((row) => row[3]) && STANDS_OUT),
      headedTable("Its parts", ["Part", "Reviews"], parts),
      quotes.length > 0 && element("div", {}, element("h3", {}, "In their words"), element("ul", { class: "quotes" }, quotes)),
    ),
  ];
}

function groupTrends({ name, trend }) {
  if (!FIGURES.periods.length || !trend.length) return null;
  const own = new Map(trend.map(([place, ...counts]) => [place, counts]));
  const everyPeriod = FIGURES.periods.map(({ label, since, until }, at) => {
    const counts = own.get(at) ?? [0, 0, 0, 0];
    const [reviews, problems, rated, stars] = counts;
    const others = FIGURES.everyone[at].map((total, column) => total - counts[column]);
    return { label, reviews, problems, rated, rating: stars / rated, others, filters: { group: name, since, until } };
  });
  const rows = everyPeriod.slice(Math.min(...own.keys()));
  const isRated = rows.some(({ rated }) => rated);
  const ratings = rows.map(({ label, reviews, rated, rating, others, filters }) => ({
    label,
    value: rating,
    compared: others[2] ? others[3] / others[2] : null,
    thin: rated < FIGURES.thin,
    note: rated && `${rating.toFixed(2)} from ${formatCount(rated, "rating")}`,
    href: reviews && countLink(reviews, filters).hash,
  }));
  const troubles = rows.map(({ label, reviews, problems, others, filters }) => ({
    label,
    value: problems / reviews,
    compared: others[1] / others[0],
    thin: reviews < FIGURES.thin,
    note: `${formatNumber(problems)} of ${formatCount(reviews)}`,
    href: problems && countLink(problems, { ...filters, kind: "problem" }).hash,
  }));
  const table = rows
    .filter(({ reviews, rated }) => reviews || rated)
    .map(({ label, reviews, problems, rated, rating, filters }) => [
      label,
      countLink(reviews, filters),
      share(problems, reviews, { ...filters, kind: "problem" }),
      ...(isRated ? [rated ? rating.toFixed(2) : "–"] : []),
    ]);
  return [
    element(
      "div",
      { class: "columns spaced" },
      isRated && trendFigure("Average rating", "with the other groups’ dashed.", ratings),
      trendFigure("Reviews with a problem", `against the others’. Hollow points rest on fewer than ${FIGURES.thin}.`, troubles, { tone: "negative", percent: true }),
    ),
    countsBehind(["Reviews", "With a problem", ...(isRated ? ["Rating"] : [])], table),
  ];
}

/** The nodes above the reviews in a group's view. */
function groupProfile(group) {
  const { name, reviews } = group;
  const others = FIGURES.total - reviews;
  const problems = group.issues.map(([place, count, elsewhere, isMore]) => {
    const issue = FIGURES.issues[place].name;
    return [issueLink(issue), [isMore > 0 && standsOut(), share(count, reviews, { issue, group: name })], share(elsewhere, others, { issue, except: name })];
  });
  const aspects = group.aspects.map(([place, positive, negative]) => {
    const aspect = FIGURES.aspects[place];
    const side = (count, sentiment) => share(count, reviews, { aspect, sentiment, group: name });
    return [element("a", { href: `#aspect-${place}` }, element("bdi", {}, aspect)), side(negative, "negative"), side(positive, "positive")];
  });
  return [
    factList([["Reviews", countLink(reviews, { group: name }), `${formatPercent(reviews / FIGURES.total)} of ${formatNumber(FIGURES.total)}`], ...group.facts]),
    changeList(group.changes),
    element(
      "div",
      { class: "columns" },
      headedTable("Its problems, against the others’", ["Problem", "Here", "Elsewhere"], problems, group.issues.some((row) => row[3]) && STANDS_OUT),
      headedTable("What its reviews talk about", ["Aspect", "Negative", "Positive"], aspects),
    ),
    groupTrends(group),
  ];
}
