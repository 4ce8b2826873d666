"""Time and peak memory of each stage of a cold run, beside a plain transformers pipeline on the same machine."""

import re
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd
import psutil

from whystars.benchmarks.registry import fetch
from whystars.benchmarks.tripadvisor import read_reviews
from whystars.core.errors import WhystarsError
from whystars.core.progress import logger
from whystars.pretrained.hub import describe, locate

PLAIN_MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
PLAIN_REVIEWS = 100
SECONDS_BETWEEN_LOOKS = 0.2
SENTENCE_END = r"(?<=[.!?])\s+"


def run(sizes: Sequence[int], assignments: Sequence[str]) -> pd.DataFrame:
    source, rows = read_reviews(fetch("tripadvisor/Texts.tar.xz")).dropna(subset="rating"), []
    for size in sizes:
        logger.info("A cold run on %s reviews", f"{size:,}")
        with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
            reviews = recombine(source, size)
            reviews.to_csv(Path(scratch, "reviews.csv"), index=False)
            flags = [word for assignment in assignments for word in ("--set", assignment)]
            stages = watch([sys.executable, "-m", "whystars", "run", "reviews.csv", *flags], Path(scratch))
        seconds, memory = sum(s for s, _ in stages.values()), max(m for _, m in stages.values())
        rows += [(size, name, *figures, np.nan) for name, figures in stages.items()]
        rows.append((size, "whole run", seconds, memory, reviews["text"].str.len().sum() / seconds))
    texts = recombine(source, PLAIN_REVIEWS)["text"]
    seconds = _plain_seconds(texts)
    rows.append((PLAIN_REVIEWS, "plain pipeline", seconds, np.nan, texts.str.len().sum() / seconds))
    return pd.DataFrame(rows, columns=["reviews", "stage", "seconds", "peak GiB", "characters a second"])


def recombine(source: pd.DataFrame, size: int, seed: int = 0) -> pd.DataFrame:
    """Reviews drawn at random, each sentence led by the first words of another, so that no cache of repeats helps."""
    random = np.random.default_rng(seed)
    drawn = source.iloc[random.integers(len(source), size=size)]
    openings = [" ".join(text.split()[:3]).rstrip(".!?") for text in source["text"]]
    texts = [
        " ".join(f"{openings[random.integers(len(openings))]} {part}" for part in re.split(SENTENCE_END, text))
        for text in drawn["text"].tolist()
    ]
    return pd.DataFrame({"text": texts, "rating": drawn["rating"].to_numpy(), "hotel": drawn["hotel"].to_numpy()})


def watch(command: list[str], folder: Path) -> dict[str, tuple[float, float]]:
    """Each stage's seconds and the peak GiB of all processes. The time outside any stage goes to DVC and git."""
    figures: dict[str, tuple[float, float]] = {}
    with tempfile.TemporaryFile("w+") as log:
        process, last = psutil.Popen(command, cwd=folder, stdout=log, stderr=log), time.perf_counter()
        while process.poll() is None:
            time.sleep(SECONDS_BETWEEN_LOOKS)
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                commands = (member.cmdline() for member in family)
                stage = next((words[-1] for words in commands if words[-2:-1] == ["stage"]), "reading, DVC and git")
                memory, now = sum(member.memory_info().rss for member in family) / 2**30, time.perf_counter()
                seconds, peak = figures.get(stage, (0.0, 0.0))
                figures[stage], last = (seconds + now - last, max(peak, memory)), now
        if process.returncode:
            log.seek(0)
            raise WhystarsError(f"The run failed: {log.read()[-500:]}")
    return figures


def _plain_seconds(texts: pd.Series) -> float:
    """The sentiment of every sentence, with no aspects. Loading the model is not counted."""
    from transformers import pipeline

    judge = pipeline("text-classification", str(locate(describe(PLAIN_MODEL))))
    started = time.perf_counter()
    judge(
        sorted((part for text in texts for part in re.split(SENTENCE_END, text)), key=len),
        batch_size=32,
        truncation=True,
    )
    return time.perf_counter() - started
