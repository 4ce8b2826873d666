"""Write the page."""

import pandas as pd

from whystars.report.page import render
from whystars.report.settings import ReportSettings
from whystars.stage import Stage


def run(stage: Stage) -> None:
    paths = stage.paths
    title = stage.settings("report", ReportSettings).title or "Reviews"
    paths.report.mkdir(parents=True, exist_ok=True)
    page = render(pd.read_parquet(paths.summary / "aspects.parquet"), title)
    (paths.report / "report.html").write_bytes(page.encode())
