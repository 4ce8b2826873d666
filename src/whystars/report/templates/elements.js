// Building the page from data. Strings only ever become text nodes, so users' text stays text.

const SVG_TAGS = new Set(["svg", "g", "path", "line", "rect", "circle", "text", "title"]);

/** An HTML or SVG element. Attributes and children that are null, undefined or false are left out. */
function element(tag, attributes = {}, ...children) {
  const isGiven = (value) => value !== null && value !== undefined && value !== false;
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (isGiven(value)) node.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (isGiven(child)) node.append(child);
  return node;
}

/** 1234 as "1,234". */
function formatNumber(value) {
  return value.toLocaleString("en");
}

/** "1 review" or "1,234 reviews". */
function formatCount(value, noun = "review") {
  return `${formatNumber(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** A share as a percentage, which never rounds some to none, or nearly all to all. */
function formatPercent(share) {
  if (!Number.isFinite(share)) return "–";
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share > 0 && share < 0.0095) return `${(100 * share).toFixed(1)}%`;
  if (share > 0.99 && share < 1) return ">99%";
  return `${Math.round(100 * share)}%`;
}

/** "2025-06-23" as "23 Jun 2025", in any time zone. */
function formatDay(iso) {
  const [year, month, day] = iso.slice(0, 10).split("-").map(Number);
  return `${day} ${"JanFebMarAprMayJunJulAugSepOctNovDec".slice(3 * month - 3, 3 * month)} ${year}`;
}

const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });

/** "ko" as "Korean". An address may hold anything in the place of a code. */
function languageName(code) {
  return /^[a-z]{2}$/.test(code) ? LANGUAGE_NAMES.of(code) : code;
}

/** The attributes of an element that holds words in this language, which may be unknown. */
function writtenIn(language) {
  if (!language) return { lang: "", dir: "auto" };
  return { lang: language, dir: ["Arab", "Hebr", "Thaa"].includes(new Intl.Locale(language).maximize().script) ? "rtl" : "ltr" };
}
