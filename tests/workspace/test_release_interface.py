"""A program that was written against the release keeps working."""

import importlib
import inspect
import json
from argparse import _SubParsersAction
from functools import reduce

import numpy as np
import pandas as pd
import pytest

import whystars
from whystars.cli.arguments import make_parser
from whystars.runner.params import ParamsFile
from whystars.workspace.record import copied_defaults


def test_every_command_and_flag_is_still_there(release):
    [commands] = [action.choices for action in make_parser()._actions if isinstance(action, _SubParsersAction)]
    for name, flags in release.interface["commands"].items():
        assert name == "benchmark" or set(flags) <= set(commands[name]._option_string_actions), name
    assert "benchmark" in commands


def test_every_parameter_can_still_be_set_to_its_value(release):
    ParamsFile().assign(release.interface["parameters"])
    assert copied_defaults({"format": 1}) == release.interface["parameters"]


def public(path):
    """What a dotted path names: a module's attribute, or a member of one."""
    names = path.split(".")
    modules = max(1, next(at for at, name in enumerate(names) if name[0].isupper() or at == len(names) - 1))
    return reduce(getattr, names[modules:], importlib.import_module(".".join(names[:modules])))


@pytest.mark.slow
def test_every_call_that_fitted_a_signature_still_fits(release):
    for path, arguments in release.interface["python"].items():
        found = public(path)
        if arguments is None:
            continue
        signature = inspect.signature(found)
        retired = getattr(found, "retired", ())
        named = [it for it in arguments if not it.startswith("**") and it.strip("*=") not in retired]
        positional = [it.rstrip("=") for it in named if not it.startswith("*")]
        assert list(signature.parameters)[: len(positional)] == positional, path
        signature.bind(*positional, **{it.strip("*="): None for it in named if it.startswith("*")})
        signature.bind(**{it.strip("*"): None for it in named if not it.endswith("=")})


@pytest.mark.slow
def test_saved_models_give_the_answers_that_they_gave(release, monkeypatch):
    monkeypatch.chdir(release.folder)
    answers = json.loads((release.folder / "answers.json").read_text())
    for variant in ("one-pass", "qa-m"):
        found = whystars.BertPair.load(release.folder / variant).predict_proba(answers["texts"])
        np.testing.assert_allclose(found, answers[variant], atol=1e-3)
    haabsa, targets = whystars.Haabsa.load(release.folder / "haabsa"), pd.DataFrame(answers["targets"])
    np.testing.assert_allclose(haabsa.predict_proba(targets), answers["haabsa"], atol=1e-3)
    assert haabsa.predict(targets)["judged_by"].tolist() == answers["judged_by"]
