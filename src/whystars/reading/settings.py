"""The `read` and `sample` sections of params.yaml."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, PositiveInt, field_validator

from whystars.core.settings import Settings
from whystars.languages.names import language_code

NO_COLUMN = "none"
ALL_LANGUAGES = "all"


class FileOptions(Settings):
    """How to read one file. What is None is detected, and a column of `none` says that the file has no such column."""

    text: str | list[str] | None = Field(
        default=None, description="the column that holds the review; give it once for each of several"
    )
    title: str | None = Field(default=None, description="the column that holds the review's title, or none")
    rating: str | None = Field(default=None, description="the column that holds the overall rating, or none")
    date: str | None = Field(default=None, description="the column that holds the review's date, or none")
    group: str | None = Field(default=None, description="the column that names the product, branch or app, or none")
    id: str | None = Field(default=None, description="the column that identifies a review across files, or none")
    date_order: Literal["dmy", "mdy", "ymd"] | None = Field(
        default=None, description="whether 01/02/03 starts with day, month or year: dmy, mdy or ymd"
    )
    scale: str | None = Field(default=None, description="the lowest and highest possible rating, such as 1-5 or 0-10")
    encoding: str | None = Field(default=None, description="the encoding of a text file, such as utf-8 or cp1252")
    sheet: str | None = Field(default=None, description="the sheet of a workbook that holds the reviews")

    @field_validator("text")
    @classmethod
    def _one_or_several(cls, text: str | list[str] | None) -> str | list[str] | None:
        return (text or None) if not isinstance(text, list) or len(text) != 1 else text[0]

    @property
    def texts(self) -> list[str]:
        """The columns that `text` names."""
        return [self.text] if isinstance(self.text, str) else list(self.text or ())


class ReadingFlags(FileOptions):
    """Those options, and the `language` of all files: `all`, or codes with commas between them."""

    language: str | None = Field(
        default=None, description="a language such as de or German, several such as en,fr, or all; auto detects them"
    )

    @field_validator("language", mode="before")
    @classmethod
    def _as_codes(cls, given: Any) -> str | None:
        # YAML reads a bare `no`, for Norwegian, as false.
        listed = [
            "no" if name is False else str(name) for name in (given if isinstance(given, list | tuple) else [given])
        ]
        names = [name.strip() for name in re.split("[,+]", ",".join(listed)) if name.strip()]
        folded = [name.lower() for name in names]
        if given is None or folded in ([], ["auto"]):
            return None
        if ALL_LANGUAGES in folded:
            return ALL_LANGUAGES
        codes = {name: language_code(name) or "" for name in names}
        if unknown := [name for name, code in codes.items() if not code]:
            raise ValueError(f"No language is called {unknown[0]}. Try one such as de or German, or all")
        return ",".join(dict.fromkeys(codes.values()))


class ReadSettings(ReadingFlags):
    """The options for every file, but for those listed by name in `by_file`.

    Without a `language`, `kept_language` holds a workspace to what its first files were: English, or open to all.
    """

    kept_language: Literal["en", "all"] | None = None
    by_file: dict[str, FileOptions] = {}

    def with_flags(self, options: FileOptions, given: Mapping[str, Any]) -> "ReadSettings":
        """How to read a file that the workspace does not hold: in its languages, with `given` on top of `options`."""
        languages = self.model_dump(include={"language", "kept_language"})
        return ReadSettings.model_validate(languages | options.model_dump() | dict(given))

    def for_file(self, name: str) -> FileOptions:
        """The options for the file with this name in data/raw."""
        return self.by_file.get(name) or FileOptions(**self.model_dump(include=set(FileOptions.model_fields)))


class SampleSettings(Settings):
    """Models learn from at most `reviews` reviews and `characters` characters of `files`; no file listed means all."""

    files: tuple[str, ...] = ()
    reviews: PositiveInt = 10_000
    characters: PositiveInt = 4_000_000
