"""What git keeps about each version, in whystars.json, and the differences between two versions."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import Any

import yaml

from whystars.core.package import __version__
from whystars.core.storage import read_json
from whystars.runner.params import DEFAULTS, flatten
from whystars.workspace.folder import EDITABLE_FILES, FORMAT, RECORD, Workspace

LIBRARIES = ("dvc", "gensim", "nltk", "numpy", "pandas", "pyarrow", "scikit-learn", "scipy", "torch", "transformers")
ASPECT_FIGURES = ("reviews", "positive", "neutral", "negative", "effect", "effect_low", "effect_high", "gain")
USERS_FILES = {name: name for name in ("aspects.yaml", *EDITABLE_FILES)} | {"labels.csv.dvc": "labels.csv"}
KEPT_BY_WHYSTARS = ("sample.files", "read.by_file", "read.kept_language", "discovery.known")

Change = tuple[Any, Any]


def make_record(workspace: Workspace) -> dict[str, Any]:
    """Describe a finished run: counts, names and hashes, and no review text."""
    import pyarrow.parquet as pq

    stages = yaml.safe_load((workspace.root / "dvc.lock").read_bytes())["stages"]
    scoring = [need["md5"] for need in stages["score"]["deps"] if need["path"] != "derived/ingested"]
    ingested = read_json(workspace.ingested / "summary.json")
    aspects = pq.ParquetFile(workspace.results / "aspects.parquet").read().to_pylist()
    earlier = workspace.read_record()
    return {
        "format": FORMAT,
        "pipeline": earlier.get("pipeline"),
        "whystars": __version__,
        "pretrained": {path.stem: read_json(path) for path in sorted(workspace.pretrained.glob("*.json"))},
        "libraries": {name: metadata.version(name) for name in LIBRARIES},
        "code": {path.name: path.read_text("utf-8")[:12] for path in sorted(workspace.code.iterdir())},
        "scoring": hashlib.sha256("".join(scoring).encode()).hexdigest()[:12],
        "reviews": pq.read_metadata(workspace.results / "reviews.parquet").num_rows,
        # The reviews of a restored version may be from before they had languages.
        **({"language": next(iter(ingested["languages"]))} if "languages" in ingested else {}),
        "files": {name: {key: facts[key] for key in ("rows", "usable")} for name, facts in ingested["files"].items()},
        "aspects": {row["aspect"]: {name: _rounded(row[name]) for name in ASPECT_FIGURES} for row in aspects},
        "defaults": earlier.get("defaults", {}),
    }


def copied_defaults(record: Mapping[str, Any]) -> dict[str, Any]:
    """The defaults that were written into params.yaml for keys that the user had not set, by dotted key."""
    if record.get("format") == 1:
        return read_json(Path(__file__).with_name("defaults_of_format_1.json"))
    return record.get("defaults", flatten(DEFAULTS))


@dataclass(frozen=True)
class State:
    """One version, from the files that git holds of it."""

    files: Mapping[str, bytes]

    @classmethod
    def of(cls, workspace: Workspace) -> "State":
        """The version that the workspace's files would make now."""
        names = (RECORD, "params.yaml", "data/raw.dvc", "known_aspects.yaml", *USERS_FILES)
        return cls({name: (workspace.root / name).read_bytes() for name in names})

    @cached_property
    def record(self) -> dict[str, Any]:
        """Its whystars.json."""
        return json.loads(self.files[RECORD])

    @cached_property
    def params(self) -> dict[str, Any]:
        """Its parameters, by dotted key."""
        return flatten(yaml.safe_load(self.files["params.yaml"]))

    @property
    def software(self) -> dict[str, str]:
        """The versions of whystars, the pretrained models and the libraries."""
        record = self.record
        models = {role: f"{model['name']}@{model['revision']}" for role, model in record["pretrained"].items()}
        return {"whystars": record["whystars"], **models, **record["libraries"]}


@dataclass(frozen=True)
class Difference:
    """What moved from one version to another. A change is a pair, with None for what is absent."""

    reviews: Change
    files: dict[str, Change]
    params: dict[str, Change]
    software: dict[str, Change]
    aspects: dict[str, Change]
    edited: list[str] = field(default_factory=list)
    recoded: list[str] = field(default_factory=list)
    rescored: bool = False
    refitted: bool = False
    new_defaults: list[str] = field(default_factory=list)

    @classmethod
    def between(cls, first: State, second: State) -> "Difference":
        """Compare an earlier version with a later one."""
        old, new = first.record, second.record
        files, params = _changes(old["files"], new["files"]), _changes(first.params, second.params)
        differ = {name for name in second.files if first.files.get(name) != second.files[name]}
        edited = [shown for name, shown in USERS_FILES.items() if name in differ]
        return cls(
            reviews=(old["reviews"], new["reviews"]),
            files=files,
            params=params,
            software=_changes(first.software, second.software),
            aspects=_changes(old["aspects"], new["aspects"]),
            edited=edited + (["data/raw"] if "data/raw.dvc" in differ and not files else []),
            recoded=list(_changes(old["code"], new["code"])),
            rescored=old["scoring"] != new["scoring"],
            refitted="known_aspects.yaml" in differ or "sample.files" in params,
            new_defaults=[key for key in params if _follows_package(key, first) and _follows_package(key, second)],
        )

    def causes(self) -> list[str]:
        """What was done between the two versions, in a few words each."""
        added = [name for name, (old, _) in self.files.items() if old is None]
        removed = [name for name, (_, new) in self.files.items() if new is None]
        keys = [key for key in self.params if key not in self.new_defaults and not key.startswith(KEPT_BY_WHYSTARS)]
        phrases = [
            f"add {name_a_few(added)}" if added else "",
            f"remove {name_a_few(removed)}" if removed else "",
            f"edit {name_a_few(self.edited)}" if self.edited else "",
            f"set {name_a_few(keys)}" if keys else "",
            "learn again" if self.refitted else "",
            f"new code in {name_a_few(self.recoded)}" if self.recoded else "",
            f"new defaults for {name_a_few(self.new_defaults)}" if self.new_defaults else "",
            f"new version of {name_a_few(list(self.software))}" if self.software else "",
        ]
        return list(filter(None, phrases))


def _follows_package(key: str, state: State) -> bool:
    copied = copied_defaults(state.record)
    return key not in state.params or (key in copied and copied[key] == state.params[key])


def _changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Change]:
    return {key: (old.get(key), new.get(key)) for key in {**new, **old} if old.get(key) != new.get(key)}


def name_a_few(names: list[str], most: int = 3) -> str:
    """The first names, and the number of the others."""
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def _rounded(value: float | None) -> float | None:
    return None if value is None or value != value else round(value, 3)
