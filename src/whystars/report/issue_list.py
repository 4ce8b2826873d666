"""The issues as the page lists them: ranked, in two levels, each with its groups, trend and quotes."""

from collections import defaultdict
from collections.abc import Mapping

import pandas as pd

from whystars.report.fix_first import Row, concentration_word, excess, has_clear_gain, rank_problems
from whystars.report.holding import Reviews
from whystars.report.quotes import issue_quotes

MOST_PROBLEMS, MOST_OTHERS, MOST_PARTS = 100, 40, 8
TONES = {"praise": "positive", "request": "request"}


class IssueList:
    """`problems`, `requests` and `praise` hold top-level rows of the `issues` table, and `by_name` their parts too.

    A row gains its `parts`, `tone`, `quotes`, `counts` in each of the `periods`, whether its gain `is_clear`, and
    `where`: the row of `groups` in which it is concentrated, or None. `groups` is the table `issue_groups`, with the
    `excess` of each row and the issue's reviews `elsewhere`, among `everyone` who is compared.
    """

    def __init__(self, tables: Mapping[str, pd.DataFrame], held: Reviews, everyone: int, periods: pd.DataFrame) -> None:
        issues = tables["issues"].sort_values(["reviews", "issue"], ascending=[False, True])
        self.tones = issues.kind.map(TONES).fillna("negative").set_axis(issues.issue)
        rows = issues.to_dict("records")
        problems, top = rank_problems(rows), [row for row in rows if pd.isna(row["parent"])]
        self.all_problems = len(problems)
        self.problems = problems[:MOST_PROBLEMS]
        self.requests = [row for row in top if row["kind"] == "request"][:MOST_OTHERS]
        self.praise = [row for row in top if row["kind"] == "praise"][:MOST_OTHERS]

        parts = defaultdict(list)
        for row in rows:
            parts[row["parent"]].append(row)
        self.by_name: dict[str, Row] = {}
        for row in [*self.problems, *self.requests, *self.praise]:
            self.by_name |= {listed["issue"]: listed for listed in [row, *parts[row["issue"]][:MOST_PARTS]]}

        self.groups = _groups(tables, everyone)
        places = self.groups[self.groups.excess > 0].sort_values("excess", kind="stable")
        where = {row["issue"]: row for row in places.to_dict("records")} if tables["issue_gaps"].empty else {}
        quotes = issue_quotes(held, self.tones.loc[list(self.by_name)])
        counts = tables["issue_periods"].pivot(index="issue", columns="period", values="reviews")
        counts = counts.reindex(index=list(self.by_name), columns=periods.index).fillna(0).astype(int)
        for name, row in self.by_name.items():
            place = where.get(name)
            row |= {
                "parts": parts[name][:MOST_PARTS],
                "tone": self.tones[name],
                "quotes": quotes.get(name, []),
                "counts": counts.loc[name].tolist(),
                "is_clear": has_clear_gain(row),
                "where": place and place | {"word": concentration_word(place["reviews"], row["reviews"])},
            }


def _groups(tables: Mapping[str, pd.DataFrame], everyone: int) -> pd.DataFrame:
    groups, gaps = tables["issue_groups"], tables["issue_gaps"].set_index("issue")
    voices = tables["issues"].set_index("issue").reviews if gaps.empty else gaps.reviews + gaps.peer_reviews
    in_all = voices.reindex(groups.issue).to_numpy(int)
    surplus = excess(groups.reviews, groups.total, in_all, everyone, len(tables["group_totals"]))
    return groups.assign(excess=surplus, elsewhere=in_all - groups.reviews)
