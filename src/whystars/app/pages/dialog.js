// A question in a modal dialog. It stays open, with all that was typed, until the server has taken the answer.

import { button } from "./widgets.js";

/** Show a form. `submit` gets its FormData, and an error that it throws is shown. Without `submit` it only informs. */
export function openDialog({ title, intro, body, confirm, submit }) {
  const problem = element("div", { role: "alert" });
  const accept = submit && element("button", { class: "primary" }, confirm);
  const form = element(
    "form",
    {},
    element("h2", { id: "dialog-title" }, title),
    intro && element("p", { class: "intro" }, intro),
    body,
    problem,
    element("div", { class: "actions last" }, button(submit ? "Cancel" : "Close", () => dialog.close()), accept),
  );
  const dialog = element("dialog", { "aria-labelledby": "dialog-title" }, form);
  let isSending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    try {
      await submit(new FormData(form));
      dialog.close();
    } catch (error) {
      problem.replaceChildren(element("p", { class: "warning" }, error.message));
    }
    isSending = false;
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  form.querySelector("input[type=text]")?.select();
  return dialog;
}

/** A line of text that a form needs. */
export function textInput(name, value = "", attributes = {}) {
  return element("input", { type: "text", name, value, required: "", maxlength: 200, autocomplete: "off", dir: "auto", ...attributes });
}

/** A box to tick for each text. The form has the places of the ticked ones under `ticked`. */
export function tickList(legend, texts, { isTicked = false, compact = false } = {}) {
  const box = (text, at) =>
    element("label", {}, element("input", { type: "checkbox", name: "ticked", value: at, checked: isTicked && "" }), element("bdi", {}, text));
  return element("fieldset", { class: compact ? "ticks compact" : "ticks" }, element("legend", {}, legend), texts.map(box));
}

/** The texts of a tickList that were ticked. */
export function ticked(form, texts) {
  return form.getAll("ticked").map((at) => texts[at]);
}
