"""Languages by their ISO 639-1 codes: names, scripts and direction, from the Unicode CLDR through Babel."""

import re
from collections.abc import Iterable
from functools import cache

ENGLISH_CODE = "en"
# These have tools of their own. Any other takes the general path.
FIRST_CLASS = ("en", "ko", "ja", "zh", "es", "pt", "fr", "de", "nl", "ru", "tr")
LATIN = "Latn"
_RIGHT_TO_LEFT = ("Arab", "Hebr", "Thaa")
# Chinese and Japanese share their characters, and a short text may be either.
_SAME_SCRIPT = {"Hans": "Hani", "Hant": "Hani", "Jpan": "Hani"}
# The detector calls Bokmål Norwegian and Filipino Tagalog. Google still writes the old codes of Hebrew and Indonesian.
_SAME_LANGUAGE = {"nb": "no", "fil": "tl", "iw": "he", "in": "id"}


def language_name(code: str) -> str:
    """The English name of the language with this code, or the code if it has none."""
    return "English" if code == ENGLISH_CODE else _english_names().get(code, code)


def listed_names(codes: Iterable[str]) -> str:
    """As in `Korean, German and Thai`."""
    *others, last = map(language_name, codes)
    return f"{', '.join(others)} and {last}" if others else last


def language_code(name: str) -> str | None:
    """The code that `de`, `de-AT`, `German` and `Deutsch` stand for, or None."""
    wanted = name.strip().casefold()
    tag = re.split("[-_]", wanted)[0]
    named = {name.casefold(): code for code, name in _english_names().items()}
    code = tag if tag in _english_names() or tag in _SAME_LANGUAGE else named.get(wanted) or _own_names().get(wanted)
    code = _SAME_LANGUAGE.get(code or "", code)
    return code if code and len(code) == 2 else None


@cache
def script_of(code: str) -> str:
    """The ISO 15924 code of the script that the language is usually written in."""
    from babel.core import get_global, parse_locale

    script = parse_locale(get_global("likely_subtags").get(code, code))[2] or LATIN
    return _SAME_SCRIPT.get(script, script)


def direction_of(code: str) -> str:
    """`rtl` or `ltr`, as HTML's `dir` has it."""
    return "rtl" if code != ENGLISH_CODE and script_of(code) in _RIGHT_TO_LEFT else "ltr"


@cache
def _english_names() -> dict[str, str]:
    from babel import Locale

    return dict(Locale(ENGLISH_CODE).languages)


@cache
def _own_names() -> dict[str, str]:
    from babel import Locale, localedata

    codes = (code for code in _english_names() if len(code) == 2 and localedata.exists(code))
    return {name.casefold(): code for code in codes if (name := Locale(code).get_language_name())}
