"""The passages on which a user says what belongs to an issue."""

from collections.abc import Sequence
from typing import Any

from whystars.app.explore.index import Index, as_records
from whystars.app.explore.selection import Found
from whystars.languages.language import Language
from whystars.text.passages import split_passages

PAGE = 12

Row = dict[str, Any]


def passages_of_issues(index: Index, issues: Sequence[str], surest_first: bool, skip: int = 0) -> list[Row]:
    """The next PAGE distinct texts in any of these issues, each with the row number `n` of a review that has it."""
    marks = ", ".join("?" * len(issues)) or "NULL"
    return index.rows(
        f"""SELECT text[start + 1 : stop] AS text, min(n) AS n, min(language) AS language
        FROM issue_passages JOIN reviews USING (n)
        WHERE issue IN ({marks}) GROUP BY 1
        ORDER BY max(confidence) {"DESC" if surest_first else "ASC"}, hash(min(n)), 1 LIMIT {PAGE} OFFSET ?""",
        *issues,
        skip,
    )


def near_misses(index: Index, issues: Sequence[str], found: Found, skip: int = 0) -> list[Row]:
    """The next PAGE texts that a search found, closest first, from reviews that are in none of these issues."""
    marks = ", ".join("?" * len(issues)) or "NULL"
    with index.cursor() as cursor:
        cursor.register("alike", found.alike)
        answer = cursor.execute(
            f"""SELECT text[start + 1 : stop] AS text, min(n) AS n, min(language) AS language
            FROM alike JOIN reviews USING (n)
            WHERE n NOT IN (SELECT n FROM review_issues WHERE issue IN ({marks})) GROUP BY 1
            ORDER BY max(likeness) DESC, 1 LIMIT {PAGE} OFFSET ?""",
            [*issues, skip],
        )
        return as_records(answer)


def passages_of_reviews(index: Index, numbers: Sequence[int], language: Language) -> list[Row]:
    """Every passage of these reviews, also those in which no model found anything: `n, start, end, text`."""
    split = split_passages(index.texts(numbers), language)
    spans = zip(split.review.tolist(), split.start.tolist(), split.end.tolist(), split.cut(), strict=True)
    return [{"n": numbers[review], "start": start, "end": end, "text": text} for review, start, end, text in spans]
