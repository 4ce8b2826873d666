"""Words, with their places in the untouched text."""

import html
import re
import unicodedata
from functools import lru_cache

from whystars.text import english

# Tags, links, addresses and what scrapers leave behind. Every repeat is bounded, to keep long texts linear.
MARKUP = re.compile(
    r"</?[a-z][a-z0-9]{0,9}(?:\s[^<>]{0,500})?/?>|&lt;/?[a-z]{1,10}\s?/?&gt;|(?:https?://|www\.)\S{1,2000}"
    r"|\\[nr]|_x000D_|(?:\.{3}|…)\s?(?:read |see |show )?more\s{0,9}$|\b(?:read|show) (?:more|less)\s{0,9}$"
    r"|\((?:translated by google|original)\)",
    re.IGNORECASE,
)
ENTITY = r"&(?:amp;)?#?\w{2,8};"
_LETTERS = r"(?:[^\W_]|[\u0300-\u036f])+"
_APOSTROPHE = r"(?:['’`´]|&#0?39;|&#x27;|&apos;|&rsquo;)"
WORD = re.compile(rf"{ENTITY}|(?P<word>{_LETTERS}(?:(?:{_APOSTROPHE}|-){_LETTERS})*)")


def mask_markup(text: str) -> str:
    """Blank out markup with line breaks or spaces of the same length, so that offsets hold."""

    def blank(match: re.Match[str]) -> str:
        breaks = re.match(r"(?:<|&lt;)/?(?:br|p|div|li|h\d|tr)\b|\\|_", match[0], re.IGNORECASE)
        return ("\n" if breaks else " ") * len(match[0])

    return MARKUP.sub(blank, text)


def plain(text: str) -> str:
    """The text as a reader sees it, for the transformers."""
    return " ".join(unicodedata.normalize("NFKC", html.unescape(mask_markup(text))).replace("’", "'").split())


@lru_cache(maxsize=200_000)
def normalize(word: str) -> tuple[str, ...]:
    """One written word as lower-case words without accents: `Wasn’t` is `was`, `not`."""
    word = re.sub(_APOSTROPHE, "'", word).casefold()
    word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    word = re.sub(r"([^\d])\1{2,}", r"\1\1", word)
    if word in english.CONTRACTIONS:
        return tuple(english.CONTRACTIONS[word].split())
    stem, _, clitic = word.rpartition("'")
    if stem and clitic in english.CLITICS:
        word = f"{stem} {english.CLITICS[clitic]}"
    return tuple(word.split())


def find_words(text: str) -> list[tuple[str, int, int]]:
    """Each normalized word with the span that it came from."""
    return [(word, *m.span()) for m in WORD.finditer(text) if m["word"] for word in normalize(m["word"])]
