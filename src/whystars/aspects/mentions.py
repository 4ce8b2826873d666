"""From passages to mentions: one row for each aspect that a passage is about, with the word that shows it."""

import numpy as np
import pandas as pd
import pyarrow as pa

from whystars.aspects.segmenter import Segmenter
from whystars.aspects.settings import SegmentSettings
from whystars.languages.language import Language
from whystars.text.scan import Tokens, as_arrow
from whystars.text.terms import match_terms

CANDIDATE = SegmentSettings.candidate


def find_mentions(
    passages: pd.DataFrame, probabilities: np.ndarray, segmenter: Segmenter, details: dict
) -> pd.DataFrame:
    """The candidates among the segmenter's `probabilities`.

    Sentiment has the last word on the doubtful ones, and is asked about `thing`.
    """
    tokens, probabilities = Tokens.of_lists(passages["tokens"]), probabilities.copy()
    _inherit(passages, tokens, probabilities, segmenter.vectors.language)
    rows, columns = np.nonzero(probabilities > CANDIDATE)
    targets = _targets(passages, tokens, segmenter, details).reindex(rows * len(segmenter.aspects) + columns)
    return (
        passages[["review_id", "sentence", "start", "end", "text"]]
        .iloc[rows]
        .reset_index(drop=True)
        .assign(
            aspect=pd.array(segmenter.aspects, "str").take(columns),
            confidence=probabilities[rows, columns].astype(float).round(3),
            subaspect=targets["subaspect"].astype("str").array,
            target_start=targets["start"].astype("Int64").array,
            target_end=targets["end"].astype("Int64").array,
            thing=pd.array(segmenter.things, "str").take(columns),
        )
    )


def _targets(passages: pd.DataFrame, tokens: Tokens, segmenter: Segmenter, details: dict) -> pd.DataFrame:
    """By passage × aspects + aspect: the span of the noun of highest affinity, and the first sub-aspect named."""
    lexicon, vectors = segmenter.lexicon, segmenter.vectors
    is_thing = np.array(list(map(vectors.language.is_noun, lexicon.terms)))
    is_thing[: len(vectors.words)] |= vectors.topical
    term, first, last = match_terms(tokens, lexicon.index)
    match, aspect = np.nonzero(((lexicon.affinity >= SegmentSettings.target_affinity) & is_thing[:, None])[term])

    spelled = [word.replace(" ", "_") for word in [*vectors.spellings, *lexicon.terms[len(vectors.words) :]]]
    subaspects = np.full(lexicon.affinity.shape, None)
    for column, name in enumerate(segmenter.aspects):
        parts = details.get(name, {}).get("subaspects", {})
        owners = {word.replace(" ", "_"): part for part, words in parts.items() for word in words}
        subaspects[:, column] = list(map(owners.get, spelled))
    starts, ends = (as_arrow(passages[name], pa.list_(pa.int64())).flatten() for name in ("token_starts", "token_ends"))
    nouns = pd.DataFrame(
        {"start": starts.to_numpy()[first[match]], "end": ends.to_numpy()[last[match]]},
        tokens.row[first[match]] * len(segmenter.aspects) + aspect,
    ).assign(subaspect=subaspects[term[match], aspect])
    return nouns.iloc[np.argsort(-lexicon.affinity[term[match], aspect], kind="stable")].groupby(level=0).first()


def _inherit(passages: pd.DataFrame, tokens: Tokens, probabilities: np.ndarray, language: Language) -> None:
    """A verdict with no subject is about what came just before: `The pizza was large, but it was cold.`"""
    review, sentence = pd.factorize(passages["review_id"])[0], passages["sentence"].to_numpy()
    found = probabilities.max(1, initial=0) > 0.5
    verdict = tokens.any(bool) & ~tokens.any(language.is_noun) & ~found
    rows = np.flatnonzero(verdict[1:] & found[:-1] & (review[1:] == review[:-1])) + 1
    links = language.contrasts | language.joiners
    for row, text in zip(rows.tolist(), passages["text"].iloc[rows].tolist(), strict=True):
        opening = next((word for word, _, _ in language.find_words(text) if word not in links), "")
        points_back = opening in language.back_references
        if points_back or (sentence[row] == sentence[row - 1] and opening not in language.subjects):
            aspect = probabilities[row - 1].argmax()
            probabilities[row, aspect] = min(probabilities[row - 1, aspect], SegmentSettings.inherited_confidence)
