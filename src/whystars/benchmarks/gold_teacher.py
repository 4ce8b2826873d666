"""A stand-in for a language model that is never wrong: it answers from the gold labels of training sentences."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from whystars.core.tables import SENTIMENTS
from whystars.llm.excerpts import Excerpts
from whystars.llm.questions import Answer, Question

KINDS = {"negative": "complaint", "positive": "praise"}


class GoldAsker:
    """An `Asker` that knows only the reviews of `gold`, which has `review_id, aspect, sentiment`.

    The labels are of whole sentences, and the questions are about clauses. A linear model of the same labels says
    which clauses bear a label, and which side each takes in a conflict. Other aspects only give the kind.
    """

    def __init__(self, reviews: pd.DataFrame, gold: pd.DataFrame, passages: pd.DataFrame, aspects: list[str]) -> None:
        passages = passages[passages["review_id"].isin(reviews["review_id"])].reset_index(drop=True)
        words = TfidfVectorizer(sublinear_tf=True).fit(reviews["text"])
        sentences, clauses = words.transform(reviews["text"]), words.transform(passages["text"])

        def chance(column: str, label: str) -> np.ndarray:
            has_it = reviews["review_id"].isin(gold.loc[gold[column] == label, "review_id"])
            return LogisticRegression(C=10, solver="liblinear").fit(sentences, has_it).predict_proba(clauses)[:, 1]

        about = {aspect: chance("aspect", aspect) for aspect in gold["aspect"].unique()}
        sides = {side: chance("sentiment", side) for side in SENTIMENTS}
        said: list[dict[str, str]] = [{} for _ in range(len(passages))]
        clauses_of = passages.groupby("review_id").indices
        for label in gold[gold["review_id"].isin(list(clauses_of))].itertuples():
            rows = clauses_of[label.review_id]
            for row in rows[about[label.aspect][rows] >= min(0.5, about[label.aspect][rows].max())]:
                leaning = "positive" if sides["positive"][row] > sides["negative"][row] else "negative"
                said[row][label.aspect] = leaning if label.sentiment == "conflict" else label.sentiment
        shown = Excerpts.of(reviews).in_context(passages)
        self._answers = {str(passage): _answer(own, aspects) for passage, own in zip(shown, said, strict=True)}

    def ask(self, questions: Sequence[Question]) -> list[Answer | None]:
        """The gold answers. A passage of any other review gets none."""
        return [self._answers.get(str(question.data)) for question in questions]


def _answer(opinions: dict[str, str], aspects: list[str]) -> Answer:
    return {
        "opinions": [{"aspect": name, "sentiment": side} for name, side in opinions.items() if name in aspects],
        "kind": next((kind for side, kind in KINDS.items() if side in opinions.values()), "none"),
    }
