// Explore: any selection of the reviews, with its counts and trend.

import { renewBelongs } from "../curate/belongs.js";
import { ask, askLatest, linkTo, tell } from "../server.js";
import { addressOf, button, named, redraw, select, speak } from "../widgets.js";
import { draftIssue, workspace } from "../workspace.js";
import { facets } from "./facets.js";
import { keyFigures, trendCharts } from "./figures.js";
import { changed, filterParts, whereOf } from "./filter.js";
import { reviewCard } from "./review.js";
import { saveSearch } from "./save.js";
import { searchForm } from "./search_form.js";

const NARROW = matchMedia("(max-width: 860px)");

/** The screen, in `root`. */
export function exploreScreen(root) {
  const [form, askCounts] = [searchForm(), askLatest()];
  const [chips, notice, trend, head, more] = ["chips active", "", "trend", "list-head", ""].map((name) => element("div", { class: name }));
  const [figures, list, lists] = [element("dl", { class: "figures" }), element("ul", { class: "reviews" }), element("div", { class: "facets" })];
  const side = element("details", { class: "side", open: !NARROW.matches && "" }, element("summary", {}, "Filter by issue, aspect, group and more"), lists);
  const results = element("div", { class: "results" }, notice, figures, trend, head, list, more);
  root.append(element("h2", { class: "unseen" }, "Explore"), form.node, chips, element("div", { class: "two-panes" }, side, results));
  NARROW.addEventListener("change", () => (side.open = !NARROW.matches));

  let charts = [];
  let turn = 0;
  const drawCharts = () => {
    redraw(trend, charts.map(({ caption }) => element("figure", {}, element("figcaption", {}, caption))));
    charts.forEach(({ draw }, at) => trend.children[at].append(draw(trend.children[at].clientWidth || 400)));
  };
  addEventListener("resize", () => root.isConnected && drawCharts());

  async function show(params) {
    const own = ++turn;
    form.show(params, workspace.facts);
    redraw(chips, activeChips(params));
    root.ariaBusy = "true";
    try {
      const column = workspace.facts.columns.find(({ name }) => name === params.get("column"))?.name;
      const counts = await askCounts("explore", { where: whereOf(params), order: params.get("order"), column });
      draw(counts, params);
      if (counts.meaning && !counts.meaning.is_complete) readOn(counts.meaning, params, () => root.isConnected && own === turn);
    } catch (error) {
      for (const part of [figures, trend, head, list, more, lists]) part.replaceChildren();
      charts = [];
      redraw(notice, element("p", { class: "warning", role: "alert" }, error.message));
    }
    root.ariaBusy = "false";
  }

  function draw(counts, params) {
    redraw(lists, facets(counts, params));
    redraw(notice, counts.meaning && coverage(counts.meaning));
    redraw(figures, keyFigures(counts, params, workspace.facts));
    charts = counts.reviews && counts.trend?.periods.length > 1 ? trendCharts(counts.trend, params) : [];
    drawCharts();
    redraw(head, listHead(counts, params));
    redraw(list, counts.page.map((review) => reviewCard(review, params)));
    drawMore(counts.reviews, params);
    speak(formatCount(counts.reviews));
    if (!NARROW.matches && results.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  function drawMore(reviews, params) {
    const [skip, own] = [list.children.length, turn];
    const showMore = async () => {
      const page = await ask("reviews", { where: whereOf(params), order: params.get("order"), skip });
      if (own !== turn) return;
      list.append(...page.map((review) => reviewCard(review, params)));
      drawMore(reviews, params);
      list.children[skip]?.focus({ preventScroll: true });
    };
    redraw(more, reviews > skip && button(`Show more (${formatNumber(reviews - skip)} left)`, showMore));
  }

  /** The server reads only while it is asked, so leaving the search ends the work. */
  async function readOn(first, params, isWanted) {
    const update = button("Update the results", () => show(params), { class: "small" });
    const [bar, says] = [element("progress", { max: workspace.facts.reviews, "aria-label": "Reviews read" }), element("span")];
    redraw(notice, element("div", { class: "reading card" }, says, bar, update));
    for (let progress = first; isWanted(); progress = await tell("meaning")) {
      if (progress.is_complete) return show(params);
      bar.value = progress.read;
      says.textContent = `These results are from ${formatNumber(first.read)} of ${formatCount(workspace.facts.reviews)}. Reading the rest: ${formatNumber(progress.read)} so far.`;
    }
  }

  return { show, onDraft: renewBelongs };
}

function activeChips(params) {
  const parts = filterParts(params);
  const chip = ({ text, href }) => element("a", { class: "chip", href, "aria-label": `Remove ${text}` }, named(text), element("span", { "aria-hidden": "true" }, " ×"));
  return [parts.map(chip), parts.length > 1 && element("a", { class: "clear", href: "#explore" }, "Clear all")];
}

function coverage({ read, is_complete: isComplete }) {
  const all = workspace.facts.reviews;
  const text = `Search by meaning covers ${formatNumber(read)} of the ${formatCount(all)}. Save it as an issue to count it in all of them.`;
  return isComplete && read < all && element("p", { class: "warning" }, text);
}

function listHead({ reviews, page, side }, params) {
  if (!reviews) {
    const advice = params.has("words") ? " Searching by meaning finds other wordings." : params.has("meaning") ? " Try a looser match, or a whole sentence." : "";
    return element("p", { class: "empty" }, `No review passes this filter.${advice}`);
  }
  const { facts } = workspace;
  const orders = [
    params.has("meaning") && ["closest", "Closest first"],
    ["newest", facts.first_date ? "Newest first" : "In the file's order"],
    facts.first_date && ["oldest", "Oldest first"],
    facts.ratings > 1 && ["lowest", "Lowest rated"],
    facts.ratings > 1 && ["highest", "Highest rated"],
  ].filter(Boolean);
  const issue = params.get("issue");
  const link = (text, href) => element("a", { class: "button small", href }, text);
  return [
    element("h3", {}, formatCount(reviews), side !== 0 && element("small", {}, ` leaving out passages that ${side < 0 ? "praise" : "complain"}`)),
    element(
      "div",
      { class: "actions" },
      (params.has("words") || params.has("meaning")) && button("Save as an issue", () => saveSearch(page, params), { class: "small" }),
      issue && [link("Curate this issue", addressOf("curate", { issue: draftIssue(issue)?.name ?? issue })), link("Check its count", addressOf("check", { issue }))],
      element("a", { class: "button small", href: linkTo("/api/reviews.csv", { where: whereOf(params) }), download: "" }, "Download CSV"),
      orders.length > 1 && select(orders, params.get("order"), (order) => location.assign(changed(params, { order })), { class: "small", "aria-label": "Order", "data-key": "order" }),
    ),
  ];
}
