"""Read the files in data/raw into parts of one review table."""

from whystars.reading.api import ingest, list_files
from whystars.reading.settings import ReadSettings
from whystars.runner.stage import Stage


def run(stage: Stage) -> None:
    """Write derived/ingested."""
    paths = stage.paths
    files = {file.relative_to(paths.raw).as_posix(): file for file in list_files([paths.raw])}
    summary = ingest(files, stage.settings("read", ReadSettings), paths.cache / "read", paths.ingested)
    stage.summarize(paths.ingested, **summary)
