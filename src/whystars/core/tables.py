"""The columns of the tables that pass between parts of the library and end in results/."""

from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

SENTIMENTS = ("negative", "neutral", "positive")
# The kinds of passage that ask for something to be done.
PROBLEMS = ("complaint", "fault", "request")
# The columns that identify a passage.
PASSAGE = ["review_id", "start"]

# The user's other columns follow these.
REVIEWS = pa.schema(
    [
        ("review_id", pa.string()),
        ("text", pa.string()),
        ("rating", pa.float64()),
        ("date", pa.timestamp("us")),
        ("group", pa.string()),
    ]
)

MENTIONS = pa.schema(
    [
        ("review_id", pa.string()),
        ("start", pa.int64()),
        ("end", pa.int64()),
        ("text", pa.string()),
        ("aspect", pa.string()),
        ("sentiment", pa.string()),
        ("score", pa.float64()),
        ("confidence", pa.float64()),
        ("kind", pa.string()),
        ("issue", pa.string()),
        ("subaspect", pa.string()),
        ("target_start", pa.int64()),
        ("target_end", pa.int64()),
        ("judged_by", pa.string()),
        ("field", pa.string()),
    ]
)

# Every passage that has a problem, an issue or a match on the watch list, whether or not it is on an aspect.
REMARKS = pa.schema(
    [*map(MENTIONS.field, ("review_id", "start", "end", "text", "aspect", "kind", "issue")), ("watch", pa.string())]
)

# Every issue of every passage, the strongest first. A `subissue` is the issue's lower level, where it has one.
ISSUE_PASSAGES = pa.schema(
    [
        *map(MENTIONS.field, ("review_id", "start", "end", "text", "issue", "confidence")),
        ("subissue", pa.string()),
        MENTIONS.field("kind"),
    ]
)

RATINGS = pa.schema(
    [("review_id", pa.string()), ("aspect", pa.string()), ("rating", pa.float64()), ("weight", pa.float64())]
)

SCORED = {"mentions": MENTIONS, "ratings": RATINGS, "remarks": REMARKS, "issue_passages": ISSUE_PASSAGES}


def write_table(frame: pd.DataFrame, path: Path, schema: pa.Schema | None = None) -> None:
    """Write Parquet without an index. A schema fixes the types, even of an empty table or a column of nulls."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if schema is not None and frame.empty:
        table = schema.empty_table()
    else:
        table = pa.Table.from_pandas(frame, schema=schema, preserve_index=False)
    pq.write_table(table.replace_schema_metadata(), path)
