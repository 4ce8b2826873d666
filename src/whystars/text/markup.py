"""Markup in reviews, hidden without moving any offset."""

import html
import re
import unicodedata

import ftfy

# Tags, links, addresses and what scrapers leave behind. Every repeat is bounded, to keep long texts linear.
MARKUP = re.compile(
    r"</?[a-z][a-z0-9]{0,9}(?:\s[^<>]{0,500})?/?>|&lt;/?[a-z]{1,10}\s?/?&gt;|(?:https?://|www\.)\S{1,2000}"
    r"|\\[nr]|_x000D_|(?:\.{3}|…)\s?(?:read |see |show )?more\s{0,9}$|\b(?:read|show) (?:more|less)\s{0,9}$"
    r"|\((?:translated by google|original)\)",
    re.IGNORECASE,
)
# A byte that could not be decoded is most often an apostrophe if it stands inside a word.
APOSTROPHE = re.compile(r"’|\ufffd(?<=\w.)(?=\w)")


def mask_markup(text: str) -> str:
    """Blank out markup with line breaks or spaces of the same length, so that offsets hold."""

    def blank(match: re.Match[str]) -> str:
        breaks = re.match(r"(?:<|&lt;)/?(?:br|p|div|li|h\d|tr)\b|\\|_", match[0], re.IGNORECASE)
        return ("\n" if breaks else " ") * len(match[0])

    return MARKUP.sub(blank, text)


def plain(text: str) -> str:
    """The text as its writer meant it, for the models: without markup, and repaired if it was wrongly decoded."""
    repaired = text if text.isascii() else ftfy.fix_encoding(text)
    normalized = unicodedata.normalize("NFKC", html.unescape(mask_markup(repaired)))
    return " ".join(APOSTROPHE.sub("'", normalized).split())
