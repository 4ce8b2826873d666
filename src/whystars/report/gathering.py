"""One pass over the scored parts, for what the page needs and the summary tables lack."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from whystars.report.fix_first import NOT_PROBLEMS
from whystars.report.holding import Reviews, hold_reviews
from whystars.report.settings import PageLimits
from whystars.summary.periods import UNITS
from whystars.summary.settings import PeriodUnit
from whystars.summary.view import View


@dataclass(frozen=True)
class Evidence:
    """The reviews that the page may hold, drawn from `total`: those in view and their peers.

    `group_trends` has, for each `group` and `period`, its `reviews`, those of them with `problems`, its `rated` rows
    and the sum of their `stars`. `issue_trends` has the `reviews` of each `issue`, `group` and `period`, for the issues
    that changed in some group. `versions` has the held reviews' values, in their order, in each column of versions.
    `languages` counts the view's own reviews by language, the commonest first.
    """

    held: Reviews
    total: int
    group_trends: pd.DataFrame
    issue_trends: pd.DataFrame
    versions: Mapping[str, pd.Categorical]
    languages: Mapping[str, int]


def gather(
    view: View,
    parts: Iterable[Reviews],
    tables: Mapping[str, pd.DataFrame],
    unit: PeriodUnit | None,
    versions: Mapping[str, pd.Categorical],
    limits: PageLimits,
) -> Evidence:
    """`parts` yields at least one part, whose rows need only review_id, text and language. The `view` has the rest.

    `tables` are the summary tables, `unit` is their period, and `versions` has a value for each row of the view.
    """
    rows, compared = view.rows, view.compared
    # A review that is out of view has the position -1, which is this last place.
    is_wanted, has_problem = np.append(compared, False), np.zeros(len(rows) + 1, bool)
    problems = tables["issues"].issue[~tables["issues"].kind.isin(NOT_PROBLEMS)]
    changed, voiced = tables["changes"].dropna(subset=["issue", "group"]).issue.unique(), []
    is_own, languages = np.append(view.own, False), Counter[str]()

    def in_view() -> Iterator[Reviews]:
        for part in parts:
            passages = part.issue_passages
            has_problem[view.positions(passages.review_id[passages.issue.isin(problems)])] = True
            passages = passages[passages.issue.isin(changed)]
            voiced.append(passages[["issue"]].assign(review=view.positions(passages.review_id)).drop_duplicates())
            places = view.positions(part.rows.review_id)
            languages.update(part.rows.language[is_own[places]].value_counts().to_dict())
            texts = part.rows.assign(review=places)[is_wanted[places]]
            facts = rows[["rating", "date", "group"]].take(texts.review).astype({"group": "str"})
            yield replace(part, rows=texts.join(facts.set_axis(texts.index)))

    held = hold_reviews(in_view(), tables, limits)
    cells = rows.assign(period=rows.date.dt.to_period(UNITS[unit or "year"][0]), problems=has_problem[:-1])[compared]
    by_group = cells.groupby(["group", "period"], dropna=False).agg(
        reviews=("has_text", "sum"), problems=("problems", "sum"), rated=("rating", "count"), stars=("rating", "sum")
    )
    placed = pd.concat(voiced).join(cells[["group", "period"]], on="review", how="inner")
    by_issue = placed.groupby(["issue", "group", "period"]).agg(reviews=("review", "size"))
    own_versions = {column: values[held.rows.review.to_numpy()] for column, values in versions.items()}
    total = int(cells.has_text.sum())
    return Evidence(held, total, _dated(by_group), _dated(by_issue), own_versions, dict(languages.most_common()))


def _dated(counts: pd.DataFrame) -> pd.DataFrame:
    table = counts.reset_index().dropna(subset="period")
    return table.assign(group=table.group.astype("str"), period=table.period.dt.start_time)
