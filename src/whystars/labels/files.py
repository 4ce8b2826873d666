"""Labels as users hand them in: a sheet, a CSV file, SemEval's XML or SentiHood's JSON."""

import re
from collections.abc import Iterable
from pathlib import Path

import pandas as pd
import pyarrow as pa

from whystars.core.errors import InputError
from whystars.core.tables import SENTIMENTS
from whystars.labels.corpora import read_semeval, read_sentihood
from whystars.labels.names import folded, sentiment_named
from whystars.reading.cells import BROKEN
from whystars.reading.formats import file_tables
from whystars.reading.settings import FileOptions

REQUIRED = ["review_id", "aspect", "sentiment"]
COLUMNS = [*REQUIRED, "start", "end", "use"]
CONFLICT = "conflict"
MEASURE, LEARN = "measure", "learn"


def read_labels(path: Path) -> pd.DataFrame:
    """COLUMNS, the review's `text` where the file has it, and `where`, which names the row in messages."""
    if not path.is_file():
        raise InputError(f"There is no labels file {path}. Check its name and folder.")
    if path.suffix.lower() in (".xml", ".json"):
        labels = read_semeval(path) if path.suffix.lower() == ".xml" else read_sentihood(path)
        labels["where"] = f"{path.name}, text " + labels["review_id"]
    else:
        labels = _read_sheet(path)
    labels = labels.reindex(columns=[*COLUMNS, "text", "where"]).astype("str").fillna("")
    labels[COLUMNS] = labels[COLUMNS].apply(lambda column: column.str.strip())
    labels = labels[(labels[REQUIRED] != "").any(axis=1)]
    labels = labels.assign(
        sentiment=labels["sentiment"].map(sentiment_named).astype("str"), use=labels["use"].str.lower()
    )
    spans = pd.DataFrame(list(map(_checked_span, labels.to_dict("records"))), labels.index, ["start", "end"], "Int64")
    return labels.assign(**spans).reset_index(drop=True)


def as_csv(labels: pd.DataFrame) -> str:
    """What labels.csv holds."""
    return labels[COLUMNS].to_csv(index=False, lineterminator="\n")


def match_aspects(labels: pd.DataFrame, aspects: Iterable[str]) -> pd.DataFrame:
    """Spell each aspect as the list does. SemEval's `FOOD#PRICES` may stand for `price`, or else for `food`."""
    known = {folded(name): name for name in aspects} | {"": ""}

    def match(name: str) -> str | None:
        entity, _, attribute = folded(name).partition("#")
        forms = [folded(name), *([attribute, attribute.removesuffix("s"), entity] if attribute else [])]
        return next((known[form] for form in forms if form in known), None)

    matched = labels["aspect"].map(match)
    for row in labels[matched.isna()].head(1).itertuples():
        raise InputError(
            f"{row.where}: `{row.aspect}` is not an aspect. Write one of {', '.join(filter(None, known.values()))}, "
            "or add it to aspects.yaml."
        )
    return labels.assign(aspect=matched.astype("str"))


def match_reviews(labels: pd.DataFrame, parts: Iterable[pa.Table]) -> pd.DataFrame:
    """Check each row against the dataset's `review_id, text`. A row that has the text may name its review by that."""
    reviews = pd.concat(_named_in(part.to_pandas(), labels) for part in parts).set_index("review_id")["text"]
    by_text = labels["text"].str.strip().map(pd.Series(reviews.index, reviews.str.strip()).groupby(level=0).first())
    has_text = labels["review_id"].map(reviews.str.strip()) == labels["text"].str.strip()
    ids = labels["review_id"].mask(by_text.notna() & ~has_text, by_text)
    for row in labels[~ids.isin(reviews.index)].head(1).itertuples():
        raise InputError(
            f"{row.where}: no usable review has the id `{row.review_id}`. results/reviews.parquet lists the ids, "
            "and results/skipped.parquet the rows that were not used."
        )
    for row in labels[(labels["end"] > ids.map(reviews.str.len())).fillna(False)].head(1).itertuples():
        raise InputError(f"{row.where}: the span ends at {row.end}, past the end of the review.")
    return labels.assign(review_id=ids)


def _named_in(reviews: pd.DataFrame, labels: pd.DataFrame) -> pd.DataFrame:
    by_text = reviews["text"].str.strip().isin(labels["text"].str.strip())
    return reviews[reviews["review_id"].isin(labels["review_id"]) | by_text]


def _read_sheet(path: Path) -> pd.DataFrame:
    try:
        parts = [part.to_pandas() for part in file_tables(path, FileOptions())]
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    table = pd.concat(parts or [pd.DataFrame()], ignore_index=True)
    for row in table.pop(BROKEN).dropna().index[:1] if BROKEN in table else ():
        raise InputError(f"{path.name}, row {row + 2} has more cells than the header. Put quotes around its text.")
    table.columns = [re.sub(r"\s+", "_", name.strip().lower()) for name in table.columns]
    wanted = REQUIRED + (["start", "end"] if {"start", "end"} & set(table) else [])
    if missing := [name for name in wanted if name not in table]:
        raise InputError(
            f"{path} has no column `{missing[0]}`; it has {', '.join(table) or 'none'}. "
            "Labels need review_id, aspect and sentiment, and optionally both start and end."
        )
    return table.filter([*COLUMNS, "text"]).assign(where=[f"{path.name}, row {row + 2}" for row in table.index])


def _checked_span(row: dict[str, str]) -> tuple[int, int] | tuple[None, None]:
    where, allowed = row["where"], (*SENTIMENTS, CONFLICT)
    if not row["review_id"]:
        raise InputError(f"{where} has no review_id. results/reviews.parquet lists the ids.")
    if row["aspect"] and row["sentiment"] not in allowed:
        raise InputError(f"{where}: the sentiment is `{row['sentiment']}`. Write one of {', '.join(allowed)}.")
    if row["use"] not in ("", MEASURE, LEARN):
        raise InputError(f"{where}: the use is `{row['use']}`. Write {MEASURE} or {LEARN}, or leave it empty.")
    # pandas saves a column of whole numbers with gaps as 12.0.
    start, end = (row[name].removesuffix(".0") for name in ("start", "end"))
    if not (start or end):
        return None, None
    if not (start.isdecimal() and end.isdecimal() and int(start) <= int(end)):
        raise InputError(f"{where}: `{start}` to `{end}` is not a span. Give two offsets into the text, or neither.")
    return int(start), int(end)
