"""Each review's language. A cheap screen passes English, script settles what it can, and py3langid judges the rest.

`detect_languages` looks at each text alone. In a file that is not English, `lean` then judges the doubtful texts again,
knowing which languages the others are in.
"""

import math
from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from py3langid.langid import MODEL_FILE, LanguageIdentifier
from simplemma import is_known

from whystars.languages import english_files as english
from whystars.languages.names import ENGLISH_CODE, LATIN, script_of
from whystars.reading import cells

UNCLEAR = ""
# A text is at least partly English if it has a marker for every so many words.
WORDS_PER_MARKER = 25
# The odds against English, in nats, beyond which a text in Latin letters is clearly in another language.
CLEAR_MARGIN = 10.0
# English mixed with romanised Hindi or slang looks a little like many rare languages, and much like none.
# So a language that is not COMMON must also lead all but its nearest relative by this much.
RARE_LEAD = 60.0
# Letter patterns alone take "cold pizza served" for Italian. A dictionary has the last word.
ENGLISH_SHARE = 0.7
# Less will do beside a weak marker, or in three words, where one dish or brand is already a large share.
HINTED_ENGLISH_SHARE = 0.5
# A text of up to so many words may be mostly the names of dishes. Its first word is English by this margin, in nats.
SHORT_WORDS, WORD_MARGIN = 8, 2.0
# A text whose best language leads the next by this many nats shows that the file holds that language.
SURE_LEAD = 8.0
# Short texts pass for Catalan or Latin by up to about this many nats, so a language that the file lacks must do better.
STRANGER_ODDS = 20.0
# A language belongs to a file from this share of its sure texts on.
LEAST_SHARE = 0.01
# Naive Bayes counts overlapping letter patterns several times, and the file's shares must weigh as much.
PRIOR_WEIGHT = 2.0

COMMON = frozenset(
    "ar bn ca cs da de el es fa fi fr he hi hr hu id it ja ko nl no pl pt ro ru sk sv ta th tr uk vi zh".split()  # noqa: SIM905
)
# Letters that one language alone is written in. Chinese borrows a single の for show.
OWN_LETTERS = {"ja": r"[\p{Hiragana}\p{Katakana}].*[\p{Hiragana}\p{Katakana}]", "ko": r"\p{Hangul}", "th": r"\p{Thai}"}
_MARKER = " (?:" + "|".join(sorted(marker.replace("'", " ") for marker in english.MARKERS)) + ") "


def detect_languages(words: pa.Array) -> tuple[np.ndarray, np.ndarray]:
    """Each text's language or UNCLEAR, and whether it is surely that one, rather than just not English.

    Texts are lower-case words with single spaces between them.
    """
    is_marked, other_script = _screen(words)
    languages, is_sure = np.full(len(words), ENGLISH_CODE, object), np.zeros(len(words), bool)
    rows = np.flatnonzero(other_script)
    for code, letters in OWN_LETTERS.items():
        own = rows[cells.contains(words.take(rows), letters)]
        languages[own], is_sure[own] = code, True
    doubtful = np.flatnonzero(~is_marked & ~is_sure)
    for row, text in zip(doubtful, words.take(doubtful).to_pylist(), strict=True):
        languages[row], is_sure[row] = _identify(text, bool(other_script[row]))
    return languages, is_sure


def shares_of(languages: np.ndarray, is_sure: np.ndarray) -> dict[str, float]:
    """The languages that a file holds, the main one first, from what `detect_languages` found in it."""
    # A few short texts may hold no sure one.
    telling = is_sure if (is_sure & (languages != ENGLISH_CODE)).any() else languages != UNCLEAR
    counts = Counter(languages[telling | (languages == ENGLISH_CODE)])
    shares = {code: count / counts.total() for code, count in counts.most_common()}
    return {code: share for code, share in shares.items() if share >= LEAST_SHARE}


def lean(words: pa.Array, shares: Mapping[str, float]) -> list[str]:
    """The likeliest language of each text, in a file whose languages have these `shares`."""
    is_marked, _ = _screen(words)
    priors = tuple((code, max(PRIOR_WEIGHT * math.log(share), -STRANGER_ODDS)) for code, share in shares.items())
    return [_likeliest(text, bool(marked), priors) for text, marked in zip(words.to_pylist(), is_marked, strict=True)]


