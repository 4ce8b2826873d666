"""Emerging themes: problems that recent reviews voice far more often than earlier ones did."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import bdtrc

from whystars.summary.changes import Shift, find_shifts
from whystars.summary.intervals import q_values
from whystars.summary.periods import label_periods
from whystars.summary.schemas import of_type
from whystars.summary.series import ISSUE_RATE, NONE, Panel, Said
from whystars.summary.settings import THEMES, PeriodUnit
from whystars.summary.view import View
from whystars.summary.voices import FAILINGS

SCHEMA = pa.schema(
    of_type(pa.string(), "theme", "gist")
    + of_type(pa.int64(), "reviews", "total", "reviews_before", "total_before")
    + [("quotes", pa.list_(pa.string())), ("since", pa.timestamp("us")), ("issue", pa.string())]
    + of_type(pa.list_(pa.string()), "review_ids")
)


@dataclass(frozen=True)
class Texts:
    """Where themes get their words. `passages` and `remarks` yield the parts of `issue_passages` and `remarks` anew.

    `later` marks the view's rows that came in files after learning. `group` takes remarks, and returns those that
    fall into groups, with their `theme` and `confidence`.
    """

    passages: Callable[[], Iterable[pd.DataFrame]]
    remarks: Callable[[], Iterable[pd.DataFrame]]
    later: np.ndarray
    group: Callable[[pd.DataFrame], pd.DataFrame]


class _Counts(NamedTuple):
    reviews: int
    total: int
    reviews_before: int
    total_before: int


def find_themes(
    said: Said, texts: Texts, dated: tuple[Panel, list[Shift]] | None, unit: PeriodUnit | None, rate: float
) -> pd.DataFrame:
    """Rows of SCHEMA, the largest first: known issues that have grown, and groups of new remarks that have no issue.

    `dated` is the panel of periods, in `unit`, and its shifts. Only where dates cannot tell do later files stand
    against the learned ones.
    """
    view, later, rows = said.view, texts.later, []
    dates = view.rows["date"]
    if dated and unit:
        panel = dated[0]
        starts = label_periods(pd.DataFrame({"period": panel.values[panel.firsts]}), unit)["period"]
        rows += _grown(*dated, starts, texts, rate)
    if later.any():
        if dates.nunique() > 1 and min(dates[later].notna().mean(), dates[~later].notna().mean()) > 0.5:
            # The issues cover all up to the last day that was learned from, a few stray dates aside.
            since = dates[~later].quantile(0.99).normalize() + pd.Timedelta(days=1)
            rows += _unheard_of(view, texts, (dates >= since).to_numpy(), (dates < since).to_numpy(), since, rate)
        else:
            panel = Panel(said, later.astype(float))
            shifts = find_shifts(panel, [series for series in said.series if series.measure == ISSUE_RATE], rate)
            rows += _grown(panel, shifts, pd.Series(pd.NaT, range(panel.width)), texts, rate)
            rows += _unheard_of(view, texts, later, ~later, pd.NaT, rate)
    table = pd.DataFrame(rows, columns=SCHEMA.names).drop_duplicates("gist")
    return table.sort_values("reviews", ascending=False, kind="stable")


def _grown(panel: Panel, shifts: list[Shift], starts: pd.Series, texts: Texts, rate: float) -> list[dict[str, Any]]:
    """Problems whose last shift, across groups, is a steep rise in the latter half of the steps or of the reviews."""
    said, sizes, grown = panel.said, panel.texts.sum(0), {}
    for shift in shifts:
        if shift.series.measure != ISSUE_RATE or shift.stratum != NONE or shift.end < panel.width or shift.luck > rate:
            continue
        is_recent = 2 * shift.start >= panel.width - 1 or 2 * sizes[shift.start :].sum() <= sizes.sum()
        is_steep = shift.levels.after >= THEMES.smallest_ratio * shift.levels.before
        cases = panel.sums(shift.series)[1].sum(0)
        sides = slice(shift.start, None), slice(shift.first, shift.start)
        counts = _Counts(*(int(values[steps].sum()) for steps in sides for values in (cases, sizes)))
        if is_recent and is_steep and said.tone(shift.series) < 0 and counts.reviews >= THEMES.fewest_reviews:
            grown[str(said.names(shift.series)[1])] = shift.start, counts
    if not grown:
        return []
    # The last entry is for reviews that are out of view.
    steps = np.r_[np.where(panel.counted, panel.cells % panel.width, NONE), NONE]
    firsts, kept = {issue: start for issue, (start, _) in grown.items()}, pd.DataFrame()
    for part in texts.passages():
        part = part[part["issue"].isin(list(grown))]
        recent = part[steps[said.view.positions(part["review_id"])] >= part["issue"].map(firsts).to_numpy(int)]
        kept = _surest(pd.concat([kept, recent]), "issue")
    return [
        _row(issue, counts, kept[kept["issue"] == issue]) | {"issue": issue, "since": starts[start]}
        for issue, (start, counts) in grown.items()
    ]


def _unheard_of(
    view: View, texts: Texts, newer: np.ndarray, older: np.ndarray, since: pd.Timestamp, rate: float
) -> list[dict[str, Any]]:
    """Group the problems without an issue, of the `newer` and the `older` rows together, and keep what has grown."""
    own = view.own & view.rows["has_text"].to_numpy()
    if not (own & newer).any() or not (own & older).any():
        return []
    now, total = _newest(view, texts.remarks(), own & newer, THEMES.newer_remarks)
    if now["review_id"].nunique() < THEMES.fewest_reviews:
        return []
    enough = min(THEMES.older_remarks, THEMES.older_for_each * len(now))
    before, total_before = _newest(view, texts.remarks(), own & older, enough)
    found = texts.group(pd.concat([now.assign(is_new=True), before.assign(is_new=False)], ignore_index=True))
    voiced = found.drop_duplicates(["theme", "review_id"]).groupby("theme")["is_new"]
    new = voiced.sum().astype(int)
    old = voiced.size() - new
    # Given a group's reviews in all, the newer ones are binomial if nothing changed.
    chances = bdtrc(new.to_numpy() - 1, (new + old).to_numpy(), total / (total + total_before))
    is_large = (new >= THEMES.fewest_reviews) & (new / total >= THEMES.smallest_ratio * old / total_before)
    kept = _surest(found[found["is_new"]], "theme")
    return [
        _row(name, _Counts(new[name], total, old[name], total_before), kept[kept["theme"] == name]) | {"since": since}
        for name in new.index[is_large & (q_values(chances) <= rate)]
    ]


def _newest(view: View, parts: Iterable[pd.DataFrame], side: np.ndarray, most: int) -> tuple[pd.DataFrame, int]:
    """At most `most` problems without an issue, from the newest reviews of a `side`, and how many reviews that is."""
    newest_first = np.argsort(view.rows["date"].to_numpy().astype(np.int64), kind="stable")[::-1]
    age, kept = np.full(len(side) + 1, np.inf), pd.DataFrame()
    age[newest_first[side[newest_first]]] = np.arange(side.sum())
    for part in parts:
        part = part[part["issue"].isna() & part["kind"].isin([*FAILINGS, "request"])]
        part = part.assign(age=age[view.positions(part["review_id"])])
        kept = pd.concat([kept, part[np.isfinite(part["age"])]]).sort_values("age", kind="stable").head(most + 1)
    reviews = max(int(kept["age"].iloc[-1]), 1) if len(kept) > most else int(side.sum())
    return kept[kept["age"] < reviews], reviews


def _surest(passages: pd.DataFrame, key: str) -> pd.DataFrame:
    """For each value of `key`, a bounded number of reviews with their surest passage, the surest first."""
    ranked = passages.sort_values("confidence", ascending=False, kind="stable")
    return ranked.drop_duplicates([key, "review_id"]).groupby(key).head(THEMES.most_ids)


def _row(name: str, counts: _Counts, passages: pd.DataFrame) -> dict[str, Any]:
    quotes = passages["text"].drop_duplicates().head(THEMES.quotes).tolist()
    row = {"theme": name, "gist": "_".join(name.casefold().split()), "quotes": quotes}
    return row | counts._asdict() | {"review_ids": passages["review_id"].tolist()}
