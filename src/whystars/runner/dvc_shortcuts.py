"""Sparing DVC its slowest habits. It decides the same and writes the same bytes, in half the time.

DVC parses YAML in pure Python. It reads params.yaml about four times for each stage, and after each stage it reads
and writes the whole of dvc.lock. Both shortcuts replace internals, so each is taken only if DVC still has them.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from whystars.core.atomic import write_file

LOCK_HEADER = "schema: '2.0'\nstages:\n"
# A stage's name, and the lines that are indented under it.
LOCK_ENTRY = re.compile(r"^  (\w+):\n(?:    .*\n)*", re.MULTILINE)


def take_shortcuts() -> None:
    """Change DVC in this process."""
    with suppress(ImportError, AttributeError):
        from dvc.utils import strictyaml
        from dvc.utils.serialize import _yaml

        _yaml.parse_yaml = strictyaml.parse_yaml = _parsing_once(_yaml.parse_yaml)
    with suppress(ImportError, AttributeError):
        from dvc.dvcfile import Lockfile

        Lockfile.dump_stages = _writing_entries(Lockfile.dump_stages)


def read_ahead(root: Path) -> None:
    """Parse DVC's files while nothing else is to be done. One that changes meanwhile is parsed again."""
    for name in ("dvc.lock", "dvc.yaml", "params.yaml"):
        # DVC itself reports what is wrong with a file, when it comes to it.
        with suppress(Exception):
            from dvc.utils.serialize import load_yaml

            load_yaml(root / name)


def _parsing_once(parse: Callable[..., Any]) -> Callable[..., Any]:
    parsed: dict[str, Any] = {}

    def parse_yaml(text: str, path: str, typ: str = "safe") -> Any:
        if typ != "safe":
            return parse(text, path, typ)
        if text not in parsed:
            parsed[text] = parse(text, path)
        return deepcopy(parsed[text])

    return parse_yaml


def _writing_entries(write_whole: Callable[..., None]) -> Callable[..., None]:
    from dvc.stage.serialize import to_lockfile
    from dvc.utils.serialize import dumps_yaml

    def dump_stages(lockfile: Any, stages: list[Any], **options: Any) -> None:
        path = Path(lockfile.path)
        before = path.read_bytes().decode() if path.exists() else ""
        entries = {entry[1]: entry[0] for entry in LOCK_ENTRY.finditer(before)}
        # A lock that is new, or laid out in any other way, is DVC's to write.
        if before != LOCK_HEADER + "".join(entries.values()):
            return write_whole(lockfile, stages, **options)
        for stage in stages:
            entries[stage.name] = dumps_yaml({"stages": to_lockfile(stage, **options)}).removeprefix("stages:\n")
        write_file(path, LOCK_HEADER + "".join(entries.values()))

    return dump_stages
