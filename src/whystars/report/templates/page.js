"use strict";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
// Searches ignore case, accents and the shape of apostrophes.
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();
const matcher = (query) => {
  const words = fold(query).split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
};
const number = (count) => count.toLocaleString("en");

function setUpQuotes(filters, list, more) {
  const page = Number(list.dataset.page);
  const selects = all("select", filters);
  const search = filters.querySelector("input");
  const quotes = [...list.children].map((item) => ({ item, text: fold(item.firstElementChild.textContent) }));
  let limit = page;

  function show(newLimit) {
    limit = newLimit;
    const matches = matcher(search.value);
    const found = quotes.filter(
      ({ item, text }) => selects.every(({ name, value }) => !value || item.dataset[name] === value) && matches(text),
    );
    const shown = new Set(found.slice(0, limit));
    for (const quote of quotes) quote.item.hidden = !shown.has(quote);
    more.hidden = found.length <= limit;
    byId("quote-count").textContent = found.length
      ? `Showing ${number(shown.size)} of ${number(found.length)}`
      : "No quote in this selection matches.";
    return found;
  }

  filters.addEventListener("input", () => show(page));
  more.addEventListener("click", () => {
    const firstNew = limit;
    const { item } = show(limit + 2 * page)[firstNew];
    item.tabIndex = -1;
    item.focus();
  });
  for (const link of all("[data-quotes]")) {
    link.addEventListener("click", () => {
      for (const select of selects) select.value = select.name === "aspect" ? link.dataset.quotes : "";
      search.value = "";
      show(page);
    });
  }
  // Going back restores the filters' values after this script has run.
  addEventListener("pageshow", () => show(limit));
}

function setUpGroups(search, body) {
  const names = (row) => all("bdi", row).map((name) => name.textContent);
  const rows = [...body.rows].map((row) => ({ row, text: fold(names(row).join(" ")) }));

  function show() {
    const matches = matcher(search.value);
    for (const { row, text } of rows) row.hidden = !matches(text);
    const found = rows.filter(({ row }) => !row.hidden);
    byId("group-count").textContent = `${number(found.length)} of ${number(rows.length)} groups`;
  }

  search.addEventListener("input", show);
  // Unranked groups stay at the bottom: they are not the worst.
  byId("group-order").addEventListener("click", () => body.prepend(...all("tr:not([data-unranked])", body).reverse()));
  addEventListener("pageshow", show);
}

function openRow(hash) {
  let row = /^#(aspect|issue)-\d+$/.test(hash) && byId(hash.slice(1));
  for (; row; row = row.parentElement.closest("details")) row.open = true;
}

for (const element of all(".scripted")) element.hidden = false;
if (byId("quote-list")) setUpQuotes(byId("quote-filters"), byId("quote-list"), byId("more-quotes"));
if (byId("group-search")) setUpGroups(byId("group-search"), byId("group-rows"));
addEventListener("click", (event) => openRow(event.target.closest("a")?.hash));
openRow(location.hash);

addEventListener("beforeprint", () => {
  const closed = all("#aspects details:not([open]), .watched:not([open])");
  for (const details of closed) details.open = true;
  addEventListener("afterprint", () => closed.forEach((details) => (details.open = false)), { once: true });
});
