"""Specific problems and requests in two levels, what fits none of them, and the watch list."""

from typing import Any

import numpy as np

from whystars.report.results import Results

UNFOLDED, MOST_UNNAMED = 10, 6
MOST_WATCHED, MOST_MATCHES = 30, 12
SPARK_WIDTH, SPARK_HEIGHT = 96, 22


def build(results: Results) -> dict[str, Any] | None:
    """The variables of issues.html, or None if there is nothing to list."""
    tables, issues = results.tables, results.issues
    watched = [
        {"name": name, "reviews": own.review_id.nunique(), "matches": own.head(MOST_MATCHES).to_dict("records")}
        for name, own in tables["watch"].drop_duplicates(["watch", "review_id"]).groupby("watch")
    ]
    unnamed = {
        kind: table[table.issue.isna()].head(MOST_UNNAMED).to_dict("records")
        for kind, table in (("fault", tables["faults"]), ("request", tables["requests"]))
    }
    if not (issues.problems or issues.requests or watched or any(unnamed.values())):
        return None
    totals = tables["period_totals"].set_index("period").reviews.reindex(results.periods.index).fillna(0).to_numpy()
    return {
        "problems": issues.problems,
        "requests": issues.requests,
        "unfolded": UNFOLDED,
        "sparks": {name: _spark(row["counts"], totals) for name, row in issues.by_name.items() if len(totals)},
        "spark_size": (SPARK_WIDTH, SPARK_HEIGHT),
        "has_effects": tables["issues"].effect.notna().any(),
        "unnamed": unnamed,
        "watched": sorted(watched, key=lambda thing: -thing["reviews"])[:MOST_WATCHED],
        "all_watched": len(watched),
    }


def _spark(counts: list[int], totals: np.ndarray) -> str:
    """An SVG path with a column for each period's share. One review in a quiet period makes no peak."""
    shares = counts / np.maximum(totals, max(totals.mean() / 2, 1))
    heights, step = SPARK_HEIGHT * shares / (shares.max() or 1), SPARK_WIDTH / len(shares)
    columns = [(at * step, height) for at, height in enumerate(heights) if height]
    return "".join(f"M{x:.1f} {SPARK_HEIGHT}v-{height:.1f}h{0.75 * step:.1f}V{SPARK_HEIGHT}z" for x, height in columns)
