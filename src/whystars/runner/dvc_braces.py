"""A repair for DVC, which puts the path of its cache into a format string and so fails on `reviews {2024}`."""

from contextlib import suppress
from typing import Any


def allow_braces() -> None:
    """Keep the path out of the label of the progress bar in question, which nobody sees."""
    with suppress(ImportError):
        from dvc_data.hashfile._progress import QueryingProgress

        with_path = QueryingProgress.__init__

        def without_path(bar: Any, *arguments: Any, name: str | None = None, **options: Any) -> None:
            with_path(bar, *arguments, **options)

        QueryingProgress.__init__ = without_path  # type: ignore[method-assign, assignment]
