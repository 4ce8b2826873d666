// Controls that every screen uses. `element` and the formats come from the report's elements.js.

/** The address of a screen. */
export function addressOf(screen, values = {}) {
  const pairs = values instanceof URLSearchParams ? [...values] : Object.entries(values);
  const query = String(new URLSearchParams(pairs.filter(([, value]) => value != null && value !== "")));
  return query ? `#${screen}?${query}` : `#${screen}`;
}

/** Replace a node's children. Focus stays with the control that has the same `data-key`. */
export function redraw(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...element("div", {}, children).childNodes);
  if (key) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/** A button that takes no second click until its action has ended. */
export function button(label, action, attributes = {}) {
  const key = attributes["aria-label"] ?? (typeof label === "string" && label);
  const node = element("button", { type: "button", "data-key": key, ...attributes }, label);
  let isBusy = false;
  node.addEventListener("click", async () => {
    if (isBusy) return;
    isBusy = true;
    try {
      await action();
    } finally {
      isBusy = false;
    }
  });
  return node;
}

/** A drop-down list of [value, label] pairs. */
export function select(choices, chosen, onChoice, attributes = {}) {
  const node = element("select", attributes, choices.map(([value, label]) => element("option", { value }, label)));
  node.value = chosen ?? "";
  if (node.selectedIndex < 0) node.selectedIndex = 0;
  if (onChoice) node.addEventListener("change", () => onChoice(node.value));
  return node;
}

/** A control under its label. `width` is a class. */
export function field(label, control, width = "") {
  return element("label", { class: `field ${width}` }, element("span", {}, label), control);
}

/** Links between the views of one screen: [label, address, whether it is the present one]. */
export function tabs(label, links) {
  const link = ([text, href, isCurrent]) => element("a", { href, "aria-current": isCurrent && "true", "data-key": href }, text);
  return element("nav", { class: "tabs", "aria-label": label }, links.map(link));
}

/** A user's word or name, which cannot turn the direction of the text around it. */
export function named(text) {
  return element("bdi", {}, text);
}

/** An element whose width is a share of its parent's. The page's policy allows no style attribute. */
export function sized(share, attributes = {}) {
  const node = element("i", attributes);
  node.style.width = `${100 * share}%`;
  return node;
}

/** A figure with its name and a note. A list of them goes in a <dl class="figures">. */
export function figure(name, value, note) {
  return element("div", { class: "card" }, element("dt", {}, name), element("dd", {}, element("b", {}, value), note && element("small", {}, note)));
}

/** A key, as a hint in a button. */
export function key(name) {
  return element("kbd", { "aria-hidden": "true" }, name);
}

/** Whether a key was pressed on its own, and not in a field or a dialog. */
export function isShortcut(event) {
  const isElsewhere = event.target.closest?.("input:not([type=radio]), select, textarea, dialog");
  return !(isElsewhere || event.ctrlKey || event.metaKey || event.altKey);
}

/** Tell a screen reader. */
export function speak(text) {
  document.getElementById("spoken").textContent = text;
}

/** The things in a text that commas or line breaks part. */
export function splitList(text, separator = /[,，、،\n]/) {
  return text.split(separator).map((item) => item.trim()).filter(Boolean);
}
