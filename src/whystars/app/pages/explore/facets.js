// The lists of counts beside the reviews. Each count is a link that filters by it.

import { formatRating } from "../cards.js";
import { button, field, named, redraw, select, sized } from "../widgets.js";
import { issueTone, kindTone, workspace } from "../workspace.js";
import { changed, hasTopic, toggled } from "./filter.js";

const FIRST_ROWS = 6;
const FEW_ROWS = 3;
const MOST_ROWS = 100;
// A rating that takes more values is no list to choose from.
const MOST_RATINGS = 11;
const SENTIMENTS = ["negative", "neutral", "positive"];

const unfolded = new Set();

/** Every list that has something to show. */
export function facets(counts, params) {
  const { facts } = workspace;
  const oneOf = (name, rows, others = {}) =>
    rows.map((row) => {
      const isOn = params.get(name) === row.name;
      return { ...row, isOn, href: changed(params, { [name]: isOn ? null : row.name, ...others }) };
    });
  const anyOf = (name, rows) =>
    rows.map((row) => ({ ...row, hasShare: hasTopic(params), isOn: params.getAll(name).includes(String(row.name)), href: toggled(params, name, String(row.name)) }));
  const toned = (rows, toneOf) => rows.map((row) => ({ ...row, tone: toneOf(row.name) }));
  const ratings = anyOf("rating", counts.ratings.toSorted((a, b) => b.name - a.name));
  const issues = toned(oneOf("issue", counts.issues, { subissue: null }), issueTone);
  const issueFacet = (title, tones, first) => {
    const rows = issues.filter(({ tone }) => tones.includes(tone));
    const parts = rows.some(({ isOn }) => isOn) ? oneOf("subissue", counts.subissues) : [];
    return [facet(title, rows, first), facet("Parts of this issue", toned(parts, () => tones[0]))];
  };
  return [
    issueFacet("Problems", ["negative", "neutral"]),
    facet("Aspects", [...oneOf("aspect", counts.aspects, { no_aspect: null }), ...noAspect(counts.no_aspect, params)]),
    facts.groups > 1 && !facts.by_language && facet("Groups", anyOf("group", counts.groups)),
    facet("Languages", anyOf("language", counts.languages).map((row) => ({ ...row, name: languageName(row.name) }))),
    issueFacet("Requests", ["request"], FEW_ROWS),
    issueFacet("Praise", ["positive"], FEW_ROWS),
    facet("Watch list", toned(oneOf("watch", counts.watch), () => "negative"), FEW_ROWS),
    shortFacet("Sentiment", toned(oneOf("sentiment", counts.sentiments, { no_aspect: null }), (name) => name)),
    shortFacet("Kind of remark", toned(oneOf("kind", counts.kinds), kindTone)),
    facts.ratings <= MOST_RATINGS && facet("Rating", ratings.map((row) => ({ ...row, name: `rated ${formatRating(row.name)}` })), MOST_RATINGS),
    facts.columns.length > 0 && columnFacet(anyOf(`is:${params.get("column")}`, counts.values), params),
  ];
}

function noAspect(reviews, params) {
  const isOn = params.has("no_aspect");
  const href = changed(params, { no_aspect: isOn ? null : "true", aspect: null, sentiment: null });
  return reviews ? [{ name: "on no aspect", reviews, isOn, href, isAside: true }] : [];
}

function facet(title, rows, first = FIRST_ROWS) {
  return rows.length > 0 && element("section", { class: "facet", "aria-label": title }, element("h3", {}, title), rowList(title, rows, first));
}

function shortFacet(title, rows) {
  const section = facet(title, rows);
  if (section) section.classList.add("short");
  return section;
}

function rowList(title, rows, wanted = FIRST_ROWS) {
  // A button for one more row would take as much room as the row.
  const first = rows.length === wanted + 1 ? rows.length : wanted;
  const [holder, list] = [element("div"), element("ul")];
  const most = Math.max(...rows.map((row) => row.reviews));
  const names = rows[0]?.names ?? rows.length;
  const fill = (shown) => redraw(list, shown.map((row) => facetRow(title, row, most)));
  const find = element("input", { type: "search", placeholder: "Find…", "aria-label": `Find in ${title}` });
  find.addEventListener("input", () => fill(rows.filter(({ name }) => fold(name).includes(fold(find.value))).slice(0, MOST_ROWS)));
  const toggle = () => {
    if (!unfolded.delete(title)) unfolded.add(title);
    draw();
  };
  const draw = () => {
    const isOpen = unfolded.has(title);
    const cut = names > rows.length ? `Find looks through the ${formatNumber(rows.length)} commonest.` : "Find reaches the others.";
    fill(rows.filter((row, at) => row.isOn || at < (isOpen ? MOST_ROWS : first)));
    redraw(
      holder,
      isOpen && rows.length > 2 * FIRST_ROWS && find,
      list,
      isOpen && names > MOST_ROWS && element("p", { class: "note" }, `${MOST_ROWS} of ${formatNumber(names)}. ${cut}`),
      rows.length > first && button(isOpen ? "Show fewer" : `${formatNumber(names - rows.filter(({ isOn }, at) => isOn || at < first).length)} more`, toggle, { class: "plain", "data-key": `more ${title}` }),
    );
  };
  draw();
  return holder;
}

function facetRow(title, row, most) {
  const sides = SENTIMENTS.filter((name) => row[name]);
  const meter = sides.length ? sides.map((name) => sized(row[name] / most, { class: name })) : sized(row.reviews / most);
  const link = element(
    "a",
    {
      href: row.href,
      class: row.isAside ? "thin" : row.tone,
      "aria-current": row.isOn && "true",
      "data-key": `${title} ${row.name}`,
      title: sides.length > 0 && sides.map((name) => `${formatNumber(row[name])} ${name}`).join(", "),
    },
    named(row.name),
    row.hasShare && element("small", { title: `of its ${formatCount(row.total)}` }, formatPercent(row.reviews / row.total)),
    element("span", { class: "count" }, formatNumber(row.reviews)),
    element("span", { class: "meter" }, meter),
  );
  return element("li", {}, link);
}

function columnFacet(rows, params) {
  const { columns } = workspace.facts;
  const column = columns.find(({ name }) => name === params.get("column"));
  const choices = [["", "Choose a column"], ...columns.map(({ name }) => [name, name])];
  const choose = (name) => location.assign(changed(params, { column: name }));
  const limit = (label, comparison) => {
    const name = `${comparison}:${column.name}`;
    const input = element("input", { type: column.kind, step: "any", value: params.get(name), "data-key": name });
    input.addEventListener("change", () => location.assign(changed(params, { [name]: input.value })));
    return field(label, input);
  };
  return element(
    "section",
    { class: "facet", "aria-label": "Your columns" },
    element("h3", {}, "Your columns"),
    select(choices, column?.name, choose, { "aria-label": "Column", "data-key": "column" }),
    column && column.kind !== "text" && element("div", { class: "limits" }, limit("At least", "min"), limit("At most", "max")),
    column && column.kind !== "date" && rowList(column.name, rows),
  );
}
