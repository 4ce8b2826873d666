"""The user's aspects, issues and labels as records that edits change, and as the files that hold them."""

import tempfile
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import pandas as pd

from whystars.aspects import listing as aspect_listing
from whystars.aspects.listing import Seeds, read_aspects
from whystars.core.errors import InputError
from whystars.issues import listing as issue_listing
from whystars.issues.listing import Listed, read_listed
from whystars.labels.files import COLUMNS, as_csv, read_labels

ASPECTS, ISSUES, LABELS = FILES = ("aspects.yaml", "issues.yaml", "labels.csv")

Content = TypeVar("Content")


@dataclass
class Lists:
    """The aspects in force, the entries of issues.yaml and the rows of labels.csv.

    `found` names the issues of the results. `origins` maps each aspect to those of the results that went into it.
    """

    aspects: Seeds
    issues: dict[str, Listed]
    labels: list[dict[str, Any]]
    found: list[str]
    origins: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def read(cls, files: Mapping[str, str], discovered: Seeds, found: Iterable[str]) -> "Lists":
        """From the texts of FILES. The discovered aspects are in force unless the user lists some."""
        aspects = _parse(ASPECTS, files[ASPECTS], read_aspects) or deepcopy(discovered)
        issues = _parse(ISSUES, files[ISSUES], lambda path: read_listed(path, "issue"))
        has_labels = "\n" in files[LABELS].strip()
        labels = _parse(LABELS, files[LABELS], read_labels)[COLUMNS].to_dict("records") if has_labels else []
        return cls(aspects, issues, labels, list(found), {name: [name] for name in aspects})

    def copy(self) -> "Lists":
        """Lists that edits can change without changing these. No edit changes an entry or a row in place."""
        return Lists(dict(self.aspects), dict(self.issues), list(self.labels), self.found, deepcopy(self.origins))

    def changed_files(self, before: "Lists", files: Mapping[str, str]) -> dict[str, str]:
        """The new text of each file that differs from `before`, which was read from `files`."""
        changed = {}
        if self.issues != before.issues:
            changed[ISSUES] = _comments(files[ISSUES]) + issue_listing.as_yaml(self.issues)
        if self.labels != before.labels:
            rows = pd.DataFrame(self.labels, columns=COLUMNS).astype({"start": "Int64", "end": "Int64"})
            changed[LABELS] = as_csv(rows.drop_duplicates())
        # Labels need fixed names, so the first of them fixes the discovered list.
        must_fix = LABELS in changed and not _parse(ASPECTS, files[ASPECTS], read_aspects)
        if self.aspects != before.aspects or must_fix:
            changed[ASPECTS] = _comments(files[ASPECTS]) + aspect_listing.as_yaml(self.aspects)
        return changed

    def issue_names(self) -> list[str]:
        """Every issue by the name that it will have, hidden ones too."""
        return list(dict.fromkeys([*map(self.heir_of, self.found), *self.issues]))

    def heir_of(self, issue: str) -> str:
        """The name that an issue of the results has after its renames and merges."""
        if issue in self.issues:
            return issue
        return next((name for name, entry in self.issues.items() if issue in entry.was), issue)


def _comments(text: str) -> str:
    return "".join(f"{line.strip()}\n" for line in text.splitlines() if line.startswith("#"))


def _parse(name: str, text: str, read: Callable[[Path], Content]) -> Content:
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
        path = Path(scratch, name)
        path.write_bytes(text.encode(errors="surrogateescape"))
        try:
            return read(path)
        except InputError as error:
            raise InputError(str(error).replace(str(path), name)) from error
