"""The tables of issues: how many reviews voice each, where and when, and the lists that stars would hide."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
import pyarrow as pa

from whystars.summary.gaps import find_gaps
from whystars.summary.periods import label_periods, period_numbers, wilson
from whystars.summary.schemas import GAP, estimates, of_type
from whystars.summary.settings import PeriodUnit
from whystars.summary.view import View

_ISSUE, _REVIEWS = of_type(pa.string(), "issue"), of_type(pa.int64(), "reviews")
_RATE = _REVIEWS + of_type(pa.int64(), "total") + estimates("rate")
_LISTED = pa.schema(_ISSUE + of_type(pa.string(), "aspect") + _REVIEWS + of_type(pa.float64(), "average_rating"))
SCHEMAS = {
    "issues": pa.schema(
        _ISSUE + of_type(pa.string(), "aspect", "kind") + _RATE + of_type(pa.float64(), "average_rating", "gain")
    ),
    "issue_groups": pa.schema(_ISSUE + of_type(pa.string(), "group") + _RATE + of_type(pa.int64(), "rank")),
    "issue_periods": pa.schema([*_ISSUE, ("period", pa.timestamp("us")), ("label", pa.string()), *_RATE]),
    "issue_gaps": pa.schema(_ISSUE + GAP),
    "faults": _LISTED,
    "requests": _LISTED,
    "watch": pa.schema(
        of_type(pa.string(), "watch", "review_id", "group")
        + of_type(pa.timestamp("us"), "date")
        + of_type(pa.float64(), "rating")
        + of_type(pa.int64(), "start", "end")
        + of_type(pa.string(), "text")
    ),
}


def count_issues(
    view: View,
    parts: Iterable[pd.DataFrame],
    known: pd.DataFrame,
    aspects: pd.DataFrame,
    unit: PeriodUnit | None,
    fewest: int,
) -> dict[str, pd.DataFrame]:
    """The tables of SCHEMAS, from at least one part of the remarks.

    `known` has each issue's aspect and kind, and `aspects` each aspect's gain. A group needs `fewest` reviews to rank.
    """
    rows, has_text = view.rows, view.rows["has_text"].to_numpy()
    said, watch = _collect(parts, rows)
    voiced = said.dropna(subset="issue").drop_duplicates(["review", "issue"])
    own, compared, known = view.own & has_text, view.compared & has_text, known.set_index("issue")
    mine = said[own[said["review"]]]
    tables = {
        "issues": _issues(voiced[own[voiced["review"]]], known, aspects, own.sum()),
        "issue_groups": _by_group(voiced[compared[voiced["review"]]], rows["group"], compared, fewest),
        "issue_periods": _by_period(voiced[own[voiced["review"]]], rows["date"], own, unit),
        "issue_gaps": find_gaps(voiced, "issue", own, compared & ~own),
        "faults": _listed(mine[mine["kind"] == "fault"], known),
        "requests": _listed(mine[mine["kind"] == "request"], known),
        "watch": watch[own[watch["review"]]].sort_values(["watch", "date"], ascending=[True, False], kind="stable"),
    }
    return {name: table.reindex(columns=SCHEMAS[name].names) for name, table in tables.items()}


def _collect(parts: Iterable[pd.DataFrame], rows: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """What each `review`, a position in `rows`, says, without the text; and the matches of the watch list."""
    ids, said, watch = pd.Index(rows["review_id"][rows["has_text"]]), [], []
    for remarks in parts:
        remarks = remarks.assign(review=ids.get_indexer(remarks["review_id"])).query("review >= 0")
        counted = remarks["issue"].notna() | remarks["kind"].isin(["fault", "request"])
        said.append(remarks.loc[counted, ["review", "issue", "aspect", "kind"]].drop_duplicates())
        watch.append(remarks.loc[remarks["watch"].notna(), ["review", "watch", "review_id", "start", "end", "text"]])
    facts = rows[["group", "date", "rating"]]
    matches = pd.concat(watch, ignore_index=True).join(facts, on="review").astype({"group": "str"})
    return pd.concat(said, ignore_index=True).join(facts["rating"], on="review"), matches


def _with_rates(counts: pd.DataFrame) -> pd.DataFrame:
    low, high = wilson(counts["reviews"], counts["total"])
    return counts.assign(rate=counts["reviews"] / counts["total"], rate_low=low, rate_high=high)


def _issues(voiced: pd.DataFrame, known: pd.DataFrame, aspects: pd.DataFrame, total: int) -> pd.DataFrame:
    """A problem's `gain` is its aspect's, in proportion to the complaining reviews that voice it."""
    table = known.join(voiced.groupby("issue")["rating"].agg(reviews="size", average_rating="mean"), how="inner")
    each = (aspects["gain"].where(aspects["effect_low"] > 0) / aspects["negative"]).set_axis(aspects["aspect"])
    problems = voiced[voiced["kind"].isin(["complaint", "fault"])]
    gains = problems["aspect"].map(each.astype(float)).groupby(problems["issue"]).sum(min_count=1)
    table = _with_rates(table.assign(total=total, gain=gains.reindex(table.index)))
    return table.sort_values("reviews", ascending=False, kind="stable").reset_index(names="issue")


def _by_group(voiced: pd.DataFrame, groups: pd.Series, counted: np.ndarray, fewest: int) -> pd.DataFrame:
    """Groups rank by the low end of the rate's interval, so that one review of two tops no list."""
    table = voiced.assign(group=groups.array.take(voiced["review"])).groupby(["issue", "group"]).size()
    table = table.reset_index(name="reviews").join(groups[counted].value_counts().rename("total"), on="group")
    table = _with_rates(table).astype({"group": "str"})
    ranks = table[table["total"] >= fewest].groupby("issue")["rate_low"].rank("min", ascending=False)
    return table.assign(rank=ranks).sort_values(["issue", "rank"], kind="stable")


def _by_period(voiced: pd.DataFrame, dates: pd.Series, counted: np.ndarray, unit: PeriodUnit | None) -> pd.DataFrame:
    if unit is None:
        return pd.DataFrame()
    periods = pd.Series(period_numbers(dates, unit), name="period")
    totals = periods[counted & dates.notna()].value_counts().sort_index().reset_index(name="total")
    counts = voiced.join(periods, on="review").groupby(["issue", "period"]).size().rename("reviews")
    grid = pd.DataFrame({"issue": counts.index.unique("issue")}).merge(totals, "cross")
    return label_periods(_with_rates(grid.join(counts, on=["issue", "period"]).fillna({"reviews": 0})), unit)


def _listed(said: pd.DataFrame, known: pd.DataFrame) -> pd.DataFrame:
    """By issue. What belongs to none is counted by aspect, with a null issue."""
    said = said.assign(aspect=said["aspect"].mask(said["issue"].notna(), said["issue"].map(known["aspect"])))
    rows = said.drop_duplicates(["review", "issue", "aspect"]).groupby(["issue", "aspect"], dropna=False)
    table = rows["rating"].agg(reviews="size", average_rating="mean").reset_index()
    return table.sort_values("reviews", ascending=False, kind="stable")
