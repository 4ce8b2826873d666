// Taking a file: drop it, correct its columns, and start the run.

import { formatRating } from "./cards.js";
import { tell, upload } from "./server.js";
import { button, field, named, redraw, select, speak } from "./widgets.js";
import { order, workspace } from "./workspace.js";

const NONE = "none";
const ROLES = [
  ["title", "Title", "read with the text"],
  ["rating", "Rating", "for what each thing is worth"],
  ["date", "Date", "for trends"],
  ["group", "Group", "a branch, product or app"],
  ["id", "Id", "to know a review in later files"],
];
const DATE_ORDERS = [["", "Detect"], ["dmy", "dmy: day first"], ["mdy", "mdy: month first"]];
const PREVIEW_ROWS = 6;
const MOST_LANGUAGES = 4;

/** The screen, in `root`. */
export function addScreen(root) {
  // The file that waits: its key, the options that the user has set, and how it reads with them.
  let file = null;
  let [shown, turn] = [null, 0];

  async function take(name, send) {
    const own = ++turn;
    shown = "reading";
    redraw(root, waiting(["Reading ", named(name)]));
    try {
      const { key } = await send();
      if (own === turn) await inspect(key, {});
    } catch (error) {
      if (own === turn) drawStart(error.message);
    }
  }

  async function inspect(key, options) {
    const own = ++turn;
    file = { ...file, key, options };
    root.ariaBusy = "true";
    root.querySelector("[data-key=analyse]")?.setAttribute("disabled", "");
    const reading = await tell("inspect", { key, options }).finally(() => own === turn && (root.ariaBusy = "false"));
    if (own !== turn) return;
    file.reading = reading;
    drawColumns();
  }

  function onDrop(files) {
    if (files.length > 1) return drawStart("Drop one file at a time. You can add the others after its run.");
    if (files.length) take(files[0].name, () => upload(files[0]));
  }

  function drawStart(problem) {
    [file, shown] = [null, "start"];
    const input = element("input", { type: "file", class: "unseen" });
    input.addEventListener("change", () => onDrop([...input.files]));
    const zone = element("label", { class: "drop" }, input, element("b", {}, "Drop a file here"), element("span", { class: "button" }, "or choose one"), element("small", {}, "CSV, Excel, JSON or Parquet, also zipped"));
    for (const type of ["dragover", "dragleave"]) zone.addEventListener(type, () => zone.classList.toggle("over", type === "dragover"));
    const isFirst = !workspace.facts;
    const intro = isFirst
      ? "Give it a file of reviews. It finds what people talk about, how they feel, and what each thing is worth in stars."
      : `They join the ${formatCount(workspace.facts.reviews)} of this workspace. A review that it holds already counts once.`;
    redraw(
      root,
      element(
        "div",
        { class: "welcome" },
        element("h2", {}, isFirst ? "Why do they give the stars they give?" : "Add reviews"),
        element("p", { class: "intro" }, intro),
        problem && element("p", { class: "warning", role: "alert" }, problem),
        zone,
        isFirst && element("p", {}, "No file at hand? ", button("Try the fictional sample", () => take("the sample", () => tell("sample-file")), { class: "plain" })),
        element("p", { class: "note" }, "Nothing leaves this computer. The results go to ", element("code", {}, workspace.state.folder), "."),
      ),
    );
  }

  function drawColumns() {
    shown = "columns";
    const { name, problem, inspection } = file.reading;
    const notices = (inspection?.notices ?? []).filter((notice) => !(workspace.facts && notice.startsWith("A first run")));
    const change = (option, value) => inspect(file.key, { ...file.options, [option]: value });
    const start = async () => {
      await order("files", { key: file.key, options: file.options });
      if (workspace.facts) location.assign("#explore");
    };
    speak(problem ?? rowsInWords(inspection));
    redraw(
      root,
      element("h2", {}, named(name)),
      element("p", { class: "intro" }, inspection && rowsInWords(inspection), file.reading.headers.length > 0 && " Check the columns, and correct any that is wrong."),
      problem && element("p", { class: "warning" }, withFields(problem)),
      columnFields(file.reading, change),
      notices.length > 0 && element("ul", { class: "warning notes" }, notices.map((notice) => element("li", {}, withFields(notice)))),
      element(
        "div",
        { class: "actions" },
        button(inspection ? `Analyse ${formatCount(inspection.usable)}` : "Analyse", start, { class: "primary big", disabled: !inspection?.usable && "", "data-key": "analyse" }),
        button("Choose another file", () => drawStart(), { class: "plain" }),
      ),
      inspection?.preview?.length > 0 && preview(inspection.preview.slice(0, PREVIEW_ROWS)),
    );
  }

  function onState() {
    const { run, elsewhere, stamp } = workspace.state;
    const isFirstRun = !workspace.facts && (run?.is_going || elsewhere === "running" || stamp);
    if (isFirstRun && shown !== "running") {
      shown = "running";
      redraw(root, waiting("Reading your reviews", "The models learn from the reviews themselves, which takes from half a minute to a few. The results open here by themselves. You may close this tab meanwhile."));
    }
    // After a run that failed, the columns are there to correct.
    if (!isFirstRun && (shown === "running" || shown === null)) file?.reading ? drawColumns() : drawStart();
  }

  return { show: onState, onState, onDrop };
}

