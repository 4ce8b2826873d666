"""Write what DVC cannot see for itself: each stage's code, the named models' revisions and the installed extras."""

from whystars.aspects.need import note_needs
from whystars.aspects.settings import DiscoverySettings
from whystars.core.fingerprints import stage_fingerprints
from whystars.core.storage import write_json
from whystars.languages.extras import installed_extras
from whystars.llm.store import reopen_unfinished
from whystars.pretrained.hub import PretrainedSettings
from whystars.pretrained.models import find_model
from whystars.runner.forgetting import forget_removed_files
from whystars.runner.graph import read_stages
from whystars.runner.stage import Stage


def run(stage: Stage) -> None:
    paths = stage.paths
    paths.code.mkdir(parents=True, exist_ok=True)
    for name, digest in stage_fingerprints(read_stages(paths.root), paths.fingerprints, may_write=True).items():
        (paths.code / name).write_bytes(f"{digest}\n".encode())
    forget_removed_files(paths)
    reopen_unfinished(paths.llm_answers)
    models = {role: find_model(name) for role, name in stage.settings("pretrained", PretrainedSettings)}
    write_json(paths.named / "models.json", models)
    write_json(paths.named / "extras.json", installed_extras())
    if "discovery" in stage.params:
        note_needs(paths, stage.settings("discovery", DiscoverySettings))
