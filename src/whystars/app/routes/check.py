"""The Check screen: an issue's sample with its precision, and reviews to label."""

from itertools import takewhile
from typing import Annotated, Any

from pydantic import Field

from whystars.app.check.labelling import choose_reviews
from whystars.app.check.precision import Answer, draw_sample, estimate, tally
from whystars.app.explore.filters import Filter
from whystars.app.explore.reviews import whole_reviews
from whystars.app.explore.selection import Selection
from whystars.app.routes.answering import route
from whystars.app.served import Served
from whystars.core.errors import InputError
from whystars.issues.listing import Listed

# At a precision of 0.8, this many answers give an interval of about ±0.13.
ROUND = 36
LABELS_AT_A_TIME = 30

Row = dict[str, Any]


def sample(served: Served, issue: str, more: Annotated[int, Field(ge=0, le=1)] = 0) -> Row:
    """An issue's sampled `reviews` to the end of the present round, or of the next, each with any `answer`."""
    index = served.index()
    drawn, answers = _draw(served, issue)
    judged = len(list(takewhile(lambda row: row["review_id"] in answers, drawn)))
    rounds = max(1, -(-(judged + more) // ROUND))
    with Selection(index, Filter(issue=issue)) as selection:
        reviews = whole_reviews(selection, [row["n"] for row in drawn[: rounds * ROUND]])
    return {
        "reviews": [review | {"answer": answers.get(review["review_id"])} for review in reviews],
        "has_more": len(reviews) < len(drawn),
        "figures": _figures(drawn, answers, index.issue_reviews[issue]),
    }


def judge(served: Served, issue: str, review_id: str, answer: Answer) -> Row:
    """Keep an answer, and return the issue's figures."""
    drawn, answers = _draw(served, issue)
    served.answers.give(issue, review_id, answer)
    return _figures(drawn, answers | {review_id: answer}, served.index().issue_reviews[issue])


def to_label(served: Served) -> list[Row]:
    """The next reviews to label, each with its `use` and the models' verdicts."""
    index = served.index()
    labelled = {row["review_id"] for row in served.draft().lists.labels}
    uses = choose_reviews(index, served.sampled(), labelled, LABELS_AT_A_TIME)
    with Selection(index, Filter()) as selection:
        return [review | {"use": uses[review["n"]]} for review in whole_reviews(selection, list(uses))]


def _draw(served: Served, issue: str) -> tuple[list[Row], dict[str, Answer]]:
    drawn = draw_sample(served.index(), issue)
    if not drawn:
        raise InputError(f"The results have no review under “{issue}”. Choose another issue.")
    earlier_names = served.draft().lists.issues.get(issue, Listed()).was
    return drawn, served.answers.of(issue, earlier_names)


def _figures(drawn: list[Row], answers: dict[str, Answer], reviews: int) -> Row:
    counts = tally([row["review_id"] for row in drawn], answers)
    return {
        **{answer: counts[answer] for answer in ("yes", "no", "unsure")},
        "reviews": reviews,
        "estimate": estimate(counts["yes"], counts["no"], reviews),
    }


ROUTES = [
    route("GET", "/api/sample", sample),
    route("POST", "/api/answers", judge),
    route("GET", "/api/to-label", to_label),
]
