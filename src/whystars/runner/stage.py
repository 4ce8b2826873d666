"""What a module in stages/ is handed: each defines `run(stage: Stage) -> None`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

from whystars.core.layout import Layout
from whystars.core.progress import logger
from whystars.core.settings import Device, Settings
from whystars.core.storage import read_json, write_json
from whystars.languages import get_language
from whystars.languages.language import Language
from whystars.pretrained.models import open_encoder, open_teacher
from whystars.pretrained.protocols import Encoder, Teacher
from whystars.pretrained.store import AnswerStore

Section = TypeVar("Section", bound=Settings)


@dataclass(frozen=True)
class Stage:
    """One run of one stage. `params` holds only the keys that dvc.yaml lists for it, so it can read no others."""

    name: str
    paths: Layout
    params: dict[str, Any]

    @classmethod
    def open(cls, name: str, root: Path) -> "Stage":
        """The stage of this name in the workspace at `root`."""
        paths = Layout(root)
        declared = yaml.safe_load((root / "dvc.yaml").read_text("utf-8"))["stages"][name].get("params", [])
        params = yaml.safe_load(paths.params.read_text("utf-8"))
        return cls(name, paths, {key: params[key] for key in declared})

    @property
    def seed(self) -> int:
        """The seed of all that is random."""
        return int(self.params["seed"])

    @property
    def device(self) -> Device:
        """Where torch is to run."""
        return self.params["device"]

    @property
    def language(self) -> Language:
        """The languages of the sample and of the user's lists."""
        return get_language(read_json(self.paths.language / "summary.json")["code"])

    @property
    def is_switched_off(self) -> bool:
        """Whether it is one of the language model's stages, in a workspace that has none."""
        return "llm" in self.params and not (self.params["llm"] or {}).get("url")

    @property
    def fingerprint(self) -> str:
        """A hash of the code that this stage runs, for the keys of caches."""
        return (self.paths.code / self.name).read_text("utf-8").strip()

    def settings(self, section: str, kind: type[Section]) -> Section:
        """One section of the parameters, validated."""
        return kind.model_validate(self.params[section])

    def budget(self, passages: int) -> int:
        """How many doubtful passages a transformer reads, at the workspace's `effort`."""
        return round(passages * float(self.params["effort"]))

    def pretrained(self, role: str) -> dict[str, str]:
        """The `name` and `revision` that the language stage settled on for a key of the `pretrained` section."""
        return read_json(self.paths.pretrained / f"{role}.json")

    def encoder(self) -> Encoder:
        """The workspace's encoder. It is loaded when it is first asked."""
        return open_encoder(self.pretrained("encoder"), self.device, AnswerStore(self.paths.answers))

    def teacher(self) -> Teacher:
        """The workspace's teacher. It is loaded when it is first asked."""
        return open_teacher(self.pretrained("teacher"), self.language, self.device, AnswerStore(self.paths.answers))

    def summarize(self, folder: Path, notices: list[str], **figures: Any) -> None:
        """Tell the user the notices, and keep them with the figures in summary.json for the report."""
        for notice in notices:
            logger.warning("%s", notice)
        write_json(folder / "summary.json", {**figures, "notices": notices})