def _screen(words: pa.Array) -> tuple[np.ndarray, np.ndarray]:
    """Which texts have the common words of English, and which are mostly in other letters than Latin ones."""
    padded = pc.binary_join_element_wise("", pc.replace_substring(words, " ", "  "), "", " ")
    markers = pc.count_substring_regex(padded, _MARKER).to_numpy()
    count = pc.count_substring(words, " ").to_numpy() + 1
    other_script = np.zeros(len(words), bool)
    accented = np.flatnonzero(~cells.flags(pc.string_is_ascii(words)))
    letters = pc.replace_substring(words.take(accented), " ", "")
    latin = pc.utf8_length(pc.replace_substring_regex(letters, r"\P{Latin}+", "")).to_numpy()
    other_script[accented] = (3 * latin < pc.utf8_length(letters).to_numpy()) & (markers[accented] < 2)
    return ~other_script & (markers * WORDS_PER_MARKER >= count), other_script


@cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE)


def _standard(ranking: list[tuple[str, float]]) -> list[tuple[str, float]]:
    """Without the dialects, such as Cantonese and Egyptian Arabic, which have no two-letter code."""
    return [(code, score) for code, score in ranking if len(code) == 2]


@lru_cache(maxsize=50_000)
def _identify(text: str, other_script: bool) -> tuple[str, bool]:
    if not other_script and " " not in text:
        return UNCLEAR, False
    ranking = _identifier().rank(text)
    if not (other_script or ranking[0][0] == ENGLISH_CODE or _is_foreign(text, ranking)):
        return UNCLEAR, False
    (best, score), (_, next_score), *_ = _standard(ranking)
    # Dutch and Afrikaans are close, and a few texts in a hundred fall on the wrong side.
    return best, score - next_score >= (SURE_LEAD if best in COMMON or best == ENGLISH_CODE else STRANGER_ODDS)


def _is_foreign(text: str, ranking: list[tuple[str, float]]) -> bool:
    best, score = ranking[0]
    if score - dict(ranking)[ENGLISH_CODE] < CLEAR_MARGIN or best in english.LOOKALIKES:
        return False
    if (best not in COMMON and score - ranking[2][1] < RARE_LEAD) or _borrows_names(text, best):
        return False
    has_hint = (text.isascii() and text.count(" ") < 3) or not english.WEAK_MARKERS.isdisjoint(text.split())
    return _english_share(text) < (HINTED_ENGLISH_SHARE if has_hint else ENGLISH_SHARE)


@lru_cache(maxsize=50_000)
def _likeliest(text: str, is_marked: bool, priors: tuple[tuple[str, float], ...]) -> str:
    ranking, odds, main = _standard(_identifier().rank(text)), dict(priors), priors[0][0]
    (best, top), script = ranking[0], script_of(ranking[0][0])
    if is_marked or (main == ENGLISH_CODE and text.isascii() and _english_share(text) >= ENGLISH_SHARE):
        odds[ENGLISH_CODE] = odds.get(ENGLISH_CODE, -STRANGER_ODDS) + CLEAR_MARGIN
    # Letters rule out the languages that are not written in them, but any language borrows names in Latin ones.
    possible = {code for code in odds if script_of(code) == script} or (set(odds) if script == LATIN else set())
    possible.add(best)
    chances = {code: score - top + odds.get(code, -STRANGER_ODDS) for code, score in ranking if code in possible}
    return max(chances, key=chances.__getitem__)


def _borrows_names(text: str, language: str) -> bool:
    """Whether a short text is English but for its accented words, as in `soggy crêpes, burnt crème brûlée`."""
    words = text.split()
    plain = [word for word in words if word.isascii()]
    if len(words) > SHORT_WORDS or plain[:1] != words[:1] or not is_known(words[0], ENGLISH_CODE):
        return False
    scores = dict(_identifier().rank(f" {words[0]} "))
    opens_in_english = scores[ENGLISH_CODE] - scores[language] > WORD_MARGIN
    # Short words are another language's grammar, or English would have had its markers.
    is_list = all(len(word) > 2 for word in plain)
    return opens_in_english and is_list and _english_share(" ".join(plain)) >= HINTED_ENGLISH_SHARE


def _english_share(text: str) -> float:
    # Dictionaries list nearly every run of one or two letters.
    words = [word for word in text.split() if len(word) > 2] or text.split()
    return sum(is_known(word, ENGLISH_CODE) for word in words) / len(words)
