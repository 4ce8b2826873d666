"""What people talk about in reviews, how they feel about it, and how many stars it is worth."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

# A wheel holds stages/, flows/ and the pipeline files inside the package; a checkout keeps them at its top.
_PACKAGE = Path(__file__).parent
BUNDLE = _PACKAGE if (_PACKAGE / "dvc.yaml").exists() else _PACKAGE.parent.parent
if BUNDLE != _PACKAGE:
    __path__.append(str(BUNDLE))

# Each public name's module. They are imported on first use, which keeps `import whystars` and the command quick.
_HOMES = {
    "analyze": "api",
    "load": "api",
    "Results": "api",
    "InputError": "errors",
    "WhystarsError": "errors",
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
    from whystars.errors import InputError, WhystarsError
    from whystars.ratings.estimator import LARA
    from whystars.supervised.bert_pair import BertPair
    from whystars.supervised.haabsa import Haabsa


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'whystars' has no attribute '{name}'")
    return getattr(import_module(f"whystars.{_HOMES[name]}"), name)
