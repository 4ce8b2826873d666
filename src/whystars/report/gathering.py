"""One pass over the scored parts, for what the page needs and the summary tables lack."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from whystars.report.holding import Reviews, hold_reviews
from whystars.report.settings import PageLimits
from whystars.summary.periods import UNITS
from whystars.summary.settings import PeriodUnit
from whystars.summary.view import View

PROBLEM_KINDS = ["complaint", "fault"]


@dataclass(frozen=True)
class Evidence:
    """The reviews that the page may hold, drawn from `total`: those in view and their peers.

    `group_trends` has, for each `group` and `period`, its `reviews`, those of them with `problems`, its `rated` rows
    and the sum of their `stars`. `versions` has the held reviews' values, by id, in each column of version_changes.
    """

    held: Reviews
    total: int
    group_trends: pd.DataFrame
    versions: Mapping[str, pd.Series] = field(default_factory=dict)


def gather(
    view: View,
    parts: Iterable[Reviews],
    tables: Mapping[str, pd.DataFrame],
    unit: PeriodUnit | None,
    limits: PageLimits,
) -> Evidence:
    """`parts` yields at least one part, whose rows need only review_id and text: the `view` has the rest."""
    rows = view.rows if view.compared.all() else view.rows[view.compared]
    # An index of objects builds its hash table once, which keeps the pass linear.
    ids = pd.Index(rows.review_id[rows.has_text], dtype=object)
    has_problem = np.zeros(len(rows), bool)

    def in_view() -> Iterator[Reviews]:
        for part in parts:
            troubled = part.remarks.review_id[part.remarks.kind.isin(PROBLEM_KINDS)]
            places = ids.get_indexer(troubled.astype(object))
            has_problem[places[places >= 0]] = True
            places = ids.get_indexer(part.rows.review_id.astype(object))
            facts = rows[["rating", "date", "group"]].iloc[places[places >= 0]].astype({"group": "str"})
            texts = part.rows[places >= 0]
            yield replace(part, rows=texts.join(facts.set_axis(texts.index)))

    held = hold_reviews(in_view(), tables, limits)
    return Evidence(held, len(ids), _group_trends(rows, has_problem, unit or "year"))


def _group_trends(rows: pd.DataFrame, has_problem: np.ndarray, unit: PeriodUnit) -> pd.DataFrame:
    cells = rows.assign(period=rows.date.dt.to_period(UNITS[unit][0]), problems=has_problem)
    table = cells.groupby(["group", "period"], dropna=False).agg(
        reviews=("has_text", "sum"), problems=("problems", "sum"), rated=("rating", "count"), stars=("rating", "sum")
    )
    table = table.reset_index().dropna(subset="period")
    return table.assign(group=table.group.astype("str"), period=table.period.dt.start_time)
