"""labels.csv as users hand it in: checked, and stored with its known columns only."""

import csv
import io
from pathlib import Path

from whystars.errors import InputError

REQUIRED = ("review_id", "aspect", "sentiment")
SPAN = ("start", "end")
SENTIMENTS = ("positive", "neutral", "negative", "conflict")


def clean_labels(path: Path) -> tuple[str, int]:
    """The file as plain UTF-8 CSV, and the number of reviews that it labels."""
    from charset_normalizer import from_path

    try:
        lines = io.StringIO(str(from_path(path).best() or "").removeprefix("\ufeff"), newline=None)
    except OSError as error:
        raise InputError(f"Cannot read the labels file {path}: {error.strerror}.") from error
    delimiter = max(",;\t", key=lines.readline().count)
    lines.seek(0)
    reader = csv.DictReader(lines, delimiter=delimiter, restval="")
    headers = reader.fieldnames = [name.strip().lower() for name in reader.fieldnames or ()]
    columns = REQUIRED + (SPAN if set(SPAN) & set(headers) else ())
    if missing := [name for name in columns if name not in headers]:
        raise InputError(
            f"{path} has no column `{missing[0]}`; it has {', '.join(headers) or 'none'}. "
            "Labels need review_id, aspect and sentiment, and optionally both start and end."
        )
    rows = []
    for found in reader:
        row = {name: found[name].strip() for name in columns}
        row["sentiment"] = row["sentiment"].lower()
        if any(row.values()):
            rows.append(_checked(row, f"{path}, line {reader.line_num}"))
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue(), len({row["review_id"] for row in rows})


def _checked(row: dict[str, str], where: str) -> dict[str, str]:
    if not row["review_id"]:
        raise InputError(f"{where} has no review_id. results/reviews.parquet lists the ids.")
    if row["aspect"] and row["sentiment"] not in SENTIMENTS:
        raise InputError(f"{where}: the sentiment is `{row['sentiment']}`. Write one of {', '.join(SENTIMENTS)}.")
    # pandas saves a column of whole numbers with gaps as 12.0.
    start, end = (row.get(name, "").removesuffix(".0") for name in SPAN)
    if not (start or end):
        return row
    if not (start.isdecimal() and end.isdecimal() and int(start) <= int(end)):
        raise InputError(f"{where}: `{start}` to `{end}` is not a span. Give two offsets into the text, or neither.")
    return row | {"start": start, "end": end}
