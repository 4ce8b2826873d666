"""What a module in stages/ is handed: each defines `run(stage: Stage) -> None`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

from whystars.layout import Layout
from whystars.progress import logger
from whystars.settings import Settings
from whystars.storage import read_json, write_json

Section = TypeVar("Section", bound=Settings)


@dataclass(frozen=True)
class Stage:
    """One run of one stage. `params` holds only the keys that dvc.yaml lists for it, so it can read no others."""

    name: str
    paths: Layout
    params: dict[str, Any]

    @classmethod
    def open(cls, name: str, root: Path) -> "Stage":
        paths = Layout(root)
        declared = yaml.safe_load((root / "dvc.yaml").read_text("utf-8"))["stages"][name].get("params", [])
        params = yaml.safe_load(paths.params.read_text("utf-8"))
        return cls(name, paths, {key: params[key] for key in declared})

    @property
    def seed(self) -> int:
        return int(self.params["seed"])

    @property
    def fingerprint(self) -> str:
        """A hash of the code that this stage runs, for the keys of caches."""
        return (self.paths.code / self.name).read_text("utf-8").strip()

    def settings(self, section: str, kind: type[Section]) -> Section:
        return kind.model_validate(self.params[section])

    def budget(self, passages: int) -> int:
        """How many doubtful passages a transformer reads, at the workspace's `effort`."""
        return round(passages * float(self.params["effort"]))

    def pretrained(self, role: str) -> dict[str, str]:
        """The `name` and `revision` that the prepare stage found for a key of the `pretrained` section."""
        return read_json(self.paths.pretrained / f"{role}.json")

    def summarize(self, folder: Path, notices: list[str], **figures: Any) -> None:
        """Tell the user the notices, and keep them with the figures in summary.json for the report."""
        for notice in notices:
            logger.warning("%s", notice)
        write_json(folder / "summary.json", {**figures, "notices": notices})
