"""The tables of issues: how many reviews voice each, where and when, and the lists that stars would hide."""

import numpy as np
import pandas as pd
import pyarrow as pa

from whystars.summary.gaps import find_gaps
from whystars.summary.issue_effects import estimate_issue_effects
from whystars.summary.periods import label_periods, period_numbers, wilson
from whystars.summary.schemas import GAP, estimates, of_type
from whystars.summary.settings import PeriodUnit
from whystars.summary.view import View
from whystars.summary.voices import Voices

_ISSUE, _REVIEWS = of_type(pa.string(), "issue"), of_type(pa.int64(), "reviews")
_RATE = _REVIEWS + of_type(pa.int64(), "total") + estimates("rate")
_LISTED = pa.schema(_ISSUE + of_type(pa.string(), "aspect") + _REVIEWS + of_type(pa.float64(), "average_rating"))
SCHEMAS = {
    "issues": pa.schema(
        _ISSUE
        + of_type(pa.string(), "aspect", "kind")
        + _RATE
        + of_type(pa.float64(), "average_rating")
        + estimates("gain", "effect")
        + of_type(pa.string(), "parent")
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


def count_issues(view: View, voices: Voices, unit: PeriodUnit | None, fewest: int) -> dict[str, pd.DataFrame]:
    """The tables of SCHEMAS. Without a `unit` there are no periods, and a group needs `fewest` reviews to rank."""
    rows, has_text = view.rows, view.rows["has_text"].to_numpy()
    own, compared = view.own & has_text, view.compared & has_text
    mine = voices.of(own)
    counts = pd.Series(rows["rating"].to_numpy()[mine["review"]]).groupby(mine["issue"].to_numpy())
    issues = voices.known.join(counts.agg(reviews="size", average_rating="mean"), how="inner")
    issues = _with_rates(issues.assign(total=own.sum())).join(estimate_issue_effects(view, voices))
    numbered = {
        "issue_groups": _by_group(voices.of(compared), rows["group"], compared, fewest),
        "issue_periods": _by_period(mine, rows["date"], own, unit),
        "issue_gaps": find_gaps(voices.voiced, "issue", own, compared & ~own),
    }
    loose, watch = (
        table[own[table["review"]]].join(rows[["group", "date", "rating"]], on="review")
        for table in (voices.loose, voices.watch)
    )
    names = voices.known["issue"].array
    tables = {name: t.assign(issue=names.take(t["issue"])) if len(t) else t for name, t in numbered.items()} | {
        "issues": issues.sort_values("reviews", ascending=False, kind="stable"),
        "faults": _listed(issues, loose, "fault"),
        "requests": _listed(issues, loose, "request"),
        "watch": watch.sort_values(["watch", "date"], ascending=[True, False], kind="stable").astype({"group": "str"}),
    }
    return {name: table.reindex(columns=SCHEMAS[name].names) for name, table in tables.items()}


def _with_rates(counts: pd.DataFrame) -> pd.DataFrame:
    low, high = wilson(counts["reviews"], counts["total"])
    return counts.assign(rate=counts["reviews"] / counts["total"], rate_low=low, rate_high=high)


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


def _listed(issues: pd.DataFrame, loose: pd.DataFrame, kind: str) -> pd.DataFrame:
    """The issues of a kind. What belongs to none of them is counted by aspect, with a null issue."""
    by_aspect = loose[loose["kind"] == kind].groupby("aspect", dropna=False)["rating"]
    rest = by_aspect.agg(reviews="size", average_rating="mean").reset_index()
    table = pd.concat([issues[issues["kind"] == kind], rest], ignore_index=True)
    return table.sort_values("reviews", ascending=False, kind="stable")
