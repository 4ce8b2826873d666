"""Files that were read one by one, joined into a dataset in which later names win."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from whystars.core.errors import InputError
from whystars.core.storage import read_json, write_json
from whystars.languages import english_files as english
from whystars.reading import extras, limits, names
from whystars.reading.dataset import DATASET_FORMAT, Part, common_scale, is_review, mark_rows, stack
from whystars.reading.identity import previous_rows
from whystars.reading.language import language_name
from whystars.reading.reasons import MEANINGS, Reason

# Fewer changed texts than this under shared ids are edits, whatever share they are.
FEWEST_CLASHES = 5


class Merge:
    """`folders` maps each file's name to the folder that `read_file` wrote for it."""

    def __init__(self, folders: Mapping[str, Path]) -> None:
        self.files: dict[str, dict[str, Any]] = {
            name: read_json(folders[name] / "file.json") for name in sorted(folders)
        }
        self.parts = [
            Part(name, folders[name] / f"{number:05}.parquet", np.zeros(rows, np.int8))
            for name, file in self.files.items()
            for number, rows in enumerate(file["parts"])
        ]
        self.marks = mark_rows(self.parts)
        self._own_reasons = stack(self.parts, "reason", np.int8)
        self._reasons = np.where(self.marks == Reason.USABLE, self._own_reasons, self.marks)
        rows = [sum(file["parts"]) for file in self.files.values()]
        self._file_of_row = np.repeat(np.arange(len(rows), dtype=np.int32), rows)

    def check_languages(self) -> None:
        """Raise InputError if a file is mostly in another language."""
        for name, file in self.files.items():
            if file["language"] != english.LANGUAGE:
                raise InputError(f"{name}: {foreign_notice(file['language'])}")

    def check(self) -> None:
        """Raise InputError unless the files make one dataset that can be learned from."""
        self.check_languages()
        self._check_scales()
        self._check_ids()
        counts = self._counts()
        if counts["usable"] < limits.FEWEST_REVIEWS:
            skipped = f" {describe_skipped(counts)}" if counts["skipped"] else ""
            raise InputError(
                f"Too few reviews to learn from: found {counts['usable']} usable, and at least {limits.FEWEST_REVIEWS} "
                f"are needed.{skipped} Give more reviews, in one file or several, or apply the models of another "
                "workspace to these with `whystars score`."
            )

    def _check_scales(self) -> None:
        scales = {name: file["scale"] for name, file in self.files.items() if file["scale"]}
        widest = max(scales, key=lambda name: scales[name][1], default="")
        for name, (low, high) in scales.items():
            if high < scales[widest][1] and self.files[name]["scale_is_certain"]:
                raise InputError(
                    f"The rating scales clash: {name} is rated from {low:g} to {high:g}, and {widest} from "
                    f"{scales[widest][0]:g} to {scales[widest][1]:g}. Put them on one scale, or in separate "
                    "workspaces. If they share a scale already, give it with --scale."
                )

    def _check_ids(self) -> None:
        if not (self.marks == Reason.REPLACED).any():
            return
        rows = np.flatnonzero(is_review(self._own_reasons))
        previous = previous_rows(stack(self.parts, "key", np.uint64)[rows])
        later, earlier = rows[previous >= 0], rows[previous[previous >= 0]]
        opening = stack(self.parts, "opening", np.uint64)
        differs = opening[later] != opening[earlier]
        for number, (name, file) in enumerate(self.files.items()):
            shared = self._file_of_row[later] == number
            clashes = earlier[shared & differs]
            if len(clashes) >= FEWEST_CLASHES and 2 * len(clashes) > shared.sum():
                other = list(self.files)[self._file_of_row[clashes[0]]]
                raise InputError(
                    f'The ids in column "{file["columns"]["id"]}" of {name} look like row numbers: {len(clashes):,} of '
                    f"the {shared.sum():,} that it shares with {other} have another text there, and would replace "
                    "those reviews. Say --id none to tell reviews apart by their content."
                )

    def _counts(self) -> dict[str, Any]:
        ratings = stack(self.parts, "rating", np.float64)
        counts = np.bincount(self._reasons, minlength=len(Reason))

        def mean_rating(reason: Reason) -> float | None:
            rated = ratings[(self._reasons == reason) & ~np.isnan(ratings)]
            return round(float(rated.mean()), 3) if len(rated) else None

        skipped = [reason for reason in Reason if reason != Reason.USABLE and counts[reason]]
        return {
            "rows": len(self._reasons),
            "usable": int(counts[Reason.USABLE]),
            "skipped": {reason.label: int(counts[reason]) for reason in skipped},
            "mean_rating": mean_rating(Reason.USABLE),
            "skipped_mean_rating": {reason.label: mean_rating(reason) for reason in skipped},
        }

    def summary(self) -> dict[str, Any]:
        """The content of summary.json. A file's `usable` counts its reviews that are current."""
        counts = self._counts()
        usable = np.bincount(self._file_of_row[self._reasons == Reason.USABLE], minlength=len(self.files))
        files = {
            name: {key: file[key] for key in ("columns", "texts", "title", "headers", "scale", "language")}
            | {"rows": sum(file["parts"]), "usable": int(count)}
            for (name, file), count in zip(self.files.items(), usable, strict=True)
        }
        notices = [f"{name}: {notice}" for name, file in self.files.items() for notice in file["notices"]]
        if counts["skipped"]:
            notices.append(describe_skipped(counts))
        if counts["usable"] < limits.THIN_BELOW:
            notices.append(
                f"The results are thin: they rest on {counts['usable']} reviews, and aspects and their effects "
                f"need about {limits.THIN_BELOW} to settle."
            )
        scale = common_scale(file["scale"] for file in self.files.values())
        return counts | {"scale": scale, "files": files, "notices": notices}

    def write(self, folder: Path) -> None:
        """Write all that Dataset reads, but for summary.json."""
        shutil.rmtree(folder / "parts", ignore_errors=True)
        (folder / "parts").mkdir(parents=True)
        index = []
        for number, part in enumerate(self.parts):
            path = f"parts/{number:05}.parquet"
            shutil.copyfile(part.path, folder / path)
            index.append({"file": part.file, "path": path, "rows": len(part.marks)})
        pq.write_table(pa.table({"mark": self.marks}), folder / "marks.parquet")
        write_json(folder / "dataset.json", {"format": DATASET_FORMAT, "parts": index, "extras": self._extras()})

    def _extras(self) -> list[dict[str, Any]]:
        """The other columns of all files: each with its header in the files that have it, and the kinds that fit."""
        merged: dict[str, dict[str, Any]] = {}
        for name, file in self.files.items():
            for header, kinds in file["extras"].items():
                extra = merged.setdefault(names.folded(header), {"name": header, "kinds": kinds, "headers": {}})
                extra["kinds"] = [kind for kind in extra["kinds"] if kind in kinds]
                extra["headers"][name] = header
        public = extras.public_names([extra["name"] for extra in merged.values()])
        return [extra | {"name": name} for extra, name in zip(merged.values(), public, strict=True)]


def foreign_notice(language: str) -> str:
    """What to tell the user about a file in the language with this code."""
    return (
        f"Most of its reviews are in {language_name(language)}, not {english.LANGUAGE_NAME}, and the models read only "
        f"{english.LANGUAGE_NAME}. Translate them first, or give a file of the {english.LANGUAGE_NAME} ones."
    )


def describe_skipped(counts: Mapping[str, Any]) -> str:
    """One sentence on what was skipped and how it was rated, since dropping unhappy customers skews everything."""

    def rated(mean: float | None) -> str:
        return "" if mean is None else f" (mean rating {mean:.1f})"

    reasons = ", ".join(
        f"{count:,} {MEANINGS[label]}{rated(counts['skipped_mean_rating'][label])}"
        for label, count in counts["skipped"].items()
    )
    return f"Used {counts['usable']:,} of {counts['rows']:,} rows{rated(counts['mean_rating'])}. Skipped {reasons}."
