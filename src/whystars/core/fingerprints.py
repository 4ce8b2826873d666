"""Hashes of installed code, which DVC cannot see. Modules are read and never imported."""

import ast
import hashlib
import json
import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from typing import Any, NamedTuple

from whystars.core.atomic import write_file
from whystars.core.package import BUNDLE, PACKAGE

# Fields of the syntax tree that say how code was spelled, and not what it does.
SPELLING = frozenset({"ctx", "kind", "type_comment", "type_ignores"})
NOT_DATA = (".", "__pycache__", "README")


class _Module(NamedTuple):
    digest: bytes
    imports: list[str]


def fingerprint(module: str) -> str:
    """A hash of the module, the whystars modules that it imports at any depth, and the data files beside them.

    Comments, docstrings, formatting, README files and the version of Python have no part in it.
    """
    digests: dict[str, bytes] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name not in digests and (path := source_of(name)):
            digests[name], imports = _read(name, path)
            waiting += imports
    return hashlib.sha256(b"".join(name.encode() + digests[name] for name in sorted(digests))).hexdigest()


def stage_fingerprints(stages: Collection[str], memo: Path, may_write: bool = False) -> dict[str, str]:
    """Each named stage's fingerprint. The file `memo` spares parsing the code while no byte of the package changes."""
    stamp = _package_stamp()
    with suppress(OSError, ValueError, KeyError, TypeError):
        known = json.loads(memo.read_bytes())[stamp]
        return {name: known[name] for name in stages}
    # The package may have been upgraded while this process ran.
    forget_sources()
    found = {name: fingerprint(f"whystars.stages.{name}") for name in stages}
    if may_write:
        write_file(memo, json.dumps({stamp: found}))
    return found


def forget_sources() -> None:
    """Make the next fingerprint read the package's files again."""
    for reader in (source_of, _read, _data_digest):
        reader.cache_clear()


def _package_stamp() -> str:
    digest = hashlib.sha256()
    folders = [PACKAGE] if BUNDLE == PACKAGE else [PACKAGE, BUNDLE / "stages"]
    for folder in folders:
        for parent, inner, files in os.walk(folder):
            inner[:] = sorted(name for name in inner if name != "__pycache__")
            for name in sorted(files):
                path = Path(parent, name)
                digest.update(os.fsencode(path.relative_to(folder)) + b"\0" + path.read_bytes())
    return digest.hexdigest()


@cache
def source_of(module: str) -> Path | None:
    """The file of a whystars module, or None for any other name."""
    top, *parts = module.split(".")
    if top != "whystars":
        return None
    bases = [Path(folder, *parts) for folder in (PACKAGE, BUNDLE)]
    candidates = [path for base in bases for path in (base / "__init__.py", base.with_name(f"{base.name}.py"))]
    return next((path for path in candidates if path.is_file()), None)


def outline(source: bytes) -> tuple[str, list[ast.Import | ast.ImportFrom]]:
    """What source code does, as text that is the same on every version of Python, and its import statements."""
    words: list[str] = []
    imports: list[ast.Import | ast.ImportFrom] = []

    # `ast.dump` will not do: versions differ in the empty fields that they have, and in those that they show.
    def visit(node: Any) -> None:
        if not isinstance(node, ast.AST):
            words.append(ascii(node))
            return
        if isinstance(node, ast.Import | ast.ImportFrom):
            imports.append(node)
        words.append(type(node).__name__)
        for field, value in _fields(node):
            words.append(field)
            for child in value:
                visit(child)
        words.append(")")

    visit(ast.parse(source))
    return " ".join(words), imports


def _fields(node: ast.AST) -> Iterator[tuple[str, list[Any]]]:
    for field in node._fields:
        value = getattr(node, field)
        if value is None or field in SPELLING:
            continue
        if type(value) is not list:
            yield field, [value]
        elif children := [child for child in value if not _is_idle(child, node)]:
            yield field, children


def _is_idle(child: Any, parent: ast.AST) -> bool:
    """A docstring, `pass`, or one of the empty strings that some versions of Python leave in an f-string."""
    if type(child) is ast.Expr:
        return type(child.value) is ast.Constant
    if type(child) is ast.Constant:
        return child.value == "" and type(parent) is ast.JoinedStr
    return type(child) is ast.Pass


@cache
def _read(module: str, path: Path) -> _Module:
    code, statements = outline(path.read_bytes())
    # The top of a wheel holds the templates of a workspace, which no stage reads.
    data = b"" if path.parent == PACKAGE else _data_digest(path.parent)
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    # The package's top only offers the public names, and no stage uses those.
    imports = [] if module == "whystars" else [name for node in statements for name in _imported(node, package)]
    return _Module(hashlib.sha256(code.encode() + data).digest(), imports)


def _imported(statement: ast.Import | ast.ImportFrom, package: str) -> list[str]:
    if isinstance(statement, ast.Import):
        return [alias.name for alias in statement.names]
    base = resolve_name("." * statement.level + (statement.module or ""), package)
    return [f"{base}.{alias.name}" if source_of(f"{base}.{alias.name}") else base for alias in statement.names]


@cache
def _data_digest(package: Path) -> bytes:
    return b"".join(
        path.relative_to(package).as_posix().encode() + hashlib.sha256(path.read_bytes()).digest()
        for path in _data_files(package)
    )


def _data_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(NOT_DATA) or path.suffix == ".py" or (path / "__init__.py").exists():
            continue
        yield from _data_files(path) if path.is_dir() else [path]
