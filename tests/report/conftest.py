from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from whystars.core.tables import ISSUE_PASSAGES, REMARKS
from whystars.report.gathering import gather
from whystars.report.holding import COLUMNS, Reviews
from whystars.report.page import render
from whystars.report.results import TABLES, Results
from whystars.report.settings import PageLimits
from whystars.summary.settings import SummarySettings
from whystars.summary.summarize import TABLES as SCHEMAS
from whystars.summary.summarize import summarize
from whystars.summary.version_columns import in_order
from whystars.summary.view import View
from whystars.summary.voices import Voices

MARKUP = '</script></svg><img src=x onerror="top.x=1"> a&b=c+%41 {{7*7}} 房'
ASPECTS, GROUPS = ("service", "food", "parking"), ("North", "South", "East")
PROBLEMS = ("long wait", "cold food", "broken barrier")
# The stars between a negative and a positive review, and the chance of a complaint.
PLANTED = ((2.0, 0.2), (0.8, 0.15), (0.0, 0.8))
PASSAGE_COLUMNS = ["review_id", "start", "end", "text", "aspect", "sentiment", "score", "kind", "issue", "subissue"]


def plant(count, names, groups, tail):
    """Reviews of three aspects over ten months, and their passages. Every tenth review asks for something.

    The first group complains far more about the second aspect, and the second about the first from July on.
    """
    random, reviews, passages = np.random.default_rng(0), [], []
    for number in range(count):
        text, stars, group = "😍 ", 3 + random.normal(0, 0.3), number % len(groups)
        date, said = pd.Timestamp("2025-01-01") + pd.Timedelta(days=304 * number // count), []
        for aspect, (name, (effect, chance)) in enumerate(zip(names, PLANTED, strict=True)):
            if random.random() < 0.7:
                is_worse = (group, aspect) == (0, 1) or ((group, aspect) == (1, 0) and date.month >= 7)
                bad = random.random() < (0.95 if is_worse else chance)
                stars += effect * (0.5 - bad)
                part = f"at the door{tail}" if aspect == 0 and number % 2 else None
                fault = ("negative", -1.0, "fault" if aspect == 2 else "complaint", PROBLEMS[aspect] + tail, part)
                words = f"Thing {aspect} was {'dreadful' if bad else 'splendid'} on visit {number}{tail}"
                said.append((words, name, *(fault if bad else ("positive", 1.0, "praise", None, None))))
        if number % 10 == 0:
            issue = f"vegan dishes{tail}" if number % 50 else None
            said.append((f"Please add a vegan café menu{tail}", names[1], "negative", -0.6, "request", issue, None))
        for words, *facts in said:
            passages.append((str(number), len(text), len(text) + len(words), words, *facts))
            text += f"{words}. "
        rating = float(np.clip(round(stars), 1, 5))
        reviews.append((str(number), f"{text}We came by tram.", rating, date, groups[group]))
    passages = pd.DataFrame(passages, columns=PASSAGE_COLUMNS).astype({"issue": "str", "subissue": "str"})
    watch = pd.Series(f"illness{tail}", passages.index).where((passages.kind == "fault") & (passages.index % 40 == 0))
    return (
        pd.DataFrame(reviews, columns=["review_id", "text", "rating", "date", "group"]),
        passages.assign(confidence=0.95, subaspect="part of " + passages.aspect.astype("str"), watch=watch),
    )


def results_of(count=400, names=ASPECTS, groups=GROUPS, tail="", focus=None, limits=None, silent=False, **columns):
    """`columns` replace those of the planted reviews, and `silent` ones have no passage. A `tail` ends every name."""
    reviews, passages = plant(count, names, groups, tail)
    reviews = reviews.assign(**{"language": "en"} | columns).astype(
        {"rating": float, "date": "datetime64[us]", "group": "str"}
    )
    passages = passages[:0] if silent else passages
    remarks = as_stored(passages[passages.kind != "praise"][REMARKS.names], REMARKS)
    voiced = as_stored(passages.dropna(subset="issue")[ISSUE_PASSAGES.names], ISSUE_PASSAGES)
    ratings = passages.drop_duplicates(["review_id", "aspect"])
    stars = reviews.set_index("review_id").rating.loc[ratings.review_id].to_numpy()
    ratings = ratings[["review_id", "aspect"]].assign(rating=(stars + ratings.score).clip(1, 5), weight=0.5)
    details = {
        name: {"words": [name, "thing"], "is_a": ["entity", name], "subaspects": {f"part of {name}": [name, "bit"]}}
        for name in names
    }
    scale = [1, 5] if reviews.rating.notna().any() else None
    view = replace(View.whole(reviews.assign(has_text=True), scale), focus=focus)
    versions = (
        {f"build{tail}": in_order("5." + (reviews.date.dt.month + 3).astype("str"))} if reviews.date.count() else {}
    )
    known = passages.dropna(subset="issue").drop_duplicates("issue")
    voices = Voices.collect(view, known, [(voiced, remarks)])
    summary = summarize(view, [(passages, ratings)], details, SummarySettings(), voices=voices, versions=versions)
    if tail:
        theme = {"theme": f"new thing{tail}", "gist": "thing", "quotes": [f"A new thing{tail}"]}
        theme |= {"reviews": 2, "total": 100, "reviews_before": 1, "total_before": 300, "review_ids": ["1", "4"]}
        summary.tables["themes"] = pd.DataFrame([theme | {"since": None, "issue": None}])
    tables = {name: as_stored(summary.tables[name], SCHEMAS[name]) for name in TABLES}
    scored = {"mentions": passages, "remarks": remarks, "issue_passages": voiced}
    part = Reviews(
        reviews[["review_id", "text", "language"]], **{name: scored[name][COLUMNS[name]] for name in COLUMNS}
    )
    return Results(
        tables,
        summaries_of(count, scale, tail) | {"summarize": summary.figures | {"notices": summary.notices}},
        details,
        {"encoder": {"name": "/home/someone/models/encoder", "revision": "abc123"}},
        gather(view, [part], tables, summary.figures["period"], versions, limits or PageLimits()),
    )


def summaries_of(count, scale, tail):
    file = {"rows": count + 7, "usable": count, "columns": {"text": f"review{tail}", "id": None}}
    figures = {
        "ingest": file
        | {"skipped": {"empty": 7}, "skipped_mean_rating": {"empty": 1.5 if scale else None}}
        | {"scale": scale, "files": {f"reviews{tail}.csv": file}},
        "sample": {"reviews": count, "notices": [f"A note{tail}"]},
        "resolve": {"source": "discovered"},
        "lrr": {},
        "select": {"method": "label-free", "held_out": 0, "accuracy": {}},
        "evaluate": {"coherence": 0.1, "coverage": {"reviews": 0.9, "text": 0.62}, "judged_by_teacher": 50}
        | {"student_agreement": None, "heldout_stars": None, "accuracy": None},
    }
    return {name: {"notices": []} | content for name, content in figures.items()}


def as_stored(table, schema):
    stored = schema.empty_table() if table.empty else pa.Table.from_pandas(table, schema)
    return stored.replace_schema_metadata().to_pandas()


@pytest.fixture(scope="session")
def make_results():
    return results_of


@pytest.fixture(scope="session")
def planted():
    return plant(400, ASPECTS, GROUPS, "")


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def plain_results():
    return results_of()


@pytest.fixture(scope="session")
def plain_page(plain_results):
    return render(plain_results)


@pytest.fixture(scope="session")
def markup_page():
    """Every piece of the user's text holds markup, and the second group is in focus."""
    names, groups = [f"{letter}{MARKUP}" for letter in "abc"], [f"{letter}{MARKUP}" for letter in "xyz"]
    return render(results_of(400, names, groups, MARKUP, focus=groups[1]), MARKUP)


@pytest.fixture(scope="session")
def crowded_page():
    """900 groups, and more reviews than the page may hold."""
    groups = [f"Shop {number}" for number in range(900)]
    return render(results_of(4300, groups=groups, limits=PageLimits(reviews=1000), date=pd.NaT))
