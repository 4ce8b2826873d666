"""Search by whole words and quoted phrases. The rules are those of the report's search.js, which marks the matches."""

import re

# The form in which texts and searches are compared, as a macro of DuckDB's.
FOLD = """CREATE MACRO fold(text) AS
    replace(replace(replace(lower(strip_accents(text)), '’', ''''), '‘', ''''), 'ς', 'σ')"""
TERM = re.compile(r'["“”]([^"“”]*)["“”]?|([^\s"“”]+)')
# These scripts put no space between words, or before a word's particles.
UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
# RE2 cannot look around, and its \b knows only ASCII.
OPENING, CLOSING, BETWEEN = r"(?:^|[^\pL\pN])", r"(?:$|[^\pL\pN])", r"[\s\pZ\p{Pd},]+"


def search_terms(search: str) -> list[str]:
    """The words and quoted phrases of a search, each of which a review must have."""
    return [term for phrase, word in TERM.findall(search) if (term := (phrase or word).strip())]


def term_pattern(term: str) -> str:
    """A regular expression in RE2's syntax for a term. A final * stands for any ending."""
    literal = _literal(term)
    is_spaced = not UNSPACED.search(literal)
    before = OPENING if is_spaced and literal[0].isalnum() else ""
    after = CLOSING if is_spaced and literal[-1].isalnum() and literal == term else ""
    return before + BETWEEN.join(map(re.escape, literal.split())) + after


def longest_word(term: str) -> str:
    """A string that every match of the term holds. Looking for it first spares the pattern most texts."""
    return max(_literal(term).split(), key=len)


def _literal(term: str) -> str:
    return term.removesuffix("*") or term
