"""The group in focus against its peers: each gap, with its interval."""

from typing import Any

import pandas as pd

from whystars.report.results import FEWEST_FOR_A_FINDING, Results

MOST_ROWS = 10


def build(results: Results) -> dict[str, Any] | None:
    aspects, issues = results.tables["aspect_gaps"], results.tables["issue_gaps"]
    if aspects.empty and issues.empty:
        return None
    is_problem = issues.issue.isin(results.problems.issue)
    return {
        "tables": {
            "Complaints, by aspect": _rows(aspects, "aspect"),
            "Specific problems": _rows(issues[is_problem], "issue"),
            "Specific praise": _rows(issues[issues.issue.isin(results.praise.issue)], "issue"),
        }
    }


def _rows(gaps: pd.DataFrame, key: str) -> list[dict]:
    gaps = gaps.assign(name=gaps[key], is_clear=(gaps.gap_low > 0) | (gaps.gap_high < 0))
    gaps = gaps[gaps.is_clear | (gaps.reviews >= FEWEST_FOR_A_FINDING)]
    shown = gaps.sort_values(["is_clear", "reviews"], ascending=False).head(MOST_ROWS)
    return shown.sort_values("gap", ascending=False, kind="stable").to_dict("records")
