"""Files for people to open in a spreadsheet: the results, and a sheet to label. The workspace is only read."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd
import pyarrow as pa

from whystars.aspects.listing import read_aspects
from whystars.core import atomic
from whystars.core.errors import InputError
from whystars.core.tables import SENTIMENTS
from whystars.labels.files import CONFLICT, read_labels
from whystars.labels.sheet import choose_sheet
from whystars.report.spreadsheets import write_csv, write_workbook
from whystars.sentiment.verdicts import verdict_names
from whystars.summary.opinions import without_sides
from whystars.workspace.folder import Workspace
from whystars.workspace.snapshot import Snapshot

ROWS_AT_A_TIME = 50_000
FIRST_TABLES = ("aspects", "issues", "faults", "requests", "watch", "themes", "reviews", "mentions", "issue_passages")
_NULLABLE = {pa.int64(): pd.Int64Dtype(), pa.bool_(): pd.BooleanDtype()}


def export(root: Path, out: Path, results: Snapshot | None = None) -> list[str]:
    """Write the `results`, by default the latest: a workbook if `out` ends in .xlsx, and else a folder of CSV files.

    Returns the tables' names.
    """
    workspace = _finished(root, out)
    if out.suffix.lower() in (".csv", ".xls") or (out.is_file() and not _is_workbook(out)):
        raise InputError(f"Give --out a name that ends in .xlsx, or a folder for CSV files, and not {out}.")
    results = results or Snapshot(workspace.results)
    names = [name for name in dict.fromkeys([*FIRST_TABLES, *results.names]) if name in results.names]
    filled = [name for name in names if results.file(name).metadata.num_rows]
    tables = {name: _parts(results, name) for name in filled} | {"reviews": _wide_reviews(results)}
    if _is_workbook(out):
        with atomic.draft_of(out) as draft:
            write_workbook(draft, tables)
        return list(tables)
    # An empty table is written too, in place of an earlier export's.
    for name in names:
        with atomic.draft_of(out / f"{name}.csv") as draft:
            write_csv(draft, tables.get(name) or [results.read(name)])
    return names


def write_sheet(root: Path, out: Path, count: int) -> pd.DataFrame:
    """Write `count` reviews of the sample that have no labels yet, and return the rows."""
    workspace = _finished(root, out)
    if out.exists():
        raise InputError(f"{out} exists, and may hold your corrections. Give --out another name.")
    if out.suffix.lower() not in (".xlsx", ".csv") or count < 1:
        raise InputError("Give --out a name that ends in .xlsx or .csv, and --count a number above 0.")
    with workspace.locked():
        reviews = pd.read_parquet(workspace.sample / "reviews.parquet")
        if workspace.has_labels():
            reviews = reviews[~reviews["review_id"].isin(read_labels(workspace.labels)["review_id"])]
        if reviews.empty:
            raise InputError("Every review of the sample is labelled. `whystars refit` draws from newer files too.")
        wanted = [("review_id", "in", reviews["review_id"].tolist())]
        sheet = choose_sheet(reviews, pd.read_parquet(workspace.results / "mentions.parquet", filters=wanted), count)
        aspects = list(read_aspects(workspace.resolved / "aspects.yaml"))
    with atomic.draft_of(out) as draft:
        if _is_workbook(out):
            write_workbook(draft, {"labels": [sheet]}, {"aspect": aspects, "sentiment": [*SENTIMENTS, CONFLICT]})
        else:
            write_csv(draft, [sheet])
    return sheet


def _finished(root: Path, out: Path) -> Workspace:
    workspace = Workspace.open(root)
    if not workspace.results.exists():
        raise InputError(f"{root} has no results yet. Let `whystars run` finish first.")
    workspace.check_outside(out)
    return workspace


def _is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def _parts(results: Snapshot, name: str) -> Iterator[pd.DataFrame]:
    for batch in results.file(name).iter_batches(ROWS_AT_A_TIME):
        yield batch.to_pandas(types_mapper=_NULLABLE.get)


def _wide_reviews(results: Snapshot) -> Iterator[pd.DataFrame]:
    """Each review with the user's columns, its sentiment on each aspect, and its issues."""
    aspects = results.read("aspects")["aspect"].tolist()
    # Release 0.1.0 kept only a passage's strongest issue, and its counts let a request take a side.
    is_from_first_release = "issue_passages" not in results.names
    voiced = "remarks" if is_from_first_release else "issue_passages"
    for reviews in _parts(results, "reviews"):
        wanted = [("review_id", "in", reviews["review_id"].tolist())]
        mentions = results.read("mentions", filters=wanted)
        mentions = mentions if is_from_first_release else without_sides(mentions)
        issues = results.read(voiced, columns=["review_id", "issue"], filters=wanted)
        sides = verdict_names(mentions, ["review_id", "aspect"]).unstack().reindex(columns=aspects)
        listed = issues.dropna().drop_duplicates().groupby("review_id")["issue"].agg("; ".join).rename("issues")
        found = sides.merge(listed, "outer", "review_id", suffixes=(" (aspect)", None)).astype("str")
        yield reviews.merge(found, "left", "review_id", suffixes=(None, " (found)"))
