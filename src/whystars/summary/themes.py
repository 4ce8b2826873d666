"""Emerging themes: problems that recent reviews voice far more often than earlier ones did."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import bdtrc

from whystars.summary.changes import Shift, find_shifts, q_values
from whystars.summary.series import ISSUE_RATE, NONE, Panel, Said
from whystars.summary.settings import THEMES
from whystars.summary.view import View
from whystars.summary.voices import PROBLEMS

SCHEMA = pa.schema(
    [
        ("theme", pa.string()),
        ("gist", pa.string()),
        *((name, pa.int64()) for name in ("reviews", "total", "reviews_before", "total_before")),
        ("quotes", pa.list_(pa.string())),
    ]
)


@dataclass(frozen=True)
class Texts:
    """Where themes get their words. `passages` and `remarks` yield the parts of `issue_passages` and `remarks` anew.

    `later` marks the view's rows that came in files after learning. `group` takes passages and their review ids, and
    returns the `row`, `name` and `confidence` of those that fall into groups.
    """

    passages: Callable[[], Iterable[pd.DataFrame]]
    remarks: Callable[[], Iterable[pd.DataFrame]]
    later: np.ndarray
    group: Callable[[list[str], list[str]], pd.DataFrame]


def find_themes(said: Said, texts: Texts, dated: tuple[Panel, list[Shift]] | None, rate: float) -> pd.DataFrame:
    """Rows of SCHEMA, the largest first: known issues that have grown, and groups of new remarks that have no issue.

    `dated` is the panel of periods and its shifts. Where dates cannot tell, later files stand against the learned ones.
    """
    view = said.view
    undated = view.rows["date"].isna().to_numpy()
    rows = _grown(*dated, texts, rate) if dated else []
    if texts.later.any() and (dated is None or dated[0].width < 2 or undated[texts.later].mean() > 0.5):
        panel = Panel(said, texts.later.astype(float))
        issues = [series for series in said.series if series.measure == ISSUE_RATE]
        rows += _grown(panel, find_shifts(panel, issues, rate), texts, rate)
    if texts.later.any():
        rows += _unheard_of(view, texts, rate)
    table = pd.DataFrame(rows, columns=SCHEMA.names).drop_duplicates("gist")
    return table.sort_values("reviews", ascending=False, kind="stable")


def _grown(panel: Panel, shifts: list[Shift], texts: Texts, rate: float) -> list[dict[str, Any]]:
    """Problems whose last shift, across groups, is a steep rise in the latter half of the steps or of the reviews."""
    said, sizes, grown = panel.said, panel.texts.sum(0), {}
    for shift in shifts:
        if shift.series.measure != ISSUE_RATE or shift.stratum != NONE or shift.end < panel.width or shift.luck > rate:
            continue
        is_recent = 2 * shift.start >= panel.width - 1 or 2 * sizes[shift.start :].sum() <= sizes.sum()
        is_steep = shift.levels.after >= THEMES.smallest_ratio * shift.levels.before
        cases = panel.sums(shift.series)[1].sum(0)
        now, before = slice(shift.start, None), slice(shift.first, shift.start)
        if is_recent and is_steep and said.tone(shift.series) < 0 and cases[now].sum() >= THEMES.fewest_reviews:
            counts = [int(values[steps].sum()) for steps in (now, before) for values in (cases, sizes)]
            grown[said.names(shift.series)[1]] = shift.start, counts
    if not grown:
        return []
    step = np.r_[np.where(panel.counted, panel.cells % panel.width, NONE), NONE]
    starts, best = {issue: start for issue, (start, _) in grown.items()}, []
    for part in texts.passages():
        part = part[part["issue"].isin(list(grown))]
        recent = part[step[said.view.positions(part["review_id"])] >= part["issue"].map(starts).to_numpy(int)]
        best.append(_surest(recent, "issue"))
    quotes = _surest(pd.concat(best), "issue").groupby("issue")["text"].agg(list)
    # A sub-issue that is most of its parent's rise tells the same story more exactly.
    parents = said.voices.known.set_index("issue")["parent"]
    told = set()
    for issue, (_, counts) in grown.items():
        if (parent := parents[issue]) in grown:
            told.add(parent if 2 * counts[0] > grown[parent][1][0] else issue)
    return [_row(str(issue), grown[issue][1], quotes.get(issue, [])) for issue in grown if issue not in told]


def _unheard_of(view: View, texts: Texts, rate: float) -> list[dict[str, Any]]:
    """Group the newest problems without an issue, of later files and of the learned ones, and keep what has grown."""
    dates, own = view.rows["date"], view.own & view.rows["has_text"].to_numpy()
    # A backlog that was added late is no news.
    later = texts.later & ~(dates < dates[own & ~texts.later].quantile(0.01)).to_numpy()
    if not (own & later).any() or not (own & ~later).any():
        return []
    newest_first = np.lexsort((np.arange(len(own)), dates.to_numpy().astype(np.int64)))[::-1]
    ages = [np.full(len(own) + 1, np.inf) for _ in range(2)]
    for age, side in zip(ages, (own & later, own & ~later), strict=True):
        age[newest_first[side[newest_first]]] = np.arange(side.sum())
    (now, total), (before, total_before) = (
        _newest(view, texts.remarks(), age, most)
        for age, most in zip(ages, (THEMES.later_remarks, THEMES.learned_remarks), strict=True)
    )
    if now["review_id"].nunique() < THEMES.fewest_reviews:
        return []
    both = pd.concat([now.assign(is_new=True), before.assign(is_new=False)], ignore_index=True)
    found = texts.group(both["text"].tolist(), both["review_id"].tolist()).astype({"row": int}).join(both, on="row")
    voiced = found.drop_duplicates(["name", "review_id"]).groupby("name")["is_new"]
    new, old = voiced.sum().astype(int), voiced.size() - voiced.sum().astype(int)
    # Given a group's reviews in all, the later ones are binomial if nothing changed.
    chances = bdtrc(new.to_numpy() - 1, (new + old).to_numpy(), total / (total + total_before))
    is_large = (new >= THEMES.fewest_reviews) & (new / total >= THEMES.smallest_ratio * old / total_before)
    quotes = _surest(found[found["is_new"]], "name").groupby("name")["text"].agg(list)
    names = new.index[is_large & (q_values(chances) <= rate)]
    return [_row(name, [new[name], total, old[name], total_before], quotes[name]) for name in names]


def _newest(view: View, parts: Iterable[pd.DataFrame], age: np.ndarray, most: int) -> tuple[pd.DataFrame, int]:
    """At most `most` problems without an issue, from the reviews of least `age`, and how many reviews that covers."""
    kept = pd.DataFrame()
    for part in parts:
        part = part.loc[part["issue"].isna() & part["kind"].isin(PROBLEMS), ["review_id", "text"]]
        part = part.assign(age=age[view.positions(part["review_id"])])
        kept = pd.concat([kept, part[np.isfinite(part["age"])]]).sort_values("age", kind="stable").head(most + 1)
    reviews = max(int(kept["age"].iloc[-1]), 1) if len(kept) > most else int(np.isfinite(age).sum())
    return kept[kept["age"] < reviews], reviews


def _surest(passages: pd.DataFrame, key: str) -> pd.DataFrame:
    ranked = passages.sort_values("confidence", ascending=False, kind="stable")
    return ranked.drop_duplicates([key, "review_id"]).drop_duplicates([key, "text"]).groupby(key).head(THEMES.quotes)


def _row(name: str, counts: list[int], quotes: list[str]) -> dict[str, Any]:
    gist = "_".join(name.casefold().split())
    return dict(zip(SCHEMA.names, [name, gist, *counts, quotes], strict=True))
