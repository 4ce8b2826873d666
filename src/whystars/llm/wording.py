"""The only free text that the model may give: a short name and a line of description."""

import unicodedata
from collections.abc import Sequence

import regex

LONGEST_NAME, MOST_WORDS, LONGEST_DESCRIPTION = 60, 7, 200
# A description that shares so long a stretch with a passage quotes it.
QUOTE = 40
NAME = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N} '’&/,\-·・、\u200c\u200d]*")
FORBIDDEN = regex.compile(r"[<>{}\[\]%@`\p{Cc}\p{Cs}\p{Bidi_Control}]|://|\w\.[a-z]{2,}", regex.IGNORECASE)
QUOTATION_MARKS = regex.compile(r"[\"“”„«»「」『』]")


def as_name(text: str, passages: Sequence[str]) -> str | None:
    """The text if it is a few plain words, with no number but those of the passages. No formula or link is."""
    name = _tidy(text).rstrip(".。")
    is_short = len(name) <= LONGEST_NAME and len(name.split()) <= MOST_WORDS
    has_word = any(map(str.isalpha, name))
    return name if is_short and has_word and NAME.fullmatch(name) and _invents_no_number(name, passages) else None


def as_description(text: str, passages: Sequence[str]) -> str | None:
    """The text if it is one plain line, with no figure of its own, quote, link or markup."""
    line = _tidy(text)
    if not line or len(line) > LONGEST_DESCRIPTION or FORBIDDEN.search(line) or QUOTATION_MARKS.search(line):
        return None
    said = "\n".join(passages).casefold()
    quotes = any(line[at : at + QUOTE].casefold() in said for at in range(len(line) - QUOTE + 1))
    return None if quotes or regex.search(r"(?<![a-zA-Z\d])\d+(?![a-zA-Z\d])", line) else line


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


def _invents_no_number(name: str, passages: Sequence[str]) -> bool:
    return set(regex.findall(r"\d+", name)) <= set(regex.findall(r"\d+", " ".join(passages)))
