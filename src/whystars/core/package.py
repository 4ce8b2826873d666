"""The installed package: its version, and where its files lie."""

from pathlib import Path

__version__ = "0.2.0"

PACKAGE = Path(__file__).parent.parent
# A wheel holds stages/, flows/ and the pipeline files inside the package; a checkout keeps them at its top.
BUNDLE = PACKAGE if (PACKAGE / "dvc.yaml").exists() else PACKAGE.parent.parent
