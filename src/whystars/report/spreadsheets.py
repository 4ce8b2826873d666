"""Tables for spreadsheets, written part by part. Text stays text, and nothing is cut."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import pandas as pd
import xlsxwriter

from whystars.core.errors import InputError

SHEET_ROWS, CELL_CHARACTERS = 1_048_575, 32_767
WIDE_COLUMNS = {"text": 80, "description": 80, "quotes": 80, "words": 60, "issue": 32, "issues": 40, "group": 24}
USUAL_WIDTH = 15


def as_text(column: pd.Series) -> pd.Series:
    """A spreadsheet would run a cell of a CSV file that starts like a formula, unless an apostrophe comes first."""
    return column.str.replace(r"^(\s*[=+@＝＋＠－-]|[\t\r])", r"'\1", regex=True)


def write_csv(path: Path, parts: Iterable[pd.DataFrame]) -> None:
    """With the mark by which Excel knows UTF-8."""
    with path.open("w", encoding="utf-8-sig", newline="") as stream:
        for number, part in enumerate(map(_flat, parts)):
            safe = part.apply(lambda column: as_text(column) if column.dtype == "str" else column)
            safe.set_axis(as_text(part.columns.to_series()), axis=1).to_csv(stream, index=False, header=not number)


def write_workbook(
    path: Path, tables: Mapping[str, Iterable[pd.DataFrame]], choices: Mapping[str, Sequence[str]] | None = None
) -> None:
    """A sheet for each table, and more for one that is too long. `choices` are the drop-down lists of columns."""
    with xlsxwriter.Workbook(path, {"constant_memory": True, "use_zip64": True}) as book:
        styles = {
            "header": book.add_format({"bold": True}),
            "date": book.add_format({"num_format": "yyyy-mm-dd"}),
            "wide": book.add_format({"text_wrap": bool(choices), "valign": "top"}),
        }
        for name, parts in tables.items():
            sheet, written = None, 0
            for part in map(_flat, parts):
                _check_cells(part, name)
                sheet = sheet or _new_sheet(book, name, list(part), styles, choices or {})
                for values in part.astype(object).where(part.notna(), None).itertuples(index=False, name=None):
                    number, row = divmod(written, SHEET_ROWS)
                    if number and not row:
                        sheet = _new_sheet(book, f"{name} {number + 1}", list(part), styles, choices or {})
                    _write_row(sheet, row + 1, values, styles["date"])
                    written += 1


def _flat(table: pd.DataFrame) -> pd.DataFrame:
    def cell(value: Any) -> str:
        return "; ".join(value) if pd.api.types.is_list_like(value) else str(value)

    loose = [name for name in table if table[name].dtype == object]
    return table.assign(**{name: table[name].map(cell, "ignore").astype("str") for name in loose})


def _check_cells(part: pd.DataFrame, name: str) -> None:
    for column in part.select_dtypes("str"):
        if (longest := part[column].str.len().max()) > CELL_CHARACTERS:
            raise InputError(
                f"A `{column}` in {name} has {longest:,.0f} characters, and a cell of Excel holds {CELL_CHARACTERS:,}. "
                "Write CSV instead, which cuts nothing."
            )


def _new_sheet(book: Any, name: str, columns: list[str], styles: dict, choices: Mapping[str, Sequence[str]]) -> Any:
    sheet = book.add_worksheet(name)
    sheet.freeze_panes(1, 0)
    for at, column in enumerate(columns):
        sheet.set_column(at, at, WIDE_COLUMNS.get(column, USUAL_WIDTH), styles["wide"])
        sheet.write_string(0, at, column, styles["header"])
        listed = ",".join(choices.get(column, ()))
        # Excel's lists are short, and part their items by commas.
        if 0 < len(listed) <= 255 and listed.count(",") < len(choices[column]) and listed[0] != "=":
            sheet.data_validation(1, at, SHEET_ROWS, at, {"validate": "list", "source": list(choices[column])})
    return sheet


def _write_row(sheet: Any, row: int, values: Sequence[Any], date_style: Any) -> None:
    for column, value in enumerate(values):
        # Excel keeps 15 digits of a number.
        if isinstance(value, str) or (isinstance(value, int) and abs(value) >= 10**15):
            sheet.write_string(row, column, str(value))
        elif isinstance(value, datetime):
            sheet.write_datetime(row, column, value, date_style)
        elif value is not None:
            sheet.write(row, column, value)
