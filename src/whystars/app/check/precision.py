"""How many of an issue's reviews really voice it, estimated from a random sample that the user judges."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from math import ceil, floor, sqrt
from typing import Literal

from whystars.app.explore.index import Index

Answer = Literal["yes", "no", "unsure"]
Z = 1.959964  # of a 95% interval
LARGEST_SAMPLE = 1000


@dataclass(frozen=True)
class Estimate:
    """An issue's precision and its corrected count of reviews, each as the value and its 95% interval."""

    precision: tuple[float, float, float]
    count: tuple[int, int, int]


def draw_sample(index: Index, issue: str) -> list[dict]:
    """The issue's reviews in a random order, as `n` and `review_id`.

    The order lasts as long as the issue has the same reviews. Once it has learned from the answers, those reviews
    are right by construction, and it takes a fresh draw to measure it fairly.
    """
    return index.rows(
        f"""WITH members AS (SELECT n, review_id FROM review_issues JOIN reviews USING (n) WHERE issue = ?)
        SELECT n, review_id FROM members
        ORDER BY md5(review_id || (SELECT bit_xor(md5_number(review_id)) FROM members)), n LIMIT {LARGEST_SAMPLE}""",
        issue,
    )


def tally(sample: Sequence[str], answers: Mapping[str, Answer]) -> Counter[str]:
    """The answers from the start of the sample up to its first open review. Later ones were not drawn at random."""
    return Counter(answers[review] for review in takewhile(answers.__contains__, sample))


def estimate(yes: int, no: int, reviews: int) -> Estimate | None:
    """Wilson's interval for a sample drawn without replacement from `reviews`. None before the first answer."""
    judged = yes + no
    if not judged:
        return None
    share = yes / judged
    # The correction for a finite population: the interval closes as the sample nears all of the reviews.
    spread = Z**2 / judged * (reviews - judged) / max(reviews - 1, 1)
    centre = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    # The reviews that were judged are certain.
    low, high = max(centre - half, yes / reviews), min(centre + half, 1 - no / reviews)
    count = round(share * reviews), floor(round(low * reviews, 6)), ceil(round(high * reviews, 6))
    return Estimate((share, low, high), count)
