"""Which part of a review's text came from which column, and which parts hold no opinion of their own.

Inside the pipeline a review has a `fields` cell. It is null if the whole text is one plain answer. Otherwise it lists,
as JSON, the spans that count, each as `[start, end, name, leaning]`. As text it can be hashed and stored like any cell.
"""

import json

import numpy as np
import pandas as pd
import pyarrow as pa

from whystars.core.tables import REVIEWS

FIELDS = "fields"
# The ISO 639-1 code of the language that a review is read in.
LANGUAGE = "language"
REVIEWS_WITH_FIELDS = pa.schema([*REVIEWS, (FIELDS, pa.string()), (LANGUAGE, pa.string())])


def field_spans(reviews: pd.DataFrame) -> pd.DataFrame:
    """Take reviews, and return `review_id, start, end, field, leaning` for each span of those that have `fields`."""
    listed = reviews.reindex(columns=["review_id", FIELDS]).dropna()
    rows = [(review_id, *span) for review_id, spans in listed.itertuples(index=False) for span in json.loads(spans)]
    types = {"review_id": "str", "start": "int64", "end": "int64", "field": "str", "leaning": "int8"}
    return pd.DataFrame(rows, columns=list(types)).astype(types)


def field_edges(reviews: pd.DataFrame) -> list[list[int]]:
    """For each review, the offsets at which its spans start and end. No passage may cross them."""
    cells = reviews.reindex(columns=[FIELDS])[FIELDS].astype("str").fillna("[]").tolist()
    return [[edge for span in json.loads(cell) for edge in span[:2]] if cell != "[]" else [] for cell in cells]


def place_in_fields(passages: pd.DataFrame, reviews: pd.DataFrame) -> pd.DataFrame:
    """Return the passages with `field` (a header or null) and `leaning` (-1 under cons, 1 under pros, else 0).

    `passages` needs `review_id, start, end`, and `reviews` may lack `fields`. Passages of a non-answer, or of the
    original beside a translation, are left out. The others keep their order and their index.
    """
    spans = field_spans(reviews)
    numbered = passages[["review_id", "start", "end"]].astype({"review_id": "str"}).assign(row=np.arange(len(passages)))
    pairs = numbered.merge(spans, on="review_id", suffixes=("", "_of_field"))
    overlap = np.minimum(pairs["end"], pairs["end_of_field"]) - np.maximum(pairs["start"], pairs["start_of_field"])
    touching = pairs.assign(overlap=overlap)[overlap > 0]
    best = touching.sort_values("overlap", ascending=False, kind="stable").drop_duplicates("row")

    rows = best["row"].to_numpy()
    names, leanings = np.full(len(passages), None, object), np.zeros(len(passages), np.int8)
    names[rows], leanings[rows] = best["field"], best["leaning"]
    kept = np.ones(len(passages), bool)
    kept[pairs["row"].to_numpy()] = False
    kept[rows] = True
    return passages.assign(field=pd.array(names, "str"), leaning=leanings)[kept]
