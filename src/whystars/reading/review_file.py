"""One file to parts of the review table. What it gives depends on no other file, so it can be cached."""

import re
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from pyarrow import feather

from whystars.core.errors import InputError
from whystars.core.progress import track
from whystars.core.storage import write_json
from whystars.languages import english_files as english
from whystars.languages.file_words import any_phrase
from whystars.languages.names import ENGLISH_CODE
from whystars.reading import cells, extras, identity, limits, names
from whystars.reading.answers import read_answers
from whystars.reading.column_profile import ColumnError
from whystars.reading.columns import LEAST_ID_SHARE, choose_columns
from whystars.reading.date_values import ORDERS, TIME, is_relative, parse_dates, settle_dates
from whystars.reading.encoding import UNREADABLE
from whystars.reading.fields import FIELDS, LANGUAGE
from whystars.reading.language import OWN_LETTERS, UNCLEAR, detect_languages, lean, shares_of
from whystars.reading.language_choice import is_handful, ranked
from whystars.reading.rating_values import Ratings, parse_ratings, settle_ratings
from whystars.reading.reasons import Reason
from whystars.reading.row_buffer import RowBuffer
from whystars.reading.settings import FileOptions
from whystars.reading.word_counts import has_words

# Two people may well write the same short opinion, but not this many words.
WORDS_OF_ONE_AUTHOR = 12
# An edit mostly leaves the opening of a review as it was.
OPENING_CHARACTERS = 40
CONTRACT_ROLES = ("text", "rating", "date", "group", "id")


@dataclass(frozen=True)
class _Identities:
    """For every row of the file: the hash of its content, its occurrence number, and any Reason found by comparing."""

    content: np.ndarray
    occurrence: np.ndarray
    reasons: np.ndarray


