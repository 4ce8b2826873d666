// The bar at the foot of every screen: what went wrong, the run that is going on, and the edits that wait.

import { openDialog } from "./dialog.js";
import { ServerGone } from "./server.js";
import { button, named, redraw, speak } from "./widgets.js";
import { discard, onChange, order, workspace } from "./workspace.js";

const drawn = new Map();
let failure = null;
let dismissedRun = sessionStorage.getItem("dismissed run");
let editList = null;

/** Draw the tray, and keep it up to date. */
export function startTray() {
  for (const what of ["state", "draft"]) onChange(what, drawTray);
  addEventListener("unhandledrejection", ({ reason }) => {
    failure = reason;
    drawTray();
  });
  // So that neither the end of the page nor the focused control lies under it.
  const tray = document.getElementById("tray");
  new ResizeObserver(() => document.documentElement.style.setProperty("--tray", `${tray.offsetHeight}px`)).observe(tray);
}

function drawTray() {
  const { state, draft, trouble, isOpening } = workspace;
  // The news of a good run gives way to the next edits.
  const isOld = state?.run?.id === dismissedRun || (state?.run?.version && draft?.edits.length > 0 && !isOpening);
  const run = isOld ? null : state?.run;
  const isGone = trouble instanceof ServerGone;
  drawPart("trouble", [trouble?.message, failure?.message], () => troubleRow(trouble, failure));
  drawPart("run", [run, state?.elsewhere, isOpening, isGone], () => !isGone && runRow(run, state?.elsewhere, isOpening));
  drawPart("waiting", [draft?.edits, run?.is_going], () => waitingRow(draft?.edits ?? [], run?.is_going));
  if (editList?.isConnected) drawEdits();
}

// Only what has changed, since a button that is replaced between press and release loses the click.
function drawPart(id, facts, draw) {
  if (drawn.get(id) === JSON.stringify(facts)) return;
  drawn.set(id, JSON.stringify(facts));
  redraw(document.getElementById(id), draw());
}

function row(tone, text, ...controls) {
  return element("div", { class: `tray-row ${tone}` }, element("div", { class: "says" }, text), element("div", { class: "actions" }, controls));
}

function troubleRow(trouble, error) {
  if (trouble) return row("bad", trouble.message);
  const dismiss = () => {
    failure = null;
    drawTray();
  };
  const message = error instanceof ServerGone ? "The server did not answer, so the last thing you did was not kept." : error?.message;
  return error && row("bad", message, button("Dismiss", dismiss));
}

function runRow(run, elsewhere, isOpening) {
  if (run?.is_going) return progressRow(run);
  if (isOpening) return row("", [element("b", {}, "Opening the results"), element("progress", { "aria-label": "Opening the results" })]);
  if (elsewhere === "running") return row("", "Another command is updating this workspace. These are the last complete results, and edits can go on.");
  const resume = elsewhere === "unfinished" && button("Resume", () => order("resume"), { class: "primary" });
  if (!run) return resume && row("", "The last run was cut short. Nothing is lost.", resume);
  const dismiss = () => {
    sessionStorage.setItem("dismissed run", (dismissedRun = run.id));
    drawTray();
  };
  const notes = run.notices.length > 0 && button(formatCount(run.notices.length, "note"), () => showNotes(run.notices));
  const news = run.error ?? (run.is_new ? `Done, and kept as version ${run.version}.` : "Done. Nothing has changed.");
  const undo = run.is_new && run.version !== "v1" && button("Undo", () => order("undo", { version: run.version }));
  speak(news);
  return row(run.error ? "bad" : "good", news, notes, undo, resume, button("Dismiss", dismiss));
}

function progressRow({ title, text, done, seconds_left: left }) {
  const time = left && (left > 90 ? `about ${Math.round(left / 60)} min left` : `about ${Math.max(5, 5 * Math.round(left / 5))} s left`);
  const says = [
    element("b", {}, named(title)),
    element("span", { class: "note" }, [text, time].filter(Boolean).join(" · ")),
    element("progress", { value: done, "aria-label": title }),
  ];
  return row("", says, button("Stop", () => order("stop")));
}

function showNotes(notices) {
  openDialog({ title: "Notes of the run", body: element("ul", { class: "notes" }, notices.map((notice) => element("li", {}, notice))) });
}

function waitingRow(edits, isRunning) {
  if (!edits.length) return null;
  const unfit = edits.filter(({ problem }) => problem).length;
  const latest = unfit ? `${formatNumber(unfit)} no longer ${unfit === 1 ? "fits" : "fit"} the lists` : edits.at(-1).description;
  const count = `${formatCount(edits.length, "edit")} kept`;
  speak(`${count}. ${latest}`);
  return row(
    "",
    [element("b", {}, count), element("span", { class: "note latest" }, named(latest))],
    button("Show them", showEdits),
    button("Apply", () => order("apply"), { class: "primary", disabled: (isRunning || unfit === edits.length) && "" }),
  );
}

function showEdits() {
  editList = element("div");
  drawEdits();
  openDialog({
    title: "Edits to apply",
    intro: "They are kept on disk. Applying writes them to the workspace's files and counts again, as one version that you can undo.",
    body: editList,
  });
}

function drawEdits() {
  const { edits } = workspace.draft;
  if (editList.dataset.ids === JSON.stringify(edits)) return;
  editList.dataset.ids = JSON.stringify(edits);
  const item = ({ id, description, problem }) =>
    element(
      "li",
      {},
      element("div", {}, named(description), problem && element("p", { class: "problem" }, `Passed over. ${problem}`)),
      button("Discard", () => discard([id]), { class: "small", "aria-label": `Discard: ${description}` }),
    );
  redraw(editList, edits.length ? element("ul", { class: "rows" }, edits.map(item)) : element("p", {}, "No edit is waiting."));
}
