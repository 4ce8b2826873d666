"""Write the page."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from whystars.core.layout import Layout
from whystars.core.storage import read_json
from whystars.llm.notes import Notes
from whystars.reading.dataset import Dataset
from whystars.report.gathering import gather
from whystars.report.holding import COLUMNS, Reviews
from whystars.report.page import render
from whystars.report.results import TABLES, Results
from whystars.report.settings import PageLimits, ReportSettings
from whystars.runner.stage import Stage
from whystars.summary.settings import ViewSettings
from whystars.summary.version_columns import read_versions
from whystars.summary.view import View


def run(stage: Stage) -> None:
    """Write report.html from the summary tables and the scored parts."""
    results = _read_results(stage.paths, stage.settings("view", ViewSettings))
    page = render(results, stage.settings("report", ReportSettings).title)
    stage.paths.report.mkdir(parents=True, exist_ok=True)
    (stage.paths.report / "report.html").write_bytes(page.encode())


def _read_results(paths: Layout, settings: ViewSettings) -> Results:
    folders = {
        "ingest": paths.ingested,
        "sample": paths.sample,
        "language": paths.language,
        "tokenize": paths.passages,
        "resolve": paths.resolved,
        "issues": paths.issues,
        "lrr": paths.rating_model,
        "select": paths.selected,
        "summarize": paths.summary,
        "evaluate": paths.evaluation,
    }
    summaries = {name: read_json(folder / "summary.json") for name, folder in folders.items()}
    tables = {name: _read(paths.summary / f"{name}.parquet") for name in TABLES if name != "group_periods"}
    tables["group_periods"] = _of_groups(paths.summary / "group_periods.parquet", tables["changes"].group)
    dataset, figures = Dataset(paths.ingested), summaries["summarize"]
    view = View.of(dataset, settings)
    versions = read_versions(dataset, view) if figures["version_columns"] else {}
    return Results(
        tables=tables,
        summaries=summaries,
        details=read_json(paths.resolved / "details.json"),
        pretrained={path.stem: read_json(path) for path in sorted(paths.pretrained.glob("*.json"))},
        evidence=gather(view, _parts(paths, dataset), tables, figures["period"], versions, PageLimits()),
        llm=Notes.read(paths),
    )


def _parts(paths: Layout, dataset: Dataset) -> Iterator[Reviews]:
    for number, part in enumerate(dataset.parts()):
        texts = part.fresh()[["review_id", "text", "language"]]
        scored = {name: _read(paths.scored_part(name, number), columns) for name, columns in COLUMNS.items()}
        yield Reviews(texts[~texts.review_id.isin(part.replaced())], **scored)


def _of_groups(path: Path, groups: pd.Series) -> pd.DataFrame:
    """The rows of a few groups, from a table that may have millions."""
    wanted = pa.array(groups.dropna().tolist(), pa.string())
    with pq.ParquetFile(path) as file:
        batches = [batch.filter(pc.is_in(batch["group"], wanted)) for batch in file.iter_batches()]
        return pa.Table.from_batches(batches, file.schema_arrow).to_pandas()


def _read(path: Path, columns: list[str] | None = None) -> pd.DataFrame:
    # pandas' own reader imports pyarrow.dataset, which takes longer than the reading.
    with pq.ParquetFile(path) as file:
        return file.read(columns).to_pandas()
