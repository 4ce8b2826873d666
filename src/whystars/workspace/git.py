"""A workspace's own git repository. libgit2 needs no git program, identity or hooks, and never looks further up."""

import re
import shlex
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import pygit2
from pygit2.enums import RepositoryOpenFlag, SortMode

from whystars.core.errors import InputError

SUBJECT = re.compile(r"v(\d+): (.*)")


@dataclass(frozen=True)
class Version:
    """The commit of one complete run."""

    number: int
    commit: str
    time: datetime
    title: str

    @property
    def name(self) -> str:
        """Such as `v3`, which is also its tag."""
        return f"v{self.number}"


class History:
    """The versions of one workspace. Commits that the user makes lie between them and are left alone."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def start(self) -> None:
        """Make the repository if there is none, and make sure that it can be opened."""
        git = self.root / ".git"
        if not git.is_file() and not all((git / name).exists() for name in ("HEAD", "objects", "refs")):
            pygit2.init_repository(self.root, initial_head="main")
        self._open()

    def versions(self) -> list[Version]:
        """Oldest first."""
        if not (self.root / ".git").exists() or (repository := self._open()).head_is_unborn:
            return []
        return [
            Version(int(match[1]), str(commit.id), datetime.fromtimestamp(commit.commit_time, UTC), match[2])
            for commit in repository.walk(repository.head.target, SortMode.TOPOLOGICAL | SortMode.REVERSE)
            if (match := SUBJECT.match(commit.message))
        ]

    def find(self, name: str) -> Version:
        """A version by its name (`v3` or `3`) or by the start of its commit's hash."""
        versions = self.versions()
        named = [version for version in versions if name.lower() in (version.name, str(version.number))]
        hashed = [version for version in versions if len(name) >= 4 and version.commit.startswith(name)]
        if not named and len(hashed) != 1:
            raise InputError(f"There is no version `{name}`. `whystars history` lists the {len(versions)} there are.")
        return (named or hashed)[-1]

    def files(self, version: Version) -> dict[str, bytes]:
        """All that git holds of a version, by path."""
        repository, index = self._open(), pygit2.Index()
        index.read_tree(repository[version.commit].peel(pygit2.Tree))
        return {str(entry.path): repository[entry.id].read_raw() for entry in index}

    def commit(self, title: str, body: str = "") -> Version | None:
        """Make the next version, unless nothing has changed since the last."""
        repository, versions = self._open(), self.versions()
        tree = self._stage(repository)
        if versions and tree == repository[versions[-1].commit].peel(pygit2.Tree).id:
            self._tag(repository, versions[-1])
            return None
        tags = [name.removeprefix("refs/tags/v") for name in repository.references]
        number = 1 + max([0, *(version.number for version in versions), *map(int, filter(str.isdecimal, tags))])
        self._write(repository, f"v{number}: {title}\n\n{body}", tree)
        version = self.versions()[-1]
        self._tag(repository, version)
        return version

    def keep_edits(self, message: str) -> str | None:
        """Commit what has changed without calling it a version, and return the commit's short hash."""
        repository = self._open()
        tree = self._stage(repository)
        return None if tree == repository.head.peel(pygit2.Tree).id else self._write(repository, message, tree)[:7]

    def _open(self) -> pygit2.Repository:
        try:
            return pygit2.Repository(self.root, RepositoryOpenFlag.NO_SEARCH)
        except pygit2.GitError as error:
            if "not owned by current user" not in str(error):
                raise
            raise InputError(
                f"The workspace {self.root} belongs to another user, so git will not open its history. If you trust "
                f"that user, run: git config --global --add safe.directory {shlex.quote(str(self.root.resolve()))}"
            ) from error

    @staticmethod
    def _stage(repository: pygit2.Repository) -> pygit2.Oid:
        repository.index.add_all()
        repository.index.write()
        return repository.index.write_tree()

    @staticmethod
    def _write(repository: pygit2.Repository, message: str, tree: pygit2.Oid) -> str:
        try:
            author = repository.default_signature
        except (KeyError, ValueError, pygit2.GitError):
            author = pygit2.Signature("whystars", "whystars@localhost")
        parents = [] if repository.head_is_unborn else [repository.head.target]
        return str(repository.create_commit("HEAD", author, author, message.strip() + "\n", tree, parents))

    @staticmethod
    def _tag(repository: pygit2.Repository, version: Version) -> None:
        """So that plain DVC takes the same names: `dvc metrics diff v1 v2`."""
        if f"refs/tags/{version.name}" not in repository.references:
            repository.references.create(f"refs/tags/{version.name}", version.commit)
