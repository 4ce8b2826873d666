// A review in the list, and the dialog that corrects its passages.

import { markedText, sourceLine } from "../cards.js";
import { belongsButtons } from "../curate/belongs.js";
import { openDialog } from "../dialog.js";
import { tell } from "../server.js";
import { button, named, redraw, select } from "../widgets.js";
import { belonging, draftIssue, edit, issueTone, workspace } from "../workspace.js";
import { changed } from "./filter.js";

/** A review with its issues and aspects, each of which is a link that filters by it. */
export function reviewCard(review, params) {
  const issues = [...new Set(review.passages.flatMap((passage) => passage.issues))];
  const chip = (text, tone, changes) => element("a", { class: `chip ${tone}`, href: changed(params, changes) }, text);
  const verdictChip = ({ aspect, sentiment }) =>
    chip([named(aspect), element("span", { class: "unseen" }, `, ${sentiment}`)], `${sentiment} verdict`, { aspect, sentiment, no_aspect: null });
  const shown = review.columns.find(([name]) => name === params.get("column"));
  const issue = params.get("issue");
  const judged = review.passages.filter((passage) => passage.issues.includes(issue)).map(({ text }) => text);
  return element(
    "li",
    { class: "review", tabindex: -1 },
    sourceLine(review, shown?.[1] != null && named(shown.join(": "))),
    markedText(review, searchPatterns(params.get("words") ?? "")),
    element(
      "div",
      { class: "review-foot" },
      element("p", { class: "chips" }, issues.map((name) => chip(named(name), issueTone(name), { issue: name, subissue: null })), review.verdicts.map(verdictChip)),
      element("div", { class: "actions" }, judged.length > 0 && belongsButtons(issue, judged), button("Details", () => showReview(review), { class: "small", "data-key": `details ${review.n}` })),
    ),
  );
}

/** Every passage of a review with its issues to correct, and the review's other columns. */
export async function showReview(review) {
  const cut = await tell("review-passages", { numbers: [review.n] });
  // The models' own passages come last and win, in case the results were cut by other rules.
  const byStart = new Map([...cut, ...review.passages.filter(({ issues }) => issues.length)].map((passage) => [passage.start, passage]));
  const passages = [...byStart.values()].sort((a, b) => a.start - b.start);
  const columns = [["id", review.review_id], ...review.columns].filter(([, value]) => value !== null && value !== "");
  openDialog({
    title: "The review, passage by passage",
    intro: "Say where a passage belongs or does not. The issue learns from it when the edits are applied.",
    body: [
      sourceLine(review),
      element("ul", { class: "rows" }, passages.map((passage) => passageRow(passage, review.language))),
      element("dl", { class: "columns" }, columns.map(([name, value]) => [element("dt", {}, named(name)), element("dd", {}, named(String(value)))])),
    ],
  });
}

function passageRow({ text, issues: found = [] }, language) {
  const row = element("li", { class: "passage" });
  const add = async (name) => {
    await edit({ action: "mark passage", name, text, belongs: true });
    draw();
  };
  const draw = () => {
    const shown = (workspace.draft?.issues ?? []).filter(({ hidden }) => !hidden).map(({ name }) => name).sort();
    const own = shown.filter((name) => belonging(name, text) || found.some((origin) => draftIssue(origin)?.name === name));
    const choices = [["", "Add to an issue…"], ...shown.filter((name) => !own.includes(name)).map((name) => [name, name])];
    const list = select(choices, "", () => redraw(confirm, list.value && button("Add", () => add(list.value), { class: "small primary" })), {
      class: "small",
      "aria-label": `Add to an issue: ${text}`,
    });
    // Arrow keys change a closed list at every step, so choosing alone must not edit.
    const confirm = element("span");
    redraw(
      row,
      element("blockquote", writtenIn(language), text),
      element("div", { class: "actions" }, list, confirm),
      own.map((name) => element("div", { class: "actions owned" }, element("span", { class: `chip ${issueTone(name)}` }, named(name)), belongsButtons(name, [text]))),
    );
  };
  draw();
  return row;
}
