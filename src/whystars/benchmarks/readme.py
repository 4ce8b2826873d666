"""The README's table: `whystars run` with its defaults on public reviews, beside the baseline."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import pandas as pd

from whystars.aspects.listing import Seeds, write_aspects
from whystars.benchmarks import planted, speed, tripadvisor
from whystars.benchmarks.baseline import Baseline, plain_effects
from whystars.benchmarks.registry import fetch
from whystars.benchmarks.semeval import Labelled
from whystars.benchmarks.timing import time_run
from whystars.core.layout import Layout
from whystars.core.progress import logger

PLANTED_REVIEWS = 3000
# The baseline would need hours for all the hotels' reviews.
TIMED_REVIEWS = 200
HEADERS = ["", "whystars", "MiniLM and a sentiment pipeline"]
# Each row's wording, and the forms of its two figures. † marks data that defaults were chosen on.
ROWS = {
    "restaurants: aspect F1": ("The right aspect, in SemEval's restaurant reviews (F1)", "{:.2f}", "{:.2f}"),
    "restaurants: pair F1": ("The right aspect and sentiment (F1)", "{:.2f}", "{:.2f}"),
    "laptops: pair F1": ("The same in laptop reviews †", "{:.2f}", "{:.2f}"),
    "effects: worst error": (
        "Worst error in an aspect's worth, where the truth was planted †",
        "{:.2f} stars",
        "{:.2f} stars",
    ),
    "hotels: minutes": (
        "98,600 hotel reviews, from file to report",
        "{:.0f} minutes",
        "{:.0f} minutes, at its measured rate",
    ),
}

Figure = tuple[str, float, float]


class Trials:
    """Each public method yields measures, with the figures of whystars and of the baseline. Runs go in `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def opinions(self, name: str) -> Iterator[Figure]:
        """The run reads the training and the test sentences, without labels. The test sentences are scored."""
        training, test = Labelled.load(name), Labelled.load(name, is_test=True)
        results, _ = self._run(name, pd.concat([training.reviews, test.reviews]), test.seeds)
        mentions = pd.read_parquet(results / "mentions.parquet")
        ours = test.opinion_f1(mentions[mentions["review_id"].isin(test.reviews["review_id"])])
        theirs = test.opinion_f1(self._baseline.mentions(test.reviews, test.seeds))
        yield from zip(("aspect F1", "pair F1"), ours, theirs, strict=True)

    def effects(self) -> Iterator[Figure]:
        """How well planted effects are recovered."""
        corpus = Labelled.load("restaurants")
        reviews = planted.plant(corpus, PLANTED_REVIEWS)
        results, _ = self._run("effects", reviews, corpus.seeds)
        ours = pd.read_parquet(results / "aspects.parquet").set_index("aspect")["effect"]
        theirs = plain_effects(reviews, self._baseline.mentions(reviews, corpus.seeds))
        yield "worst error", planted.worst_error(ours), planted.worst_error(theirs)

    def hotels(self) -> Iterator[Figure]:
        """A whole run that discovers the aspects, against the baseline's pace with given ones."""
        reviews = speed.hotel_reviews().reset_index(names="review_id").rename(columns={"hotel": "group"})
        _, seconds = self._run("hotels", reviews, {})
        keywords = tripadvisor.read_keywords(fetch("tripadvisor/init_aspect_keywords.csv"))
        baseline, few = self._baseline, reviews.sample(TIMED_REVIEWS, random_state=0)
        started = time.perf_counter()
        baseline.mentions(few, dict(zip(tripadvisor.ASPECTS, keywords, strict=True)))
        share = few["text"].str.len().sum() / reviews["text"].str.len().sum()
        yield "minutes", seconds / 60, (time.perf_counter() - started) / share / 60

    @cached_property
    def _baseline(self) -> Baseline:
        return Baseline()

    def _run(self, name: str, reviews: pd.DataFrame, seeds: Seeds) -> tuple[Path, float]:
        """The folder of a first run's results, and its seconds."""
        logger.info("%s: a run on %s reviews", name, f"{len(reviews):,}")
        reviews.to_csv(self._folder / f"{name}.csv", index=False)
        arguments = [f"{name}.csv", f"--workspace={name}", "--id=review_id"]
        arguments += [f"--{column}={column}" for column in reviews.columns.drop("review_id")]
        if seeds:
            write_aspects(self._folder / f"{name}.yaml", seeds)
            arguments.append(f"--aspects={name}.yaml")
        timing = time_run(speed.WHYSTARS, arguments, self._folder)
        logger.info("%s: %.0f s, %.1f GiB", name, timing.seconds, timing.memory)
        return Layout(self._folder / name).results, timing.seconds


def run(names: Sequence[str]) -> pd.DataFrame:
    """Rows of `measure, whystars, baseline`, for any of restaurants, laptops, effects and hotels."""
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
        trials = Trials(Path(scratch))
        figures = {name: trials.opinions(name) for name in ("restaurants", "laptops")}
        figures |= {"effects": trials.effects(), "hotels": trials.hotels()}
        rows = [(f"{name}: {measure}", *both) for name in names for measure, *both in figures[name]]
    return pd.DataFrame(rows, columns=["measure", "whystars", "baseline"])


def as_markdown(figures: pd.DataFrame) -> str:
    """The table as the README has it."""
    measured, lines = figures.set_index("measure"), [HEADERS, ["---"] * len(HEADERS)]
    for measure, (wording, *forms) in ROWS.items():
        if measure in measured.index:
            lines.append([wording, *map(str.format, forms, measured.loc[measure])])
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
