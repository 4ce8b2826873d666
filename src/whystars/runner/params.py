"""params.yaml as a whole: its sections, their validation, and edits that keep the user's comments."""

import datetime
import difflib
import io
from collections.abc import Iterable, Mapping, MutableMapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field, ValidationError, model_validator
from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.constructor import RoundTripConstructor
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from whystars.aspects.settings import DiscoverySettings, SegmentSettings
from whystars.aspects.topic_settings import KMeansSettings, TopicSettings
from whystars.core.errors import InputError
from whystars.core.package import BUNDLE
from whystars.core.settings import Device, Settings
from whystars.core.yaml_errors import invalid_yaml
from whystars.issues.settings import IssueSettings
from whystars.llm.settings import LlmSettings
from whystars.pretrained.hub import PretrainedSettings
from whystars.ratings.settings import RatingSettings
from whystars.reading.settings import FileOptions, ReadSettings, SampleSettings
from whystars.report.settings import ReportSettings
from whystars.runner.graph import FAST_LOADER
from whystars.scoring.settings import ScoreSettings
from whystars.sentiment.settings import SentimentSettings
from whystars.summary.settings import SummarySettings, ViewSettings
from whystars.supervised.settings import BertPairSettings, HaabsaSettings, SupervisedSettings
from whystars.text.settings import TokenizeSettings, Word2VecSettings

TEMPLATE = BUNDLE / "params.yaml"


class Params(Settings):
    """Every section of params.yaml."""

    seed: int = Field(default=0, ge=0, lt=2**32)
    effort: float = Field(default=1.0, ge=0, le=1e6)
    device: Device = "auto"
    pretrained: PretrainedSettings
    read: ReadSettings
    sample: SampleSettings
    tokenize: TokenizeSettings
    word2vec: Word2VecSettings
    kmeans: KMeansSettings
    topics: TopicSettings
    discovery: DiscoverySettings
    segment: SegmentSettings
    sentiment: SentimentSettings
    supervised: SupervisedSettings
    bert_pair: BertPairSettings
    haabsa: HaabsaSettings
    issues: IssueSettings
    llm: LlmSettings
    score: ScoreSettings
    view: ViewSettings
    ratings: RatingSettings
    summary: SummarySettings
    report: ReportSettings

    @model_validator(mode="before")
    @classmethod
    def _with_every_section(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        return {name: {} for name, field in cls.model_fields.items() if field.is_required()} | dict(given)


DEFAULTS = Params.model_validate({}).model_dump(mode="json")


class _Reader(RoundTripConstructor):
    """Takes a bare date for quoted text, since DVC cannot hash a date."""


class _Writer(RoundTripRepresenter):
    """Spells out `null`."""


_Reader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: DoubleQuotedScalarString(node.value))
_Writer.add_representer(type(None), lambda writer, _: writer.represent_scalar("tag:yaml.org,2002:null", "null"))


