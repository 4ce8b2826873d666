// A figure over time, as SVG that takes its colours from look.css. Needs elements.js.

const TREND_MARGIN = { left: 44, right: 8, top: 8, bottom: 24 };
const TREND_LABEL_WIDTH = 96;

/** Round values that cover low to high, about `count` steps apart. */
function niceTicks(low, high, count, smallestStep = 0) {
  const rough = Math.max((high - low || 1) / count, smallestStep);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough * 0.999);
  const first = Math.floor(low / step + 1e-9);
  const last = Math.max(Math.ceil(high / step - 1e-9), first + 1);
  return Array.from({ length: last - first + 1 }, (_, at) => Number(((first + at) * step).toPrecision(12)));
}

/**
 * Draw `points`, one for every period in turn: {label, value, low, high, compared, level, thin, note, href, guide}.
 * Only the label is needed, and a period without a value is a gap. `low` and `high` make a band, `compared` a dashed
 * line, `level` a flat one across the period, `thin` a hollow dot, `note` the tooltip, `href` a click's address, and
 * `guide` a rule where the period begins.
 * Options: description (for screen readers), width and height in pixels, tone (a class), columns (in place of a line),
 * and percent (the values are shares).
 */
function trendChart(points, { description, width = 520, height = 190, tone = "", columns = false, percent = false }) {
  const { left, right, top, bottom } = TREND_MARGIN;
  const drawn = points.flatMap(({ value, low, high, compared, level, thin }) => [value, compared, level, ...(thin ? [] : [low, high])]);
  const values = drawn.filter(Number.isFinite);
  const lowest = columns || percent || !values.length ? 0 : Math.min(...values);
  const ticks = niceTicks(lowest, Math.max(lowest, ...values), height < 150 ? 2 : 4, columns && !percent ? 1 : 0);
  const step = (width - left - right) / points.length;
  const x = (at) => Number((left + step * (at + 0.5)).toFixed(1));
  // The wide band of a thin period stops at the frame, so that it does not flatten the rest.
  const share = (value) => Math.min(Math.max((value - ticks[0]) / (ticks.at(-1) - ticks[0]), 0), 1);
  const y = (value) => Number((top + (height - top - bottom) * (1 - share(value))).toFixed(1));
  const tickLabel = (tick) => (percent ? `${Number((100 * tick).toPrecision(6))}%` : tick.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 4 }));

  return element(
    "svg",
    { class: `chart ${tone}`, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description },
    ticks.map((tick) => [
      element("line", { class: "grid", x1: left, x2: width - right, y1: y(tick), y2: y(tick) }),
      element("text", { x: left - 6, y: y(tick) + 4, "text-anchor": "end" }, tickLabel(tick)),
    ]),
    trendLabels(points, x, step, width, height - 5),
    columns ? trendColumns(points, x, y, step) : trendLine(points, x, y),
    points.map(({ guide }, at) => guide && element("line", { class: "guide", x1: x(at - 0.5), x2: x(at - 0.5), y1: top, y2: height - bottom })),
    points.map((point, at) => trendTarget(point, { x: x(at - 0.5), y: top, width: step, height: height - top - bottom })),
  );
}

// Labels count back from the latest period, so that it always has one.
function trendLabels(points, x, step, width, y) {
  const every = Math.ceil(TREND_LABEL_WIDTH / step);
  return points.map(({ label }, at) => {
    const centre = Math.min(x(at), width - 3.3 * label.length);
    return (points.length - 1 - at) % every === 0 && element("text", { x: centre, y, "text-anchor": "middle" }, label);
  });
}

function trendColumns(points, x, y, step) {
  const width = Math.min(0.72 * step, 48);
  return points.map(({ value }, at) => value > 0 && element("rect", { class: "column", x: x(at) - width / 2, y: y(value), width, height: y(0) - y(value) }));
}

function trendLine(points, x, y) {
  const runs = (key) => {
    const found = [[]];
    points.forEach((point, at) => (Number.isFinite(point[key]) ? found.at(-1).push(at) : found.push([])));
    return found.filter((run) => run.length);
  };
  const line = (key) => runs(key).map((run) => `M${run.map((at) => [x(at), y(points[at][key])]).join("L")}`).join("");
  // Two corners for each period give even a lone one a visible interval.
  const edge = (run, key) => run.flatMap((at) => [-0.1, 0.1].map((side) => [x(at + side), y(points[at][key])]));
  const band = runs("low").map((run) => `M${[...edge(run, "low"), ...edge(run, "high").reverse()].join("L")}Z`).join("");
  const levels = runs("level").flat().map((at) => `M${x(at - 0.5)},${y(points[at].level)}H${x(at + 0.5)}`).join("");
  const radius = points.length > 24 ? 2 : 2.8;
  return [
    element("path", { class: "band", d: band }),
    element("path", { class: "compared", d: line("compared") }),
    element("path", { class: "level", d: levels }),
    element("path", { class: "line", d: line("value") }),
    points.map(({ value, thin }, at) => Number.isFinite(value) && element("circle", { class: thin ? "dot hollow" : "dot", cx: x(at), cy: y(value), r: radius })),
  ];
}

function trendTarget({ label, note, href }, box) {
  const target = element("rect", { class: href ? "target opens" : "target", ...box }, element("title", {}, note ? `${label}: ${note}` : label));
  if (href) target.addEventListener("click", () => location.assign(href));
  return target;
}
