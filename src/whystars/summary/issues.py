"""The tables of issues: how many reviews voice each, where and when, and the lists that stars would hide."""

import numpy as np
import pandas as pd
import pyarrow as pa

from whystars.summary.gaps import find_gaps
from whystars.summary.intervals import wilson
from whystars.summary.issue_effects import estimate_issue_effects
from whystars.summary.periods import label_periods, period_numbers
from whystars.summary.schemas import GAP, estimates, of_type
from whystars.summary.settings import GROUPS, PeriodUnit, SummarySettings
from whystars.summary.standouts import against_others, stands_out
from whystars.summary.view import View
from whystars.summary.voices import FAILINGS, Voices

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
        + [("priority", pa.int64()), ("main_group", pa.string())]
    ),
    "subissues": pa.schema(
        _ISSUE + of_type(pa.string(), "subissue") + _REVIEWS + of_type(pa.float64(), "average_rating")
    ),
    "issue_groups": pa.schema(
        _ISSUE
        + of_type(pa.string(), "group")
        + _RATE
        + of_type(pa.int64(), "rank", "other_reviews", "other_total")
        + of_type(pa.float64(), "other_rate", "excess")
        + of_type(pa.bool_(), "stands_out")
    ),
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
    view: View, voices: Voices, unit: PeriodUnit | None, settings: SummarySettings
) -> dict[str, pd.DataFrame]:
    """The tables of SCHEMAS. Without a `unit` there are no periods."""
    rows, has_text = view.rows, view.rows["has_text"].to_numpy()
    own, compared = view.own & has_text, view.compared & has_text
    mine = voices.of(own)
    issues = voices.known.join(_counts(mine, rows, ["issue"]), how="inner")
    issues = _with_rates(issues.assign(total=own.sum())).join(estimate_issue_effects(view, voices))
    by_group = _by_group(voices.of(compared), rows["group"], compared, settings)
    issues = issues.assign(priority=_priorities(issues), main_group=_main_groups(by_group, view.focus))
    subissues = _counts(voices.detailed[own[voices.detailed["review"]]], rows, ["issue", "subissue"]).reset_index()
    numbered = {
        "subissues": subissues.sort_values(["issue", "reviews"], ascending=[True, False], kind="stable"),
        "issue_groups": by_group,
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


def with_changed_groups(tables: dict[str, pd.DataFrame]) -> pd.DataFrame:
    """The table of issues, in which one with no `main_group` takes the group whose change it accounts for.

    A problem that began lately in one branch need not stand out there over the whole span.
    """
    issues, cells = tables["issues"], tables["issue_groups"]
    changes = tables.get("changes", pd.DataFrame()).reindex(columns=["group", "issues"]).dropna()
    moved = {(issue, str(group)) for group, causes in changes.itertuples(index=False) for issue in causes}
    leading = cells.sort_values("excess", ascending=False, kind="stable").drop_duplicates("issue")
    found = {issue: group for issue, group in leading[["issue", "group"]].to_numpy() if (issue, group) in moved}
    return issues.assign(main_group=issues["main_group"].astype(object).fillna(issues["issue"].map(found)))


def _with_rates(counts: pd.DataFrame) -> pd.DataFrame:
    low, high = wilson(counts["reviews"], counts["total"])
    return counts.assign(rate=counts["reviews"] / counts["total"], rate_low=low, rate_high=high)


def _counts(voiced: pd.DataFrame, rows: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    rated = voiced.assign(rating=rows["rating"].to_numpy()[voiced["review"]])
    return rated.groupby(by)["rating"].agg(reviews="size", average_rating="mean")


def _priorities(issues: pd.DataFrame) -> pd.Series:
    """What to fix first: problems by their gain, those with a clear one ahead, and without ratings by their reviews."""
    problems = issues[issues["kind"].isin(FAILINGS) & (issues["reviews"] >= GROUPS.fewest_cases)]
    order = problems.sort_values(["gain", "likely_gain", "reviews"], ascending=False, kind="stable").index
    return pd.Series(range(1, len(order) + 1), order)


def _main_groups(by_group: pd.DataFrame, focus: str | None) -> pd.Series:
    """The group with the largest excess of each issue. With a focus, no other group is named."""
    cells = by_group[by_group["stands_out"] & (focus is None or by_group["group"] == focus)]
    return cells.sort_values("excess", ascending=False, kind="stable").groupby("issue")["group"].first()


def _by_group(voiced: pd.DataFrame, groups: pd.Series, counted: np.ndarray, settings: SummarySettings) -> pd.DataFrame:
    """Groups rank by the low end of the rate's interval, so that one review of two tops no list."""
    sizes = groups[counted].value_counts().rename("total")
    table = voiced.assign(group=groups.array.take(voiced["review"])).groupby(["issue", "group"]).size()
    table = _with_rates(table.reset_index(name="reviews").join(sizes, on="group")).astype({"group": "str"})
    is_ranked = table["total"] >= settings.min_group_reviews
    table["rank"] = table[is_ranked].groupby("issue")["rate_low"].rank("min", ascending=False)

    hits, tests = table["reviews"], table["issue"].nunique() * np.count_nonzero(sizes)
    all_hits = hits.groupby(table["issue"]).transform("sum")
    others = against_others(hits, table["total"], all_hits, sizes.sum(), tests, settings.false_discovery_rate)
    table = table.join(others).assign(stands_out=stands_out(hits, others))
    return table.sort_values(["issue", "rank"], kind="stable")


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
