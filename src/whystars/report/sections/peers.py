"""The group in focus against its peers: each gap, with its interval."""

from typing import Any

import pandas as pd

from whystars.report.fix_first import FEWEST_FOR_A_FINDING
from whystars.report.results import Results

MOST_ROWS = 10


def build(results: Results) -> dict[str, Any] | None:
    """The variables of peers.html, or None with no group in focus."""
    aspects, issues = results.tables["aspect_gaps"], results.tables["issue_gaps"]
    if aspects.empty and issues.empty:
        return None
    tones = results.issues.tones.reindex(issues.issue).to_numpy(object)
    return {
        "tables": {
            "Specific problems": _rows(issues[tones == "negative"], "issue"),
            "Complaints, by aspect": _rows(aspects, "aspect"),
            "Requests": _rows(issues[tones == "request"], "issue"),
            "Specific praise": _rows(issues[tones == "positive"], "issue"),
        }
    }


def _rows(gaps: pd.DataFrame, key: str) -> list[dict]:
    gaps = gaps.assign(name=gaps[key], key=key, is_clear=(gaps.gap_low > 0) | (gaps.gap_high < 0))
    gaps = gaps[gaps.is_clear | (gaps.reviews >= FEWEST_FOR_A_FINDING)]
    shown = gaps.sort_values(["is_clear", "reviews"], ascending=False).head(MOST_ROWS)
    return shown.sort_values("gap", ascending=False, kind="stable").to_dict("records")
