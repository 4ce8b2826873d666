"""Hashes of installed code, which DVC cannot see. Modules are read and never imported."""

import ast
import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

from whystars.core.package import BUNDLE, PACKAGE


def fingerprint(module: str) -> str:
    """A hash of the module, the whystars modules that it imports at any depth, and the data files beside them."""
    digests: dict[str, bytes] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name not in digests and (path := source_of(name)):
            digests[name] = hashlib.sha256(path.read_bytes() + _data_beside(path)).digest()
            waiting += _imports(name, path)
    return hashlib.sha256(b"".join(name.encode() + digests[name] for name in sorted(digests))).hexdigest()


@cache
def source_of(module: str) -> Path | None:
    top, *parts = module.split(".")
    if top != "whystars":
        return None
    bases = [Path(folder, *parts) for folder in (PACKAGE, BUNDLE)]
    candidates = [path for base in bases for path in (base / "__init__.py", base.with_name(f"{base.name}.py"))]
    return next((path for path in candidates if path.is_file()), None)


@cache
def _imports(module: str, path: Path) -> list[str]:
    # The package's top only offers the public names, and no stage uses those.
    if module == "whystars":
        return []
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    names = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{base}.{alias.name}" if source_of(f"{base}.{alias.name}") else base for alias in node.names]
    return names


def _data_beside(path: Path) -> bytes:
    # The top of a wheel holds the templates of a workspace, which no stage reads.
    at_top = path.parent == PACKAGE
    return b"" if at_top else _data_digest(path.parent)


@cache
def _data_digest(package: Path) -> bytes:
    return b"".join(
        path.relative_to(package).as_posix().encode() + hashlib.sha256(path.read_bytes()).digest()
        for path in _data_files(package)
    )


def _data_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__pycache__")) or path.suffix == ".py" or (path / "__init__.py").exists():
            continue
        yield from _data_files(path) if path.is_dir() else [path]
