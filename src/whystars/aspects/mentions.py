"""From passages to mentions: one row for each aspect that a passage is about, with the word that shows it."""

import numpy as np
import pandas as pd

from whystars.aspects.lexicon import Encode, match_terms
from whystars.aspects.segmenter import Segmenter
from whystars.text import english
from whystars.text.words import find_words

COLUMNS = ["review_id", "sentence", "start", "end", "text", "aspect", "confidence"]
COLUMNS += ["subaspect", "target_start", "target_end", "thing"]
TARGET_AFFINITY = 0.38
CANDIDATE, INHERITED_CONFIDENCE = 0.35, 0.6


def find_mentions(passages: pd.DataFrame, segmenter: Segmenter, details: dict, encode: Encode) -> pd.DataFrame:
    """The candidates. Sentiment has the last word on the doubtful ones, and is asked about `thing`."""
    probabilities = segmenter.predict_proba(passages, encode)
    _inherit(passages, probabilities)
    lexicon = segmenter.lexicon
    subaspects = {
        (aspect, word.replace(" ", "_")): name
        for aspect, detail in details.items()
        for name, words in detail["subaspects"].items()
        for word in words
    }
    spelled = dict(zip(segmenter.vectors.words, segmenter.vectors.spellings, strict=True))
    found, columns = np.nonzero(probabilities > CANDIDATE)
    rows = []
    for passage, row, column in zip(passages.iloc[found].itertuples(), found, columns, strict=True):
        aspect = segmenter.aspects[column]
        nouns = [
            (lexicon.affinity[term, column], lexicon.terms[term], passage.token_starts[first], passage.token_ends[last])
            for term, first, last in match_terms(passage.tokens, lexicon.index)
            if lexicon.affinity[term, column] >= TARGET_AFFINITY and _is_thing(lexicon.terms[term], segmenter)
        ]
        _, _, start, end = max(nouns, default=(0, "", None, None))
        keys = ((aspect, spelled.get(term, term).replace(" ", "_")) for _, term, _, _ in sorted(nouns, reverse=True))
        subaspect = next((subaspects[key] for key in keys if key in subaspects), None)
        place = passage.review_id, passage.sentence, passage.start, passage.end, passage.text
        confidence = round(float(probabilities[row, column]), 3)
        rows.append((*place, aspect, confidence, subaspect, start, end, segmenter.things[column]))
    return pd.DataFrame(rows, columns=COLUMNS).astype({"target_start": "Int64", "target_end": "Int64"})


def _is_thing(term: str, segmenter: Segmenter) -> bool:
    row = segmenter.vectors.index.get(term)
    return english.is_noun(term) or (row is not None and bool(segmenter.vectors.topical[row]))


def _inherit(passages: pd.DataFrame, probabilities: np.ndarray) -> None:
    """A verdict with no subject is about what came just before: `The pizza was large, but it was cold.`"""
    review, sentence = passages["review_id"].to_numpy(), passages["sentence"].to_numpy()
    texts, tokens = passages["text"].tolist(), passages["tokens"].tolist()
    found = probabilities.max(1, initial=0) > 0.5
    for row in np.flatnonzero(~found[1:] & found[:-1] & (review[1:] == review[:-1])) + 1:
        if not len(tokens[row]) or any(map(english.is_noun, tokens[row])):
            continue
        words = [word for word, _, _ in find_words(texts[row]) if word not in english.CONTRASTS | english.JOINERS]
        points_back = words[0] in english.BACK_REFERENCES
        if points_back or (sentence[row] == sentence[row - 1] and words[0] not in english.SUBJECTS):
            aspect = probabilities[row - 1].argmax()
            probabilities[row, aspect] = min(probabilities[row - 1, aspect], INHERITED_CONFIDENCE)
