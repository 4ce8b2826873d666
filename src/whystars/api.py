"""whystars from Python: `analyze` runs the pipeline in a workspace, and `load` opens one."""

import os
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import chdir
from functools import cached_property
from html import escape
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from whystars.aspects.listing import write_aspects
from whystars.core.errors import InputError
from whystars.core.progress import shown_progress
from whystars.llm.notes import Notes
from whystars.llm.settings import FLAGS as LLM_FLAGS
from whystars.reading.settings import ReadingFlags
from whystars.report.overview import summary_of
from whystars.summary.settings import ViewSettings
from whystars.workspace.folder import Workspace
from whystars.workspace.plan import Request
from whystars.workspace.snapshot import Snapshot
from whystars.workspace.update import update

PathLike = str | os.PathLike[str]


class Results:
    """A workspace's results. Each table of docs/results.md is an attribute, read when it is asked for.

    The tables stay those of the run that was the latest when they were opened. `load` again to see a later one.
    """

    reviews: pd.DataFrame
    mentions: pd.DataFrame
    aspects: pd.DataFrame
    issues: pd.DataFrame
    issue_passages: pd.DataFrame
    remarks: pd.DataFrame
    changes: pd.DataFrame
    ratings: pd.DataFrame
    groups: pd.DataFrame

    def __init__(self, workspace: PathLike) -> None:
        self._workspace = Workspace.open(Path(workspace))
        if not self._workspace.results.exists():
            raise InputError(f"{workspace} has no results yet. Let `whystars.analyze` or `whystars run` finish first.")
        self._snapshot = Snapshot(self._workspace.results)

    @property
    def workspace(self) -> Path:
        """The workspace's folder."""
        return self._workspace.root

    @property
    def report(self) -> Path:
        """The HTML page."""
        return self._workspace.results / "report.html"

    @property
    def tables(self) -> list[str]:
        """The names of all tables."""
        return self._snapshot.names

    @property
    def llm(self) -> dict[str, Any]:
        """What your language model did in the latest run, by job: names, descriptions, proposals and agreement."""
        return Notes.read(self._workspace).as_json()

    def score(self, texts: str | Sequence[str] | pd.Series) -> pd.DataFrame:
        """The mentions in new texts, whose `review_id` is their position. The workspace is not changed."""
        from whystars.text.tokenizer import as_reviews

        with chdir(self.workspace):
            return self._scorer.score(as_reviews(texts)).mentions

    def export(self, path: PathLike) -> None:
        """Write an Excel workbook if the name ends in .xlsx, and else a folder of CSV files."""
        from whystars.workspace.exports import export

        export(self.workspace, Path(path), self._snapshot)

    @cached_property
    def _scorer(self) -> Any:
        from whystars.workspace.other_reviews import load_scorer

        return load_scorer(self.workspace)[1]

    def __getattr__(self, name: str) -> pd.DataFrame:
        if name.startswith("_") or name not in self.tables:
            raise AttributeError(f"Results have no table `{name}`. `.tables` lists them.")
        return self._snapshot.read(name)

    def __reduce__(self) -> tuple[type, tuple[Path]]:
        return Results, (self.workspace,)

    def _summary(self) -> tuple[str, list[Any]]:
        if not self._snapshot.is_current():
            return "A later run has replaced these results. `whystars.load` opens the new ones.", []
        if self._workspace.unfinished.exists():
            return "These are the last complete results. A later run has begun, and not finished.", []
        return summary_of(self._workspace)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.tables]

    def __repr__(self) -> str:
        headline, tables = self._summary()
        with pd.option_context("display.unicode.east_asian_width", True):
            shown = [pd.DataFrame(rows, columns=headers).to_string(index=False) for headers, rows in tables]
        return "\n\n".join([headline, *shown, f"Report: {self.report}"])

    def _repr_html_(self) -> str:
        headline, tables = self._summary()
        shown = [pd.DataFrame(rows, columns=headers).to_html(index=False, border=0) for headers, rows in tables]
        return f"<p><b>{escape(headline)}</b></p>{''.join(shown)}<p>Report: <code>{escape(str(self.report))}</code></p>"


def load(workspace: PathLike = "whystars-workspace") -> Results:
    """Open a workspace's results. Nothing runs."""
    return Results(workspace)


def analyze(
    reviews: pd.DataFrame | PathLike | Sequence[PathLike] | None = None,
    *,
    workspace: PathLike = "whystars-workspace",
    aspects: Mapping[str, Sequence[str]] | PathLike | None = None,
    labels: pd.DataFrame | PathLike | None = None,
    params: Mapping[str, Any] | None = None,
    progress: bool = True,
    **flags: Any,
) -> Results:
    """Add reviews to a workspace and bring it up to date, as `whystars run` does.

    `flags` are those of the command, such as `text="Comment"`, `focus="Downtown"` or `llm=URL`, and `params` maps
    keys of params.yaml to values, as in `{"discovery.aspects": 8}`. Bad input raises `whystars.InputError`.
    """
    sections = dict.fromkeys(ReadingFlags.model_fields, "read") | dict.fromkeys(ViewSettings.model_fields, "view")
    keys = {name: f"{section}.{name}" for name, section in sections.items()} | LLM_FLAGS
    if unknown := flags.keys() - keys.keys():
        raise TypeError(f"analyze() has no argument `{min(unknown)}`. The flags are {', '.join(keys)}.")
    settings = {keys[name]: value for name, value in flags.items()} | dict(params or {})
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch, shown_progress(progress):
        if isinstance(aspects, Mapping):
            seeds = {name: [words] if isinstance(words, str) else list(words) for name, words in aspects.items()}
            write_aspects(aspects := Path(scratch, "aspects.yaml"), seeds)
        given = (
            [] if reviews is None else [reviews] if isinstance(reviews, pd.DataFrame | str | os.PathLike) else reviews
        )
        request = Request(
            files=[_as_file(source, Path(scratch, "dataframe.parquet")) for source in given],
            settings=settings,
            aspects=Path(aspects) if aspects else None,
            labels=None if labels is None else _as_file(labels, Path(scratch, "labels.parquet")),
        )
        update(Path(workspace), request)
    return Results(workspace)


def _as_file(source: pd.DataFrame | PathLike, path: Path) -> Path:
    """A workspace keeps files, so that any version can be rebuilt."""
    from whystars.reading.formats import frame_tables

    if not isinstance(source, pd.DataFrame):
        return Path(source).expanduser()
    pq.write_table(pa.concat_tables(frame_tables(source)), path)
    return path
