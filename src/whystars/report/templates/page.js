// Shows what the address asks for: a section of the findings, or a view of reviews. Back restores what was there.

const VIEWS = ["reviews", "issue", "group"];
// A part belongs to one aspect or issue, and goes when another is chosen.
const PARTS = { aspect: { part: null }, issue: { subissue: null } };
const TITLE = document.title;
let shownHash = null;
let shownSubject = null;
let isTyping = false;
let staysInPlace = false;

function remember(more = {}) {
  if (shownHash === location.hash) history.replaceState({ ...history.state, scroll: scrollY, ...more }, "");
}

function showView(view, filters) {
  const profile = { issue: ISSUES, group: GROUPS }[view]?.get(filters[view]);
  const title = view === "reviews" ? reviewsTitle(filters) : ((view === "group" ? groupName(filters.group) : filters[view]) ?? "");
  const subject = view === "reviews" ? view : `${view} ${title}`;
  if (subject !== shownSubject) {
    const nodes = profile && (view === "issue" ? issueProfile : groupProfile)(profile);
    byId("profile").replaceChildren(element("div", {}, nodes));
    byId("view-kind").textContent = profile?.kind ?? view;
    byId("view-kind").className = `eyebrow ${profile?.tone ?? ""}`;
    byId("review-heading").hidden = !profile;
  }
  shownSubject = subject;
  byId("view-title").textContent = title;
  document.title = `${title} – ${TITLE}`;
  showReviews(view, filters, history.state?.shown);
}

function showAddress() {
  const { view, filters } = parseAddress(location.hash);
  const isView = VIEWS.includes(view);
  const subjectBefore = shownSubject;
  byId("findings").hidden = isView;
  byId("view").hidden = !isView;
  if (isView) showView(view, filters);
  else [shownSubject, document.title] = [null, TITLE];
  const target = isView ? byId("view-title") : byId(view);
  if (target?.matches("details")) target.open = true;
  shownHash = location.hash;
  if (history.state?.scroll !== undefined) scrollTo(0, history.state.scroll);
  else if (!isView) target?.scrollIntoView();
  else if (!staysInPlace) scrollTo(0, 0);
  // The control that had the focus may be gone.
  if (isView && (shownSubject !== subjectBefore || document.activeElement === document.body)) target.focus({ preventScroll: true });
  staysInPlace = false;
}

// The keystrokes of one search make one step of the history.
function applyControl({ target: { name, value } }) {
  const { view, filters } = parseAddress(location.hash);
  const address = addressOf(view, { ...filters, [name]: value || null, of: null, ...PARTS[name] });
  history[isTyping && name === "q" ? "replaceState" : "pushState"]({ scroll: scrollY }, "", address);
  isTyping = name === "q";
  showAddress();
}

function showMoreReviews() {
  const shown = byId("review-list").children.length;
  remember({ shown: shown + Math.max(2 * PAGE_OF_REVIEWS, shown) });
  showAddress();
  byId("review-list").children[shown].focus({ preventScroll: true });
}

function setUpGroups(search, body) {
  const names = (row) => all("bdi", row).map((name) => name.textContent);
  const rows = [...body.rows].map((row) => ({ row, text: fold(names(row).join(" ")) }));

  function show() {
    const words = fold(search.value).split(/\s+/);
    for (const { row, text } of rows) row.hidden = !words.every((word) => text.includes(word));
    const found = rows.filter(({ row }) => !row.hidden);
    byId("group-count").textContent = `${formatNumber(found.length)} of ${formatCount(rows.length, "group")}`;
  }

  search.addEventListener("input", show);
  // Unranked groups stay at the bottom: they are not the worst.
  byId("group-order").addEventListener("click", () => body.prepend(...all("tr:not([data-unranked])", body).reverse()));
  addEventListener("pageshow", show);
}

// Only the screen folds a long list: paper, and a page without scripts, show all of it.
function setUpFolding(button) {
  const list = byId(button.dataset.unfolds);
  list.classList.add("folded");
  button.addEventListener("click", () => {
    list.classList.remove("folded");
    button.hidden = true;
    list.querySelector(".later a")?.focus({ preventScroll: true });
  });
}

history.scrollRestoration = "manual";
for (const node of all(".scripted")) node.hidden = false;
for (const link of all("a.count")) withCount(link);
for (const button of all("[data-unfolds]")) setUpFolding(button);
for (const box of all("[data-trend]")) {
  const { points, ...options } = JSON.parse(box.dataset.trend);
  for (const point of points) if (point.href && !HOLDS_ALL) point.href += `&of=${point.count}`;
  placeChart(box, points, options);
}
if (byId("group-search")) setUpGroups(byId("group-search"), byId("group-rows"));
for (const node of all(".held")) node.textContent = formatNumber(REVIEWS.length);
for (const node of all(".if-sampled")) node.hidden = HOLDS_ALL;
fillControls();
byId("review-filters").addEventListener("input", applyControl);
byId("more-reviews").addEventListener("click", showMoreReviews);
addEventListener("scrollend", () => remember());
addEventListener("click", ({ target }) => {
  remember();
  staysInPlace = Boolean(target.closest("[data-stay]"));
}, true);
addEventListener("hashchange", () => {
  isTyping = false;
  showAddress();
});
addEventListener("beforeprint", () => {
  const closed = all("details.aspect:not([open]), details.watched:not([open])");
  for (const details of closed) details.open = true;
  addEventListener("afterprint", () => closed.forEach((details) => (details.open = false)), { once: true });
});
showAddress();
