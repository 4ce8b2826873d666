"""What people talk about in reviews, how they feel about it, and how many stars it is worth."""

from pathlib import Path

__version__ = "0.1.0"

# A wheel holds stages/, flows/ and the pipeline files inside the package; a checkout keeps them at its top.
_PACKAGE = Path(__file__).parent
BUNDLE = _PACKAGE if (_PACKAGE / "dvc.yaml").exists() else _PACKAGE.parent.parent
if BUNDLE != _PACKAGE:
    __path__.append(str(BUNDLE))
