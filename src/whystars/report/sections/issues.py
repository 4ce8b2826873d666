"""Specific problems, each opening to its quotes and groups; then faults, requests, the watch list and themes."""

from typing import Any

import pandas as pd

from whystars.report.results import FEWEST_FOR_A_FINDING, Results

SHOWN, MOST_ISSUES, MOST_GROUPS = 12, 100, 15
MOST_LISTED, MOST_MATCHES, MOST_THEMES = 8, 200, 10


def build(results: Results) -> dict[str, Any] | None:
    tables, problems = results.tables, results.problems.head(MOST_ISSUES).to_dict("records")
    ranked = tables["issue_groups"].dropna(subset="rank")
    for problem in problems:
        own = ranked[ranked.issue == problem["issue"]] if len(tables["group_totals"]) > 1 else ranked[:0]
        problem["groups"] = own.head(MOST_GROUPS).to_dict("records")
        problem["quotes"] = results.examples_of(problem["issue"])
    watched = [
        {
            "name": name,
            "reviews": own.review_id.nunique(),
            "count": len(own),
            "matches": own.head(MOST_MATCHES).to_dict("records"),
        }
        for name, own in tables["watch"].groupby("watch")
    ]
    lists = {kind: _listed(results, tables[f"{kind}s"], kind) for kind in ("fault", "request")}
    if not (problems or watched or len(tables["themes"]) or any(lists.values())):
        return None
    return {
        "problems": problems,
        "shown": SHOWN,
        "widest": max((problem["reviews"] for problem in problems), default=1),
        "has_gains": results.problems.gain.notna().any(),
        "lists": lists,
        "watched": watched,
        "themes": tables["themes"].head(MOST_THEMES).to_dict("records"),
    }


def _listed(results: Results, table: pd.DataFrame, kind: str) -> list[dict]:
    """Named things come before the rest, which is counted by aspect."""
    named, rest = table[table.issue.notna() & (table.reviews >= FEWEST_FOR_A_FINDING)], table[table.issue.isna()]
    rows = pd.concat([named.head(MOST_LISTED), rest.head(MOST_LISTED // 2)]).to_dict("records")
    return [row | {"quotes": results.examples_of(row["issue"], kind, row["aspect"])} for row in rows]
