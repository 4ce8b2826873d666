"""What can be measured without labels: how much of the reviews the aspects cover, and whether that is slipping."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import pandas as pd

# A refit is advised when the data has grown by this factor, or when coverage falls by this share of itself.
GROWTH, DRIFT = 2.0, 0.15
FEWEST_NEW_REVIEWS = 50


@dataclass
class Coverage:
    """Running totals over reviews and their mentions."""

    reviews: int = 0
    with_mention: int = 0
    characters: int = 0
    mentioned_characters: int = 0

    def add(self, reviews: pd.DataFrame, mentions: pd.DataFrame) -> None:
        """Count these reviews and their mentions."""
        spans = mentions.drop_duplicates(["review_id", "start"])
        self.reviews += len(reviews)
        self.with_mention += spans["review_id"].nunique()
        self.characters += int(reviews["text"].str.len().sum())
        self.mentioned_characters += int((spans["end"] - spans["start"]).sum())

    @property
    def of_reviews(self) -> float:
        """The share of reviews that have a mention."""
        return self.with_mention / max(self.reviews, 1)

    @property
    def of_text(self) -> float:
        """The share of characters that lie in a mention."""
        return self.mentioned_characters / max(self.characters, 1)


def measure_coverage(
    parts: Iterable[tuple[bool, pd.DataFrame, pd.DataFrame]], aspects: Sequence[str]
) -> tuple[Coverage, Coverage, pd.Series]:
    """From (came after learning, reviews, mentions): coverage of all, of the later ones, and by aspect."""
    whole, later, by_aspect = Coverage(), Coverage(), pd.Series(0, index=list(aspects))
    for is_later, reviews, mentions in parts:
        whole.add(reviews, mentions)
        if is_later:
            later.add(reviews, mentions)
        by_aspect += mentions.groupby("aspect")["review_id"].nunique().reindex(by_aspect.index, fill_value=0)
    return whole, later, by_aspect / max(whole.reviews, 1)


def refit_advice(whole: Coverage, later: Coverage, sample_is_full: bool) -> list[str]:
    """Sentences that advise a refit, if the later reviews are covered less well or the data has outgrown the sample."""
    earlier = whole.reviews - later.reviews
    if not earlier or later.reviews < FEWEST_NEW_REVIEWS:
        return []
    advice = []
    before = (whole.mentioned_characters - later.mentioned_characters) / max(whole.characters - later.characters, 1)
    # Counting each review as one observation makes the test cautious.
    margin = 2 * math.sqrt(before * (1 - before) * (1 / earlier + 1 / later.reviews))
    if before - later.of_text > max(DRIFT * before, margin):
        advice.append(
            f"The aspects cover {later.of_text:.0%} of the text of newer reviews, against {before:.0%} of those that "
            "they were learned from. People may be talking about something new: run `whystars refit`."
        )
    if whole.reviews >= GROWTH * earlier and not sample_is_full:
        advice.append(
            f"The data has grown from {earlier:,} to {whole.reviews:,} reviews since the models were learned. "
            "`whystars refit` would learn from more of it."
        )
    return advice
