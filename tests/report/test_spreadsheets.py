import pandas as pd
import pytest
from openpyxl import load_workbook

from whystars.core.errors import InputError
from whystars.report import spreadsheets

TABLE = pd.DataFrame(
    {
        "=text": ["=1+1", "-ve", "007", "http://example.org", None],
        "number": [-1.5, 2, None, 4, 5],
        "date": pd.to_datetime(["2025-01-31", None, None, None, None]),
        "words": [["a", "b"], [], [], [], None],
    }
)


def test_text_stays_text_and_a_long_table_goes_on_in_further_sheets(tmp_path, monkeypatch):
    monkeypatch.setattr(spreadsheets, "SHEET_ROWS", 2)
    spreadsheets.write_workbook(tmp_path / "a.xlsx", {"table": [TABLE[:3], TABLE[3:]]})
    book = load_workbook(tmp_path / "a.xlsx")
    assert book.sheetnames == ["table", "table 2", "table 3"]
    rows = [row for sheet in book for row in sheet.iter_rows(min_row=2)]
    assert [row[0].value for row in rows] == ["=1+1", "-ve", "007", "http://example.org", None]
    assert {row[0].data_type for row in rows[:4]} == {book["table"]["A1"].data_type} == {"s"}
    assert [cell.value for cell in rows[0][1:]] == [-1.5, pd.Timestamp("2025-01-31"), "a; b"]


def test_a_text_too_long_for_a_cell_is_refused(tmp_path):
    with pytest.raises(InputError, match="40,000 characters"):
        spreadsheets.write_workbook(tmp_path / "a.xlsx", {"table": [pd.DataFrame({"text": ["a" * 40_000]})]})


def test_no_cell_of_a_csv_file_starts_a_formula(tmp_path):
    spreadsheets.write_csv(tmp_path / "a.csv", [TABLE[:1], TABLE[1:3]])
    lines = (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()
    assert lines == ["'=text,number,date,words", "'=1+1,-1.5,2025-01-31,a; b", "'-ve,2.0,,", "007,,,"]
