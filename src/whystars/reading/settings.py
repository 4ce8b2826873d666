"""The `read` and `sample` sections of params.yaml."""

from typing import Literal

from pydantic import PositiveInt

from whystars.settings import Settings


class FileOptions(Settings):
    """How to read one file. A column that is None is detected."""

    text: str | None = None
    rating: str | None = None
    date: str | None = None
    group: str | None = None
    id: str | None = None
    date_order: Literal["dmy", "mdy"] | None = None


class ReadSettings(FileOptions):
    """The options for every file, but for those listed by name in `by_file`."""

    by_file: dict[str, FileOptions] = {}  # noqa: RUF012


class SampleSettings(Settings):
    """Models learn from at most `reviews` reviews of `files`; no file listed means all."""

    files: tuple[str, ...] = ()
    reviews: PositiveInt = 10_000
