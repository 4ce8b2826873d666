// The pair of buttons that say whether passages belong to an issue.

import { button } from "../widgets.js";
import { belonging, edit } from "../workspace.js";

const renewals = new WeakMap();

/** Buttons for some texts of one review. Pressing the one that is down takes the answer back. */
export function belongsButtons(issue, texts) {
  const isSaid = (belongs) => texts.every((text) => belonging(issue, text) === belongs);
  const choice = (label, belongs) => {
    const say = async () => {
      const answer = isSaid(belongs) ? null : belongs;
      await edit(...texts.map((text) => ({ action: "mark passage", name: issue, text, belongs: answer })));
      renew();
    };
    return button(label, say, { class: `small ${belongs ? "positive" : "negative"}`, "data-key": `${label} ${texts[0]}` });
  };
  const [yes, no] = [choice("Belongs", true), choice("Does not", false)];
  const pair = element("span", { class: "pair", role: "group", "aria-label": `Does it belong to ${issue}?` }, yes, no);
  const renew = () => {
    yes.ariaPressed = String(isSaid(true));
    no.ariaPressed = String(isSaid(false));
  };
  renew();
  renewals.set(pair, renew);
  return pair;
}

/** Make every pair on the page show what the draft says. */
export function renewBelongs() {
  for (const pair of document.querySelectorAll(".pair")) renewals.get(pair)?.();
}
