"""The issues as the page lists them: ranked, each with its parts, groups, trend and quotes."""

from collections.abc import Mapping

import pandas as pd

from whystars.report.fix_first import Row, concentration_word, rank_problems
from whystars.report.holding import Reviews
from whystars.report.quotes import issue_quotes

MOST_PROBLEMS, MOST_OTHERS, MOST_PARTS = 100, 40, 8
TONES = {"praise": "positive", "request": "request"}


def tones_of(kinds: pd.Series) -> pd.Series:
    """The class that colours each kind of remark."""
    return kinds.map(TONES).fillna("negative").astype("str")


class IssueList:
    """`problems`, `requests` and `praise` hold rows of the `issues` table in the page's order, and `by_name` all three.

    A row gains its `parts` from `subissues`, its `tone`, `quotes` from the `held` reviews, `counts` in each of the
    `periods`, whether its gain `is_clear`, and `where`: its main group's row of `issue_groups`, or None.
    """

    def __init__(self, tables: Mapping[str, pd.DataFrame], held: Reviews, periods: pd.DataFrame) -> None:
        issues = tables["issues"].sort_values(["reviews", "issue"], ascending=[False, True])
        self.tones = tones_of(issues.kind).set_axis(issues.issue)
        rows = issues.to_dict("records")
        problems = rank_problems(rows)
        self.all_problems = len(problems)
        self.problems = problems[:MOST_PROBLEMS]
        self.requests = [row for row in rows if row["kind"] == "request"][:MOST_OTHERS]
        self.praise = [row for row in rows if row["kind"] == "praise"][:MOST_OTHERS]
        self.by_name: dict[str, Row] = {row["issue"]: row for row in [*self.problems, *self.requests, *self.praise]}

        parts = tables["subissues"].sort_values("reviews", ascending=False, kind="stable").to_dict("records")
        mains = tables["issue_groups"].merge(issues[["issue", "main_group"]].rename(columns={"main_group": "group"}))
        # With a group in focus, every count is that group's.
        where = {row["issue"]: row for row in mains.to_dict("records")} if tables["issue_gaps"].empty else {}
        quotes = issue_quotes(held, self.tones.loc[list(self.by_name)])
        counts = tables["issue_periods"].pivot(index="issue", columns="period", values="reviews")
        counts = counts.reindex(index=list(self.by_name), columns=periods.index).fillna(0).astype(int)
        for (name, row), trend in zip(self.by_name.items(), counts.to_numpy().tolist(), strict=True):
            place = where.get(name)
            row |= {
                "parts": [part for part in parts if part["issue"] == name][:MOST_PARTS],
                "tone": self.tones[name],
                "quotes": quotes.get(name, []),
                "counts": trend,
                "is_clear": row["gain"] > 0,
                "where": place and place | {"word": concentration_word(place["reviews"], row["reviews"])},
            }