def read_file(
    source: Path | pd.DataFrame, options: FileOptions, folder: Path, former_ids: Mapping[str, str] | None = None
) -> None:
    """Write every row to numbered parts in `folder`, and what was learned about the file to its file.json.

    A row whose id is among `former_ids` gets the one that is listed for it.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        buffer = RowBuffer(source, options, Path(scratch))
        if not buffer.headers:
            raise InputError(
                f"It is empty: 0 reviews were found, and a first run needs {limits.FEWEST_REVIEWS}. Export it again."
            )
        write_json(folder / "file.json", _FileReader(buffer, options, Path(scratch)).write(folder, former_ids or {}))


class _FileReader:
    """Four passes over the buffer: ratings and dates, texts, identities, and writing."""

    def __init__(self, buffer: RowBuffer, options: FileOptions, scratch: Path) -> None:
        self.buffer, self.scratch = buffer, scratch
        self.columns = choose_columns(buffer.sample(), options, buffer.questions)
        self.chosen, self.notices = self.columns.chosen, buffer.notices + self.columns.notices
        self.dates, self.ratings = self._read_values(options)
        screened, self.languages, is_sure = self._read_texts()
        self.identities = self._identify()
        self.reasons = np.where(self.identities.reasons == Reason.USABLE, screened, self.identities.reasons)
        self.is_english, self.is_clear = self._settle_languages(is_sure)
        self.has_named_ids = bool(options.id and self.chosen["id"])

    def _tables(self) -> Iterator[tuple[slice, pa.Table]]:
        start = 0
        for table in self.buffer.tables():
            yield slice(start, start + len(table)), table
            start += len(table)

    def _cells(self, table: pa.Table, role: str) -> pa.Array:
        header = self.chosen[role]
        column = cells.trimmed(table[header]) if header else pa.nulls(len(table), pa.string())
        return cells.tidied(column) if role == "group" else column

    def _texts_path(self, rows: slice) -> Path:
        return self.scratch / f"texts-{rows.start}.arrow"

    def _texts(self, rows: slice, name: str) -> pa.Array:
        """A column of what `_read_texts` found for one part."""
        return feather.read_table(self._texts_path(rows), [name])[name].combine_chunks()

    def _read_values(self, options: FileOptions) -> tuple[np.ndarray, Ratings]:
        readings = np.full((self.buffer.rows, len(ORDERS)), "NaT", TIME)
        parsed = np.full((self.buffer.rows, 2), np.nan)
        for rows, table in self._tables():
            if self.chosen["date"]:
                readings[rows] = parse_dates(self._cells(table, "date"), options.date_order)
            parsed[rows] = parse_ratings(self._cells(table, "rating"))
        dates, notices = settle_dates(readings, options.date_order, self.chosen["date"] or "")
        header = self.chosen["rating"] or ""
        ratings = settle_ratings(parsed, dates, options.scale, self.buffer.questions.get(header, header))
        self._report_unread("date", np.isnat(dates))
        self._report_unread("rating", ratings.unread)
        self.notices += notices + ratings.notices
        return dates, ratings

    def _read_texts(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Join each row's fields, and keep them. Returns every row's Reason, its language, and whether that is sure."""
        reasons, languages = np.zeros(self.buffer.rows, np.int8), np.full(self.buffer.rows, None, object)
        is_sure = np.zeros(self.buffer.rows, bool)
        tables, damaged = self._tables(), 0
        for _ in track(range(self.buffer.parts), "Checking the texts"):
            rows, table = next(tables)
            answers = read_answers(table, self.columns.title, self.columns.texts)
            reasons[rows], worded = answers.reasons, answers.reasons == Reason.USABLE
            languages[rows][worded], is_sure[rows][worded] = detect_languages(answers.words.filter(worded))
            damaged += cells.flags(pc.match_substring(answers.text, UNREADABLE)).sum()
            found = {"text": answers.text, FIELDS: answers.fields, "identity": answers.identity}
            feather.write_feather(pa.table(found), self._texts_path(rows), compression="lz4")
        if damaged:
            self.notices.append(
                f"Reviews with characters that were damaged in the file, shown as {UNREADABLE}: {damaged:,}."
            )
        return reasons, languages, is_sure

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
            raise ColumnError(
                f'"{self.chosen[role]}" holds no ratings, but values such as "{example}". '
                "Name a column of numbers or of answers such as Good and Bad, or say --rating none.",
                self.buffer.headers,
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
        read = {self.chosen["title"], *(field.header for field in self.columns.texts)}
        rest = [header for header in self._other_headers() if header not in read]
        for rows, table in self._tables():
            texts = pc.replace_substring(self._texts(rows, "identity"), "\r\n", "\n")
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
        personal = cells.flags(has_words(texts, WORDS_OF_ONE_AUTHOR))
        personal |= ~np.isnat(dates) & (dates != dates.astype("datetime64[m]"))
        anonymous = f"{english.ANONYMOUS}|{any_phrase('anonymous')}"
        for header in filter(names.is_person, self._other_headers()):
            authors = cells.trimmed(table[header])
            personal |= cells.flags(pc.invert(pc.match_substring_regex(authors, anonymous, ignore_case=True)))
        return personal

    def _check_ids(self, reasons: np.ndarray) -> None:
        distinct, replaced = (int((reasons == reason).sum()) for reason in (Reason.USABLE, Reason.REPLACED))
        if replaced > 2 and distinct < LEAST_ID_SHARE * (distinct + replaced):
            raise InputError(
                f'"{self.chosen["id"]}" cannot be the review id: {distinct + replaced:,} different reviews share '
                f"{distinct:,} values. If it names what was reviewed, give it as --group, and say --id none."
            )

    def _settle_languages(self, is_sure: np.ndarray) -> tuple[bool, np.ndarray]:
        """Give doubtful rows a language. Returns whether the file is English, and the rows that pass for no other."""
        languages, usable = self.languages, self.reasons == Reason.USABLE
        is_foreign = usable & (languages != ENGLISH_CODE) & (languages != UNCLEAR)
        if is_english := is_handful(int(is_foreign.sum()), int(usable.sum())):
            languages[languages == UNCLEAR] = ENGLISH_CODE
            return is_english, is_foreign
        shares = shares_of(languages[usable], is_sure[usable])
        doubtful = pd.notna(languages) & ~(is_sure & np.isin(languages, list(shares)))
        # A sure text in a script of its own needs no second look.
        doubtful &= ~(is_sure & np.isin(languages, list(OWN_LETTERS)))
        for rows, table in self._tables():
            if doubtful[rows].any():
                words = read_answers(table.filter(doubtful[rows]), self.columns.title, self.columns.texts).words
                languages[rows][doubtful[rows]] = lean(words, shares)
        # Where English is the main language, a row that only leans to another can pass for English.
        return is_english, is_foreign if next(iter(shares)) == ENGLISH_CODE else usable

    def _other_headers(self) -> list[str]:
        """One text is the review as it stands. Each of several is kept as it was written, as a title is."""
        used = {self.chosen[role] for role in CONTRACT_ROLES if role != "text" or len(self.columns.texts) == 1}
        return [header for header in self.buffer.headers if header not in used and not _is_row_number(header)]

    def write(self, folder: Path, former_ids: Mapping[str, str]) -> dict[str, Any]:
        kinds = {
            header: [] if names.words_of(header) & english.ID_WORDS else list(extras.KINDS)
            for header in self._other_headers()
        }
        sizes = []
        for number, (rows, table) in enumerate(self._tables()):
            part = self._part(rows, table, former_ids)
            for header in kinds:
                kinds[header] = extras.fitting_kinds(table[header], kinds[header])
                part[extras.PREFIX + header] = table[header]
            pq.write_table(pa.table(part), folder / f"{number:05}.parquet", compression="zstd")
            sizes.append(len(table))
        return {
            "columns": {role: self.chosen[role] for role in CONTRACT_ROLES},
            "texts": [field.header for field in self.columns.texts],
            "title": self.chosen["title"],
            "headers": self.buffer.headers,
            "scale": self.ratings.scale,
            "scale_is_certain": self.ratings.certain,
            "languages": ranked(self.languages[self.reasons == Reason.USABLE]),
            "is_english": self.is_english,
            "has_named_ids": self.has_named_ids,
            "notices": self.notices,
            "extras": kinds,
            "parts": sizes,
        }

    def _part(self, rows: slice, table: pa.Table, former_ids: Mapping[str, str]) -> dict[str, Any]:
        texts = pc.coalesce(table[cells.BROKEN].combine_chunks(), self._texts(rows, "text"))
        content = self.identities.content[rows]
        made = cells.strings(identity.made_ids(content, self.identities.occurrence[rows]))
        ids = pc.coalesce(self._cells(table, "id"), made)
        if former_ids:
            ids = cells.strings([former_ids.get(review_id, review_id) for review_id in ids.to_pylist()])
        return {
            "review_id": ids,
            "text": texts,
            "rating": pa.array(self.ratings.values[rows], from_pandas=True),
            "date": pa.array(self.dates[rows], from_pandas=True),
            "group": self._cells(table, "group"),
            FIELDS: self._texts(rows, FIELDS),
            LANGUAGE: cells.strings(self.languages[rows]),
            "is_clear": self.is_clear[rows],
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
