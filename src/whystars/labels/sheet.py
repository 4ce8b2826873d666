"""The sheet that `whystars label` writes: reviews worth labelling, with the model's answers to correct."""

import numpy as np
import pandas as pd

from whystars.core.escalation import text_keys
from whystars.labels.files import LEARN, MEASURE
from whystars.sentiment.verdicts import verdict_names

# The share that is drawn at random. Only those reviews can measure accuracy fairly.
RANDOM_SHARE = 1 / 3
# A review with no mention may hide an aspect that the model misses.
SILENT_DOUBT = 0.4
# Doubt counts for less as a review grows, since labelling it takes longer.
QUICK_CHARACTERS = 200


def choose_sheet(reviews: pd.DataFrame, mentions: pd.DataFrame, count: int) -> pd.DataFrame:
    """A row for each aspect of `count` reviews, or one with no aspect. Both uses are mixed, so any start is fair."""
    reviews = reviews[["review_id", "text"]].assign(lot=text_keys("sheet" + reviews["review_id"])).sort_values("lot")
    random = round(RANDOM_SHARE * min(count, len(reviews)))
    others = reviews.iloc[random:].drop_duplicates("text")
    doubtful = _most_doubtful(others, mentions[mentions["review_id"].isin(others["review_id"])])[: count - random]
    chosen = [reviews.iloc[:random].assign(use=MEASURE), others.loc[doubtful].assign(use=LEARN)]
    table = pd.concat(part.assign(place=np.arange(len(part)) / max(len(part), 1)) for part in chosen)
    answers = verdict_names(mentions, ["review_id", "aspect"]).reset_index(name="sentiment")
    sheet = table.sort_values("place", kind="stable").merge(answers, "left", "review_id")
    return sheet[["review_id", "text", "aspect", "sentiment", "use"]]


def _most_doubtful(reviews: pd.DataFrame, mentions: pd.DataFrame) -> pd.Index:
    """Aspects take turns, so that rare ones get their labels too."""
    sureness = mentions["confidence"] * mentions["score"].abs().where(mentions["sentiment"] != "neutral", 0.5)
    worst = mentions.assign(doubt=1 - sureness).sort_values("doubt").groupby("review_id")[["aspect", "doubt"]].last()
    table = reviews.join(worst, on="review_id").fillna({"aspect": "", "doubt": SILENT_DOUBT})
    table["doubt"] /= np.sqrt((table["text"].str.len() / QUICK_CHARACTERS).clip(1))
    turns = table.sort_values("doubt", ascending=False, kind="stable").groupby("aspect").cumcount()
    return turns.sort_values(kind="stable").index
