"""Giving each candidate mention the opinion of its passage, or of its own part of a passage that takes both sides."""

import re
from functools import cache

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from whystars.core.tables import MENTIONS, PASSAGE
from whystars.languages.language import MARKS, Language
from whystars.pretrained.protocols import Teacher
from whystars.sentiment.model import SentimentModel
from whystars.sentiment.odds import ODDS, with_verdicts
from whystars.sentiment.settings import SentimentSettings

COLUMNS = [*MENTIONS.names, *ODDS, "request", "fault"]


def judge(candidates: pd.DataFrame, passages: pd.DataFrame, model: SentimentModel, teacher: Teacher) -> pd.DataFrame:
    """Every row that `find_mentions` gave, with its verdict. `passages` have their opinions."""
    inherited = [name for name in ("fold", "field", "mixed", "request", "fault", *ODDS) if name in passages]
    mentions = candidates.merge(passages[[*PASSAGE, *inherited]], "left", PASSAGE).set_axis(candidates.index)
    odds = mentions[ODDS].to_numpy(np.float32, copy=True)
    rows = np.flatnonzero((mentions["mixed"] > 0.5) & mentions["target_start"].notna())
    if len(rows):
        mixed = mentions.iloc[rows]
        places = zip(mixed["text"], mixed["target_start"] - mixed["start"], strict=True)
        texts = [_part_at(text, place, model.student.grams.language) for text, place in places]
        parts = model.read_parts(mixed[["fold"]].assign(text=texts), teacher)
        is_opinion = (parts["sentiment"] != "neutral").to_numpy()
        odds[rows[is_opinion]] = parts[ODDS].to_numpy()[is_opinion]
    missing = [name for name in ("field", "issue", "judged_by") if name not in mentions]
    return with_verdicts(mentions.assign(**dict.fromkeys(missing, pd.Series(dtype="str"))), odds)


def annotate(candidates: pd.DataFrame, passages: pd.DataFrame, model: SentimentModel, teacher: Teacher) -> pd.DataFrame:
    """The candidates that hold, as rows of the mentions table with their ODDS."""
    mentions, settings = judge(candidates, passages, model, teacher), SentimentSettings
    about = logit(mentions["confidence"].to_numpy(float).clip(0.001, 0.999))
    evidence = settings.opinion_evidence * (mentions["opinion_odds"].clip(-2, 4.5) - settings.usual_opinion)
    mentions["confidence"] = expit(about + evidence).round(3)
    mentions = mentions[mentions["confidence"] >= 0.5]
    # In `we ordered soup, and the bread was stale` the first clause only leads up to the opinion.
    polar = mentions["sentiment"] != "neutral"
    has_opinion = polar.groupby([mentions["sentence"], mentions["aspect"]]).transform("any")
    return mentions.loc[polar | ~has_opinion, COLUMNS].reset_index(drop=True)


def _part_at(text: str, place: int, language: Language) -> str:
    """The stretch around a place, between the nearest pauses or conjunctions."""
    cuts = [cut.span() for cut in _cuts(language).finditer(text)]
    if not language.is_english:
        marks = ((mark, chunk) for chunk in re.finditer(r"\S+", text) for mark in language.words_and_marks(chunk[0]))
        cuts += [(chunk.start() + start, chunk.start() + end) for (name, start, end), chunk in marks if name in MARKS]
    start = max((end for _, end in cuts if end <= place), default=0)
    end = min((start for start, _ in cuts if start > place), default=len(text))
    return text[start:end].strip()


@cache
def _cuts(language: Language) -> re.Pattern[str]:
    conjunctions = "|".join(map(re.escape, sorted(language.contrasts | language.joiners)))
    return re.compile(rf"[,;.!|](?!\d)|\s(?:{conjunctions})\s", re.IGNORECASE)
