"""A workspace folder: making one, recognising one, and keeping it to one command at a time."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock, Timeout

from whystars.core import atomic
from whystars.core.environment import silence_libraries
from whystars.core.errors import InputError
from whystars.core.layout import Layout
from whystars.core.package import BUNDLE
from whystars.core.progress import logger
from whystars.reading.archives import is_litter

FORMAT = 1
RECORD = "whystars.json"
LABELS_HEADER = "review_id,aspect,sentiment\n"

GITIGNORE = """\
# Only what is named here goes into git. Reviews, labels, models and results go into DVC.
/*
!/.dvc/
!/.dvc/.gitignore
!/.dvc/config
!/.dvcignore
!/.gitignore
!/aspects.yaml
!/known_aspects.yaml
!/issues.yaml
!/watch.yaml
!/ontology.yaml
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
    ".dvcignore": "/.cache\n/.prefect\n/.results-*\n/results\n.DS_Store\n",
    ".dvc/.gitignore": "/config.local\n/tmp\n/cache\n",
    ".dvc/config": "[core]\n    analytics = false\n    check_update = false\n",
    "aspects.yaml": "",
    "known_aspects.yaml": "",
    "known_issues.yaml": "",
}
# These start as the bundle's.
EDITABLE_FILES = ("issues.yaml", "watch.yaml", "ontology.yaml")
# DVC fills in the hashes.
POINTERS = {
    "data/raw.dvc": "outs:\n- hash: md5\n  path: raw\n",
    "labels.csv.dvc": "outs:\n- hash: md5\n  path: labels.csv\n",
}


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
        try:
            record = json.loads(self.record.read_bytes())
            return {**record, "format": int(record["format"])}
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{self.record} is damaged. `git checkout {RECORD}` there brings it back.") from error

    def write_record(self, record: dict[str, Any]) -> None:
        atomic.write_file(self.record, json.dumps(record, indent=1, ensure_ascii=False) + "\n")

    def check_vacant(self) -> None:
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
        """Wait for any other command that is changing the workspace, and clear up after one that died."""
        self.scratch.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.scratch / "whystars.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            logger.info("Another whystars command is working in %s. Waiting for it to end.", self.root)
            lock.acquire()
        try:
            if self.unfinished.exists():
                self.repair()
            yield
        finally:
            lock.release()

    def repair(self) -> None:
        """Remove what a killed DVC or git leaves half written. DVC's run cache still knows the finished stages."""
        silence_libraries()
        from dvc.schema import COMPILED_LOCKFILE_SCHEMA, COMPILED_SINGLE_STAGE_SCHEMA
        from voluptuous import Invalid

        atomic.recover(self.results)
        for pattern in (".dvc/tmp/rwlock", ".git/*.lock", ".git/refs/**/*.lock", ".draft-*", "data/.draft-*"):
            for path in self.root.glob(pattern):
                path.unlink()
        shutil.rmtree(self.root / ".results-next", ignore_errors=True)
        schemas = {"dvc.lock": COMPILED_LOCKFILE_SCHEMA} | dict.fromkeys(POINTERS, COMPILED_SINGLE_STAGE_SCHEMA)
        for name, schema in schemas.items():
            try:
                whole = schema(yaml.safe_load((self.root / name).read_bytes()))
            except (FileNotFoundError, yaml.YAMLError, Invalid):
                whole = None
            if not whole:
                (self.root / name).unlink(missing_ok=True)

    def furnish(self, renew: bool = True) -> None:
        """Write the files that are missing, and renew dvc.yaml if the installed one has changed."""
        self.raw.mkdir(parents=True, exist_ok=True)
        editable = {name: (BUNDLE / name).read_text("utf-8") for name in EDITABLE_FILES}
        for name, content in (STARTING_FILES | POINTERS | editable | {"labels.csv": LABELS_HEADER}).items():
            if not (self.root / name).exists():
                atomic.write_file(self.root / name, content)
        record, pipeline = self.read_record(), (BUNDLE / "dvc.yaml").read_bytes()
        digest = hashlib.sha256(pipeline).hexdigest()[:16]
        if (renew and record.get("pipeline") != digest) or not (self.root / "dvc.yaml").exists():
            atomic.write_file(self.root / "dvc.yaml", pipeline)
            self.write_record(record | {"pipeline": digest})


def check_format(record: dict[str, Any], subject: str) -> None:
    if record["format"] > FORMAT:
        raise InputError(
            f"{subject} was written by a newer whystars: it has format {record['format']}, and this version reads "
            f"up to {FORMAT}. Upgrade whystars."
        )