class ParamsFile:
    """A params.yaml in memory. Keys that it lacks are added with their defaults; `was_empty` if it lacked all."""

    def __init__(self, path: Path = TEMPLATE) -> None:
        self.path = path
        self._yaml = YAML()
        self._yaml.Constructor, self._yaml.Representer = _Reader, _Writer
        self._yaml.preserve_quotes = True
        self._yaml.width = 4096
        try:
            document = self._yaml.load(path.read_bytes())
        except YAMLError as error:
            raise invalid_yaml(path, error) from error
        self._parsed: tuple[str, dict[str, Any]] = "", {}
        self.was_empty = not document
        self._document = document or self._yaml.load(TEMPLATE.read_bytes())
        if not isinstance(self._document, MutableMapping):
            raise InputError(f"{path} must map keys to values. Delete it to start from the defaults.")
        given = {} if self.was_empty or path == TEMPLATE else flatten(self._document)
        self._never_set = flatten(DEFAULTS).keys() - given.keys()
        template = self._yaml.load(TEMPLATE.read_bytes()) if given and self._never_set else None
        _add_missing(self._document, DEFAULTS, template)

    def text(self) -> str:
        """The file as it is to be written."""
        stream = io.StringIO()
        self._yaml.dump(self._document, stream)
        return stream.getvalue()

    def values(self) -> Params:
        """The parameters as the stages will read them."""
        return self._validated(assigned=())

    def reading(self) -> ReadSettings:
        """The `read` section alone, so that a bad value elsewhere can still be corrected with `--set`."""
        try:
            return ReadSettings.model_validate(self._plain()["read"])
        except ValidationError:
            return ReadSettings()

    def put(self, section: str, key: str, value: Any) -> None:
        """Write a value that whystars chose, not the user."""
        _put(self._document, [section, key], value)
        self._never_set.add(f"{section}.{key}")

    def pin_files(self, options: Mapping[str, FileOptions]) -> None:
        """Replace `read.by_file`."""
        pins = {name: options[name].model_dump(mode="json", exclude_none=True) for name in sorted(options)}
        self.put("read", "by_file", pins)

    def assign(self, assignments: Mapping[str, Any]) -> None:
        """Set dotted keys for the user, but for retired ones. A value may be as it is typed after `--set KEY=`."""
        known = flatten(DEFAULTS)
        for key, value in assignments.items():
            if not why_retired(key):
                path = _path(key, known)
                _put(self._document, path, _typed(path, value) if isinstance(value, str) else value)
                self._never_set.discard(key)
        self._validated(assignments)

    def follow_package(self, copied: Mapping[str, Any]) -> dict[str, tuple[Any, Any]]:
        """Give today's default to each key that still holds what was `copied` into it, and delete it if it is retired.

        Takes what `copied_defaults` returned at the last run. Returns the keys that changed, with old and new value.
        """
        present, defaults, changes = flatten(self._document), flatten(DEFAULTS), {}
        for key in [key for key in copied if key in present]:
            is_untouched = present[key] == copied[key]
            if is_untouched and key not in defaults:
                _delete(self._document, key.split("."))
            elif is_untouched and copied[key] != defaults[key]:
                _put(self._document, key.split("."), defaults[key])
                changes[key] = (copied[key], defaults[key])
            # A run that died between writing this file and its record has left today's default here.
            if key in defaults and (is_untouched or present[key] == defaults[key]):
                self._never_set.add(key)
        return changes

    def copied_defaults(self) -> dict[str, Any]:
        """The keys that hold their default only because the user never set them, with it."""
        present = flatten(self._document)
        unset = {key: default for key, default in flatten(DEFAULTS).items() if key in self._never_set}
        return {key: default for key, default in unset.items() if key in present and present[key] == default}

    def retirement_notices(self, assigned: Iterable[str] = ()) -> list[str]:
        """A sentence for each retired key that is in the file, or among those `assigned`."""
        advice = dict.fromkeys(assigned, "") | dict.fromkeys(flatten(self._document), " Delete it from params.yaml.")
        return [f"`{key}` no longer has any effect. {why}{advice[key]}" for key in advice if (why := why_retired(key))]

    def _plain(self) -> dict[str, Any]:
        """The content as PyYAML reads it. A plan asks for it a dozen times, and writing it out is slow."""
        try:
            if self._parsed[0] != (content := repr(self._document)):
                self._parsed = content, yaml.load(self.text(), FAST_LOADER)
            return self._parsed[1]
        except yaml.YAMLError as error:
            raise invalid_yaml(self.path, error) from error

    def _validated(self, assigned: Iterable[str]) -> Params:
        try:
            return Params.model_validate(self._plain())
        except ValidationError as error:
            if any(key in explain(error) for key in assigned):
                raise InputError(explain(error)) from error
            line = _line_of(self._document, error.errors()[0]["loc"])
            raise InputError(f"In {self.path}{f', line {line}' if line else ''}: {explain(error)}") from error


def why_retired(key: str) -> str | None:
    """The sentence for a dotted key that is retired, or that lies in a retired section. None for any other."""
    section: Any = Params
    for name in key.split("."):
        if name in getattr(section, "retired", ()):
            return section.retired[name]
        field = getattr(section, "model_fields", {}).get(name)
        section = field and field.annotation
    return None


def parse_assignments(words: list[str]) -> dict[str, str]:
    """The keys and values of the words that follow `--set`."""
    if malformed := [word for word in words if "=" not in word]:
        raise InputError(f"`--set {malformed[0]}` has no value. Write KEY=VALUE, as in `--set seed=1`.")
    return {key.strip(): value for key, _, value in (word.partition("=") for word in words)}


