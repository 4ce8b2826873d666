// Marking passages in a review. Offsets count code points, as in the tables; a JavaScript string counts UTF-16 units.

/**
 * The text as a list of nodes, with a <mark> around each span: {start, end, tone}, where the tone is a class.
 * Spans may overlap, and a later one is then marked inside an earlier one.
 */
function markSpans(text, spans) {
  const characters = Array.from(text);
  const inner = spans.flatMap(({ start, end }) => [start, end]).filter((edge) => edge < characters.length);
  const edges = [...new Set([0, ...inner, characters.length])].sort((a, b) => a - b);
  const root = document.createElement("span");
  let open = [];
  edges.slice(1).forEach((end, at) => {
    const start = edges[at];
    const covering = spans.filter((span) => span.start <= start && end <= span.end);
    const firstNew = covering.findIndex((span, depth) => open[depth]?.span !== span);
    open = open.slice(0, firstNew < 0 ? covering.length : firstNew);
    for (const span of covering.slice(open.length)) {
      const mark = Object.assign(document.createElement("mark"), { className: span.tone ?? "" });
      (open.at(-1)?.mark ?? root).append(mark);
      open.push({ span, mark });
    }
    (open.at(-1)?.mark ?? root).append(characters.slice(start, end).join(""));
  });
  return [...root.childNodes];
}
