"""What a scheduled run has to tell: flagged changes, emerging themes and matches of the watch list."""

import json
import re
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow.parquet as pq

Row = dict[str, Any]
# The name of an event, and a row of a table with its `description`.
Item = tuple[str, Row]
# More reviews can move the estimated start of a change by this many periods.
REVISION = 2


class _Kind(NamedTuple):
    """A table's event, its wording, the columns of its keys, and whether a row is the finding behind a key's values."""

    event: str
    describe: Callable[[Row], str]
    columns: tuple[str, ...]
    is_same: Callable[[Row, list[Any]], bool]


def find_news(results: Path, told: Iterable[str] = ()) -> dict[str, Item]:
    """Everything in the results that is worth telling once, by its key.

    A finding that was `told` before, with other figures, another start or other words, keeps the key that it had.
    """
    told = sorted(told)
    tables = {name: _rows(results / f"{name}.parquet") for name in _KINDS}
    news: dict[str, Item] = {}
    for name, kind in _KINDS.items():
        rows = {_key(name, row): row for row in tables[name]}
        earlier = {key: values for key in told if key not in rows and (values := json.loads(key))[0] == name}
        known = set(told)
        for key, row in rows.items():
            if key not in known:
                key = next((old for old, values in earlier.items() if kind.is_same(row, values[1:])), key)
                earlier.pop(key, None)
            news[key] = kind.event, row | {"description": kind.describe(row)}
    # An emerging issue is also a change. It is told as a theme, and not again when it has become too old to be one.
    themes = {values[1] for key in (*news, *told) if (values := json.loads(key))[0] == "themes"}
    return {key: item for key, item in news.items() if not _is_theme(item, themes)}


def _rows(path: Path) -> list[Row]:
    return pq.read_table(path).to_pylist() if path.exists() else []


def _key(table: str, row: Row) -> str:
    issue = [row["issue"]] if table == "changes" and row.get("issue") else []
    return json.dumps([table, *(row[name] for name in _KINDS[table].columns), *issue])


def _is_theme(item: Item, gists: set[str]) -> bool:
    event, row = item
    if event != _KINDS["changes"].event or not row.get("issue") or row["after"] < row["before"]:
        return False
    return "_".join(row["issue"].casefold().split()) in gists and row["until"] is None


def _theme(row: Row) -> str:
    return (
        f"Emerging theme, {row['theme']}: {row['reviews']:,} of {row['total']:,} newer reviews, against "
        f"{row['reviews_before']:,} of {row['total_before']:,} before. " + " ".join(f"“{q}”" for q in row["quotes"])
    )


def _match(row: Row) -> str:
    return f"Watch list, {row['watch']}{' at ' + row['group'] if row['group'] else ''}: “{row['text']}”"


def _same_match(row: Row, told: list[Any]) -> bool:
    """Passages may be cut at other places after an upgrade."""
    return [row["review_id"], row["watch"]] == told[:2]


def _same_theme(row: Row, told: list[Any]) -> bool:
    """The words of the gist that was told are in the theme's name, or in most of its quotes."""
    words = [re.compile(r"\b" * word.isascii() + re.escape(word)) for word in re.findall(r"[^\W_]+", told[0])]
    in_name, *in_quotes = (all(w.search(text.casefold()) for w in words) for text in (row["theme"], *row["quotes"]))
    return in_name or 2 * sum(in_quotes) > len(in_quotes)


def _same_change(row: Row, told: list[Any]) -> bool:
    """What shifts in one group at one time is one event, whichever measure leads it."""
    measure, aspect, group, label, *issue = told
    if group != row["group"]:
        return False
    same_series = (measure, aspect, *issue) == (row["measure"], row["aspect"], *filter(None, [row.get("issue")]))
    (start, days), (told_start, told_days) = _span(row["label"]), _span(label)
    return abs(start - told_start) <= timedelta(max(days, told_days) * (REVISION if same_series else 1))


def _span(label: str) -> tuple[date, int]:
    """The first day of a period, and the most days that it can have. The unit grows with the span of the data."""
    year, *rest = map(int, re.findall(r"\d+", label))
    if "W" in label:
        return date.fromisocalendar(year, rest[0], 1), 7
    if "Q" in label:
        return date(year, 3 * rest[0] - 2, 1), 92
    month, day = (*rest, 1, 1)[:2]
    return date(year, month, day), (366, 31, 1)[len(rest)]


_KINDS = {
    "watch": _Kind("watch.matched", _match, ("review_id", "watch", "start"), _same_match),
    "themes": _Kind("theme.emerged", _theme, ("gist",), _same_theme),
    "changes": _Kind(
        "change.flagged", lambda row: row["description"], ("measure", "aspect", "group", "label"), _same_change
    ),
}
