"""One file to parts of the review table. What it gives depends on no other file, so it can be cached."""

import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from whystars.core.errors import InputError
from whystars.core.progress import track
from whystars.core.storage import write_json
from whystars.languages import english_files as english
from whystars.reading import cells, extras, identity, limits, names
from whystars.reading.columns import LEAST_ID_SHARE, choose_columns
from whystars.reading.date_values import TIME, is_relative, parse_dates, settle_dates
from whystars.reading.language import main_language
from whystars.reading.rating_values import Ratings, parse_ratings, settle_ratings
from whystars.reading.reasons import Reason
from whystars.reading.row_buffer import RowBuffer
from whystars.reading.screening import join_title, screen
from whystars.reading.settings import FileOptions

# Two people may well write the same short opinion, but not this many words.
WORDS_OF_ONE_AUTHOR = 12
# An edit mostly leaves the opening of a review as it was.
OPENING_CHARACTERS = 40
# Whoever names an id column will join results to it. A few doubtful rows cannot shape an aspect, so they stay.
STRAY_FOREIGN_SHARE = 0.01
CONTRACT_ROLES = ("text", "rating", "date", "group", "id")


@dataclass(frozen=True)
class _Identities:
    """For every row of the file: the hash of its content, its occurrence number, and any Reason found by comparing."""

    content: np.ndarray
    occurrence: np.ndarray
    reasons: np.ndarray


