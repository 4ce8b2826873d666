"""From what the user asks to what will be written. All bad input shows here, before anything changes."""

import filecmp
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from whystars.aspects.listing import Seeds, read_aspects
from whystars.core.errors import InputError
from whystars.languages.names import ENGLISH_CODE, language_name
from whystars.pretrained.hub import describe
from whystars.reading.settings import ALL_LANGUAGES, FileOptions, ReadSettings
from whystars.runner.params import Params, ParamsFile
from whystars.workspace.folder import Workspace
from whystars.workspace.own_files import EditConflict as EditConflict
from whystars.workspace.own_files import check_lists, check_unchanged
from whystars.workspace.upgrade import Renewal, names_to_keep, renew

ENOUGH_TO_LEARN_FROM = 300
DISCOVERY_SECTIONS = ("kmeans.", "topics.", "discovery.")
NUMBERED = re.compile(r"(\d{4,})_(.+)")


@dataclass(frozen=True)
class Request:
    """A change to a workspace. Empty, it asks for none.

    `settings` maps dotted keys of params.yaml to values. `edits` maps aspects.yaml, issues.yaml, watch.yaml or
    labels.csv to its whole new content, and `expected` to what it held when the edit was made: a file that holds
    something else by now raises EditConflict.
    """

    files: Sequence[Path] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)
    aspects: Path | None = None
    labels: Path | None = None
    remove: Sequence[str] = ()
    refit: bool = False
    edits: Mapping[str, bytes] = field(default_factory=dict)
    expected: Mapping[str, bytes] = field(default_factory=dict)


@dataclass
class Plan:
    """Files to copy into the dataset by their new names, names to take out, small files to write, and keys to set in
    the record. `upgraded` is what would be written for an empty request.
    """

    add: dict[str, Path] = field(default_factory=dict)
    remove: list[str] = field(default_factory=list)
    write: dict[Path, bytes] = field(default_factory=dict)
    record: dict[str, Any] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    upgraded: Renewal = field(default_factory=Renewal)


def make_plan(workspace: Workspace, request: Request, cache: Path) -> Plan:
    """Check a request against a workspace, which is only read. `cache` is the folder for the files that are read."""
    plan, held = Plan(), workspace.files()
    if not held and workspace.exists() and workspace.read_record().get("files"):
        raise InputError(
            f"The reviews of {workspace.root} are not in its data/raw. Run `dvc pull` there if it is a clone, or "
            "bring back a version with `whystars restore`."
        )
    params = ParamsFile(workspace.params) if workspace.params.exists() else ParamsFile()
    plan.upgraded = renew(workspace, params, cache, request.refit)
    plan.write |= plan.upgraded.write
    plan.notices += plan.upgraded.notices + params.retirement_notices(request.settings)
    earlier_reading = params.reading()
    plan.remove = list(dict.fromkeys(_held_name(name, held) for name in request.remove))
    _plan_new_files(_expand(request.files, workspace), held, plan)
    settings = _with_model_folders(request.settings)
    if settings.get("read.group") and not plan.add and _can_regroup(workspace, settings["read.group"]):
        settings["view.by"] = settings.pop("read.group")
    params.assign(settings)
    params.values().llm.check_complete()
    aspects = _plan_users_files(workspace, request, plan)

    kept = {name: path for name, path in held.items() if name not in plan.remove}
    if not kept and not plan.add:
        raise InputError(_why_empty(workspace, plan))
    _pin_earlier_options(params, earlier_reading, kept, plan, cache)
    learned_from = params.values().sample.files
    is_rechosen = _free_languages(params, request, earlier_reading, kept)
    reread = params.values().read != earlier_reading
    _choose_sample(params, request, kept | plan.add, plan, cache, reread, is_rechosen)
    _carry_names_over(workspace, request, params, learned_from, plan)
    if request.labels or "labels.csv" in request.edits or any(key.startswith("view.") for key in settings):
        _fit_to_dataset(workspace, request, aspects, params.values(), kept | plan.add, plan, cache)

    for role, name in params.values().pretrained:
        if f"pretrained.{role}" in request.settings:
            describe(name)
    plan.write[workspace.params] = params.text().encode()
    plan.record = plan.upgraded.record | {"defaults": params.copied_defaults()}
    plan.write = {path: new for path, new in plan.write.items() if not path.exists() or path.read_bytes() != new}
    return plan


def name_of_copy(path: Path, files: Mapping[str, Path]) -> str | None:
    """The name of the one among `files` that has the same bytes."""
    return next((name for name, other in files.items() if filecmp.cmp(path, other, shallow=False)), None)


