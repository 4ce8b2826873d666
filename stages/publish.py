"""Swap in a complete results folder. It is no output of DVC's, which would delete it before every run."""

from whystars.stage import Stage
from whystars.workspace.results import publish


def run(stage: Stage) -> None:
    publish(stage.paths, stage.fingerprint)
