"""How many words a cell has, also in scripts that put no spaces between them."""

import pyarrow as pa
import pyarrow.compute as pc

from whystars.languages.language import UNSPACED

# A word of Chinese or Japanese has about two letters, and one of Thai or its neighbours about four.
UNSPACED_WORD = r"[\p{Han}\p{Hiragana}\p{Katakana}ー]{2}|[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]{4}"
SENTENCE_ENDS = ".!。！।"
_WORD = rf"{UNSPACED_WORD}|\pL[\pL\pM\d'’_./:@=?&%-]*"


def count_words(texts: pa.Array) -> pa.Array:
    """Runs of letters in each text. An address is one."""
    apart = pc.replace_substring_regex(texts, f"({UNSPACED.pattern}+)", r" \1 ")
    return pc.count_substring_regex(apart, _WORD)


def has_words(texts: pa.Array, count: int) -> pa.Array:
    """Which texts have at least `count` words, if all between two spaces is one."""
    return pc.match_substring_regex(texts, rf"(?s)^\s*(\S+\s+){{{count - 1}}}\S|(({UNSPACED_WORD}).*){{{count}}}")
