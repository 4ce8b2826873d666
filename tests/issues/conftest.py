"""A restaurant with planted issues, read by the fake encoder and teacher, beside a corpus of a few lines."""

import numpy as np
import pandas as pd
import pytest
from fakes import FakeEncoder, FakeTeacher

from whystars.issues import catalogue
from whystars.issues.model import IssueModel, Lists
from whystars.issues.readers import Readers
from whystars.issues.settings import IssueSettings
from whystars.languages import get_language

CORPUS = pd.DataFrame(
    [("praise", True, "lovely crisp salad"), ("complaint", True, "the lift was broken"), ("complaint", False, "awful")],
    columns=["kind", "specific", "text"],
)
CATALOGUE = pd.DataFrame(
    [("served cold", "dining", "complaint", text) for text in ("soup came cold", "came cold", "stone cold")]
    + [("screen broken", "devices", "fault", text) for text in ("cracked screen", "screen broken in a week")]
    + [("made ill", "harm", "complaint", text) for text in ("food poisoning", "poisoning put me in hospital")],
    columns=["name", "part", "kind", "text"],
)
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "today", "again", "twice"]
PLANTED = {
    "cold": [f"soup came cold {day}" for day in DAYS] + [f"pasta came cold at {hour}" for hour in range(10)],
    "rude": [f"rude waiter, {day}" for day in DAYS],
    "verdict": [f"awful place, {day}" for day in DAYS],
    "praise": [f"friendly host, {day}" for day in DAYS],
}
FILLER = [f"went there {day} with {who}" for day in DAYS for who in ("mum", "dad", "work", "kids")]


class Restaurant:
    """Makes passages and models. A text is one review, and `|` parts its passages."""

    planted = PLANTED

    def __init__(self):
        self.readers = Readers(FakeEncoder(128), FakeTeacher(), get_language())

    @staticmethod
    def passages(texts, kind="complaint", **columns):
        rows = [
            (f"{kind}{number}", 100 * place, 100 * place + len(part), part)
            for number, text in enumerate(texts)
            for place, part in enumerate(text.split("|"))
        ]
        table = pd.DataFrame(rows, columns=["review_id", "start", "end", "text"])
        table = table.assign(**{"kind": kind, "specific": 1.0, "aspect": None} | columns)
        return table.astype({"review_id": "str", "text": "str", "kind": "str", "aspect": "str", "start": np.int64})

    def sample(self):
        problems = self.passages([*PLANTED["cold"], *PLANTED["rude"], *PLANTED["verdict"]])
        problems.loc[problems["text"].str.contains("cold"), "aspect"] = "food"
        others = [self.passages(PLANTED["praise"], "praise"), self.passages(FILLER, None)]
        return pd.concat([problems, *others], ignore_index=True)

    def fit(self, passages=None, settings=None, growth=1.0, **lists):
        passages = self.sample() if passages is None else passages
        return IssueModel.fit(passages, Lists(**lists), self.readers, IssueSettings(**settings or {}), growth)

    def read(self, model, texts, column="issue", **columns):
        found = model.predict(self.passages(texts, **columns), self.readers).passages[column]
        return [None if pd.isna(value) else value for value in found]


@pytest.fixture(scope="module")
def restaurant():
    with pytest.MonkeyPatch.context() as patch:
        for name, table in (("passage", CORPUS), ("problem", CATALOGUE)):
            patch.setattr(catalogue, f"read_{name}s", lambda code="en", rows=table: rows.copy())
            patch.setattr(catalogue, f"{name}_vectors", lambda encoder, _, rows=table: encoder.encode([*rows.text]))
        yield Restaurant()
