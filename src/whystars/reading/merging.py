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
from whystars.languages.names import ENGLISH_CODE
from whystars.reading import extras, limits, names
from whystars.reading.dataset import DATASET_FORMAT, Part, common_scale, is_review, mark_rows, stack
from whystars.reading.fields import LANGUAGE
from whystars.reading.identity import previous_rows
from whystars.reading.language_choice import LanguageChoice, aside_notice, describe_languages, language_notices, ranked
from whystars.reading.reasons import MEANINGS, Reason
from whystars.reading.settings import ReadSettings

# Fewer changed texts than this under shared ids are edits, whatever share they are.
FEWEST_CLASHES = 5
# Whoever names an id column will join results to it. A few foreign rows cannot shape an aspect, so they stay.
STRAY_FOREIGN_SHARE = 0.01


class Merge:
    """`folders` maps each file's name to the folder that `read_file` wrote for it. `settings` give the languages."""

    def __init__(self, folders: Mapping[str, Path], settings: ReadSettings) -> None:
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
        rows = [sum(file["parts"]) for file in self.files.values()]
        self._file_of_row = np.repeat(np.arange(len(rows), dtype=np.int32), rows)
        self.choice = LanguageChoice.of(list(self.files.values()), settings.language, settings.kept_language)
        self._found = np.concatenate([np.zeros(0, object), *map(_languages_of, self.parts)])
        self._languages, is_aside = self._choose_languages()
        self._is_changed = is_aside | (self._languages != self._found)
        self._own_reasons[is_aside] = Reason.OTHER_LANGUAGE
        self._reasons = np.where(self.marks == Reason.USABLE, self._own_reasons, self.marks)

    def _choose_languages(self) -> tuple[np.ndarray, np.ndarray]:
        """The language that each row is read in, and which rows are set aside for theirs."""
        languages, is_aside = self.choice.apply(self._found, stack(self.parts, "is_clear", bool))
        is_aside &= self._own_reasons == Reason.USABLE
        for number, file in enumerate(self.files.values()):
            strays = is_aside & (self._file_of_row == number)
            if file["has_named_ids"] and 0 < strays.sum() < STRAY_FOREIGN_SHARE * sum(file["languages"].values()):
                languages[strays], is_aside[strays] = self.choice.codes[0], False
                file["notices"].append(
                    f"Reviews that may be in another language, kept since --id lists them: {strays.sum():,}."
                )
        return languages, is_aside

    def _read_languages(self) -> dict[str, int]:
        return ranked(self._languages[self._reasons == Reason.USABLE])

    def language_notices(self) -> list[str]:
        """Which languages were overruled, take the general path, or are set aside."""
        found = ranked(self._found[self._reasons == Reason.USABLE]) if self.choice.overrules else {}
        return language_notices(self.choice, self._read_languages(), found) + self._aside_notices()

    def _aside_notices(self) -> list[str]:
        aside = ranked(self._found[self._reasons == Reason.OTHER_LANGUAGE])
        is_kept = not all(file["is_english"] for file in self.files.values())
        return [aside_notice(self.choice, aside, is_kept)] if aside else []

    def check(self) -> None:
        """Raise InputError unless the files make one dataset that can be learned from."""
        self._check_scales()
        self._check_ids()
        counts = self._counts()
        if counts["usable"] < limits.FEWEST_REVIEWS:
            skipped = f" {describe_skipped(counts)}" if counts["skipped"] else ""
            skipped = " ".join([skipped, *self._aside_notices()])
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
            name: {key: file[key] for key in ("columns", "texts", "title", "headers", "scale", "is_english")}
            | {
                "language": next(iter(file["languages"]), ENGLISH_CODE),
                "rows": sum(file["parts"]),
                "usable": int(count),
            }
            for (name, file), count in zip(self.files.items(), usable, strict=True)
        }
        notices = [f"{name}: {notice}" for name, file in self.files.items() for notice in file["notices"]]
        if counts["skipped"]:
            notices.append(describe_skipped(counts))
        if set(languages := self._read_languages()) - {ENGLISH_CODE}:
            notices.append(f"The reviews are in {describe_languages(languages)}.")
        notices += self.language_notices()
        if counts["usable"] < limits.THIN_BELOW:
            notices.append(
                f"The results are thin: they rest on {counts['usable']} reviews, and aspects and their effects "
                f"need about {limits.THIN_BELOW} to settle."
            )
        scale = common_scale(file["scale"] for file in self.files.values())
        return counts | {"scale": scale, "languages": languages, "files": files, "notices": notices}

    def write(self, folder: Path) -> None:
        """Write all that Dataset reads, but for summary.json."""
        shutil.rmtree(folder / "parts", ignore_errors=True)
        (folder / "parts").mkdir(parents=True)
        index, start = [], 0
        for number, part in enumerate(self.parts):
            path = f"parts/{number:05}.parquet"
            rows = slice(start, start := start + len(part.marks))
            self._write_part(part, rows, folder / path)
            index.append({"file": part.file, "path": path, "rows": len(part.marks)})
        pq.write_table(pa.table({"mark": self.marks}), folder / "marks.parquet")
        write_json(folder / "dataset.json", {"format": DATASET_FORMAT, "parts": index, "extras": self._extras()})

    def _write_part(self, part: Part, rows: slice, path: Path) -> None:
        if not self._is_changed[rows].any():
            shutil.copyfile(part.path, path)
            return
        table = part.read()
        for name, values in (("reason", self._own_reasons), (LANGUAGE, self._languages)):
            field = table.field(name)
            table = table.set_column(table.schema.get_field_index(name), field, pa.array(values[rows], field.type))
        pq.write_table(table, path, compression="zstd")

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


def _languages_of(part: Part) -> np.ndarray:
    """Rows share the few strings that there are."""
    encoded = part.read([LANGUAGE])[LANGUAGE].combine_chunks().dictionary_encode(null_encoding="encode")
    return np.array(encoded.dictionary.to_pylist(), object)[encoded.indices.to_numpy()]


def describe_skipped(counts: Mapping[str, Any]) -> str:
    """One sentence on what was skipped and how it was rated, since dropping unhappy customers skews everything."""

    def rated(mean: float | None) -> str:
        return "" if mean is None else f" (mean rating {mean:.1f})"

    reasons = ", ".join(
        f"{count:,} {MEANINGS[label]}{rated(counts['skipped_mean_rating'][label])}"
        for label, count in counts["skipped"].items()
    )
    return f"Used {counts['usable']:,} of {counts['rows']:,} rows{rated(counts['mean_rating'])}. Skipped {reasons}."
