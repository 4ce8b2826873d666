"""The edits that wait to be applied. They stay on disk until a version holds them, whatever is killed meanwhile."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from whystars.app.curate.aspect_edits import (
    AddAspect,
    HideAspect,
    LabelReview,
    MergeAspect,
    RenameAspect,
    RewordAspect,
    SplitAspect,
)
from whystars.app.curate.issue_edits import AddIssue, HideIssue, MarkPassage, MergeIssue, RenameIssue, SplitIssue
from whystars.app.curate.lists import FILES, Lists
from whystars.app.notebook import Notebook
from whystars.aspects.listing import Seeds
from whystars.core.errors import InputError
from whystars.workspace.folder import Workspace
from whystars.workspace.plan import Request

AspectEdit = AddAspect | RewordAspect | RenameAspect | MergeAspect | SplitAspect | HideAspect | LabelReview
IssueEdit = AddIssue | RenameIssue | MergeIssue | SplitIssue | HideIssue | MarkPassage
EDIT: TypeAdapter[AspectEdit | IssueEdit] = TypeAdapter(
    Annotated[AspectEdit | IssueEdit, Field(discriminator="action")]
)


@dataclass(frozen=True)
class Findings:
    """What the models found, and edits build on: the discovered aspects, and the names of the results' issues."""

    aspects: Seeds
    issues: list[str]


@dataclass(frozen=True)
class Draft:
    """The lists as the pending edits leave them, and the edits, each with its `id`, `description` and `problem`."""

    lists: Lists
    edits: list[dict[str, Any]]


class Pending:
    """The pending edits of a workspace.

    A run writes the files first and makes the version last. So a `batch` notes its edits, and each file's text
    before and after: if the run dies between the two, the edits are counted from the text before, and not twice.
    """

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._notebook = Notebook(workspace.root, "edits", {"edits": {}, "batch": None})

    def ids(self) -> list[str]:
        """Of the edits that wait, in order."""
        batch = self._notebook.read()["batch"]
        if batch and self._is_a_version(batch):
            self.finish(batch["ids"])
        return list(self._notebook.read()["edits"])

    def begun(self) -> list[str] | None:
        """The ids of the batch that a run has begun and not finished, if there is one."""
        batch = self._notebook.read()["batch"]
        return batch and batch["ids"]

    def draft(self, findings: Findings) -> Draft:
        """The lists after the edits. An edit that no longer fits is passed over, and has a `problem`."""
        self.ids()
        content = self._notebook.read()
        return self._draft(content, Lists.read(self._base(content), findings.aspects, findings.issues))

    def add(self, edits: Sequence[Any], findings: Findings) -> None:
        """Add all of the edits, given as JSON, or none: one that does not fit raises InputError.

        A changed mind leaves no trace: neither the edit that it replaces, nor one that would change nothing.
        """
        parsed = [EDIT.validate_python(edit) for edit in edits]
        self.ids()
        with self._notebook.changing() as content:
            begun = content["batch"]["ids"] if content["batch"] else ()
            for key, stored in list(content["edits"].items()):
                earlier = EDIT.validate_python(stored)
                if key not in begun and any(edit.replaces(earlier) for edit in parsed):
                    del content["edits"][key]
            lists = self._draft(content, Lists.read(self._base(content), findings.aspects, findings.issues)).lists
            for edit in parsed:
                before = lists.copy()
                edit.apply(lists)
                if lists != before:
                    content["edits"][secrets.token_hex(6)] = edit.model_dump()

    def discard(self, ids: Collection[str]) -> None:
        """Forget these edits. What a run that died had written of them is taken back by the next batch."""
        with self._notebook.changing() as content:
            content["edits"] = {key: edit for key, edit in content["edits"].items() if key not in ids}

    def begin(self, findings: Findings) -> tuple[Request, dict[str, str]]:
        """Note a batch of the edits that fit. Returns the request that applies it, and its descriptions by id."""
        self.ids()
        with self._notebook.changing() as content:
            held, base = self._held(), self._base(content)
            before = Lists.read(base, findings.aspects, findings.issues)
            draft = self._draft(content, before.copy())
            after = base | draft.lists.changed_files(before, base)
            names = [name for name in FILES if not held[name] == base[name] == after[name]]
            fitting = {edit["id"]: edit["description"] for edit in draft.edits if not edit["problem"]}
            # This run too may die before it writes, and leave the files as the last one did.
            files = {name: {"before": base[name], "held": held[name], "after": after[name]} for name in names}
            content["batch"] = {"ids": list(fitting), "files": files} if files else None
        edits, expected = ({name: _encoded(texts[name]) for name in names} for texts in (after, held))
        return Request(edits=edits, expected=expected), fitting

    def finish(self, ids: Collection[str]) -> None:
        """Forget the edits of a batch that has become a version."""
        with self._notebook.changing() as content:
            if content["batch"] and content["batch"]["ids"] == list(ids):
                content["batch"] = None
            for key in ids:
                content["edits"].pop(key, None)

    def _is_a_version(self, batch: dict[str, Any]) -> bool:
        """Whoever ran last, the app or a command, completed the results with the batch's files in place."""
        held = self._held()
        is_written = all(held[name] == texts["after"] for name, texts in batch["files"].items())
        return is_written and not self._workspace.unfinished.exists()

    def _held(self) -> dict[str, str]:
        paths = (self._workspace.root / name for name in FILES)
        return {path.name: _decoded(path.read_bytes()) if path.exists() else "" for path in paths}

    def _base(self, content: dict[str, Any]) -> dict[str, str]:
        held = self._held()
        for name, texts in content["batch"]["files"].items() if content["batch"] else ():
            if held[name] in (texts["held"], texts["after"]):
                held[name] = texts["before"]
        return held

    @staticmethod
    def _draft(content: dict[str, Any], lists: Lists) -> Draft:
        edits = []
        for key, stored in content["edits"].items():
            edit, problem = EDIT.validate_python(stored), None
            try:
                edit.apply(lists)
            except InputError as error:
                problem = str(error)
            edits.append({"id": key, "description": edit.describe(), "problem": problem, **stored})
        return Draft(lists, edits)


def _decoded(content: bytes) -> str:
    return content.decode(errors="surrogateescape")


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
