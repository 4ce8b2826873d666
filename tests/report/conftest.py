from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from whystars.core.tables import REMARKS
from whystars.report.page import render
from whystars.report.quotes import choose_examples, choose_quotes
from whystars.report.results import Results
from whystars.summary import issues, themes
from whystars.summary.schemas import SCHEMAS
from whystars.summary.settings import SummarySettings
from whystars.summary.summarize import summarize
from whystars.summary.view import View

ALL_SCHEMAS = SCHEMAS | issues.SCHEMAS | {"themes": themes.SCHEMA}
MARKUP = '</script></svg><img src=x onerror="top.x=1"> $_{$ {{7*7}} 房'
# The stars between a negative and a positive review, and the chance of a complaint.
PLANTED = ((2.0, 0.35), (0.8, 0.15), (0.0, 0.8))


def plant(count, names, groups, tail):
    """Reviews of three aspects. The first group complains far more about the second aspect."""
    random, reviews, mentions = np.random.default_rng(0), [], []
    for number in range(count):
        text, stars, group = "😍 ", 3 + random.normal(0, 0.3), number % len(groups)
        for aspect, (name, (effect, chance)) in enumerate(zip(names, PLANTED, strict=True)):
            if random.random() < 0.7:
                bad = random.random() < (0.7 if (group, aspect) == (0, 1) else chance)
                passage = f"Thing {aspect} was {'dreadful' if bad else 'splendid'} on visit {number}{tail}"
                place = str(number), len(text), len(text) + len(passage), passage
                mentions.append((*place, name, f"part of {name}", "negative" if bad else "positive", 1 - 2.0 * bad))
                text, stars = f"{text}{passage}. ", stars + effect * (0.5 - bad)
        date = pd.Timestamp("2025-01-01") + pd.Timedelta(days=300 * number // count)
        reviews.append((str(number), text, float(np.clip(round(stars), 1, 5)), date, groups[group]))
    columns = ["review_id", "start", "end", "text", "aspect", "subaspect", "sentiment", "score"]
    return (
        pd.DataFrame(reviews, columns=["review_id", "text", "rating", "date", "group"]),
        pd.DataFrame(mentions, columns=columns).assign(confidence=0.95),
    )


def remarks_of(mentions, names, tail):
    """Each complaint voices its aspect's one issue. Those of the last aspect are faults, and a few are watched."""
    remarks = mentions[mentions.sentiment == "negative"].reset_index(drop=True)
    labels = {name: f"dreadful thing {number}{tail}" for number, name in enumerate(names)}
    remarks = remarks.assign(
        issue=remarks.aspect.map(labels), kind=np.where(remarks.aspect == names[-1], "fault", "complaint")
    )
    remarks["watch"] = pd.Series(f"illness{tail}", remarks.index).where(remarks.index % 100 == 0)
    return as_stored(remarks[REMARKS.names], REMARKS)


def results_of(
    count=400, names=("service", "food", "parking"), groups=("North", "South", "East"), tail="", focus=None, **columns
):
    """`columns` replace those of the planted reviews."""
    reviews, mentions = plant(count, names, groups, tail)
    reviews = reviews.assign(**columns).astype({"rating": float, "date": "datetime64[us]", "group": "str"})
    stars = mentions.review_id.map(reviews.set_index("review_id").rating)
    ratings = mentions[["review_id", "aspect"]].assign(rating=(stars + mentions.score).clip(1, 5), weight=0.5)
    details = {
        name: {"words": [name, "thing"], "is_a": ["entity", name], "subaspects": {f"part of {name}": [name, "bit"]}}
        for name in names
    }
    scale, remarks = [1, 5] if reviews.rating.notna().any() else None, remarks_of(mentions, names, tail)
    view = replace(View.whole(reviews.assign(has_text=True), scale), focus=focus)
    summary = summarize(view, [(mentions, ratings)], details, SummarySettings())
    known = remarks[["issue", "aspect", "kind"]].drop_duplicates()
    summary.tables |= issues.count_issues(
        view, [remarks], known, summary.tables["aspects"], summary.figures["period"], 5
    )
    theme = [f"new thing{tail}", "thing", 30, 100, 2, 300, [f"A new thing{tail}"]]
    summary.tables["themes"] = pd.DataFrame([theme] * bool(tail), columns=themes.SCHEMA.names)
    file = {"rows": count + 7, "usable": count, "columns": {"text": f"review{tail}", "id": None}}
    figures = {
        "ingest": file
        | {"skipped": {"empty": 7}, "skipped_mean_rating": {"empty": 1.5 if scale else None}}
        | {"scale": scale, "files": {f"reviews{tail}.csv": file}},
        "sample": {"reviews": count, "notices": [f"A note{tail}"]},
        "resolve": {"source": "discovered"},
        "lrr": {},
        "select": {"method": "label-free", "held_out": 0, "accuracy": {}},
        "summarize": summary.figures | {"notices": summary.notices},
        "evaluate": {"coherence": 0.1, "coverage": {"reviews": 0.9, "text": 0.62}, "judged_by_teacher": 50}
        | {"student_agreement": None, "heldout_stars": None},
    }
    return Results(
        {name: as_stored(table, ALL_SCHEMAS[name]) for name, table in summary.tables.items()},
        {name: {"notices": []} | content for name, content in figures.items()},
        details,
        {"encoder": {"name": "/home/someone/models/encoder", "revision": "abc123"}},
        choose_quotes([(reviews[view.own], mentions)]),
        choose_examples([(reviews[view.own], remarks)]),
    )


def as_stored(table, schema):
    return (schema.empty_table() if table.empty else pa.Table.from_pandas(table, schema)).to_pandas()


@pytest.fixture(scope="session")
def make_results():
    return results_of


@pytest.fixture(scope="session")
def planted():
    return plant(400, ("service", "food", "parking"), ("North", "South", "East"), "")


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def plain_page():
    return render(results_of())


@pytest.fixture(scope="session")
def markup_page():
    """Every piece of the user's text holds markup."""
    names, groups = [f"{letter}{MARKUP}" for letter in "abc"], [f"{letter}{MARKUP}" for letter in "xyz"]
    return render(results_of(300, names, groups, MARKUP, focus=groups[0]), MARKUP)


@pytest.fixture(scope="session")
def crowded_page():
    return render(results_of(4300, groups=[f"Shop {number}" for number in range(900)], date=pd.NaT))
