"""Which reviews are clearly in another language. A cheap screen passes most; py3langid judges the doubtful rest."""

from collections import Counter
from functools import cache, lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from py3langid.langid import MODEL_FILE, LanguageIdentifier
from simplemma import is_known

from whystars.languages import english_files as english
from whystars.reading import cells

UNCLEAR = ""
# A text is at least partly English if it has a marker for every so many words.
WORDS_PER_MARKER = 25
# The odds against English, in nats, beyond which a text in Latin letters is clearly in another language.
CLEAR_MARGIN = 10.0
# English mixed with romanised Hindi or slang looks a little like many rare languages, and much like none.
# So a language that NAMES lacks must also lead all but its nearest relative by this much.
RARE_LEAD = 60.0
# Letter patterns alone take "cold pizza served" for Italian. A dictionary has the last word.
ENGLISH_SHARE = 0.7
# Less will do beside a weak marker, or in three words, where one dish or brand is already a large share.
HINTED_ENGLISH_SHARE = 0.5
# A text of up to so many words may be mostly the names of dishes. Its first word is English by this margin, in nats.
SHORT_WORDS, WORD_MARGIN = 8, 2.0

NAMES = dict(
    pair.split(":")
    for pair in """ar:Arabic bn:Bengali ca:Catalan cs:Czech da:Danish de:German el:Greek es:Spanish fa:Persian
    fi:Finnish fr:French he:Hebrew hi:Hindi hr:Croatian hu:Hungarian id:Indonesian it:Italian ja:Japanese ko:Korean
    nl:Dutch no:Norwegian pl:Polish pt:Portuguese ro:Romanian ru:Russian sk:Slovak sv:Swedish ta:Tamil th:Thai
    tr:Turkish uk:Ukrainian vi:Vietnamese zh:Chinese""".split()  # noqa: SIM905
) | {english.LANGUAGE: english.LANGUAGE_NAME}

_MARKER = " (?:" + "|".join(sorted(marker.replace("'", " ") for marker in english.MARKERS)) + ") "


def language_name(code: str) -> str:
    """The English name of the language with this code."""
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
    other_script[accented] = (3 * latin < pc.utf8_length(letters).to_numpy()) & (markers[accented] < 2)

    languages = np.full(len(words), english.LANGUAGE, object)
    doubtful = np.flatnonzero(other_script | (markers * WORDS_PER_MARKER < count))
    texts = words.take(doubtful).to_pylist()
    languages[doubtful] = [_identify(text, bool(other_script[row])) for row, text in zip(doubtful, texts, strict=True)]
    return languages


def main_language(counts: Counter[str]) -> str:
    """Short texts show no language, so a file is foreign once its clear cases are mostly so, and not just a few."""
    foreign = Counter({code: count for code, count in counts.items() if code not in (english.LANGUAGE, UNCLEAR)})
    if foreign.total() > max(counts[english.LANGUAGE], counts.total() / 3):
        return foreign.most_common(1)[0][0]
    return english.LANGUAGE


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
    if score - dict(ranking)[english.LANGUAGE] < CLEAR_MARGIN:
        return UNCLEAR
    if best in english.LOOKALIKES or (best not in NAMES and score - ranking[2][1] < RARE_LEAD):
        return UNCLEAR
    if _borrows_names(text, best):
        return UNCLEAR
    has_hint = (text.isascii() and text.count(" ") < 3) or not english.WEAK_MARKERS.isdisjoint(text.split())
    return best if _english_share(text) < (HINTED_ENGLISH_SHARE if has_hint else ENGLISH_SHARE) else UNCLEAR


def _borrows_names(text: str, language: str) -> bool:
    """Whether a short text is English but for its accented words, as in `soggy crêpes, burnt crème brûlée`."""
    words = text.split()
    plain = [word for word in words if word.isascii()]
    if len(words) > SHORT_WORDS or plain[:1] != words[:1] or not is_known(words[0], english.LANGUAGE):
        return False
    scores = dict(_identifier().rank(f" {words[0]} "))
    opens_in_english = scores[english.LANGUAGE] - scores[language] > WORD_MARGIN
    # Short words are another language's grammar, or English would have had its markers.
    is_list = all(len(word) > 2 for word in plain)
    return opens_in_english and is_list and _english_share(" ".join(plain)) >= HINTED_ENGLISH_SHARE


def _english_share(text: str) -> float:
    # Dictionaries list nearly every run of one or two letters.
    words = [word for word in text.split() if len(word) > 2] or text.split()
    return sum(is_known(word, english.LANGUAGE) for word in words) / len(words)
