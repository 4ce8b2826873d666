// The figures and trends above the reviews.

import { figure } from "../widgets.js";
import { changed, hasTopic } from "./filter.js";

const HEIGHT = 140;
// Fewer reviews than this make a hollow dot.
const THIN = 20;
// With fewer there is no share: one review of one would flatten the rest of the line.
const FEWEST = 5;

/** How many reviews the filter has, of how many, and how they are rated. */
export function keyFigures(counts, params, facts) {
  const { reviews, total, rating, total_rating: totalRating } = counts;
  const base = hasTopic(params) ? total : facts.reviews;
  const others = base === facts.reviews ? `all ${formatCount(base)}` : `the ${formatNumber(base)} in range`;
  const dates = facts.first_date && `${formatDay(facts.first_date)} to ${formatDay(facts.last_date)}`;
  const comparison = hasTopic(params) ? `against ${totalRating?.toFixed(2)} for ${others}` : `from ${facts.lowest} to ${facts.highest}`;
  const negative = counts.sentiments.find(({ name }) => name === "negative")?.reviews ?? 0;
  // The other parts of a filter all but settle the sentiment.
  const hasSides = reviews > 0 && !["sentiment", "no_aspect", "issue", "kind", "watch"].some((name) => params.has(name));
  const share = base > 0 && formatPercent(reviews / base);
  const groups = counts.groups[0]?.names;
  const some = groups === facts.groups ? "all" : `${groups} of the`;
  const spread = facts.groups > 1 && groups && !params.has("group") && `in ${some} ${formatCount(facts.groups, "group")}`;
  return [
    figure("Reviews", formatNumber(reviews), reviews === facts.reviews ? dates : hasSides ? `${share} of ${others}` : spread),
    !hasSides && share && figure("Share", share, `of ${others}`),
    rating !== null && figure("Average rating", rating.toFixed(2), comparison),
    hasSides && figure(params.has("aspect") ? "Negative on it" : "Negative on an aspect", formatPercent(negative / reviews), formatCount(negative)),
  ];
}

/** The charts of a trend, each as its caption and a function that draws it at a width. */
export function trendCharts({ unit, periods }, params) {
  const points = (describe) =>
    periods.map((period) => {
      // A period at the edge must not widen the range that the filter has.
      const since = [period.since, params.get("since")].filter(Boolean).sort().at(-1);
      const until = [period.until, params.get("until")].filter(Boolean).sort()[0];
      return { label: periodLabel(period.since, unit), href: period.reviews > 0 && changed(params, { since, until }), ...describe(period) };
    });
  const chart = (caption, describe, options) => ({
    caption,
    draw: (width) => trendChart(points(describe), { description: caption, width, height: HEIGHT, ...options }),
  });
  const count = ({ reviews }) => ({ value: reviews, note: formatCount(reviews) });
  const share = ({ reviews, total }) => ({ value: total < FEWEST ? null : reviews / total, thin: total < THIN, note: `${formatNumber(reviews)} of ${formatCount(total)}` });
  const average = ({ rating, reviews }) => ({ value: rating, thin: reviews < THIN, note: rating && `${rating.toFixed(2)} in ${formatCount(reviews)}` });
  const isRated = periods.some(({ rating }) => rating !== null);
  return [
    chart(`Reviews by ${unit}`, count, { columns: true }),
    hasTopic(params) ? chart(`Share of each ${unit}'s reviews`, share, { percent: true }) : isRated && chart(`Average rating by ${unit}`, average),
  ].filter(Boolean);
}

function periodLabel(since, unit) {
  const [day, month, year] = formatDay(since).split(" ");
  const quarter = Math.ceil(since.slice(5, 7) / 3);
  return { year, quarter: `Q${quarter} ${year}`, month: `${month} ${year}` }[unit] ?? `${day} ${month} ${year}`;
}
