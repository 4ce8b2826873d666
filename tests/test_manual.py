"""The manual's lists are complete. `make docs` checks its links, and workspace/test_tutorial.py its commands."""

import re
from argparse import _SubParsersAction

import pytest

import whystars
from whystars import BUNDLE
from whystars.benchmarks import command
from whystars.cli.arguments import make_parser
from whystars.core.tables import SCORED
from whystars.pretrained.hub import PINNED
from whystars.summary.summarize import TABLES


def commands_of(parser):
    [commands] = [action.choices for action in parser._actions if isinstance(action, _SubParsersAction)]
    return commands


COMMANDS = commands_of(make_parser())
FLAGS = {flag for parser in COMMANDS.values() for flag in parser._option_string_actions} - {"-h", "--help"}


@pytest.mark.parametrize(
    ("pages", "names"),
    [
        ("commands", [f"`{name}" for name in COMMANDS]),
        ("commands schedules ratings", FLAGS),
        ("benchmarks", [f"`{name}`" for name in commands_of(command._parser())]),
        ("results", [f"`{name}`" for name in (*SCORED, *TABLES)]),
        ("api", [f"::: whystars.{name}" for name in whystars.__all__]),
        ("models", PINNED),
    ],
    ids=["commands", "flags", "benchmarks", "tables", "public names", "pretrained models"],
)
def test_the_manual_names_all(pages, names):
    text = "".join((BUNDLE / f"docs/{page}.md").read_text("utf-8") for page in pages.split())
    assert [name for name in names if not re.search(rf"{re.escape(name)}(?![\w-])", text)] == []


def test_the_changelog_starts_with_this_version():
    assert (
        re.findall(r"^## (.*)", (BUNDLE / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[0] == whystars.__version__
    )
