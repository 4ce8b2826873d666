"""The waits of a user's loop and of large files, beside those of another installation of whystars."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from whystars.aspects.listing import read_aspects, write_aspects
from whystars.benchmarks import speed
from whystars.benchmarks.timing import Timing, time_run
from whystars.core.errors import InputError
from whystars.core.layout import Layout
from whystars.core.machine import usable_cores
from whystars.core.processes import bound_process
from whystars.core.progress import logger
from whystars.reading.api import read_reviews

SHARE_HELD_BACK = 0.03
NEW_ASPECT = {"getting there": ["parking", "car", "road"]}
NEW_ISSUE = "\nwaited to pay: [waited ages for the bill, paying took too long]\n"
WORKSPACE = "whystars-workspace"


class Row(NamedTuple):
    """One line of the comparison. `ratio` is None if it needs another installation, and there is none."""

    work: str
    seconds: float
    peak_gib: float
    ratio: float | None
    ratio_is: str
    target: str


@dataclass
class Comparison:
    """Each public method measures rows from empty workspaces in `folder`. `other` is another `whystars` program."""

    folder: Path
    reviews: Path
    other: str | None
    assignments: Sequence[str] = ()
    timings: dict[str, Timing] = field(default_factory=dict)

    def small(self, file: Path, aspects: Path | None) -> Iterator[Row]:
        """A first run on a small file."""
        arguments = [str(file.absolute()), *(["--aspects", str(aspects.absolute())] if aspects else [])]
        ours, theirs = self._cold("small", arguments), self._cold_other("small", arguments)
        yield _row("small", ours, theirs.seconds / ours.seconds if theirs else None, "times as fast", "3")

    def loop(self) -> Iterator[Row]:
        """A first run on all but the last rows, two edits, and then those rows as a new file."""
        first, last = self._split()
        ours, theirs = self._cold("first", [first]), self._cold_other("first", [first])
        yield _row("first", ours, theirs.seconds / ours.seconds if theirs else None, "times as fast", "4")

        paths = Layout(self.folder / "first" / WORKSPACE)
        (name, words), *others = read_aspects(paths.resolved / "aspects.yaml").items()
        write_aspects(paths.user_aspects, {f"{name} overall": words, **dict(others), **NEW_ASPECT})
        yield self._edit("aspect edit", [], theirs, "10")
        paths.user_issues.write_text(paths.user_issues.read_text("utf-8") + NEW_ISSUE, "utf-8")
        yield self._edit("issue edit", [], theirs, "5")
        yield self._edit("new file", [last], theirs, "6")

    def busy(self) -> Iterator[Row]:
        """The loop's first run, beside one busy process for each core."""
        first, _ = self._split()
        alone = self.timings.get("first") or self._cold("first", [first])
        with _busy_cores():
            beside = self._cold("busy", [first])
        yield _row("busy", beside, beside.seconds / alone.seconds, "times as long as alone", "3")

    def hotels(self) -> Iterator[Row]:
        """All of the TripAdvisor reviews, against a plain transformers pipeline on a few."""
        reviews = speed.hotel_reviews()
        reviews.to_csv(file := self.folder / "hotels.csv", index=False)
        ours = self._cold("hotels", [str(file)])
        pace = reviews["text"].str.len().sum() / ours.seconds
        _, plain_pace = speed.time_plain_pipeline(reviews)
        yield _row("hotels", ours, pace / plain_pace, "times the plain pipeline's pace", "100, in 2 GiB")

    def growth(self, size: int) -> Iterator[Row]:
        """A first run on `size` recombined reviews, and on ten times as many."""
        fewer, more = (self._cold(f"{count:,} reviews", [self._recombined(count)]) for count in (size, 10 * size))
        yield _row(f"{10 * size:,} reviews", more, more.seconds / fewer.seconds, "times a tenth's time", "10, in 3 GiB")

    def dask(self, size: int) -> Iterator[Row]:
        """Scoring `size` recombined reviews on a local cluster of one worker, and of two."""
        cluster = [self._recombined(size), "--set", "score.scheduler=local", "--set"]
        one, two = (self._cold(f"Dask, {count}", [*cluster, f"score.workers={count}"]) for count in (1, 2))
        for work, timing in {"scoring, 1 Dask worker": one, "scoring, 2 Dask workers": two}.items():
            seconds, memory = timing.stages["score"]
            yield Row(work, seconds, memory, one.stages["score"][0] / seconds, "times as fast as one", "")

    def _cold(self, name: str, arguments: Sequence[str]) -> Timing:
        flags = [word for assignment in self.assignments for word in ("--set", assignment)]
        return self._time(name, speed.WHYSTARS, [*arguments, *flags], self.folder / name)

    def _cold_other(self, name: str, arguments: Sequence[str]) -> Timing | None:
        if not self.other:
            return None
        return self._time(f"{name}, other", [self.other], arguments, self.folder / f"{name}, other")

    def _edit(self, name: str, arguments: Sequence[str], theirs: Timing | None, target: str) -> Row:
        ours = self._time(name, speed.WHYSTARS, arguments, self.folder / "first")
        share = 100 * ours.seconds / theirs.seconds if theirs else None
        return _row(name, ours, share, "% of the other's first", target)

    def _time(self, name: str, whystars: Sequence[str], arguments: Sequence[str], folder: Path) -> Timing:
        folder.mkdir(exist_ok=True)
        timing = self.timings[name] = time_run(whystars, arguments, folder)
        logger.info("%s: %.1f s, %.2f GiB", name, timing.seconds, timing.memory)
        return timing

    def _split(self) -> tuple[str, str]:
        """The paths of two files: the first rows of `reviews`, and the last."""
        try:
            rows = pd.read_csv(self.reviews, dtype=str, keep_default_na=False)
        except ValueError as error:
            raise InputError(f"--reviews must be a CSV file in UTF-8, and {self.reviews} is not: {error}") from error
        cut = len(rows) - round(SHARE_HELD_BACK * len(rows))
        first, last = self.folder / "first.csv", self.folder / "last.csv"
        rows[:cut].to_csv(first, index=False)
        rows[cut:].to_csv(last, index=False)
        return str(first), str(last)

    def _recombined(self, size: int) -> str:
        if not (file := self.folder / f"{size}.csv").exists():
            source = pd.concat(read_reviews(self.reviews))[["text", "rating", "date", "group"]]
            speed.recombine(source.dropna(axis="columns", how="all"), size).to_csv(file, index=False)
        return str(file)


