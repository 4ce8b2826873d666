from dataclasses import replace

import pandas as pd
import pytest
from planted import EFFECTS

from whystars.core.tables import write_table
from whystars.languages import get_language
from whystars.ratings.model import RatingModel
from whystars.ratings.settings import RatingSettings
from whystars.summary.schemas import SCHEMAS
from whystars.summary.settings import SummarySettings
from whystars.summary.summarize import summarize
from whystars.summary.view import View


@pytest.fixture
def summarized(tmp_path):
    """Fit, rate and summarize; the tables come back as they are after being stored."""

    def run(reviews, mentions, textless=None, details=None, scale=(1, 5), focus=None, against=(), **settings):
        details = details or {name: {"words": [name]} for name in EFFECTS}
        ratings = RatingModel.fit(reviews, mentions, list(details), scale, RatingSettings(), get_language()).predict(
            reviews, mentions
        )
        rows = pd.concat([reviews.assign(has_text=True), textless], ignore_index=True)
        view = replace(View.whole(rows.assign(has_text=rows.has_text.notna()), scale), focus=focus, against=against)
        summary = summarize(view, [(mentions, ratings)], details, SummarySettings(**settings))
        for name, table in summary.tables.items():
            write_table(table, tmp_path / f"{name}.parquet", SCHEMAS[name])
            summary.tables[name] = pd.read_parquet(tmp_path / f"{name}.parquet")
        return summary

    return run