def read_file(source: Path | pd.DataFrame, options: FileOptions, folder: Path) -> None:
    """Write every row to numbered parts in `folder`, and what was learned about the file to its file.json."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        buffer = RowBuffer(source, options, Path(scratch))
        if not buffer.headers:
            raise InputError(
                f"It is empty: 0 reviews were found, and a first run needs {limits.FEWEST_REVIEWS}. Export it again."
            )
        write_json(folder / "file.json", _FileReader(buffer, options).write(folder))


class _FileReader:
    """Four passes over the buffer: ratings and dates, identities, texts, and writing."""

    def __init__(self, buffer: RowBuffer, options: FileOptions) -> None:
        self.buffer = buffer
        columns = choose_columns(buffer.sample(), options)
        self.chosen, self.notices = columns.chosen, columns.notices
        self.dates, self.ratings = self._read_values(options)
        self.identities = self._identify()
        self.reasons, self.language = self._screen(has_named_ids=bool(options.id and self.chosen["id"]))

    def _tables(self) -> Iterator[tuple[slice, pa.Table]]:
        start = 0
        for table in self.buffer.tables():
            yield slice(start, start + len(table)), table
            start += len(table)

    def _cells(self, table: pa.Table, role: str) -> pa.Array:
        header = self.chosen[role]
        column = cells.trimmed(table[header]) if header else pa.nulls(len(table), pa.string())
        return cells.tidied(column) if role == "group" else column

    def _title_and_body(self, table: pa.Table) -> tuple[pa.Array | None, pa.Array]:
        title = self.chosen["title"]
        return table[title].combine_chunks() if title else None, table[self.chosen["text"]].combine_chunks()

    def _read_values(self, options: FileOptions) -> tuple[np.ndarray, Ratings]:
        readings = np.full((self.buffer.rows, 2), "NaT", TIME)
        parsed = np.full((self.buffer.rows, 2), np.nan)
        for rows, table in self._tables():
            if self.chosen["date"]:
                readings[rows] = parse_dates(self._cells(table, "date"))
            parsed[rows] = parse_ratings(self._cells(table, "rating"))
        dates = settle_dates(readings, options.date_order, self.chosen["date"] or "")
        self._report_unread("date", np.isnat(dates))
        self._report_unread("rating", np.isnan(parsed[:, 0]))
        ratings = settle_ratings(parsed, dates, options.scale)
        self.notices += ratings.notices
        return dates, ratings

    def _report_unread(self, role: str, missing: np.ndarray) -> None:
        """Count the cells that hold something and gave no value."""
        if not self.chosen[role] or not missing.any():
            return
        count, example = 0, ""
        for rows, table in self._tables():
            unread = self._cells(table, role).filter(missing[rows]).drop_null()
            unread = unread.filter(~cells.matches(unread, english.BLANK_CELL))
            count += len(unread)
            example = example or (unread[0].as_py()[:40] if len(unread) else "")
        if not count:
            return
        if role == "rating" and missing.all():
            raise InputError(
                f'"{self.chosen[role]}" holds no ratings, but values such as "{example}". '
                "Name a column of numbers with --rating, or say --rating none."
            )
        why = "are relative or unreadable" if is_relative(cells.strings([example]))[0] else "cannot be read"
        self.notices.append(
            f'{role.capitalize()}s in "{self.chosen[role]}" that {why}, such as "{example}", '
            f"were left blank: {count:,}."
        )

    def _identify(self) -> _Identities:
        count = self.buffer.rows
        content, keys = np.zeros(count, np.uint64), np.zeros(count, np.uint64)
        has_id, personal = np.zeros(count, bool), np.zeros(count, bool)
        reasons = np.zeros(count, np.int8)
        rest = [header for header in self._other_headers() if header != self.chosen["title"]]
        for rows, table in self._tables():
            texts = pc.replace_substring(join_title(*self._title_and_body(table)), "\r\n", "\n")
            ratings = pa.array(self.ratings.values[rows], from_pandas=True)
            dates = pa.array(self.dates[rows].view(np.int64))
            content[rows] = _hash_rows([pc.utf8_trim_whitespace(texts), ratings, dates, self._cells(table, "group")])
            ids = self._cells(table, "id")
            has_id[rows] = cells.flags(ids.is_valid())
            keys[rows] = np.where(
                has_id[rows], _hash_rows([ids]), _hash_rows([pa.array(content[rows]), *table.select(rest).columns])
            )
            personal[rows] = self._has_one_author(table, texts, self.dates[rows])
            reasons[rows][cells.flags(table[cells.BROKEN].is_valid())] = Reason.MALFORMED

        comparable = (has_id | personal) & (reasons == Reason.USABLE)
        reasons[comparable] = identity.supersede(keys[comparable], content[comparable])
        self._check_ids(reasons[has_id])
        counted = ~has_id & (reasons == Reason.USABLE)
        occurrence = np.zeros(count, np.int32)
        occurrence[counted] = identity.occurrences(content[counted])
        return _Identities(content, occurrence, reasons)

    def _has_one_author(self, table: pa.Table, texts: pa.Array, dates: np.ndarray) -> np.ndarray:
        """Which rows two people would not both have written: a long text, a name, or a time to the second."""
        personal = cells.flags(pc.match_substring_regex(texts, rf"^\s*(\S+\s+){{{WORDS_OF_ONE_AUTHOR - 1}}}\S"))
        personal |= ~np.isnat(dates) & (dates != dates.astype("datetime64[m]"))
        for header in filter(names.is_person, self._other_headers()):
            authors = cells.trimmed(table[header])
            personal |= cells.flags(pc.invert(pc.match_substring_regex(authors, english.ANONYMOUS, ignore_case=True)))
        return personal

    def _check_ids(self, reasons: np.ndarray) -> None:
        distinct, replaced = (int((reasons == reason).sum()) for reason in (Reason.USABLE, Reason.REPLACED))
        if replaced > 2 and distinct < LEAST_ID_SHARE * (distinct + replaced):
            raise InputError(
                f'"{self.chosen["id"]}" cannot be the review id: {distinct + replaced:,} different reviews share '
                f"{distinct:,} values. If it names what was reviewed, give it as --group, and say --id none."
            )

    def _screen(self, has_named_ids: bool) -> tuple[np.ndarray, str]:
        """Return each row's Reason, and the file's language."""
        reasons = self.identities.reasons.copy()
        languages: Counter[str] = Counter()
        tables = self._tables()
        for _ in track(range(self.buffer.parts), "Checking the texts"):
            rows, table = next(tables)
            screened, found = screen(*self._title_and_body(table))
            reasons[rows] = np.where(reasons[rows] == Reason.USABLE, screened, reasons[rows])
            languages.update(found[np.isin(reasons[rows], (Reason.USABLE, Reason.OTHER_LANGUAGE))])
        foreign = reasons == Reason.OTHER_LANGUAGE
        if has_named_ids and 0 < foreign.sum() < STRAY_FOREIGN_SHARE * languages.total():
            reasons[foreign] = Reason.USABLE
            self.notices.append(
                f"Reviews that may be in another language, kept since --id lists them: {foreign.sum():,}."
            )
        return reasons, main_language(languages)

    def _other_headers(self) -> list[str]:
        used = {self.chosen[role] for role in CONTRACT_ROLES}
        return [header for header in self.buffer.headers if header not in used and not _is_row_number(header)]

    def write(self, folder: Path) -> dict[str, Any]:
        kinds = {
            header: [] if names.words_of(header) & english.ID_WORDS else list(extras.KINDS)
            for header in self._other_headers()
        }
        sizes = []
        for number, (rows, table) in enumerate(self._tables()):
            part = self._part(rows, table)
            for header in kinds:
                kinds[header] = extras.fitting_kinds(table[header], kinds[header])
                part[extras.PREFIX + header] = table[header]
            pq.write_table(pa.table(part), folder / f"{number:05}.parquet", compression="zstd")
            sizes.append(len(table))
        return {
            "columns": {role: self.chosen[role] for role in CONTRACT_ROLES},
            "title": self.chosen["title"],
            "headers": self.buffer.headers,
            "scale": self.ratings.scale,
            "scale_is_certain": self.ratings.certain,
            "language": self.language,
            "notices": self.notices,
            "extras": kinds,
            "parts": sizes,
        }

    def _part(self, rows: slice, table: pa.Table) -> dict[str, Any]:
        texts = pc.coalesce(table[cells.BROKEN].combine_chunks(), join_title(*self._title_and_body(table)))
        content = self.identities.content[rows]
        made = cells.strings(identity.made_ids(content, self.identities.occurrence[rows]))
        ids = pc.coalesce(self._cells(table, "id"), made)
        return {
            "review_id": ids,
            "text": texts,
            "rating": pa.array(self.ratings.values[rows], from_pandas=True),
            "date": pa.array(self.dates[rows], from_pandas=True),
            "group": self._cells(table, "group"),
            "row": np.arange(rows.start, rows.stop) + 1,
            "reason": self.reasons[rows],
            "key": _hash_rows([ids]),
            "content": content,
            "opening": _hash_rows([pc.utf8_slice_codeunits(texts, 0, OPENING_CHARACTERS)]),
            "length": pc.utf8_length(texts),
        }


def _is_row_number(header: str) -> bool:
    """A nameless column further right may hold anything, and is kept."""
    return names.is_index(header) and not re.search("[1-9]", header)


def _hash_rows(columns: list[pa.Array]) -> np.ndarray:
    spelled = [column.cast(pa.string()).fill_null("") for column in columns]
    return identity.hashes(pc.binary_join_element_wise(*spelled, "\x1f").to_pylist())
