"""Applying a workspace's models to reviews that are not in it. The workspace is only read."""

import tempfile
import weakref
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, chdir
from itertools import chain
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from whystars.core.environment import silence_libraries
from whystars.core.errors import InputError
from whystars.core.progress import logger
from whystars.core.tables import REVIEWS, SCORED
from whystars.languages.names import ENGLISH_CODE
from whystars.reading.api import read_reviews
from whystars.reading.extras import language_column
from whystars.reading.fields import FIELDS, LANGUAGE, REVIEWS_WITH_FIELDS
from whystars.reading.settings import FileOptions, ReadSettings
from whystars.runner.params import Params, ParamsFile
from whystars.scoring.scorer import Scorer
from whystars.workspace.folder import Workspace
from whystars.workspace.plan import name_of_copy
from whystars.workspace.relearning import has_current_models, relearned

TABLES = ("reviews", *SCORED)


def score_file(path: Path, root: Path, out: Path, options: Mapping[str, Any] | None = None) -> dict[str, int]:
    """Write the TABLES into `out`, and return their numbers of rows. `options` are fields of ReadSettings."""
    workspace = _finished(root)
    path, out = path.absolute(), out.absolute()
    _check_out(out, path, workspace)
    if not path.is_file():
        raise InputError(f"{path} is not a file. Check its name and folder.")
    params, scorer = _load_models(workspace)
    parts = _read(path, workspace, params.read, options or {})
    if scorer.tokenizer.language.is_english and (options or {}).get("language") not in (None, ENGLISH_CODE):
        logger.warning(
            "The models of %s know only English, and misread other languages. `whystars run` learns from those.", root
        )
    rows = dict.fromkeys(TABLES, 0)
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=out) as drafts:
        # As for the stages, a relative path to a pretrained model starts at the workspace.
        with chdir(workspace.root), ExitStack() as stack:
            writers: dict[str, pq.ParquetWriter] = {}
            for reviews in parts:
                in_language = reviews.assign(**{LANGUAGE: reviews[language_column(reviews.columns)]})
                scored = scorer.score(in_language[REVIEWS_WITH_FIELDS.names])
                frames = {"reviews": reviews.drop(columns=FIELDS), **scored._asdict()}
                for name, frame in frames.items():
                    if name not in writers:
                        writer = pq.ParquetWriter(Path(drafts, name), _schema(name, frame))
                        writers[name] = stack.enter_context(writer)
                    if len(frame):
                        writers[name].write_table(pa.Table.from_pandas(frame, writers[name].schema, False))
                    rows[name] += len(frame)
                logger.info("Scored %s reviews", f"{rows['reviews']:,}")
        for name in TABLES:
            Path(drafts, name).replace(out / f"{name}.parquet")
    return rows


def load_scorer(root: Path) -> tuple[Workspace, Scorer]:
    """The workspace and its models. Those that other code has learned are first learned again, in a scratch folder."""
    workspace = _finished(root)
    return workspace, _load_models(workspace)[1]


def _finished(root: Path) -> Workspace:
    silence_libraries()
    # A checkout in which `dvc repro` has run has models too.
    workspace = Workspace(root)
    if not workspace.exists() and not (workspace.params.exists() and workspace.models.exists()):
        workspace = Workspace.open(root)
    if workspace.unfinished.exists():
        with workspace.locked():
            if workspace.unfinished.exists():
                raise InputError(
                    f"The last run in {root} did not finish, so its models may not belong together. "
                    "Finish it with `whystars run`, or go back with `whystars restore`."
                )
    if not workspace.models.exists():
        raise InputError(f"{root} has no models. Run `whystars run`, or `dvc pull` there if it is a clone.")
    return workspace


def _load_models(workspace: Workspace) -> tuple[Params, Scorer]:
    with ExitStack() as stack:
        paths = workspace if has_current_models(workspace) else stack.enter_context(relearned(workspace))
        params = ParamsFile(paths.params).values()
        scorer = Scorer.load(paths, params.device, is_read_only=True)
        # A trained model reads its weights only when it is first asked.
        weakref.finalize(scorer, stack.pop_all().close)
    return params, scorer


def _check_out(out: Path, path: Path, workspace: Workspace) -> None:
    if out.is_file():
        raise InputError(f"{out} is a file. Give --out a folder.")
    workspace.check_outside(out)
    if path.resolve() in [out.resolve() / f"{name}.parquet" for name in TABLES]:
        raise InputError(f"The results would overwrite {path}. Give --out another folder.")


def _read(path: Path, workspace: Workspace, reading: ReadSettings, given: Mapping[str, Any]) -> Iterator[pd.DataFrame]:
    """Read with the options that the workspace remembers, or without them if the file has other columns."""
    remembered = reading.for_file(name_of_copy(path, workspace.files()) or "")
    options, detected = (reading.with_flags(own, given) for own in (remembered, FileOptions()))
    try:
        return _started(path, options)
    except InputError:
        if options == detected:
            raise
    parts = _started(path, detected)
    logger.warning("The workspace's column names do not fit %s, so its columns were detected.", path.name)
    return parts


def _started(path: Path, options: FileOptions) -> Iterator[pd.DataFrame]:
    """Read the first part at once, so that a bad file shows before anything is written."""
    parts = iter(read_reviews(path, options, with_fields=True))
    first = next(parts, None)
    if first is None:
        raise InputError(f"{path} has no usable reviews for this workspace. `whystars inspect` shows how it is read.")
    return chain([first], parts)


def _schema(table: str, frame: pd.DataFrame) -> pa.Schema:
    if table != "reviews":
        return SCORED[table]
    others = pa.Schema.from_pandas(frame.drop(columns=REVIEWS.names), preserve_index=False)
    return pa.schema([*REVIEWS, *others])
