"""Which texts say nothing that the models can read."""

from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from whystars.languages import english_files as english
from whystars.languages.file_words import phrases
from whystars.languages.file_words import plain as unaccented
from whystars.reading import cells
from whystars.reading.reasons import Reason

# The opening of a review shows its language, and keeps the cost of a long one flat.
OPENING_CHARACTERS = 400
LONGEST_PHRASE_BYTES = 80
_RESIDUE = r"</?[a-zA-Z][^<>]{0,300}>|&#?\w{2,8};|(?:https?://|www\.)\S+"
_NO_TEXT = r"[\s\p{Z}\p{C}]*"


def screen_words(texts: pa.Array) -> tuple[np.ndarray, pa.Array]:
    """Return each text's Reason, and its opening words in lower case with single spaces between them."""
    texts = texts.fill_null("")
    # From the first letter on: a review may open with any amount of markup or emoji.
    plain = pc.replace_substring_regex(texts, _RESIDUE, " ")
    plain = pc.replace_substring_regex(plain, r"^\PL+", "", max_replacements=1)
    opening = pc.utf8_lower(pc.utf8_normalize(pc.utf8_slice_codeunits(plain, 0, OPENING_CHARACTERS), "NFKC"))
    # Single spaces, which are most of what lies between words, need no replacing.
    gap = r"[^\pL\p{Mn}\p{Mc}]"
    words = pc.replace_substring(opening, "\ufe0f", "")
    words = pc.utf8_trim_whitespace(pc.replace_substring_regex(words, rf"{gap}{{2,}}|[^\pL\p{{Mn}}\p{{Mc}} ]", " "))
    is_non_answer = cells.matches(words, english.NON_ANSWER) | is_listed(words, "non_answers")
    reasons = np.select(
        [
            cells.matches(texts, _NO_TEXT),
            cells.flags(pc.equal(words, "")),
            is_non_answer & (pc.utf8_length(plain).to_numpy() <= OPENING_CHARACTERS),
        ],
        [Reason.EMPTY, Reason.NO_LETTERS, Reason.NON_ANSWER],
        Reason.USABLE,
    )
    return reasons.astype(np.int8), words


def is_listed(words: pa.Array, section: str) -> np.ndarray:
    """Which of the texts that `screen_words` gave are a phrase in that list of the other languages."""
    listed, short = np.zeros(len(words), bool), pc.binary_length(words).to_numpy() <= LONGEST_PHRASE_BYTES
    # Korean sets its spaces freely, and `n v t` is `nvt`.
    listed[short] = cells.flags(pc.is_in(pc.replace_substring(words.filter(short), " ", ""), _spellings(section)))
    return listed


@cache
def _spellings(section: str) -> pa.Array:
    written = {phrase.replace(" ", "") for phrase in phrases(section)}
    return cells.strings(sorted(written | set(map(unaccented, written))))
