"""The order of specific problems, and where each is concentrated. The terminal and the page both ask here."""

import math
from collections.abc import Iterable
from typing import Any

# One or two reviews make no finding.
FEWEST_FOR_A_FINDING = 3
NOT_PROBLEMS = ("praise", "request")

Row = dict[str, Any]


def rank_problems(issues: Iterable[Row]) -> list[Row]:
    """The problems among rows of the `issues` table, by `priority`. Those without one follow, the commonest first."""

    def place(row: Row) -> tuple[float, int, str]:
        priority = row.get("priority")
        return math.inf if priority is None or math.isnan(priority) else priority, -row["reviews"], row["issue"]

    return sorted((row for row in issues if row["kind"] not in NOT_PROBLEMS), key=place)


def concentration_word(hits: int, all_hits: int) -> str:
    """The word before the name of a group that has `hits` of an issue's `all_hits` reviews."""
    return "all" if hits == all_hits else "mostly" if 2 * hits > all_hits else "notably"
