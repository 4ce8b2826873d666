// Shows the screen that the address names.
//
// A screen is a function that fills a node, and returns {show(params), onDraft, onState, onKey, onDrop}. Only `show`
// is needed: it is called for every address of the screen, and for every new version of the results.

import { addScreen } from "./add.js";
import { labelScreen } from "./check/labels.js";
import { precisionScreen } from "./check/precision.js";
import { curateScreen } from "./curate/screen.js";
import { exploreScreen } from "./explore/screen.js";
import { linkTo } from "./server.js";
import { startTray } from "./tray.js";
import { versionsScreen } from "./versions.js";
import { isShortcut } from "./widgets.js";
import { look, onChange, workspace } from "./workspace.js";

// Each with the link of the menu under which it stands.
const SCREENS = new Map([
  ["explore", [exploreScreen, "#explore"]],
  ["curate", [curateScreen, "#curate"]],
  ["check", [precisionScreen, "#check"]],
  ["label", [labelScreen, "#check"]],
  ["versions", [versionsScreen, "#versions"]],
  ["add", [addScreen, "#add"]],
]);
const menu = document.getElementById("screens");
let present = {};

function route() {
  const [, asked, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  const name = !workspace.facts ? "add" : SCREENS.has(asked) ? asked : "explore";
  if (name !== present.name) open(name);
  return present.screen.show(new URLSearchParams(query));
}

function open(name) {
  const [draw, href] = SCREENS.get(name);
  const root = element("div", { class: `screen ${name}`, tabindex: -1 });
  document.getElementById("screen").replaceChildren(root);
  if (present.name) root.focus({ preventScroll: true });
  present = { name, screen: draw(root) };
  for (const link of menu.children) link.ariaCurrent = link.hash === href ? "page" : null;
  document.documentElement.dataset.language = workspace.facts?.main_language ?? "";
  document.title = `${menu.querySelector("[aria-current]").textContent} · ${workspace.state.name} · whystars`;
  scrollTo(0, 0);
}

onChange("state", () => {
  if (!workspace.state) return;
  document.getElementById("workspace").textContent = workspace.state.name;
  if (!present.name && !workspace.state.stamp) route();
  present.screen?.onState?.();
});
onChange("results", () => {
  menu.hidden = false;
  route();
});
onChange("draft", () => present.screen?.onDraft?.());
addEventListener("hashchange", () => workspace.state && route());
addEventListener("keydown", (event) => isShortcut(event) && present.screen?.onKey?.(event));

// A file that misses the target would otherwise replace the page.
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  if (present.name !== "add") {
    history.pushState(null, "", "#add");
    route();
  }
  present.screen.onDrop([...event.dataTransfer.files]);
});

document.getElementById("report").href = linkTo("/report");
startTray();
look();
