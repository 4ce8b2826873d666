"""Which reviews are clearly in another language. A cheap screen passes most; py3langid judges the doubtful rest."""

from functools import cache, lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from py3langid.langid import MODEL_FILE, LanguageIdentifier

from whystars.reading import cells, english

UNCLEAR = ""
# A text is at least partly English if it has a marker for every so many words.
WORDS_PER_MARKER = 25
# The odds against English, in nats, beyond which a text in Latin letters is clearly in another language.
CLEAR_MARGIN = 12.0

NAMES = dict(
    pair.split(":")
    for pair in """ar:Arabic bn:Bengali ca:Catalan cs:Czech da:Danish de:German el:Greek es:Spanish fa:Persian
    fi:Finnish fr:French he:Hebrew hi:Hindi hr:Croatian hu:Hungarian id:Indonesian it:Italian ja:Japanese ko:Korean
    nl:Dutch no:Norwegian pl:Polish pt:Portuguese ro:Romanian ru:Russian sk:Slovak sv:Swedish ta:Tamil th:Thai
    tr:Turkish uk:Ukrainian vi:Vietnamese zh:Chinese""".split()  # noqa: SIM905
) | {english.LANGUAGE: english.LANGUAGE_NAME}

_MARKER = " (?:" + "|".join(sorted(marker.replace("'", " ") for marker in english.MARKERS)) + ") "


def language_name(code: str) -> str:
    return NAMES.get(code, f'the language "{code}"')


def detect_languages(words: pa.Array) -> np.ndarray:
    """The code of each text's language, or UNCLEAR. Texts are lower-case words with single spaces between them."""
    padded = pc.binary_join_element_wise("", pc.replace_substring(words, " ", "  "), "", " ")
    markers = pc.count_substring_regex(padded, _MARKER).to_numpy()
    count = pc.count_substring(words, " ").to_numpy() + 1
    other_script = np.zeros(len(words), bool)
    accented = np.flatnonzero(~cells.flags(pc.string_is_ascii(words)))
    letters = pc.replace_substring(words.take(accented), " ", "")
    latin = pc.utf8_length(pc.replace_substring_regex(letters, r"\P{Latin}+", "")).to_numpy()
    other_script[accented] = 3 * latin < pc.utf8_length(letters).to_numpy()

    languages = np.full(len(words), english.LANGUAGE, object)
    doubtful = np.flatnonzero(other_script | (markers * WORDS_PER_MARKER < count))
    texts = words.take(doubtful).to_pylist()
    languages[doubtful] = [_identify(text, bool(other_script[row])) for row, text in zip(doubtful, texts, strict=True)]
    return languages


@cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE)


@lru_cache(maxsize=50_000)
def _identify(text: str, other_script: bool) -> str:
    if not other_script and " " not in text:
        return UNCLEAR
    ranking = _identifier().rank(text)
    best, score = ranking[0]
    if best == english.LANGUAGE or other_script:
        return best
    return best if best in NAMES and score - dict(ranking)[english.LANGUAGE] > CLEAR_MARGIN else UNCLEAR
