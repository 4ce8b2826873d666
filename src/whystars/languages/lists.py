"""The languages of a user's seed words and examples, which are too short for the detector of reviews."""

from collections.abc import Callable, Iterable, Sequence

from whystars.languages import get_language
from whystars.languages.general import GeneralSpeech
from whystars.languages.names import ENGLISH_CODE, FIRST_CLASS, LATIN, script_of


def languages_of_lists(
    entries: Iterable[Sequence[str]], codes: Sequence[str], is_written: Callable[[str], bool]
) -> list[str]:
    """The languages of the entries, each a few phrases, other than English and the reviews' `codes`.

    An entry is foreign if half its words are neither known nor written in any review, as a brand would be.
    """
    found: list[str | None] = []
    for phrases in entries:
        words = [word for word in " ".join(phrases).lower().replace("_", " ").split() if not word[0].isdigit()]
        strange = [word for word in words if not _is_english(word)]
        strange = [word for word in strange if not is_written(word)] if 2 * len(strange) >= len(words) else []
        if strange and 2 * len(strange) >= len(words):
            found.append(_language_of(strange, [*codes, *filter(None, found)]))
    return [code for code in dict.fromkeys(found) if code and code not in (ENGLISH_CODE, *codes)]


def _is_english(written: str) -> bool:
    language = get_language()
    words = [word for word, _, _ in language.find_words(written)]
    is_latin = all(word.isascii() for word in words)
    return is_latin and all(language.is_known(word) or language.is_known(language.stem(word)) for word in words)


def _language_of(words: list[str], likeliest: list[str]) -> str | None:
    """None for what no dictionary knows, such as a slip of the pen."""
    import py3langid
    import regex

    text = " ".join(words)
    ranked = [code for code, _ in py3langid.rank(text)]
    if regex.search(r"[^\P{L}\p{Latin}]", text):
        return next((code for code in likeliest if script_of(code) == script_of(ranked[0])), ranked[0])
    latin = [code for code in FIRST_CLASS if script_of(code) == LATIN]
    for code in dict.fromkeys([*likeliest, *sorted(latin, key=ranked.index)[:3], *ranked[:3]]):
        speech = GeneralSpeech(code)
        if code != ENGLISH_CODE and 2 * sum(map(speech.knows, words)) > len(words):
            return code
    return None
