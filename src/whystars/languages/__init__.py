"""All that is particular to a language."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from whystars.core.errors import InputError
from whystars.languages.english import ENGLISH
from whystars.languages.extras import WITHOUT_EXTRA
from whystars.languages.language import Language

DEFAULT_LANGUAGE = "en"


@cache
def get_language(code: str = DEFAULT_LANGUAGE) -> Language:
    """The language with this ISO 639-1 code, or the mixture of several that are joined by `+`, the main one first."""
    if code == ENGLISH.code:
        return ENGLISH
    from whystars.languages.mixture import Mixture

    codes = code.split("+")
    if not all(part.removesuffix(WITHOUT_EXTRA).isalpha() and len(part.partition("-")[0]) in (2, 3) for part in codes):
        raise InputError(f"`{code}` is no language's code. Give one such as `de`, or several as in `de+en`.")
    return Mixture(codes).language()


def glossed(language: Language, glosses: Mapping[str, str]) -> Language:
    """The language in which a lemma has the stem, the polarity and the classes of its English gloss."""
    if not glosses:
        return language
    english = ENGLISH.polarities()
    polarities = {**english, **{lemma: english[gloss] for lemma, gloss in glosses.items() if gloss in english}}
    adjectives = {lemma for lemma, gloss in glosses.items() if ENGLISH.is_adjective(gloss)}

    def stem(word: str) -> str:
        return glosses.get(language.lemma(word)) or language.stem(word)

    def is_adjective(word: str) -> bool:
        return language.is_adjective(word) or (language.is_unsure(word) and language.lemma(word) in adjectives)

    def widened(words: frozenset[str]) -> frozenset[str]:
        return words | {lemma for lemma, gloss in glosses.items() if gloss in words}

    return replace(
        language,
        glosses=glosses,
        stem=stem,
        polarities=lambda: polarities,
        is_adjective=is_adjective,
        is_noun=lambda word: language.is_noun(word) and not is_adjective(word),
        background=widened(language.background),
        filler=widened(language.filler),
        generic=widened(language.generic),
        vague=widened(language.vague),
    )
