"""The first screen: what to fix and where, what changed, what people ask for, and what they love."""

from typing import Any

import pandas as pd

from whystars.reading.limits import THIN_BELOW
from whystars.report.fix_first import FEWEST_FOR_A_FINDING, Row
from whystars.report.results import Results
from whystars.report.sections.groups import find_standouts

MOST_PROBLEMS, MOST_FINDINGS, MOST_CHANGES, MOST_STANDOUTS = 6, 3, 2, 2


def build(results: Results) -> dict[str, Any]:
    """The variables of overview.html. Aspects stand in where no specific problem was found."""
    aspects, changes = results.aspects, results.changes
    problems = _common(results.issues.problems)[:MOST_PROBLEMS]
    disliked = aspects[aspects.negative >= FEWEST_FOR_A_FINDING].sort_values("negative", ascending=False, kind="stable")
    liked = aspects[(aspects.positive >= FEWEST_FOR_A_FINDING) & (aspects.positive >= 2 * aspects.negative)]
    return {
        "problems": problems,
        "by_stars": bool(problems) and problems[0]["is_clear"],
        "disliked": (disliked if results.costly.empty else results.costly).head(MOST_FINDINGS).to_dict("records"),
        "harmless": _harmless(disliked, results.costly, results.issues.problems)[:1],
        "changes": _news(changes)[:MOST_CHANGES],
        "all_changes": len(changes),
        "themes": results.themes[:1],
        "requests": _common(results.issues.requests)[:MOST_FINDINGS],
        "watched": results.tables["watch"].groupby("watch").review_id.nunique().sort_values(ascending=False).to_dict(),
        "loved": liked.nlargest(MOST_FINDINGS, "positive").to_dict("records"),
        "gaps": _gaps(results),
        "standouts": _standouts(results, problems),
        "thin": results.figures["reviews"] < THIN_BELOW,
        "warnings": results.summaries["lrr"]["notices"] + results.summaries["evaluate"]["notices"],
    }


def _common(issues: list[Row]) -> list[Row]:
    return [issue for issue in issues if issue["reviews"] >= FEWEST_FOR_A_FINDING]


def _news(changes: list[Row]) -> list[Row]:
    """One change of each figure. Those that still hold come first, and among them the surest."""
    latest_end = max((change["end"] for change in changes if "end" in change), default=None)

    def place(change: Row) -> tuple[bool, bool, float]:
        return change.get("end", latest_end) != latest_end, "column" in change, change["q_value"]

    news: dict[str, Row] = {}
    for change in sorted(changes, key=place):
        news.setdefault(str(change["filters"]), change)
    return list(news.values())


def _standouts(results: Results, problems: list[Row]) -> list[Row]:
    """What stands out in the groups that the first `problems` do not name already."""
    if results.figures["focus"]:
        return []
    found = find_standouts(results)
    named = [problem["where"]["group"] for problem in problems if problem["where"]]
    found = found[~found.group.isin(named)].drop_duplicates("group").drop_duplicates(["issue", "aspect"])
    return found.head(MOST_STANDOUTS).to_dict("records")


def _gaps(results: Results) -> list[Row]:
    """What the group in focus hears most clearly more often than its peers."""
    issues, aspects = results.tables["issue_gaps"], results.tables["aspect_gaps"]
    problems = [problem["issue"] for problem in results.issues.problems]
    gaps = pd.concat([issues[issues.issue.isin(problems)].head(2), aspects.head(1)])
    return gaps[(gaps.gap_low > 0) & (gaps.reviews >= FEWEST_FOR_A_FINDING)].to_dict("records")


def _harmless(disliked: pd.DataFrame, costly: pd.DataFrame, problems: list[Row]) -> list[Row]:
    """A common complaint with no costly problem, and an unclear effect of at best half the costliest aspect's."""
    if costly.empty:
        return []
    common = disliked.head(2 * MOST_FINDINGS)
    common = common[~common.aspect.isin([problem["aspect"] for problem in problems if problem["is_clear"]])]
    return common[~common.drives & ~common.thin & (common.effect_high < costly.effect.iloc[0] / 2)].to_dict("records")
