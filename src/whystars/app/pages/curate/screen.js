// Curate: the list of issues or aspects, and one of them to correct.

import { addressOf, button, named, redraw, tabs } from "../widgets.js";
import { draftIssue, kindTone, workspace } from "../workspace.js";
import { addAspect, aspectPane, unlistedPane } from "./aspect.js";
import { renewBelongs } from "./belongs.js";
import { addIssue, issuePane } from "./issue.js";
import { entriesOf } from "./naming.js";

const reviewsOf = ({ origins = [] }) => origins.reduce((sum, { reviews }) => sum + reviews, 0);

/** The screen, in `root`. */
export function curateScreen(root) {
  const [head, list, detail] = [element("div", { class: "screen-head" }), element("ul", { class: "entries" }), element("section", { class: "detail", "aria-label": "The chosen entry" })];
  const find = element("input", { type: "search", placeholder: "Find…", "aria-label": "Find in the list" });
  root.append(element("h2", { class: "unseen" }, "Curate"), head, element("div", { class: "two-panes" }, element("div", { class: "side" }, find, list), detail));
  let params = new URLSearchParams();
  let pane = {};

  function draw() {
    if (!workspace.draft) return;
    const noun = params.has("aspect") || params.get("list") === "aspects" ? "aspect" : "issue";
    const unlisted = noun === "aspect" ? workspace.draft.unlisted.map((aspect) => ({ ...aspect, hidden: true })) : [];
    const entries = [...entriesOf(noun), ...unlisted].sort((a, b) => rank(a) - rank(b) || reviewsOf(b) - reviewsOf(a));
    const asked = noun === "issue" ? draftIssue(params.get("issue"))?.name : params.get("aspect");
    const chosen = entries.find(({ name }) => name === asked) ?? entries.find(({ name }) => name === pane.name) ?? entries[0];
    const lists = [["Issues", "#curate", noun === "issue"], ["Aspects", "#curate?list=aspects", noun === "aspect"]];
    redraw(head, tabs("Lists", lists), button(`Add an ${noun}`, noun === "issue" ? addIssue : addAspect));
    redraw(list, entries.filter(({ name }) => fold(name).includes(fold(find.value))).map((entry) => entryRow(noun, entry, entry === chosen)));
    drawPane(noun, chosen);
    renewBelongs();
  }

  // A pane outlasts edits, so that its passages stay where they are while the user goes through them.
  function drawPane(noun, entry) {
    if (!entry) {
      pane = {};
      return redraw(detail, element("p", { class: "empty" }, `No ${noun} was found in these reviews. You can add your own.`));
    }
    const key = JSON.stringify([noun, entry.name, entry.origins, workspace.facts?.stamp]);
    if (key !== pane.key) {
      const make = noun === "issue" ? issuePane : entry.origins ? aspectPane : unlistedPane;
      pane = { key, name: entry.name, ...make(entry) };
      detail.replaceChildren(pane.node);
    }
    pane.draw(entry);
  }

  find.addEventListener("input", draw);
  const show = (shown) => {
    params = shown;
    draw();
    const row = list.querySelector("[aria-current]");
    if (row && (row.offsetTop < list.scrollTop || row.offsetTop + row.offsetHeight > list.scrollTop + list.clientHeight)) list.scrollTop = row.offsetTop - list.clientHeight / 2;
  };
  return { show, onDraft: draw };
}

// What has no count yet comes first, then problems, requests and praise, and what is hidden last.
function rank({ hidden, origins, kind }) {
  if (hidden) return 4;
  return origins.length ? ({ request: 2, praise: 3 }[kind] ?? 1) : 0;
}

function entryRow(noun, entry, isChosen) {
  const { name, hidden, origins, kind } = entry;
  const tag = hidden ? "hidden" : origins.length > 1 ? "merged" : origins.length === 0 && "new";
  const link = element(
    "a",
    { href: addressOf("curate", { [noun]: name }), class: hidden ? "thin" : noun === "issue" && `dotted ${kindTone(kind)}`, "aria-current": isChosen && "true", "data-key": name },
    named(name),
    tag ? element("span", { class: "tag" }, tag) : element("span", { class: "count" }, formatNumber(reviewsOf(entry))),
  );
  return element("li", {}, link);
}