def run(
    rows: Sequence[str],
    other: str | None,
    reviews: Path | None,
    small: tuple[Path, Path | None],
    size: int,
    assignments: Sequence[str] = (),
) -> list[pd.DataFrame]:
    """Measure the rows that Comparison has methods for. Return them, and the seconds by stage of every run.

    `small` is a file with its aspects.yaml or None. Without `reviews`, the first 10,000 of the hotels' are used.
    """
    program = other and shutil.which(other)
    if other and not program:
        raise InputError(f"--other must be a whystars program, and {other} is none.")
    for path in filter(None, (reviews, *small)):
        if not path.is_file():
            raise InputError(f"There is no file {path}.")
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
        source = reviews or Path(scratch, "reviews.csv")
        if not reviews and set(rows) - {"small", "hotels"}:
            speed.hotel_reviews().head(10_000).to_csv(source, index=False)
        comparison = Comparison(Path(scratch), source, program and str(Path(program).absolute()), assignments)
        measures = {
            "small": comparison.small(*small),
            "loop": comparison.loop(),
            "busy": comparison.busy(),
            "hotels": comparison.hotels(),
            "growth": comparison.growth(size),
            "dask": comparison.dask(size),
        }
        found = [row for name, measure in measures.items() if name in rows for row in measure]
    return [pd.DataFrame(found).astype({"ratio": float}), _by_stage(comparison.timings)]


def _row(work: str, timing: Timing, ratio: float | None, ratio_is: str, target: str) -> Row:
    return Row(work, timing.seconds, timing.memory, ratio, ratio_is, target)


def _by_stage(timings: dict[str, Timing]) -> pd.DataFrame:
    columns = {
        name: {stage: seconds for stage, (seconds, _) in timing.stages.items()} for name, timing in timings.items()
    }
    table = pd.DataFrame(columns)
    table.loc["whole run"] = table.sum()
    table.loc["peak GiB"] = [timing.memory for timing in timings.values()]
    return table.rename_axis("seconds").reset_index()


@contextmanager
def _busy_cores() -> Iterator[None]:
    """They are bound to this process, so none is left spinning if it is killed."""
    with ExitStack() as stack:
        for _ in range(usable_cores()):
            stack.enter_context(bound_process("whystars.benchmarks.spin", []))
        yield
