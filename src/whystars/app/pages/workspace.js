// What the page knows of the workspace. It keeps asking, since another tab or a command may change it.

import { ask, ServerGone, tell } from "./server.js";

const PAUSE_MS = { running: 600, idle: 2000 };

/** `state`, `facts` and `draft` are the server's answers of those names. The last two are null without results. */
export const workspace = { state: null, facts: null, draft: null, trouble: null, isOpening: false };

const changes = new EventTarget();
let lists = null;
let timer = null;
let looking = Promise.resolve();
let draftsTaken = 0;

/** Call a function on every change of the "state", the "results" or the "draft". */
export function onChange(what, listener) {
  changes.addEventListener(what, listener);
}

function announce(what) {
  changes.dispatchEvent(new Event(what));
}

async function lookOnce() {
  const state = await ask("state");
  const hasNewResults = state.stamp !== null && state.stamp !== workspace.facts?.stamp;
  Object.assign(workspace, { state, isOpening: hasNewResults });
  if (hasNewResults) announce("state");
  const facts = hasNewResults ? await ask("facts") : workspace.facts;
  try {
    if (facts && (hasNewResults || state.lists !== lists)) await renewDraft(state.lists);
  } finally {
    // A mistake in a list that was edited by hand must not keep the reviews from showing.
    const isRenewed = facts !== workspace.facts && facts.stamp !== workspace.facts?.stamp;
    Object.assign(workspace, { facts, isOpening: false });
    if (isRenewed) announce("results");
  }
}

async function renewDraft(stamp) {
  const before = draftsTaken;
  const draft = await ask("draft");
  // An edit made meanwhile has brought a newer one.
  if (before !== draftsTaken) return;
  lists = stamp;
  takeDraft(draft);
}

/** Ask how the workspace stands, now and from then on. */
export function look() {
  looking = looking.then(async () => {
    clearTimeout(timer);
    workspace.trouble = await lookOnce().then(() => null, (error) => error);
    announce("state");
    const isRunning = workspace.state?.run?.is_going && !(workspace.trouble instanceof ServerGone);
    timer = setTimeout(look, isRunning ? PAUSE_MS.running : PAUSE_MS.idle);
  });
  return looking;
}

function takeDraft(draft) {
  draftsTaken += 1;
  if (JSON.stringify(draft) === JSON.stringify(workspace.draft)) return;
  workspace.draft = draft;
  announce("draft");
}

/** Keep edits on the server, all or none. They count once they are applied. */
export async function edit(...edits) {
  takeDraft(await tell("edits", { edits }));
}

/** Forget waiting edits. */
export async function discard(ids) {
  takeDraft(await tell("discard", { ids }));
}

/** Start or stop a run. */
export async function order(name, values) {
  await tell(name, values);
  await look();
}

/** The issue of the draft that goes by this name, or did in the results. */
export function draftIssue(name) {
  const issues = workspace.draft?.issues ?? [];
  return issues.find((issue) => issue.name === name) ?? issues.find(({ origins }) => origins.some((origin) => origin.name === name));
}

/** True or false if the user has said whether a text belongs to an issue, and else null. */
export function belonging(issueName, text) {
  const [issue, line] = [draftIssue(issueName), text.trim().split(/\s+/).join(" ")];
  if (issue?.examples.includes(line)) return true;
  return issue?.counterexamples.includes(line) ? false : null;
}

/** The tone in which an issue of the results is shown. */
export function issueTone(name) {
  const [, kind] = workspace.facts.issue_kinds.find(([issue]) => issue === name) ?? [];
  return kindTone(kind);
}

/** The tone of a kind of remark. */
export function kindTone(kind) {
  return { praise: "positive", request: "request", complaint: "negative", fault: "negative" }[kind] ?? "neutral";
}
