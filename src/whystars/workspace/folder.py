"""A workspace folder: making one, recognising one, and keeping it to one command at a time."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from whystars.core import atomic
from whystars.core.errors import InputError
from whystars.core.layout import Layout
from whystars.core.package import BUNDLE
from whystars.core.progress import logger
from whystars.reading.archives import is_litter
from whystars.workspace.recovery import repair, without_dvc

# Format 2 records the defaults that were copied into params.yaml, and has known_issues.yaml.
FORMAT = 2
RECORD = "whystars.json"
LABELS_HEADER = "review_id,aspect,sentiment\n"

GITIGNORE = """\
# Only what is named here goes into git. Reviews, labels, models and results go into DVC.
/*
!/.dvc/
!/.dvc/.gitignore
!/.dvc/config
!/.dvcignore
!/.gitattributes
!/.gitignore
!/aspects.yaml
!/known_aspects.yaml
!/issues.yaml
!/watch.yaml
!/ontology.yaml
!/known_issues.yaml.dvc
!/labels.csv.dvc
!/dvc.lock
!/dvc.yaml
!/params.yaml
!/whystars.json
!/metrics/
!/metrics/*
!/data/
# With a bare *, DVC would take the folder itself for ignored.
/data/?*
!/data/raw.dvc
"""

# Written wherever they are missing, so a start that was cut short is finished by the next run.
STARTING_FILES = {
    ".gitignore": GITIGNORE,
    ".dvcignore": "/.app\n/.cache\n/.prefect\n/.results-*\n/results\n.DS_Store\n",
    ".dvc/.gitignore": "/config.local\n/tmp\n/cache\n",
    ".dvc/config": "[core]\n    analytics = false\n    check_update = false\n",
    # DVC hashes these files' bytes, so git must not change their line ends.
    ".gitattributes": "* -text\n",
    "aspects.yaml": "",
    "known_aspects.yaml": "",
    "known_issues.yaml": "",
    "labels.csv": LABELS_HEADER,
}
# These start as the bundle's.
EDITABLE_FILES = ("issues.yaml", "watch.yaml", "ontology.yaml")
# DVC fills in the hashes.
POINTERS = {
    "data/raw.dvc": "outs:\n- hash: md5\n  path: raw\n",
    "labels.csv.dvc": "outs:\n- hash: md5\n  path: labels.csv\n",
    "known_issues.yaml.dvc": "outs:\n- hash: md5\n  path: known_issues.yaml\n",
}
# Files for git that the .gitignore of format 1 does not admit.
NEW_IN_GIT = (".gitattributes", "known_issues.yaml.dvc")


class Workspace(Layout):
    """The paths that stages know, and those that only commands use."""

    def __init__(self, root: Path) -> None:
        super().__init__(root.expanduser().absolute())
        self.record = self.root / RECORD
        self.inbox_ledger = self.root / "inbox.json"
        self.prefect = self.root / ".prefect"
        self.scratch = self.root / ".dvc/tmp"
        self.unfinished = self.scratch / "whystars.unfinished"

    @classmethod
    def open(cls, root: Path) -> "Workspace":
        """The workspace in `root`. Raises InputError if there is none."""
        workspace = cls(root)
        if not workspace.exists():
            raise InputError(
                f"There is no workspace in {root}. Name one with --workspace, or start one with `whystars run FILE`."
            )
        return workspace

    def exists(self) -> bool:
        """Whether there is a workspace here. One that this version cannot read is refused."""
        if not self.record.is_file():
            return False
        check_format(self.read_record(), f"The workspace {self.root}")
        return True

    def read_record(self) -> dict[str, Any]:
        """The content of whystars.json."""
        try:
            record = json.loads(self.record.read_bytes())
            return {**record, "format": int(record["format"])}
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{self.record} is damaged. `git checkout {RECORD}` there brings it back.") from error

    def write_record(self, record: dict[str, Any]) -> None:
        """Replace whystars.json."""
        atomic.write_file(self.record, json.dumps(record, indent=1, ensure_ascii=False) + "\n")

    def check_vacant(self) -> None:
        """Refuse a root that holds something other than a workspace."""
        if self.root.is_file():
            raise InputError(f"{self.root} is a file. Give --workspace a folder.")
        in_the_way = [path for path in self.root.glob("*") if not path.name.startswith((atomic.DRAFT_PREFIX, ".DS_"))]
        if in_the_way and not self.exists():
            raise InputError(
                f"{self.root} is not empty and is not a workspace. Give --workspace a new or empty folder."
            )

    def check_outside(self, out: Path) -> None:
        """Refuse a place for the user's files that the next run would overwrite, or read as reviews."""
        owned = (self.results, self.raw, self.models, self.code.parent, self.labels)
        if any(out.resolve().is_relative_to(path.resolve()) for path in owned):
            raise InputError(f"{out} belongs to the workspace. Give --out another place.")

    def create(self) -> None:
        """Start a workspace here, unless there is one."""
        if not self.exists():
            self.check_vacant()
            self.write_record({"format": FORMAT})
            logger.info("Started the workspace %s", self.root)

    def files(self) -> dict[str, Path]:
        """The dataset, by name."""
        found = {path.relative_to(self.raw).as_posix(): path for path in self.raw.rglob("*") if path.is_file()}
        return {name: found[name] for name in sorted(found) if not any(map(is_litter, name.split("/")))}

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Wait for any other command, or DVC, that is changing the workspace, and clear up after one that died."""
        self.scratch.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.scratch / "whystars.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            logger.info("Another whystars command is working in %s. Waiting for it to end.", self.root)
            lock.acquire()
        try:
            with without_dvc(self.root):
                if self.unfinished.exists():
                    repair(self, POINTERS)
            yield
        finally:
            lock.release()

    def furnish(self) -> None:
        """Write the files that are missing, and renew dvc.yaml if the installed one has changed."""
        self.raw.mkdir(parents=True, exist_ok=True)
        for name, content in starting_files().items():
            if not (self.root / name).exists():
                atomic.write_file(self.root / name, content)
        rules = (self.root / ".gitignore").read_bytes()
        if missing := [f"!/{name}\n".encode() for name in NEW_IN_GIT if f"!/{name}".encode() not in rules]:
            atomic.write_file(self.root / ".gitignore", rules.rstrip() + b"\n" + b"".join(missing))
        if not self.has_installed_pipeline() or not (self.root / "dvc.yaml").exists():
            atomic.write_file(self.root / "dvc.yaml", (BUNDLE / "dvc.yaml").read_bytes())
            self.write_record(self.read_record() | {"pipeline": _pipeline_digest()})

    def has_installed_pipeline(self) -> bool:
        """Whether dvc.yaml was copied from this package's. The user may have edited it since."""
        return self.read_record().get("pipeline") == _pipeline_digest()


def starting_files() -> dict[str, str]:
    """The content of the files that a workspace starts with, by their paths in it."""
    return STARTING_FILES | POINTERS | {name: (BUNDLE / name).read_text("utf-8") for name in EDITABLE_FILES}


def _pipeline_digest() -> str:
    return hashlib.sha256((BUNDLE / "dvc.yaml").read_bytes()).hexdigest()[:16]


def check_format(record: dict[str, Any], subject: str) -> None:
    """Refuse the record of a newer whystars. `subject` begins the message."""
    if record["format"] > FORMAT:
        raise InputError(
            f"{subject} was written by a newer whystars: it has format {record['format']}, and this version reads "
            f"up to {FORMAT}. Upgrade whystars."
        )
