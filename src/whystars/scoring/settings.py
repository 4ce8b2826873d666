"""The `score` section of params.yaml. Nothing in it changes a result."""

from pydantic import PositiveInt

from whystars.core.settings import Settings


class ScoreSettings(Settings):
    """`scheduler` is the address of a Dask scheduler, or `local`. `workers` is a number of local processes."""

    workers: PositiveInt | None = None
    scheduler: str | None = None
