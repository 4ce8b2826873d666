"""issues.yaml and watch.yaml: each name with its examples, what does not belong, and the names that it replaces."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from whystars.core.errors import InputError

KEYS = ("examples", "not", "was", "hidden")
_EXAMPLES = {
    "issue": "long wait: [waited an hour, took too long]",
    "watched thing": "wrong charges: [charged twice, overcharged]",
}
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "": False}


@dataclass(frozen=True)
class Listed:
    """One entry of a list.

    `examples` are wordings that belong, and `counterexamples` wordings that do not. `was` holds the earlier or
    discovered names that the entry renames or merges. A `hidden` entry is left out of the results.
    """

    examples: list[str] = field(default_factory=list)
    counterexamples: list[str] = field(default_factory=list)
    was: list[str] = field(default_factory=list)
    hidden: bool = False


def read_listed(path: Path, noun: str) -> dict[str, Listed]:
    """Read a list as people type it, or raise an `InputError` that calls each entry a `noun`.

    An empty file is an empty list, and a name that stands alone is its own example.
    """
    example = _EXAMPLES.get(noun, _EXAMPLES["issue"])
    try:
        # Nodes, not values: they keep `no` and `007` as text, and show a name that is given twice.
        root = yaml.compose(path.read_bytes(), yaml.BaseLoader)
    except OSError as error:
        raise InputError(f"Cannot read the {noun}s file {path}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}\nWrite one {noun} a line, as in `{example}`.") from error
    if root is None:
        return {}
    if not isinstance(root, yaml.MappingNode):
        raise InputError(f"{path} must map each {noun} to its examples, as in `{example}`.")

    listed: dict[str, Listed] = {}
    for key, value in root.value:
        where = f"{path}, line {key.start_mark.line + 1}"
        if not isinstance(key, yaml.ScalarNode) or not key.value.strip():
            raise InputError(f"{where}: expected a name and a list of examples, as in `{example}`.")
        name = key.value.strip()
        if name.casefold() in map(str.casefold, listed):
            raise InputError(f"{where}: the {noun} `{name}` is listed twice. Join the two lists of examples.")
        entry = _entry(value, where, example)
        listed[name] = Listed([name]) if entry == Listed() else entry
    return listed


def as_yaml(listed: Mapping[str, Listed]) -> str:
    """The text that `read_listed` reads back as `listed`. An entry that has only examples takes the short form."""
    plain: dict[str, object] = {}
    for name, entry in listed.items():
        values = (list(entry.examples), list(entry.counterexamples), list(entry.was), entry.hidden)
        given = {key: value for key, value in zip(KEYS, values, strict=True) if value}
        plain[name] = given if set(given) - {"examples"} else list(entry.examples)
    return (
        yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120) if plain else ""
    )


def _entry(node: yaml.Node, where: str, example: str) -> Listed:
    if not isinstance(node, yaml.MappingNode):
        return Listed(_texts(node, where, example))
    given: dict[str, yaml.Node] = {}
    for key, value in node.value:
        if key.value not in KEYS:
            shown = key.value if isinstance(key, yaml.ScalarNode) else "this"
            raise InputError(f"{where}: `{shown}` is not a key of an entry. The keys are {', '.join(KEYS)}.")
        if key.value in given:
            raise InputError(f"{where}: `{key.value}` is given twice. Join the two.")
        given[key.value] = value
    hidden = str(given["hidden"].value).lower() if "hidden" in given else ""
    if hidden not in _BOOLEANS:
        raise InputError(f"{where}: `hidden` must be true or false.")
    examples, counterexamples, was = (_texts(given[key], where, example) if key in given else [] for key in KEYS[:3])
    return Listed(examples, counterexamples, was, _BOOLEANS[hidden])


def _texts(node: yaml.Node, where: str, example: str) -> list[str]:
    """Commas part texts, except in a quoted item of a list: that may be a whole sentence of a review."""
    is_list = isinstance(node, yaml.SequenceNode)
    texts: list[str] = []
    for item in node.value if is_list else [node]:
        if not isinstance(item, yaml.ScalarNode):
            raise InputError(f"{where}: expected a name and a list of examples, as in `{example}`.")
        texts += [item.value] if is_list and item.style else item.value.split(",")
    return list(dict.fromkeys(text.strip() for text in texts if text.strip()))