function waiting(title, text) {
  return element("div", { class: "welcome" }, element("div", { class: "spinner" }), element("h2", {}, title), text && element("p", { class: "intro" }, text));
}

/** A message names the command's flags, which are fields here. */
function withFields(message) {
  const flag = /(?<= )--(text|title|rating|date-order|date|group|id|scale|sheet|encoding|language)\b/g;
  return message.replace(flag, (_, name) => `“${name[0].toUpperCase()}${name.slice(1).replace("-", " ")}”`);
}

function rowsInWords({ rows, usable, skipped, scale, languages }) {
  const reasons = skipped.map(([reason, count]) => `${formatNumber(count)} ${reason}`);
  const count = reasons.length ? `${formatNumber(usable)} of its ${formatCount(rows, "row")} are usable (skipped: ${reasons.join(", ")}).` : `It has ${formatCount(usable)}.`;
  const names = Object.keys(languages).slice(0, MOST_LANGUAGES).map(languageName);
  const others = Object.keys(languages).length > MOST_LANGUAGES ? ["other languages"] : [];
  const spoken = names.some((name) => name !== "English") && `They are in ${new Intl.ListFormat("en").format([...names, ...others])}.`;
  return [count, spoken, scale && `Ratings run from ${scale[0]} to ${scale[1]}.`].filter(Boolean).join(" ");
}

function columnFields({ headers, options, inspection }, change) {
  const columns = headers.map((header) => [header, header]);
  const found = { ...inspection?.columns, title: inspection?.title };
  const role = ([name, label, use]) => {
    const choices = [...(inspection ? [] : [["", "Detect"]]), [NONE, "None"], ...columns];
    const list = select(choices, inspection ? (found[name] ?? NONE) : options[name], (value) => change(name, value || null), { "data-key": name });
    return field([label, " ", element("small", {}, use)], list);
  };
  const typed = (name, label, placeholder) => {
    const input = element("input", { type: "text", value: options[name], placeholder, "data-key": name });
    input.addEventListener("change", () => change(name, input.value.trim() || null));
    return field(label, input);
  };
  const texts = inspection?.texts ?? [options.text ?? found.text ?? []].flat();
  const isSet = !headers.length || ["scale", "date_order", "sheet", "encoding", "language"].some((name) => options[name]);
  return [
    headers.length > 0 && element("div", { class: "roles" }, textFields(texts, columns, (chosen) => change("text", chosen.length > 1 ? chosen : (chosen[0] ?? null))), ROLES.map(role)),
    element(
      "details",
      { open: isSet && "" },
      element("summary", {}, "Scale, dates, sheet, encoding and language"),
      element(
        "div",
        { class: "roles" },
        typed("scale", "Scale of the ratings", "such as 1-5 or 0-10"),
        field("Date order", select(DATE_ORDERS, options.date_order, (value) => change("date_order", value || null), { "data-key": "date_order" })),
        typed("sheet", "Sheet of a workbook", "detect"),
        typed("encoding", "Encoding", "such as utf-8 or cp1252"),
        typed("language", "Language", "such as German, or all"),
      ),
    ),
  ];
}

/** A list for each column of text, and one more for a form with further answers, such as pros and cons. */
function textFields(texts, columns, choose) {
  return [...texts, ""].map((text, at) => {
    const replace = (value) => choose([...new Set(texts.toSpliced(at, 1, value).filter(Boolean))]);
    const list = select([["", at || texts.length > 1 ? "None" : "Detect"], ...columns], text, replace, { "data-key": `text ${at}` });
    return field([at ? "More text" : "Text", " ", element("small", {}, at ? "such as pros and cons" : "the review itself")], list);
  });
}

function preview(rows) {
  const formats = { rating: formatRating, date: formatDay, group: named };
  const others = Object.keys(formats).filter((name) => rows.some((row) => row[name] !== null));
  const header = (name) => element("th", { scope: "col" }, name[0].toUpperCase() + name.slice(1));
  const line = (row) =>
    element("tr", {}, element("td", {}, element("div", { class: "clamped", dir: "auto" }, row.text)), others.map((name) => element("td", { class: name }, row[name] !== null && formats[name](row[name]))));
  return [
    element("h3", {}, "The first reviews, as they will be read"),
    element("div", { class: "frame preview", tabindex: 0, role: "region", "aria-label": "The first reviews" }, element("table", {}, element("thead", {}, element("tr", {}, ["text", ...others].map(header))), element("tbody", {}, rows.map(line)))),
  ];
}
