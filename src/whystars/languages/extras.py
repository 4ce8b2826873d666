"""The languages whose tools are large, and come as extras. Without its extra, a language takes the general path."""

from collections.abc import Iterable
from importlib.util import find_spec

# By language: the extra's name, and its modules.
EXTRAS = {"ja": ("japanese", ["sudachipy", "sudachidict_small"]), "ko": ("korean", ["kiwipiepy"])}
# After a code, this says that models were learned without the extra, and must be applied so.
WITHOUT_EXTRA = "-general"


def missing_extra(code: str) -> str | None:
    """The name of the extra that a language would use, if that is not installed."""
    extra, modules = EXTRAS.get(code, (None, []))
    return None if all(map(find_spec, modules)) else extra


def installed_extras() -> list[str]:
    """The codes of the languages whose extras are at hand."""
    return [code for code in EXTRAS if not missing_extra(code)]


def mixture_code(codes: Iterable[str]) -> str:
    """What `get_language` takes for these languages, with the tools that are at hand."""
    return "+".join(code + WITHOUT_EXTRA * bool(missing_extra(code)) for code in codes)
