"""Search by whole words and quoted phrases. The rules are those of the report's search.js, which marks the matches."""

import re

import pyarrow as pa
import pyarrow.compute as pc
import regex

from whystars.languages.language import UNSPACED

TERM = re.compile(r'["“”]([^"“”]*)["“”]?|([^\s"“”]+)')
# These scripts put no space between words, or between a word and its particles or its article.
JOINED = rf"[{UNSPACED.pattern[1:-1]}\p{{Hangul}}\p{{Arabic}}\p{{Hebrew}}]"
WORD_CHARACTER = regex.compile(rf"(?!{JOINED})[\p{{L}}\p{{N}}\p{{M}}]")
# RE2 cannot look around, and its \b knows only ASCII.
OPENING, CLOSING = (rf"(?:{edge}|[^\pL\pN\pM]|{JOINED})" for edge in "^$")
BETWEEN = r"[\s\pZ\p{Pd},]+"
# Accents, and the vowel points of Hebrew and Arabic. DuckDB's `strip_accents` would take those of Hindi and kana too.
OPTIONAL_MARKS = "[\u0300-\u036f\u05b0-\u05bd\u0640\u064b-\u0655]"
SAME_LETTERS = {"’": "'", "‘": "'", "ς": "σ", "ı": "i", "ß": "ss"}


def fold(texts: pa.Array | pa.ChunkedArray) -> pa.Array:
    """The form in which texts and searches are compared: in lower case, and without accents."""
    texts = texts.combine_chunks() if isinstance(texts, pa.ChunkedArray) else texts
    is_accented = pc.invert(pc.string_is_ascii(texts)).fill_null(False)
    bare = pc.replace_substring_regex(pc.utf8_normalize(texts.filter(is_accented), "NFKD"), OPTIONAL_MARKS, "")
    folded = pc.utf8_lower(pc.utf8_normalize(bare, "NFC"))
    for letter, usual in SAME_LETTERS.items():
        folded = pc.replace_substring(folded, letter, usual)
    return pc.replace_with_mask(pc.ascii_lower(texts), is_accented, folded)


def search_terms(search: str) -> list[str]:
    """The words and quoted phrases of a search, each of which a review must have."""
    return [term for phrase, word in TERM.findall(search) if (term := (phrase or word).strip())]


def term_pattern(term: str) -> str:
    """A regular expression in RE2's syntax for a term. A final * stands for any ending."""
    literal = _literal(term)
    before = OPENING if WORD_CHARACTER.match(literal[0]) else ""
    after = CLOSING if WORD_CHARACTER.match(literal[-1]) and literal == term else ""
    return before + BETWEEN.join(map(re.escape, literal.split())) + after


def longest_word(term: str) -> str:
    """A string that every match of the term holds. Looking for it first spares the pattern most texts."""
    return max(_literal(term).split(), key=len)


def _literal(term: str) -> str:
    return term.removesuffix("*") or term
