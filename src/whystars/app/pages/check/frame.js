// What the two views of Check share.

import { tabs } from "../widgets.js";

/** The heading and the links to both views. `view` is the name of the present one's screen. */
export function checkHead(view) {
  const links = [["An issue's count", "#check", view === "check"], ["Labels for training", "#label", view === "label"]];
  return [element("h2", { class: "unseen" }, "Check"), element("div", { class: "screen-head" }, tabs("Checks", links))];
}

/** A function that runs actions one after another, so that quick keys are neither lost nor out of order. */
export function inTurn() {
  let last = Promise.resolve();
  return (action) => {
    const next = last.then(action);
    last = next.catch(() => {});
    return next;
  };
}

/** Scroll a long review to its first marked passage. */
export function showFirstMark(holder) {
  const mark = holder.querySelector("mark");
  if (mark && mark.offsetTop + mark.offsetHeight > holder.clientHeight) holder.scrollTop = mark.offsetTop - holder.clientHeight / 3;
}
