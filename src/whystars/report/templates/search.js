// Search by whole words and "phrases in quotes", whatever the case, the accents and the shape of apostrophes.

// These scripts put no space between words, or between a word and its particles or its article.
const JOINED = "[\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}\\p{sc=Tibetan}\\p{sc=Arabic}\\p{sc=Hebrew}]";
const WORD_CHARACTER = `(?:(?!${JOINED})[\\p{L}\\p{N}\\p{M}])`;
// Accents, and the vowel points of Hebrew and Arabic, which writers mostly leave out. Other marks make another word.
const OPTIONAL_MARKS = /[\u0300-\u036f\u05b0-\u05bd\u0640\u064b-\u0655]/g;
// A letter with all that may join it when it is normalized.
const CLUSTER = /.[\p{M}\u1160-\u11ff\uff9e\uff9f]*/gsu;

/** The form in which texts and queries are compared. */
function fold(text) {
  const plain = text.normalize("NFKD").replace(OPTIONAL_MARKS, "").normalize("NFC").toLowerCase();
  return plain.replace(/[‘’]/g, "'").replace(/ς/g, "σ").replace(/ı/g, "i").replace(/ß/g, "ss");
}

/** A pattern for each word and phrase of the query. A word that ends in * may go on. */
function searchPatterns(query) {
  const terms = fold(query).replace(/[“”]/g, '"').match(/"[^"]*"?|[^\s"]+/g) ?? [];
  const phrases = terms.map((term) => term.replaceAll('"', "").trim()).filter(Boolean);
  return phrases.map((phrase) => {
    const isStem = phrase.length > 1 && phrase.endsWith("*");
    const literal = isStem ? phrase.slice(0, -1) : phrase;
    const words = literal.split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
    const isBounded = (edge) => new RegExp(edge, "u").test(literal);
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
  let end = 0;
  const pieces = (text.match(CLUSTER) ?? []).map((cluster) => ({ start: end, end: (end += Array.from(cluster).length), folded: fold(cluster) }));
  const owners = pieces.flatMap((piece) => Array(piece.folded.length).fill(piece));
  const folded = pieces.map((piece) => piece.folded).join("");
  return patterns.flatMap((pattern) =>
    Array.from(folded.matchAll(pattern), ({ index, 0: found }) => ({ start: owners[index].start, end: owners[index + found.length - 1].end, tone: "found" })),
  );
}
