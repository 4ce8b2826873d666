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
_SYMBOL = r"[$€£₹?\u2600-\u27bf\U0001f300-\U0001faff]|[:;]-?[()]"
_WORD_OR_MARK = re.compile(rf"{WORD.pattern}|(?P<symbol>{_SYMBOL})|(?P<stop>[,.;:!()])")
NEGATION_REACH = 4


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


def split_words(text: str) -> list[str]:
    """Lower-case words and emoji. Those that a negation reaches are prefixed with `not_`."""
    words, reach = [], 0
    for match in _WORD_OR_MARK.finditer(mask_markup(text)):
        if match["word"]:
            for word in normalize(match["word"]):
                if word in english.CONTRASTS:
                    reach = 0
                words.append(f"not_{word}" if reach > 0 else word)
                reach = NEGATION_REACH if word in english.NEGATORS else reach - 1
        elif match.lastgroup:
            reach = 0
            if match["symbol"]:
                words.append(match["symbol"])
    return words
