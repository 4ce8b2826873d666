"""What people talk about in reviews, how they feel about it, and how many stars it is worth."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from whystars.core.package import BUNDLE, PACKAGE
from whystars.core.package import __version__ as __version__

if BUNDLE != PACKAGE:
    __path__.append(str(BUNDLE))

# Each public name's module. They are imported on first use, which keeps `import whystars` and the command quick.
_HOMES = {
    "analyze": "api",
    "load": "api",
    "Results": "api",
    "InputError": "core.errors",
    "WhystarsError": "core.errors",
    "ABAE": "aspects.estimators",
    "AATM": "aspects.estimators",
    "LARA": "ratings.estimator",
    "BertPair": "supervised.bert_pair",
    "Haabsa": "supervised.haabsa",
}
__all__ = ["AATM", "ABAE", "LARA", "BertPair", "Haabsa", "InputError", "Results", "WhystarsError", "analyze", "load"]

if TYPE_CHECKING:
    from whystars.api import Results, analyze, load
    from whystars.aspects.estimators import AATM, ABAE
    from whystars.core.errors import InputError, WhystarsError
    from whystars.ratings.estimator import LARA
    from whystars.supervised.bert_pair import BertPair
    from whystars.supervised.haabsa import Haabsa


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'whystars' has no attribute '{name}'")
    return getattr(import_module(f"whystars.{_HOMES[name]}"), name)
