// The filter in the page's address. explore/filters.py reads the same keys.

import { addressOf } from "../widgets.js";

/** The keys that say how reviews are shown, and not which. */
const VIEW_KEYS = ["order", "column"];
const TOPIC_KEYS = ["aspect", "no_aspect", "sentiment", "kind", "issue", "watch", "words", "meaning"];

/** The filter alone, as the server takes it. */
export function whereOf(params) {
  return String(new URLSearchParams([...params].filter(([name]) => !VIEW_KEYS.includes(name))));
}

/** Whether the filter asks what reviews say, so that they are a share of some others. */
export function hasTopic(params) {
  return TOPIC_KEYS.some((name) => params.has(name));
}

/** The address with these keys changed. Null removes one. */
export function changed(params, changes) {
  const next = new URLSearchParams(params);
  for (const [name, value] of Object.entries(changes)) next.set(name, value ?? "");
  return addressOf("explore", next);
}

/** The address with one more value for a key, or without the value if the key has it. */
export function toggled(params, name, value) {
  const others = [...params].filter((pair) => pair[0] !== name || pair[1] !== value);
  return addressOf("explore", new URLSearchParams(params.getAll(name).includes(value) ? others : [...others, [name, value]]));
}

/** Each part of the filter in words, with the address that lacks it. */
export function filterParts(params) {
  const words = {
    aspect: (value) => `Aspect: ${value}`,
    no_aspect: () => "On no aspect",
    sentiment: (value) => `Sentiment: ${value}`,
    kind: (value) => `Kind: ${value}`,
    issue: (value) => `Issue: ${value}`,
    subissue: (value) => `Part: ${value}`,
    watch: (value) => `Watch list: ${value}`,
    words: (value) => `Words: ${value}`,
    meaning: (value) => `Like: ${value}`,
    group: (value) => `Group: ${value}`,
    language: (value) => `In ${languageName(value)}`,
    rating: (value) => `Rated ${value}`,
    since: (value) => `From ${formatDay(value)}`,
    until: (value) => `To ${formatDay(value)}`,
  };
  const dependents = { issue: { subissue: null }, meaning: { likeness: null } };
  return [...params].flatMap(([name, value]) => {
    const [, comparison, column] = name.match(/^(is|min|max):(.*)$/s) ?? [];
    if (!comparison && !Object.hasOwn(words, name)) return [];
    const text = comparison ? `${column}${{ is: ":", min: " ≥", max: " ≤" }[comparison]} ${value}` : words[name](value);
    const href = name in dependents ? changed(params, { [name]: null, ...dependents[name] }) : toggled(params, name, value);
    return [{ text, href }];
  });
}
