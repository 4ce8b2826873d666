// Search by whole words and "phrases in quotes", whatever the case, the accents and the shape of apostrophes.

const WORD_CHARACTER = "[\\p{L}\\p{N}\\p{M}]";
// These scripts put no space between words, or before a word's particles.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** The form in which texts and queries are compared. */
function fold(text) {
  const plain = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return plain.toLowerCase().replace(/[‘’]/g, "'").replace(/ς/g, "σ");
}

/** A pattern for each word and phrase of the query. A word that ends in * may go on. */
function searchPatterns(query) {
  const terms = fold(query).replace(/[“”]/g, '"').match(/"[^"]*"?|[^\s"]+/g) ?? [];
  const phrases = terms.map((term) => term.replaceAll('"', "").trim()).filter(Boolean);
  return phrases.map((phrase) => {
    const isStem = phrase.length > 1 && phrase.endsWith("*");
    const literal = isStem ? phrase.slice(0, -1) : phrase;
    const words = literal.split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
    const isBounded = (edge) => new RegExp(edge, "u").test(literal) && !UNSPACED.test(literal);
    const before = isBounded(`^${WORD_CHARACTER}`) ? `(?<!${WORD_CHARACTER})` : "";
    const after = isBounded(`${WORD_CHARACTER}$`) ? `(?!${WORD_CHARACTER})` : "";
    return new RegExp(before + words.join("[\\s\\p{Pd},]+") + (isStem ? `${WORD_CHARACTER}*` : after), "gu");
  });
}

/** Whether a folded text holds every pattern. */
function holdsAll(folded, patterns) {
  return patterns.every((pattern) => folded.search(pattern) >= 0);
}

/** Where the patterns stand in a text, as spans for markSpans. */
function foundSpans(text, patterns) {
  if (!patterns.length) return [];
  const pieces = Array.from(text, fold);
  const places = pieces.flatMap((piece, place) => Array(piece.length).fill(place));
  const folded = pieces.join("");
  return patterns.flatMap((pattern) =>
    Array.from(folded.matchAll(pattern), ({ index, 0: found }) => {
      let end = places[index + found.length - 1] + 1;
      // An accent that is written apart folds to nothing, and belongs to the letter before it.
      while (pieces[end] === "") end += 1;
      return { start: places[index], end, tone: "found" };
    }),
  );
}
