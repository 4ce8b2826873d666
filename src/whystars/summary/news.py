"""What a scheduled run has to tell: flagged changes, emerging themes and matches of the watch list."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

# The name of an event, and a row of a table with its `description`.
Item = tuple[str, dict[str, Any]]


def _theme(row: dict[str, Any]) -> str:
    return (
        f"Emerging theme, {row['theme']}: {row['reviews']:,} of {row['total']:,} newer reviews, against "
        f"{row['reviews_before']:,} of {row['total_before']:,} before. " + " ".join(f"“{q}”" for q in row["quotes"])
    )


def _match(row: dict[str, Any]) -> str:
    return f"Watch list, {row['watch']}{' at ' + row['group'] if row['group'] else ''}: “{row['text']}”"


# Each table's event, the columns that stay while a row's figures are revised, and its wording.
KINDS: dict[str, tuple[str, tuple[str, ...], Callable[[dict[str, Any]], str]]] = {
    "watch": ("watch.matched", ("review_id", "watch", "start"), _match),
    "themes": ("theme.emerged", ("gist",), _theme),
    "changes": ("change.flagged", ("measure", "aspect", "group", "label"), lambda row: row["description"]),
}


def find_news(results: Path) -> dict[str, Item]:
    """Everything in the results that is worth telling once, by its key."""
    news = {}
    for table, (event, columns, describe) in KINDS.items():
        path = results / f"{table}.parquet"
        for row in pq.read_table(path).to_pylist() if path.exists() else ():
            news[json.dumps([table, *(row[name] for name in columns)])] = event, row | {"description": describe(row)}
    return news
