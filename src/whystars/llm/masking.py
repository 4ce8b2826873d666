"""Hiding e-mail addresses, phone numbers and card numbers before a text leaves the machine."""

import html
import unicodedata
from collections.abc import Iterator

import regex

_AT = r"(?:\s?[@＠]\s?|&#0{0,2}64;|&#x40;|&commat;|%40|\s?[\[(]at[\])]\s?)"
_DOT = r"(?:[.．]|\s?[\[(]dot[\])]\s?)"
# In a script without spaces, the words around an address are no part of it. Bounded repeats keep long texts linear.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}]"
_NAME = rf"(?:[[\w.+'\-]--{_UNSPACED}]{{1,64}}|{_UNSPACED}{{1,16}})"
_DOMAIN = rf"(?:[\w\-]{{1,63}}{_DOT}){{1,6}}[\p{{L}}--{_UNSPACED}]{{2,24}}"
EMAIL = regex.compile(_NAME + _AT + _DOMAIN, regex.VERSION1 | regex.IGNORECASE)
NUMBER = regex.compile(r"[+＋(（]{0,2}\d(?:(?:[\s\p{Pd}−ー.．/()（）]|&nbsp;){0,3}\d){6,40}")
# As many digits as a phone number has, but a day.
DATE = regex.compile(r"\(?(?:(?&year)[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?<year>(?:19|20)\d\d))")


def mask(text: str) -> str:
    """The text with `[email]` and `[number]` in their places."""
    text = unicodedata.normalize("NFKC", html.unescape(text))
    return masked_part(text, 0, len(text))


def masked_part(text: str, start: int, end: int) -> str:
    """`text[start:end]`, masked. A number that the cut runs through is hidden too."""
    pieces, at = [], start
    for left, right, label in sorted(_secrets(text, max(start - 200, 0), end + 200)):
        if right > at and left < end:
            pieces += [text[at:left], label]
            at = right
    return "".join([*pieces, text[at:end]])


def _secrets(text: str, start: int, end: int) -> Iterator[tuple[int, int, str]]:
    for found in EMAIL.finditer(text, start, end):
        yield found.start(), found.end(), "[email]"
    for found in NUMBER.finditer(text, start, end):
        if not DATE.fullmatch(found[0]):
            yield found.start(), found.end(), "[number]"
