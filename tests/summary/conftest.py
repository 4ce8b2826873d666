from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from planted import EFFECTS

from whystars.core.tables import REMARKS
from whystars.languages import get_language
from whystars.ratings.model import RatingModel
from whystars.ratings.settings import RatingSettings
from whystars.summary.settings import SummarySettings
from whystars.summary.summarize import TABLES, summarize
from whystars.summary.themes import Texts
from whystars.summary.view import View
from whystars.summary.voices import Voices


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A whole summary takes half a second, however small its input."""
    for item in items:
        if "summarized" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


def _voicing(reviews, issues):
    """Issue passages, from each issue's name and a mask of the reviews that voice it."""
    rows = [(id_, name) for name, mask in issues.items() for id_ in reviews.review_id[np.asarray(mask)]]
    passages = pd.DataFrame(rows, columns=["review_id", "issue"], dtype="str")
    return passages.assign(start=0, end=5, text=passages.issue + " " + passages.review_id, confidence=0.9)


def _by_text(remarks):
    return remarks.assign(theme=remarks.text, confidence=1.0)


@pytest.fixture
def voicing():
    return _voicing


@pytest.fixture
def summarized():
    """Rate and summarize; the tables come back with their stored types.

    `passages` are issue passages, and `kinds` has the issues that are no complaint. `loose` are remarks without an
    issue, which fall into groups by their text.
    """

    def run(
        reviews, mentions, textless=None, details=None, scale=(1, 5), focus=None, against=(),
        passages=None, kinds=None, loose=None, later=None, versions=None, **settings,
    ):  # fmt: skip
        details = details or {name: {"words": [name]} for name in EFFECTS}
        model = RatingModel.fit(reviews[:200], mentions, list(details), scale, RatingSettings(), get_language())
        ratings = model.predict(reviews, mentions)
        rows = pd.concat([reviews.assign(has_text=True), textless], ignore_index=True)
        view = replace(View.whole(rows.assign(has_text=rows.has_text.notna()), scale), focus=focus, against=against)

        passages = _voicing(reviews, {}) if passages is None else passages
        known = passages[["issue"]].drop_duplicates().assign(aspect=None)
        known["kind"] = [(kinds or {}).get(issue, "complaint") for issue in known.issue]
        remarks = pd.concat([REMARKS.empty_table().to_pandas(), passages.merge(known), loose])[REMARKS.names]
        later = np.zeros(len(rows), bool) if later is None else later
        summary = summarize(
            view,
            [(mentions, ratings)],
            details,
            SummarySettings(**settings),
            voices=Voices.collect(view, known, [(passages, remarks)]),
            texts=Texts(lambda: [passages], lambda: [remarks], later, _by_text),
            versions=versions,
        )
        for name, table in summary.tables.items():
            stored = pa.Table.from_pandas(table, TABLES[name]) if len(table) else TABLES[name].empty_table()
            summary.tables[name] = stored.replace_schema_metadata().to_pandas()
        return summary

    return run
