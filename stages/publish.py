"""Swap in a complete results folder. It is no output of DVC's, which would delete it before every run."""

from whystars.runner.publishing import publish
from whystars.runner.stage import Stage


def run(stage: Stage) -> None:
    publish(stage.paths, stage.fingerprint)
