"""Passages as the language model gets to see them: masked, bounded, and with a little of what stands around them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from whystars.core.escalation import text_keys
from whystars.llm.masking import masked_part
from whystars.text.markup import plain

LONGEST_PASSAGE, BEFORE, AFTER = 600, 160, 80
# One passage in so many is kept from all teaching, so that the second opinion has a fair sample.
RESERVED = 5


@dataclass(frozen=True)
class Excerpts:
    """`reviews` maps ids to texts. Passages are rows with `review_id, start, end`, and perhaps a `field`."""

    reviews: pd.Series

    @classmethod
    def of(cls, reviews: pd.DataFrame) -> "Excerpts":
        """From a table with `review_id, text`."""
        return cls(reviews.set_index("review_id")["text"])

    def texts(self, passages: pd.DataFrame) -> list[str]:
        """Each passage alone."""
        return [shown["passage"] for shown in self.in_context(passages)]

    def in_context(self, passages: pd.DataFrame) -> list[dict[str, str]]:
        """Each `passage`, with those of its `field`, the text `before` and the text `after` that it has."""
        shown = []
        for row in passages.reindex(columns=["review_id", "start", "end", "field"]).itertuples():
            text, end = self.reviews[row.review_id], min(row.end, row.start + LONGEST_PASSAGE)
            parts = {
                "field": row.field if pd.notna(row.field) else "",
                "before": masked_part(text, max(row.start - BEFORE, 0), row.start),
                "passage": masked_part(text, row.start, end),
                "after": masked_part(text, end, end + AFTER),
            }
            said = {name: plain(part) for name, part in parts.items()}
            shown.append(
                {name: part for name, part in said.items() if name == "passage" or any(map(str.isalnum, part))}
            )
        return shown


def is_reserved(passages: pd.DataFrame) -> np.ndarray:
    """Whether each passage belongs to the second opinion. It goes by the text, so no copy of one is taught either."""
    return text_keys(passages["text"]) % RESERVED == 0


def lots(passages: pd.DataFrame, seed: int) -> np.ndarray:
    """A random number between 0 and 1 for each passage, which stays the same whatever else is in the table."""
    return (text_keys([f"{seed} {text}" for text in passages["text"].tolist()]) + 1.0) / (2**63 + 2**12)
