"""aspects.yaml: each aspect's name with a few seed words or phrases."""

from pathlib import Path

import yaml

from whystars.core.errors import InputError
from whystars.core.yaml_errors import invalid_yaml

Seeds = dict[str, list[str]]
EXAMPLES = {
    "aspect": "service: [staff, waiter, front desk]",
    "issue": "long wait: [waited an hour, took too long]",
    "watched thing": "wrong charges: [charged twice, overcharged]",
}


def read_aspects(path: Path) -> Seeds:
    """Each aspect in the file with its seed words."""
    return read_phrases(path, "aspect")


def read_phrases(path: Path, noun: str) -> Seeds:
    """Read a list as people type it. An empty file is an empty list; a name with no words is its own example."""
    example = EXAMPLES[noun]
    try:
        # Nodes, not values: they keep `no` and `007` as text, and show a name that is given twice.
        root = yaml.compose(path.read_bytes(), yaml.BaseLoader)
    except OSError as error:
        raise InputError(f"Cannot read the {noun}s file {path}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        raise invalid_yaml(path, error, f"Write one {noun} a line, as in `{example}`.") from error
    if root is None:
        return {}
    if not isinstance(root, yaml.MappingNode):
        raise InputError(f"{path} must map each {noun} to its words, as in `{example}`.")
    aspects: Seeds = {}
    for key, value in root.value:
        where = f"{path}, line {key.start_mark.line + 1}"
        words = value.value if isinstance(value, yaml.SequenceNode) else [value]
        if not all(isinstance(node, yaml.ScalarNode) for node in [key, *words]) or not key.value.strip():
            raise InputError(f"{where}: expected a name and a list of words, as in `{example}`.")
        name = key.value.strip()
        if name.casefold() in map(str.casefold, aspects):
            raise InputError(f"{where}: the {noun} `{name}` is listed twice. Join the two lists of words.")
        seeds = [word.strip() for node in words for word in node.value.split(",") if word.strip()]
        aspects[name] = list(dict.fromkeys(seeds)) or [name]
    return aspects


def write_aspects(path: Path, aspects: Seeds) -> None:
    """Write a file that `read_aspects` reads."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(as_yaml(aspects), "utf-8")


def as_yaml(aspects: Seeds) -> str:
    """The text of such a file, one aspect a line."""
    text = yaml.safe_dump(aspects, sort_keys=False, allow_unicode=True, default_flow_style=None, width=200)
    return text if aspects else ""