def _with_model_folders(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Stages run in the workspace, so a path from the user's folder would mean another one there."""
    settings = dict(settings)
    for key, value in settings.items():
        if key.startswith("pretrained.") and value:
            if (folder := Path(value).expanduser()).is_dir():
                settings[key] = str(folder.resolve())
            elif str(value).startswith((".", "/", "~")):
                raise InputError(
                    f"`{key}`: there is no folder {value}. Name a model's folder or its Hugging Face name."
                )
    return settings


def _plan_users_files(workspace: Workspace, request: Request, plan: Plan) -> Seeds:
    check_unchanged(workspace, request.edits, request.expected)
    edits = dict(request.edits)
    if request.aspects:
        read_aspects(request.aspects)
        edits["aspects.yaml"] = request.aspects.read_bytes()
    plan.write |= {workspace.root / name: content for name, content in edits.items()}
    return check_lists(workspace, edits)


def _carry_names_over(
    workspace: Workspace, request: Request, params: ParamsFile, learned_from: Sequence[str], plan: Plan
) -> None:
    """Say what becomes of the names of the aspects and issues, if the models are to learn from other reviews."""
    is_pinned = params.values().discovery.known == "only"
    binding = None
    if request.refit:
        plan.write |= names_to_keep(workspace, is_refit=True)
        binding = "names"
    elif plan.add and not learned_from:
        plan.write |= names_to_keep(workspace)
        binding = "all" if workspace.known_aspects in plan.write and not is_pinned else None
    if binding and "discovery.known" not in request.settings:
        params.put("discovery", "known", binding)
    elif is_pinned and any(key.startswith(DISCOVERY_SECTIONS) for key in request.settings):
        plan.notices.append("The aspects stay as they are while `discovery.known` is `only`. `whystars refit` ends it.")
    # Known issues are passages of the reviews that were learned from.
    if any(name in learned_from or not learned_from for name in plan.remove):
        plan.write[workspace.known_issues] = b""


def _can_regroup(workspace: Workspace, column: str) -> bool:
    """Reading the files again with another group would change the reviews' ids, and with them every model."""
    from whystars.reading.dataset import Dataset

    with suppress(InputError, FileNotFoundError):
        return bool(Dataset(workspace.ingested).find_column(column))
    return False


def _fit_to_dataset(
    workspace: Workspace,
    request: Request,
    aspects: Seeds,
    values: Params,
    files: Mapping[str, Path],
    plan: Plan,
    cache: Path,
) -> None:
    """Check the view and take in the labels, which would otherwise fail only after the models have learned."""
    from whystars.reading.api import trial_dataset
    from whystars.summary.view import View
    from whystars.workspace.labels import plan_edited_labels, plan_labels

    with trial_dataset(files, values.read, cache) as dataset:
        View.of(dataset, values.view)
        if request.labels or "labels.csv" in request.edits:
            if request.labels:
                write, notices = plan_labels(workspace, request.labels, aspects, dataset)
            else:
                write, notices = plan_edited_labels(workspace, request.edits["labels.csv"], aspects, dataset)
            plan.write |= write
            plan.notices += notices


def _held_name(wanted: str, held: Mapping[str, Path]) -> str:
    """Users know a file by its name in the dataset, by the name it came with, or by its path."""
    if wanted in held:
        return wanted
    if Path(wanted).is_file() and (name := name_of_copy(Path(wanted), held)):
        return name
    matches = [name for name in held if Path(wanted).name in (name, NUMBERED.sub(r"\2", name))]
    if len(matches) != 1:
        problem = "several files called" if matches else "no file"
        raise InputError(f"The workspace holds {problem} {wanted}. Name one of {', '.join(matches or held)}.")
    return matches[0]


def _expand(paths: Sequence[Path], workspace: Workspace) -> list[Path]:
    """The files named and those in the folders named, without the workspace if it lies in one of them."""
    if not paths:
        return []
    from whystars.reading.api import list_files

    root, files = workspace.root.resolve(), []
    for path in paths:
        around = root.is_relative_to(path.resolve())
        found = [file for file in list_files([path]) if not (around and file.resolve().is_relative_to(root))]
        if not found:
            raise InputError(f"There are no files in {path}. Name a file of reviews, or a folder that holds some.")
        if not found[0].is_file():
            raise InputError(f"{path} is a pipe or a device. Save the reviews to a file, and name that.")
        files += found
    return files


def _plan_new_files(files: Sequence[Path], held: Mapping[str, Path], plan: Plan) -> None:
    number = max((int(match[1]) for name in held if (match := NUMBERED.match(name))), default=0)
    for path in files:
        if name := name_of_copy(path, {**held, **plan.add}):
            plan.notices.append(f"{path.name} adds nothing: the dataset holds it as {name}.")
        else:
            number += 1
            plan.add[f"{number:04}_{path.name}"] = path


def _why_empty(workspace: Workspace, plan: Plan) -> str:
    if plan.remove:
        return "That would leave no reviews. Add another file first, or delete the whole workspace."
    return f"There are no reviews in {workspace.root} yet. Name a file: `whystars run FILE`."


def _pin_earlier_options(
    params: ParamsFile, earlier: ReadSettings, kept: Mapping[str, Path], plan: Plan, cache: Path
) -> None:
    """New flags apply to every file that they fit. A file that they do not fit is read as it was."""
    reading = params.values().read
    before, now = earlier.for_file("").model_dump(), reading.for_file("").model_dump()
    changed = {key: value for key, value in now.items() if value != before[key]}
    if unknown := set(reading.by_file) - set(earlier.by_file) - set(kept) - set(plan.add):
        raise InputError(f"`read.by_file` names {min(unknown)}. The files are {', '.join([*kept, *plan.add])}.")
    pins = {name: options for name, options in reading.by_file.items() if name in kept or name in plan.add}
    misfits = {}
    for name in kept if changed else ():
        options = reading.for_file(name).model_copy(update=changed)
        try:
            _read(kept[name], options, cache)
        except InputError as error:
            misfits[name], options = InputError(f"{name}: {error}"), pins.get(name) or earlier.for_file(name)
            plan.notices.append(f"The new options do not fit {name}, so it is read as before (`read.by_file`).")
        pins[name] = options
        if options.model_dump() == now:
            del pins[name]
    if misfits and len(misfits) == len(kept) and not plan.add:
        raise next(iter(misfits.values()))
    fitting = {name: (kept[name], pins[name]) for name in kept if name in pins and name not in misfits}
    pins = _pin_like_held(fitting, plan, cache) | pins
    if pins != reading.by_file:
        params.pin_files(pins)


def _pin_like_held(pinned: Mapping[str, tuple[Path, FileOptions]], plan: Plan, cache: Path) -> dict[str, FileOptions]:
    """A new file with the headers of a pinned one is read as that is, or reviews that both hold would count twice."""
    if not (pinned and plan.add):
        return {}
    from whystars.reading.held import like_held

    pins = {}
    for name, path in plan.add.items():
        if model := like_held(path, pinned, cache):
            pins[name] = pinned[model][1]
            plan.notices.append(f"{path.name} has the columns of {model}, and is read as that is (`read.by_file`).")
    return pins


def _free_languages(params: ParamsFile, request: Request, earlier: ReadSettings, kept: Mapping[str, Path]) -> bool:
    """Let the languages be found again where the user asks for that, or reads other texts. Returns whether they ask."""
    reading = params.values().read
    is_lifted = "read.language" in request.settings and not reading.language
    is_asked = is_lifted or reading.language != earlier.language
    has_other_texts = not kept or reading.text != earlier.text
    if (is_asked or has_other_texts or request.refit) and "read.kept_language" not in request.settings:
        params.put("read", "kept_language", None)
    return is_asked


def _keep_languages(params: ParamsFile, summary: Mapping[str, Any], learned_from: Sequence[str], plan: Plan) -> None:
    """Hold the workspace to English or to all languages, and name those that the models have not learned."""
    if not params.values().read.kept_language:
        is_english = all(facts["is_english"] for facts in summary["files"].values())
        params.put("read", "kept_language", ENGLISH_CODE if is_english else ALL_LANGUAGES)
    known = {summary["files"][name]["language"] for name in learned_from}
    for name in plan.add if learned_from else ():
        if (code := summary["files"][name]["language"]) not in known and code in summary["languages"]:
            plan.notices.append(
                f"{plan.add[name].name} is mostly in {language_name(code)}, unlike the files that the models learned "
                "from. It is read all the same, and `whystars refit` learns from it too."
            )


def _choose_sample(
    params: ParamsFile,
    request: Request,
    files: Mapping[str, Path],
    plan: Plan,
    cache: Path,
    reread: bool,
    is_rechosen: bool,
) -> None:
    """Check the dataset as it will be, and fix the files that the models learn from once they hold enough."""
    values = params.values()
    listed = list(values.sample.files)
    if "sample.files" in request.settings:
        listed = [_held_name(name, files) for name in listed]
    elif request.refit or is_rechosen:
        listed = []
    chosen = [name for name in listed if name in files]
    if plan.add or plan.remove or reread or not chosen or chosen != listed or not values.read.kept_language:
        summary = _check(files, values.read, cache)
        usable = {name: facts["usable"] for name, facts in summary["files"].items()}
        if not chosen or (chosen != listed and sum(usable[name] for name in chosen) < ENOUGH_TO_LEARN_FROM):
            chosen = sorted(files) if sum(usable.values()) >= ENOUGH_TO_LEARN_FROM else []
        _keep_languages(params, summary, chosen, plan)
        if not chosen and plan.add:
            plan.notices.append(
                f"The dataset has {sum(usable.values()):,} usable reviews. Until it has {ENOUGH_TO_LEARN_FROM}, "
                "every new file makes the models learn again, and earlier rows may change."
            )
    params.put("sample", "files", chosen)


def _read(path: Path, options: FileOptions, cache: Path) -> None:
    from whystars.reading.cache import read_cached

    read_cached(path, options, cache)


def _check(files: Mapping[str, Path], reading: ReadSettings, cache: Path) -> dict[str, Any]:
    # Imported late: a run with nothing new has no need of pandas.
    from whystars.reading.api import check_dataset

    return check_dataset(dict(sorted(files.items())), reading, cache)
