"""Every real stage on its empty and one-row cases, in this process and with fake pretrained models.

A seed deals out the kinds of each trait, so that every kind occurs, in a new company for each seed. To try other
companies: `WHYSTARS_TEST_SEED=1 pytest tests/workspace/test_degenerate_input.py`.
"""

import os
import random
import shutil

import numpy as np
import pandas as pd
import pytest
from fakes import FakeEncoder, FakeTeacher

import whystars
from whystars.core import fingerprints
from whystars.pretrained import models
from whystars.runner.graph import read_stages
from whystars.workspace.plan import Request
from whystars.workspace.update import update

pytestmark = pytest.mark.slow

ROWS = 60
THINGS, VERDICTS = ("soup", "pizza", "waiter", "table", "price"), ("great", "cold", "lovely", "rude", "clean", "slow")
TEXTS = {
    "identical complaints": lambda _: "The soup was cold and the waiter was rude to us.",
    "no opinion": lambda row: f"We had the {THINGS[row % 5]} there on day {row} of the trip.",
    "one opinion": lambda row: f"We had the {THINGS[row % 5]} on day {row}." if row else "The soup was cold.",
    "only praise": lambda row: f"The {THINGS[row % 5]} was great when we came on day {row}.",
    "one word": lambda row: VERDICTS[row % 6].title(),
    "varied": lambda row: f"The {THINGS[row % 5]} was {VERDICTS[row % 6]}. We came here on day {row}.",
}
RATINGS = {"none": None, "one": lambda row: None if row else 2, "equal": lambda _: 5, "varied": lambda row: row % 5 + 1}
DATES = {
    "none": None,
    "one": lambda row: None if row else "2025-01-15",
    "equal": lambda _: "2025-01-15",
    "varied": lambda row: f"2025-{row % 12 + 1:02}-15",
}
GROUPS = {
    "none": None,
    "one": lambda _: "North",
    "tiny": lambda row: "North" if row < 3 else "South",
    "each": "g{}".format,
}
LISTS = {
    "discovered": {},
    "one aspect": {"aspects.yaml": b"soup: [soup, cold]\n"},
    "unsaid things": {
        "aspects.yaml": b"soup: [soup, cold]\nparking: [valet]\n",
        "issues.yaml": b"no parking: [valet lost the car]\n",
        "watch.yaml": b"mice: [saw a mouse]\n",
    },
}
SAMPLES = {"all": {}, "no effort": {"effort": 0}, "one review": {"sample.reviews": 1}}
TRAITS = (TEXTS, RATINGS, DATES, GROUPS, LISTS, SAMPLES)
CASES = 6


def deal(seed):
    shuffler = random.Random(seed)
    hands = [shuffler.sample((list(kinds) * CASES)[:CASES], CASES) for kinds in TRAITS]
    return list(zip(*hands, strict=True))


# These two crashed release 0.1.0.
KNOWN = [
    ("identical complaints", "varied", "varied", "none", "discovered", "all"),
    ("only praise", "varied", "varied", "tiny", "one aspect", "all"),
]


class RememberingEncoder(FakeEncoder):
    """Every case has the shipped corpus encoded, more than once."""

    vectors = {}

    def encode(self, texts):
        new = list(set(texts) - self.vectors.keys())
        self.vectors.update(zip(new, super().encode(new), strict=True))
        return np.array([self.vectors[text] for text in texts], np.float32).reshape(-1, self.dimensions)


@pytest.fixture
def analyze(tmp_path, toy_package, monkeypatch, run_stages):
    """Make a request of a workspace, and run its stages from `first` on. Returns the results."""
    model, root = str(toy_package.parent / "model"), tmp_path / "workspace"
    monkeypatch.setitem(models.ENCODERS, model, lambda *_: RememberingEncoder())
    monkeypatch.setitem(models.TEACHERS, model, lambda *_: FakeTeacher())
    # The package does not change between the cases, so it is parsed once.
    monkeypatch.setattr(fingerprints, "forget_sources", lambda: None)
    quick = {f"pretrained.{role}": model for role in ("encoder", "teacher", "trained")}
    quick |= {"discovery.wordnet": False, "topics.epochs": 1, "score.workers": 1}

    def call(first, settings, **request):
        def build(workspace):
            stages = read_stages(root)
            for name in list(stages)[list(stages).index(first) :]:
                for output in stages[name].get("outs", ()):
                    if isinstance(output, str):  # The others persist.
                        shutil.rmtree(root / output, ignore_errors=True)
            run_stages(root, first, "publish")
            workspace.unfinished.unlink()

        update(root, Request(settings=quick | settings, **request), build)
        return whystars.load(root)

    return call


def check(results):
    """What the tables promise, however little they hold."""
    texts, mentions = results.reviews.set_index("review_id").text, results.mentions
    assert len(texts) + len(results.skipped) == ROWS
    assert [texts[row.review_id][row.start : row.end] for row in mentions.itertuples()] == mentions.text.tolist()
    assert set(mentions.aspect) <= set(results.aspects.aspect)
    assert mentions.score.between(-1, 1).all()
    assert mentions.confidence.between(0, 1).all()
    assert results.report.stat().st_size
    assert "review" in repr(results)


@pytest.mark.parametrize("case", KNOWN + deal(int(os.environ.get("WHYSTARS_TEST_SEED", 0))), ids=", ".join)
def test_every_stage_finishes_or_says_what_the_input_lacks(analyze, tmp_path, case):
    text, rating, date, group, lists, sample = (kinds[name] for kinds, name in zip(TRAITS, case, strict=True))
    makers = {"id": "r{}".format, "text": text, "rating": rating, "date": date, "group": group}
    columns = {name: list(map(make, range(ROWS))) for name, make in makers.items() if make}
    pd.DataFrame(columns).to_csv(tmp_path / "reviews.csv", index=False)
    settings = sample | {f"read.{name}": name for name in columns}
    try:
        results = analyze("prepare", settings, files=[tmp_path / "reviews.csv"], edits=lists)
    except whystars.InputError as refusal:
        # Only discovery may find too little to go on, and the way out is the user's own list.
        assert not lists or "no words" in str(refusal), refusal
        assert "--aspects" in str(refusal) or "whystars inspect" in str(refusal)
        return
    check(results)
    results.export(tmp_path / "all.xlsx")
    for texts in ([], [""], ["..."], ["Soup"], [text(0)]):
        assert set(results.score(texts).review_id) <= {"0"}

    check(analyze("summarize", {"view.where": ["review_id=r0"]}))
    if case[3] in ("tiny", "each"):
        check(analyze("summarize", {"view.where": [], "view.focus": group(0)}))
