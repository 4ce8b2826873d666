"""What files say in languages other than English: headers, ratings and non-answers. The lists are model-written.

Each YAML file here is one language. `headers` and `ratings` give the English words that english_files.py knows, so that
one set of rules reads every language. Entries have commas between them. One that ends in `*` takes any ending, and one
that ends in `?` is English too, or says little, and counts only beside another. Month names come from dateparser.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import regex
import yaml

from whystars.languages.language import UNSPACED

FOLDER = Path(__file__).parent
# Korean has no space before its particles, nor within its compounds.
_UNSPACED = rf"[{UNSPACED.pattern[1:-1]}\p{{Hangul}}]"
_LETTER = rf"[[\p{{L}}\p{{M}}]--{_UNSPACED}]"
_PIECE = regex.compile(rf"(?V1){_UNSPACED}+(?: {_UNSPACED}+)*|{_LETTER}+")
# What plurals end in, and what joins the parts of `Bewertungsdatum`.
_ENDINGS = ("", "s", "n", "e", "en", "es")
SHORTEST_PART, LONGEST_ENTRY = 4, 30


def plain(text: str) -> str:
    """In lower case and without the accents of Latin, Greek and Cyrillic letters. Other scripts need their marks."""
    if text.isascii():
        return text.lower()
    bare = regex.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", bare).casefold().replace("ı", "i")


class Glossary:
    """Puts English words in the place of the foreign ones that it knows."""

    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        written = {plain(entry): english for entry, english in entries}
        self._weak = {entry[:-1]: english for entry, english in written.items() if entry.endswith("?")}
        self._stems = {entry[:-1]: english for entry, english in written.items() if entry.endswith("*")}
        self._words = {entry: english for entry, english in written.items() if entry[-1] not in "?*"}
        self._unspaced = {entry.replace(" ", ""): word for entry, word in self._words.items() if _is_unspaced(entry)}
        phrases = sorted((entry for entry in self._words if " " in entry and not _is_unspaced(entry)), key=len)
        self._phrases = re.compile(rf"\b(?:{'|'.join(map(re.escape, reversed(phrases)))})\b")
        self._english = lru_cache(maxsize=10_000)(self._look_up)

    def translate(self, text: str) -> str:
        """Take a `plain` text. It comes back as it is, if it has no word that is surely foreign."""
        phrased = self._phrases.sub(lambda found: self._words[found[0]], text)
        if phrased == text and not any(map(self._english, _PIECE.findall(text))):
            return text
        worded = _PIECE.sub(lambda found: f" {self._english(found[0]) or self._weak.get(found[0], found[0])} ", phrased)
        return " ".join(worded.split())

    def _look_up(self, piece: str) -> str | None:
        return self._in_unspaced(piece.replace(" ", "")) if _is_unspaced(piece) else self._in_word(piece)

    def _in_word(self, word: str, most: int = 3) -> str | None:
        if word in self._words:
            return self._words[word]
        for cut in range(min(len(word), LONGEST_ENTRY), 2, -1):
            head, rest = word[:cut], word[cut:]
            if head in self._stems:
                return self._stems[head]
            if head in self._words and cut >= SHORTEST_PART and (tail := self._in_rest(rest, most - 1)) is not None:
                return f"{self._words[head]} {tail}"
        return None

    def _in_rest(self, rest: str, most: int) -> str | None:
        """What follows the first part of a word: an ending, or further parts."""
        if rest in _ENDINGS:
            return ""
        parts = (rest.removeprefix(ending) for ending in _ENDINGS if most and rest.startswith(ending))
        return next(filter(None, (self._weak.get(part) or self._in_word(part, most) for part in parts)), None)

    def _in_unspaced(self, run: str) -> str | None:
        """The longest entries from the left. A single letter between them is a particle, and is dropped."""
        words, unknown, start = [], "", 0
        while start < len(run):
            ends = range(min(len(run), start + LONGEST_ENTRY), start, -1)
            if end := next((end for end in ends if run[start:end] in self._unspaced), None):
                words += [unknown] * (len(unknown) > 1) + [self._unspaced[run[start:end]]]
                unknown, start = "", end
            else:
                unknown, start = unknown + run[start], start + 1
        return " ".join(words + [unknown] * (len(unknown) > 1)) if words else None


@cache
def glossary(section: str) -> Glossary:
    """The `headers` or the `ratings` of all languages."""
    listed = (item for language in _languages() for item in language.get(section, {}).items())
    return Glossary((entry, english) for english, entries in listed for entry in _entries(entries))


@cache
def phrases(section: str) -> tuple[str, ...]:
    """One of the plain lists of all languages, such as `non_answers`."""
    return tuple(entry for language in _languages() for entry in _entries(language.get(section, "")))


def any_phrase(section: str) -> str:
    """A pattern for Arrow and for Python that matches any of those phrases."""
    return "|".join(regex.escape(phrase, literal_spaces=True) for phrase in phrases(section))


@cache
def _languages() -> list[dict[str, Any]]:
    # This loader leaves `yes` and `no` as words.
    return [yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in sorted(FOLDER.glob("*.yaml"))]


def _entries(listed: str) -> Iterator[str]:
    return filter(None, map(str.strip, listed.split(",")))


def _is_unspaced(text: str) -> bool:
    return regex.match(_UNSPACED, text) is not None
