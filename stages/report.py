"""Write the page."""

from collections.abc import Iterator

import pandas as pd

from whystars.core.layout import Layout
from whystars.core.storage import read_json
from whystars.reading.dataset import Dataset
from whystars.report.page import render
from whystars.report.quotes import MENTION_COLUMNS, choose_examples, choose_quotes
from whystars.report.results import Results
from whystars.report.settings import ReportSettings
from whystars.runner.stage import Stage
from whystars.summary.settings import ViewSettings
from whystars.summary.view import View


def run(stage: Stage) -> None:
    paths = stage.paths
    page = render(
        _read_results(paths, stage.settings("view", ViewSettings)), stage.settings("report", ReportSettings).title
    )
    paths.report.mkdir(parents=True, exist_ok=True)
    (paths.report / "report.html").write_bytes(page.encode())


def _read_results(paths: Layout, settings: ViewSettings) -> Results:
    dataset = Dataset(paths.ingested)
    view = View.of(dataset, settings)
    facts = view.rows[view.own & view.rows.has_text].set_index("review_id")[["rating", "date", "group"]]

    def scored(table: str, columns: list[str] | None = None) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
        for number, part in enumerate(dataset.parts()):
            texts = part.fresh()[["review_id", "text"]]
            reviews = texts.join(facts, on="review_id", how="inner").astype({"group": "str"})
            yield reviews, pd.read_parquet(paths.scored_part(table, number), columns=columns)

    folders = {
        "ingest": paths.ingested,
        "sample": paths.sample,
        "tokenize": paths.passages,
        "resolve": paths.resolved,
        "lrr": paths.rating_model,
        "select": paths.selected,
        "summarize": paths.summary,
        "evaluate": paths.evaluation,
    }
    return Results(
        tables={path.stem: pd.read_parquet(path) for path in paths.summary.glob("*.parquet")},
        summaries={name: read_json(folder / "summary.json") for name, folder in folders.items()},
        details=read_json(paths.resolved / "details.json"),
        pretrained={path.stem: read_json(path) for path in sorted(paths.pretrained.glob("*.json"))},
        quotes=choose_quotes(scored("mentions", MENTION_COLUMNS)),
        examples=choose_examples(scored("remarks")),
    )
