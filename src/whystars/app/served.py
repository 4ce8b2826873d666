"""All that one server knows of its workspace."""

import threading
from contextlib import suppress
from pathlib import Path

import pyarrow.parquet as pq

from whystars.app.check.answers import Answers
from whystars.app.curate.pending import Draft, Findings, Pending
from whystars.app.explore.filters import Filter
from whystars.app.explore.index import Index, Indexes
from whystars.app.explore.meaning import Meaning
from whystars.app.explore.selection import Selection
from whystars.app.runs import Runs
from whystars.app.uploads import Uploads
from whystars.aspects.listing import Seeds, read_aspects
from whystars.core.errors import InputError
from whystars.core.storage import read_json
from whystars.languages import DEFAULT_LANGUAGE, get_language
from whystars.languages.language import Language
from whystars.pretrained.models import open_encoder, open_teacher
from whystars.pretrained.protocols import Encoder, Teacher
from whystars.pretrained.store import AnswerStore
from whystars.runner.params import ParamsFile
from whystars.workspace.folder import Workspace


class Served:
    """A workspace, which need not exist yet, and a `scratch` folder for uploads and downloads.

    A run deletes a stage's outputs before it makes them again. So only results/ and the user's own files are
    relied on here, and whatever else is read has something to fall back on.
    """

    def __init__(self, root: Path, scratch: Path) -> None:
        self.workspace, self.scratch = Workspace(root), scratch
        self.pending = Pending(self.workspace)
        self.answers = Answers(self.workspace.root)
        self.runs = Runs(self.workspace)
        self.uploads = Uploads(scratch)
        self._indexes = Indexes(self.workspace)
        self._discovered: Seeds = {}
        self._language = DEFAULT_LANGUAGE
        self._meanings: dict[str, Meaning] = {}
        self._opening_meaning = threading.Lock()

    def index(self) -> Index:
        """The index of the latest results. Raises InputError if there are none."""
        index = self._indexes.latest()
        if index is None:
            raise InputError("There are no results yet. Add a file of reviews, and let the run finish.")
        return index

    def select(self, wanted: Filter, column: str | None = None) -> Selection:
        """The reviews that pass a filter, for a `with` block."""
        index = self.index()
        found = self.meaning(index).search(index, [wanted.meaning], wanted.likeness) if wanted.meaning else None
        return Selection(index, wanted, found, column)

    def findings(self) -> Findings:
        """What edits build on."""
        index = self.index()
        with suppress(InputError):
            self._discovered = read_aspects(self.workspace.discovered_aspects) or self._discovered
        shown = {name: aspect["words"] or [name] for name, aspect in index.aspects.items()}
        return Findings(self._discovered or shown, list(index.issues))

    def draft(self) -> Draft:
        """The user's lists, as the waiting edits leave them."""
        return self.pending.draft(self.findings())

    def params(self) -> ParamsFile:
        """The workspace's parameters, or those that a new one starts with."""
        return ParamsFile(self.workspace.params) if self.workspace.params.exists() else ParamsFile()

    def language(self) -> Language:
        """The language of the reviews."""
        # The first workspaces name none.
        with suppress(FileNotFoundError, ValueError, KeyError):
            self._language = read_json(self.workspace.language / "summary.json")["code"]
        return get_language(self._language)

    def sampled(self) -> list[str]:
        """The ids of the reviews that the models learn from, or none while a run is drawing them."""
        with suppress(OSError, ValueError):
            return pq.read_table(self.workspace.sample / "reviews.parquet", columns=["review_id"])[0].to_pylist()
        return []

    def meaning(self, index: Index) -> Meaning:
        """The vectors of the index's reviews. They outlast every run that changes neither texts nor models."""
        models = self.workspace.read_record().get("pretrained")
        if not models:
            raise InputError("Search by meaning needs the models of a finished run. Let a run finish first.")
        key = f"{index.facts['texts_hash']} {models}"
        with self._opening_meaning:
            if key not in self._meanings:
                meaning = Meaning(index, self.sampled(), *self.open_models(models), self.language())
                meaning.read_on(index)
                self._meanings = {key: meaning}
            return self._meanings[key]

    def open_models(self, models: dict[str, dict[str, str]]) -> tuple[Encoder, Teacher]:
        """The encoder and the teacher that a run recorded, with the answers that the workspace has stored."""
        device, store = self.params().values().device, AnswerStore(self.workspace.answers)
        encoder = open_encoder(models["encoder"], device, store)
        return encoder, open_teacher(models["teacher"], self.language(), device, store)