def flatten(values: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Nested mappings as one, with dotted keys."""
    flat: dict[str, Any] = {}
    for key, value in values.items():
        nested = isinstance(value, Mapping) and value
        flat |= flatten(value, f"{prefix}{key}.") if nested else {f"{prefix}{key}": value}
    return flat


def explain(error: ValidationError) -> str:
    """One sentence for the first thing that is wrong."""
    problem = error.errors()[0]
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] == "extra_forbidden":
        return _unknown(key)
    return f"`{key}` cannot be {problem['input']!r}. {problem['msg'].removeprefix('Value error, ').rstrip('.')}."


def _unknown(key: str) -> str:
    def likeness(known: str) -> float:
        # People leave out the section as often as they misspell.
        return max(difflib.SequenceMatcher(None, key, form).ratio() for form in (known, known.rpartition(".")[2]))

    known = flatten(DEFAULTS)
    if inside := [name for name in known if name.startswith(f"{key}.")]:
        return f"`{key}` is a section. Its keys are {', '.join(inside)}."
    return f"There is no parameter `{key}`. Did you mean `{max(known, key=likeness)}`?"


def _path(key: str, known: Mapping[str, Any]) -> list[str]:
    if key in known:
        return key.split(".")
    for open_mapping in (name for name, default in known.items() if default == {} and "." in name):
        if key.startswith(f"{open_mapping}."):
            # Its keys are file names, which hold dots.
            return open_mapping.split(".") + key.removeprefix(f"{open_mapping}.").rsplit(".", 1)
    raise InputError(_unknown(key))


def _typed(path: list[str], text: str) -> Any:
    """Text stays text where the key takes text, so that a title may be `Q1: no` and a column `007`."""
    try:
        parsed = yaml.safe_load(text)
    except yaml.YAMLError:
        parsed = text
    if text.strip() in ("", "null") or (isinstance(parsed, str) and text.startswith(("'", '"'))):
        return parsed
    for candidate in (parsed, text) if isinstance(parsed, list) else (text, parsed, [text]):
        nested: Any = candidate
        for name in reversed(path):
            nested = {name: nested}
        try:
            value = Params.model_validate(nested).model_dump(mode="json")
        except ValidationError:
            continue
        for name in path:
            value = value[name]
        return value
    return parsed


def _put(document: MutableMapping[str, Any], path: list[str], value: Any) -> None:
    for name in path[:-1]:
        if not isinstance(document.get(name), Mapping):
            document[name] = CommentedMap()
        document = document[name]
    if isinstance(document, CommentedMap) and not document:
        document.fa.set_block_style()
    if path[-1] not in document or document[path[-1]] != value:
        document[path[-1]] = _quoted(value)


def _delete(document: MutableMapping[str, Any], path: list[str]) -> None:
    """A section goes with its last key."""
    if len(path) > 1:
        _delete(document[path[0]], path[1:])
    if len(path) == 1 or not document[path[0]]:
        del document[path[0]]


def _line_of(document: Any, path: Iterable[str | int]) -> int | None:
    """The line of a key as it was read, or of the nearest section around it."""
    line = None
    for name in path:
        if not isinstance(document, CommentedMap) or name not in (document.lc.data or ()):
            break
        line, document = document.lc.key(name)[0] + 1, document[name]
    return line


def _quoted(value: Any) -> Any:
    """DVC reads YAML 1.2 and the stages 1.1, where a bare `no` or `12:30` is not text."""
    if isinstance(value, datetime.date | Path):
        value = str(value)
    if isinstance(value, Mapping):
        return {key: _quoted(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = CommentedSeq(map(_quoted, value))
        items.fa.set_flow_style()  # A comment below a list of lines would belong to the list, and be replaced with it.
        return items
    if isinstance(value, str) and yaml.safe_dump(value, allow_unicode=True).startswith(("'", '"')):
        return DoubleQuotedScalarString(value)
    return value


def _add_missing(document: MutableMapping[str, Any], defaults: Mapping[str, Any], template: Any) -> None:
    """A new key brings its comment from the `template`, if there is one."""
    for key, default in defaults.items():
        if key not in document or (isinstance(default, Mapping) and document[key] is None):
            if isinstance(document, CommentedMap) and document and not isinstance(default, Mapping):
                # The blank line that ends a section belongs to its last key.
                document.insert(len(document) - 1, key, _quoted(default))
            _put(document, [key], default)
            _copy_comment(key, template, document)
        elif isinstance(default, Mapping) and isinstance(document[key], MutableMapping):
            _add_missing(document[key], default, template and template.get(key))


def _copy_comment(key: str, source: Any, target: Any) -> None:
    if isinstance(source, CommentedMap) and isinstance(target, CommentedMap) and not isinstance(target[key], Mapping):
        after_value = source.ca.items.get(key, [None] * 3)[2]
        if after_value and (comment := after_value.value.partition("\n")[0]):
            target.yaml_add_eol_comment(comment, key, column=0)
