"""Saying where a YAML file is wrong."""

import re
from pathlib import Path

from whystars.core.errors import InputError


def invalid_yaml(path: Path, error: Exception, advice: str = "Correct it and run again.") -> InputError:
    """The error for the user, with its line, from one that PyYAML or ruamel.yaml raised on the bytes of `path`."""
    problem, context = getattr(error, "problem", None), getattr(error, "context", None)
    if mark := getattr(error, "problem_mark", None):
        line = mark.line + 1
        # An open bracket or quote is noticed only where something else begins.
        start = getattr(error, "context_mark", None)
        if start and start.line != mark.line and re.search("flow|scalar|simple key", context or ""):
            line, problem = start.line + 1, f"{problem} in line {line}"
    else:
        line = path.read_bytes()[: getattr(error, "position", 0)].count(b"\n") + 1
        problem = "it holds a character that is not UTF-8 text"
    return InputError(f"{path}, line {line}, is not valid YAML: {problem}. {advice}")
