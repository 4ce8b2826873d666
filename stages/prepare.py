"""Write what DVC cannot see for itself: a fingerprint of each stage's code, and each pretrained model's revision."""

import yaml

from whystars.aspects.need import note_needs
from whystars.aspects.settings import DiscoverySettings
from whystars.core.fingerprints import fingerprint
from whystars.core.storage import write_json
from whystars.pretrained.hub import PretrainedSettings, describe
from whystars.runner.stage import Stage


def run(stage: Stage) -> None:
    paths = stage.paths
    paths.code.mkdir(parents=True, exist_ok=True)
    for name in yaml.safe_load((paths.root / "dvc.yaml").read_text("utf-8"))["stages"]:
        (paths.code / name).write_bytes(f"{fingerprint(f'whystars.stages.{name}')}\n".encode())
    for role, name in stage.settings("pretrained", PretrainedSettings):
        write_json(paths.pretrained / f"{role}.json", describe(name))
    if "discovery" in stage.params:
        note_needs(paths, stage.settings("discovery", DiscoverySettings))
