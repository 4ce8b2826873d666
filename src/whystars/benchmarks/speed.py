"""Time and peak memory of each stage of a cold run, beside a plain transformers pipeline on the same machine."""

import re
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from whystars.benchmarks.registry import fetch
from whystars.benchmarks.timing import time_run
from whystars.benchmarks.tripadvisor import read_reviews
from whystars.core.progress import logger
from whystars.pretrained.hub import describe, locate

WHYSTARS = (sys.executable, "-m", "whystars")
PLAIN_MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
PLAIN_REVIEWS = 100
SENTENCE_END = r"(?<=[.!?])\s+"


def run(sizes: Sequence[int], assignments: Sequence[str]) -> pd.DataFrame:
    """A row for each stage at each number of reviews. `assignments` are passed to the runs' `--set`."""
    source, rows = hotel_reviews(), []
    flags = [word for assignment in assignments for word in ("--set", assignment)]
    for size in sizes:
        logger.info("A cold run on %s reviews", f"{size:,}")
        with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
            reviews = recombine(source, size)
            reviews.to_csv(Path(scratch, "reviews.csv"), index=False)
            timing = time_run(WHYSTARS, ["reviews.csv", *flags], Path(scratch))
        rows += [(size, name, *figures, np.nan) for name, figures in timing.stages.items()]
        pace = reviews["text"].str.len().sum() / timing.seconds
        rows.append((size, "whole run", timing.seconds, timing.memory, pace))
    seconds, pace = time_plain_pipeline(source)
    rows.append((PLAIN_REVIEWS, "plain pipeline", seconds, np.nan, pace))
    return pd.DataFrame(rows, columns=["reviews", "stage", "seconds", "peak GiB", "characters a second"])


def hotel_reviews() -> pd.DataFrame:
    """The `text`, `rating` and `hotel` of the rated TripAdvisor reviews."""
    return read_reviews(fetch("tripadvisor/Texts.tar.xz")).dropna(subset="rating")[["text", "rating", "hotel"]]


def recombine(source: pd.DataFrame, size: int, seed: int = 0) -> pd.DataFrame:
    """Reviews drawn at random, each sentence led by the first words of another, so that no cache of repeats helps."""
    random = np.random.default_rng(seed)
    drawn = source.iloc[random.integers(len(source), size=size)]
    openings = [" ".join(text.split()[:3]).rstrip(".!?") for text in source["text"]]
    texts = [
        " ".join(f"{openings[random.integers(len(openings))]} {part}" for part in re.split(SENTENCE_END, text))
        for text in drawn["text"].tolist()
    ]
    return drawn.assign(text=texts).reset_index(drop=True)


def plain_pipeline() -> Callable[..., list[dict[str, Any]]]:
    """The sentiment pipeline that transformers gives by default."""
    from transformers import pipeline

    return pipeline("text-classification", str(locate(describe(PLAIN_MODEL))))


def time_plain_pipeline(reviews: pd.DataFrame) -> tuple[float, float]:
    """Seconds, and characters a second, for the sentiment of each sentence of a few reviews. Loading is not counted."""
    texts = reviews["text"].sample(PLAIN_REVIEWS, random_state=0)
    sentences = sorted((part for text in texts for part in re.split(SENTENCE_END, text)), key=len)
    judge = plain_pipeline()
    started = time.perf_counter()
    judge(sentences, batch_size=32, truncation=True)
    seconds = time.perf_counter() - started
    return seconds, texts.str.len().sum() / seconds
