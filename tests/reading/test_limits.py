import io
import re
import zipfile
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from python_calamine import CalamineWorkbook

from whystars.core.errors import InputError
from whystars.reading import limits
from whystars.reading.api import inspect_file
from whystars.reading.formats import file_tables
from whystars.reading.settings import FileOptions
from whystars.reading.sheet_gaps import without_gaps

LONG = "The bed was soft. " * 50_000


def repeated(text, count):
    return pa.DictionaryArray.from_arrays(pa.array([0] * count, pa.int32()), pa.array([text]))


@pytest.mark.parametrize(
    "column",
    [
        repeated(LONG, 4_000),
        pa.StructArray.from_arrays([repeated(LONG, 4_000)], ["body"]),
        pa.ListArray.from_arrays([0, 4_000], repeated(LONG, 4_000)),
    ],
    ids=["strings", "structs", "one list"],
)
def test_a_small_parquet_file_of_gigabytes_is_refused_before_it_expands(column, tmp_path, monkeypatch):
    pq.write_table(
        pa.table({"text": column}),
        tmp_path / "r.parquet",
        compression="zstd",
        store_schema=False,
        dictionary_pagesize_limit=2**30,
    )
    most = pa.default_memory_pool().max_memory()
    with pytest.raises(InputError, match="expands to more than 200 MB, the limit"):
        inspect_file(tmp_path / "r.parquet")
    assert pa.default_memory_pool().max_memory() < most + 100e6


def test_empty_cells_count_towards_parquets_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPANSION_ALLOWANCE", 1_000_000)
    pq.write_table(
        pa.table({"text": pa.nulls(1_000_000, pa.string())}), tmp_path / "r.parquet", max_rows_per_page=10**6
    )
    with pytest.raises(InputError, match="the limit for a Parquet file"):
        inspect_file(tmp_path / "r.parquet")


@pytest.mark.parametrize("options", [{}, {"use_dictionary": False, "column_encoding": "DELTA_BYTE_ARRAY"}])
def test_parquet_is_cut_into_parts_by_size(options, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PART_CHARACTERS", 10_000)
    texts = [f"{row:03} {'soft ' * 199}" for row in range(100)]
    pq.write_table(pa.table({"text": texts}), tmp_path / "r.parquet", **options)
    parts = [table["text"].to_pylist() for table in file_tables(tmp_path / "r.parquet", FileOptions())]
    assert [text for part in parts for text in part] == texts
    assert max(map(len, parts)) <= 20


def workbook(path, frame, strays):
    book = openpyxl.Workbook()
    for row in [list(frame), *frame.values.tolist()]:
        book.active.append(row)
    for place in strays:
        book.active[place] = "x"
    book.active["Z900"].font = openpyxl.styles.Font(bold=True)
    book.save(path)
    return path


@pytest.mark.parametrize("stray", ["CV1048576", "XFD1048576", "A1048576", "XFD5"])
def test_a_stray_cell_costs_one_row_and_column(stray, reviews, read, tmp_path):
    path = workbook(tmp_path / "r.xlsx", reviews(30), [stray])
    with without_gaps(path, tmp_path).open("rb") as stream:
        sheet = CalamineWorkbook.from_filelike(stream).get_sheet_by_index(0)
    assert sheet.height * sheet.width < 1_000_000
    assert read(path)[["text", "rating"]].values.tolist() == reviews(30).values.tolist()


def test_a_stray_cell_in_an_open_document(save, reviews, read):
    def row(*cells):
        return f"<table:table-row>{''.join(cells)}</table:table-row>"

    def cell(text):
        return f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'

    gap = '<table:table-cell table:number-columns-repeated="16000"/>'
    rows = [row(cell(text)) for text in ["text", *reviews(30).text]]
    rows += [f'<table:table-row table:number-rows-repeated="1048000">{gap}</table:table-row>', row(gap, cell("x"))]
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="S">{"".join(rows)}</table:table>')
    assert read(save(buffer.getvalue())).text.tolist() == reviews(30).text.tolist()


def test_a_sheet_past_the_limit_is_refused_by_name(reviews, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SHEET_CELLS", 90)
    with pytest.raises(InputError, match="32 rows by 3 columns, more than the limit of 90 cells"):
        inspect_file(workbook(tmp_path / "r.xlsx", reviews(30), ["CV1048576"]))


def test_the_manual_lists_every_limit():
    manual = (Path(__file__).parents[2] / "docs/reading.md").read_text("utf-8").partition("## Limits")[2]
    figures = set(re.findall(r"\d[\d,]*\d|\d", manual))
    for name, value in vars(limits).items():
        if name.isupper() and not name.startswith("PART_"):
            assert figures & {f"{value:,}", f"{value / 1e6:.0f}"}, name
