"""What a workspace needs before the installed package can run in it, whatever the user asks of that run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from whystars.aspects.listing import as_yaml, read_aspects
from whystars.core.errors import InputError
from whystars.core.fingerprints import stage_fingerprints
from whystars.core.package import BUNDLE, __version__
from whystars.core.yaml_errors import invalid_yaml
from whystars.languages.names import ENGLISH_CODE
from whystars.runner.graph import Stages, feeders, read_stages
from whystars.runner.params import ParamsFile
from whystars.workspace.folder import FORMAT, Workspace
from whystars.workspace.git import History
from whystars.workspace.record import Change, copied_defaults, name_a_few


@dataclass
class Renewal:
    """Small files to write, keys to set in the record, and what to tell the user."""

    write: dict[Path, bytes] = field(default_factory=dict)
    record: dict[str, Any] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)


def renew(workspace: Workspace, params: ParamsFile, cache: Path, is_refit: bool = False) -> Renewal:
    """Bring `params` up to the installed package, and return all that this entails. Nothing is written."""
    record = workspace.read_record() if workspace.exists() else {}
    renewal, new_defaults = Renewal(), params.follow_package(copied_defaults(record))
    if "code" in record:
        if params.was_empty or not workspace.params.exists():
            renewal.notices.append(_refilled_notice(workspace))
        _check_pipeline(workspace)
        stages = read_stages(BUNDLE)
        installed = stage_fingerprints(stages, workspace.fingerprints)
        recoded = [name for name in stages if not installed[name].startswith(record["code"].get(name, "new"))]
        if stale := _stale(stages, recoded, new_defaults):
            is_pinned = "name" in stale and not is_refit and _pin_names(workspace, params, renewal)
            renewal.notices.append(_upgrade_notice(record["whystars"], stale, recoded, new_defaults, is_pinned))
    # Such a workspace was English, and knew few headers of other languages.
    is_before_languages = "code" in record and "language" not in record
    if is_before_languages and not params.reading().kept_language:
        params.put("read", "kept_language", ENGLISH_CODE)
    if (record.get("format") == 1 or is_before_languages) and (workspace.ingested / "summary.json").exists():
        _keep_readings(workspace, params, cache, renewal)
    renewal.write[workspace.params] = params.text().encode()
    renewal.record = {"format": FORMAT, "defaults": params.copied_defaults()}
    return renewal


def names_to_keep(workspace: Workspace, is_refit: bool = False) -> dict[Path, bytes]:
    """The content of known_aspects.yaml and known_issues.yaml by which the next models inherit the present names.

    The user's own list needs no keeping. Only a refit discovers aspects beside it, to tell what it lacks.
    """
    write: dict[Path, bytes] = {}
    if is_refit or not _lists_aspects(workspace.user_aspects):
        # Under the user's list nothing may have been discovered.
        for path in (workspace.discovered_aspects, *[workspace.resolved / "aspects.yaml"] * is_refit):
            if path.exists() and (aspects := read_aspects(path)):
                write.setdefault(workspace.known_aspects, as_yaml(aspects).encode())
    if (workspace.issues / "issues.yaml").exists():
        write[workspace.known_issues] = (workspace.issues / "issues.yaml").read_bytes()
    return write


def _check_pipeline(workspace: Workspace) -> None:
    """Users may edit dvc.yaml, and DVC would tell of a mistake only once the request has been applied."""
    path = workspace.root / "dvc.yaml"
    if path.exists() and workspace.has_installed_pipeline():
        try:
            read_stages(workspace.root)
        except yaml.YAMLError as error:
            raise invalid_yaml(path, error, "Correct it, or delete it to get the package's back.") from error
        except (KeyError, TypeError) as error:
            raise InputError(f"{path} lists no stages. Delete it to get the package's back.") from error


def _keep_readings(workspace: Workspace, params: ParamsFile, cache: Path, renewal: Renewal) -> None:
    """Files that were once read with other columns are read as they were, so that their reviews keep their ids."""
    # Imported late: a run with nothing new has no need of pandas.
    from whystars.reading.held import keep_reading

    reading = params.reading()
    pins = dict(reading.by_file)
    for name, path in workspace.files().items():
        kept = keep_reading(path, name, workspace.ingested, reading.for_file(name), cache)
        if kept.options != reading.for_file(name):
            pins[name] = kept.options
        renewal.write |= kept.write
        renewal.notices += kept.notices
    if pins != reading.by_file:
        params.pin_files(pins)


def _stale(stages: Stages, recoded: list[str], new_defaults: Mapping[str, Change]) -> list[str]:
    """The stages with new code or defaults, and those that they feed, but for the two that always run."""
    sections = {key.partition(".")[0] for key in new_defaults}
    fed_by = feeders(stages)
    stale: list[str] = []
    for name, stage in stages.items():
        has_changed = name in recoded or sections.intersection(stage.get("params", ()))
        if not stage.get("always_changed") and (has_changed or fed_by[name].intersection(stale)):
            stale.append(name)
    return stale


def _pin_names(workspace: Workspace, params: ParamsFile, renewal: Renewal) -> bool:
    """Returns whether there were discovered aspects to pin."""
    kept = names_to_keep(workspace)
    renewal.write |= kept
    if workspace.known_aspects in kept:
        params.put("discovery", "known", "only")
    return workspace.known_aspects in kept


def _lists_aspects(path: Path) -> bool:
    """A list with a mistake counts as one, since the request may be about to replace it."""
    lines = path.read_bytes().splitlines() if path.exists() else []
    return any(line.strip() and not line.strip().startswith(b"#") for line in lines)


def _upgrade_notice(
    earlier: str, stale: list[str], recoded: list[str], new_defaults: Mapping[str, Change], is_pinned: bool
) -> str:
    recoded = [name for name in recoded if name in stale]
    moves = [f"{key} ({old} -> {new})" for key, (old, new) in new_defaults.items()]
    reasons = [
        f"new code in {name_a_few(recoded)}" if recoded else "",
        f"new defaults for {', '.join(moves)}" if moves else "",
    ]
    versions = f" from {earlier} to {__version__}" if earlier != __version__ else ""
    sentences = [
        f"whystars was upgraded{versions} since the last run here, with {', and '.join(filter(None, reasons))}.",
        "So every model learns again."
        if "tokenize" in stale
        else f"So these stages may run again: {', '.join(stale)}.",
        "All reviews are scored again, and their rows may differ; `whystars diff` will show what moved."
        if "score" in stale
        else "",
        "Your reviews, lists, labels, settings and versions are kept.",
        "So are the aspects and their names, until `whystars refit` discovers them anew." if is_pinned else "",
    ]
    return " ".join(filter(None, sentences))


def _refilled_notice(workspace: Workspace) -> str:
    notice = "params.yaml was empty or missing, so it starts again from the defaults, without your flags and settings."
    if versions := History(workspace.root).versions():
        last = versions[-1].name
        notice += f" To get them back: `whystars restore {last}`, or `git checkout {last} -- params.yaml` there."
    return notice
