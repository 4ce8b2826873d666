"""Search by whole words and quoted phrases, the same in DuckDB, which finds reviews, and in Python, which marks them."""

import re

TERM = re.compile(r'["“”]([^"“”]+)["“”]|([^\s"“”]+)')
APOSTROPHE = re.compile("['’]")
# Scripts that are written without spaces have no whole words to tell apart.
UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")


def search_terms(search: str) -> list[str]:
    """The words and quoted phrases of a search, each of which a review must have. A final * stands for any ending."""
    terms = (" ".join((phrase or word).split()) for phrase, word in TERM.findall(search))
    return [term for term in terms if term.strip("* ")]


def database_pattern(term: str) -> str:
    """A regular expression for RE2, which cannot look around."""
    return _pattern(term, r"(?:^|[^\pL\pN])", r"(?:$|[^\pL\pN])", "", r"[\s\pZ]+")


def fixed_part(term: str) -> str:
    """The longest run of letters that every match has, in lower case. Looking for it first spares most of the work."""
    return max(re.findall("[a-z0-9]*", term.lower() if term.isascii() else ""), key=len)


def find_terms(search: str, text: str) -> list[tuple[int, int]]:
    """The start and end of every match in a text."""
    patterns = (_pattern(term, r"(?<![^\W_])", r"(?![^\W_])", r"\w*", r"\s+") for term in search_terms(search))
    return [match.span() for pattern in patterns for match in re.finditer(pattern, text)]


def _pattern(term: str, opening: str, closing: str, any_ending: str, space: str) -> str:
    stem = term.rstrip("* ")
    body = space.join(APOSTROPHE.sub(APOSTROPHE.pattern, re.escape(word)) for word in stem.split())
    before = opening if _is_spaced(stem[0]) else ""
    after = closing if _is_spaced(stem[-1]) else ""
    return f"(?i){before}{body}{after if stem == term else any_ending}"


def _is_spaced(sign: str) -> bool:
    return sign.isalnum() and not UNSPACED.match(sign)
