"""Stored models: a folder with model.json and, where there are arrays, arrays.safetensors. Never a pickle."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file, save_file

from whystars.core.errors import InputError


def write_json(path: Path, content: Any) -> None:
    """Write equal content as equal bytes, since DVC compares hashes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content, indent=1, ensure_ascii=False, allow_nan=False) + "\n", "utf-8")


def read_json(path: Path) -> Any:
    """The content of a JSON file."""
    return json.loads(path.read_text("utf-8"))


def save_model(
    folder: Path, config: Mapping[str, Any], arrays: Mapping[str, np.ndarray] | None = None, version: int = 1
) -> None:
    """Write a model's JSON config and arrays. Each kind of model raises its `version` when their meaning changes."""
    write_json(folder / "model.json", {"format": version, "arrays": sorted(arrays or {}), "config": config})
    if arrays:
        save_file({name: np.ascontiguousarray(a) for name, a in arrays.items()}, folder / "arrays.safetensors")


def load_model(folder: Path, version: int = 1) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    """Return the config and arrays that `save_model` was given. A model of another `version` is refused."""
    try:
        stored = read_json(folder / "model.json")
        if stored["format"] != version:
            remedy = "Upgrade whystars" if stored["format"] > version else "`whystars run` learns it again"
            raise InputError(
                f"The model in {folder} has format {stored['format']}, and this whystars reads {version}. {remedy}."
            )
        return stored["config"], load_file(folder / "arrays.safetensors") if stored["arrays"] else {}
    except FileNotFoundError as error:
        raise InputError(f"The model in {folder} is missing or incomplete. `whystars run` rebuilds it.") from error
