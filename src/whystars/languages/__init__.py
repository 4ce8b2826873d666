"""All that is particular to a language. A new one is a module here and an entry in LANGUAGES."""

from whystars.core.errors import InputError
from whystars.languages.english import ENGLISH
from whystars.languages.language import Language

LANGUAGES = {language.code: language for language in [ENGLISH]}
DEFAULT_LANGUAGE = "en"


def get_language(code: str = DEFAULT_LANGUAGE) -> Language:
    """The language with this ISO 639-1 code."""
    if code not in LANGUAGES:
        raise InputError(f"whystars cannot read the language `{code}`. It reads {', '.join(LANGUAGES)}.")
    return LANGUAGES[code]
