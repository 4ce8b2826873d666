"""What a passage does: praise, complain, report a fault, or ask for something."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from whystars.core.tables import PASSAGE
from whystars.issues import english
from whystars.sentiment.odds import chances
from whystars.text.scan import as_arrow, as_lists

PROBLEMS = ("complaint", "fault", "request")
# Chances, by the student alone, from which a passage with no mention counts as negative or as positive.
NEGATIVE, POSITIVE = 0.55, 0.7


def add_kinds(passages: pd.DataFrame, mentions: pd.DataFrame, odds: np.ndarray) -> pd.DataFrame:
    """Add each passage's leading `aspect`, its `kind`, and whether it is `hearsay` or tells of `something_else`.

    `odds` are the student's, of every passage: a fault may concern something that is no aspect.
    """
    order = np.lexsort((-mentions["confidence"].to_numpy(), (mentions["sentiment"] != "negative").to_numpy()))
    leading = mentions[[*PASSAGE, "aspect", "sentiment"]].iloc[order].drop_duplicates(PASSAGE)
    own = passages[PASSAGE].merge(leading, "left", PASSAGE)
    negative, _, positive = chances(odds).T
    guessed = np.select([negative > NEGATIVE, positive > POSITIVE], ["negative", "positive"], "neutral")
    sentiments = np.where(own["sentiment"].isna(), guessed, own["sentiment"].to_numpy(object))
    something_else = _tells_of_something_else(passages)
    return passages.assign(
        aspect=own["aspect"].astype("str").array,
        kind=pd.array(find_kinds(passages["wording"], np.where(something_else, "negative", sentiments)), "str"),
        hearsay=_says(passages["wording"], english.HEARSAY),
        something_else=something_else,
    )


def find_kinds(wordings: pd.Series, sentiments: np.ndarray) -> np.ndarray:
    """A kind or None for each passage. Stars hide faults and requests, so those go by the wording."""
    request = _says(wordings, english.REQUEST, unless=english.ADVICE)
    fault = _says(wordings, english.FAULT, unless=english.NO_FAULT) & (sentiments != "positive")
    cases = [request, fault, sentiments == "negative", sentiments == "positive"]
    return np.array(["request", "fault", "complaint", "praise", None])[np.select(cases, range(4), 4)]


def _tells_of_something_else(passages: pd.DataFrame) -> np.ndarray:
    """The construction spans clauses, so it is sought in sentences, and marked on the clause that says what came."""
    sentence, distinct = pd.factorize(passages["sentence"])
    clauses = as_lists(as_arrow(passages["wording"], pa.string()), sentence, len(distinct))
    wordings = pd.Series(pc.binary_join(clauses, " "), dtype="str")
    found = _says(wordings, english.SOMETHING_ELSE, unless=english.NOT_OTHERWISE)
    found[found] = _says(wordings[found], english.OTHERWISE) | ~_says(wordings[found], english.AS_ASKED)
    marked = found[sentence]
    marked[marked] = _says(passages["wording"][marked], english.WHAT_CAME)
    return marked


def _says(wordings: pd.Series, pattern: str, unless: str | None = None) -> np.ndarray:
    # pandas would hand these patterns to Python's own engine, which is a hundred times slower on them.
    found = np.array(pc.match_substring_regex(as_arrow(wordings, pa.string()), pattern), bool)
    if unless:
        found[found] = ~_says(wordings[found], unless)
    return found
