"""The stories of data/README.md, and wordings that are easily misread, with the real models."""

import pandas as pd
import pytest

from whystars.core.layout import Layout
from whystars.scoring.scorer import Scorer
from whystars.text.tokenizer import as_reviews

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def table(demo_workspace):
    return lambda name: pd.read_parquet(demo_workspace / f"results/{name}.parquet")


@pytest.fixture(scope="module")
def read(demo_workspace):
    scorer = Scorer.load(Layout(demo_workspace), is_read_only=True)

    def column_by_review(texts, column):
        remarks = scorer.score(as_reviews(texts)).remarks.dropna(subset=column)
        return [set(remarks[column][remarks["review_id"] == str(number)]) for number in range(len(texts))]

    return column_by_review


@pytest.mark.parametrize(
    ("words", "branch", "fewest"),
    [
        ("long wait", "Station Road", 12),
        ("wrong order|missing", "Northgate", 8),
        ("loud|nois", "Old Town", 12),
        ("park", None, 40),
        ("vegan", None, 8),
        ("online booking", None, 6),
        ("charged twice", None, 4),
    ],
)
def test_the_demo_names_each_story_with_its_branch(table, words, branch, fewest):
    issues = table("issues").query("kind != 'praise'")
    named = issues[issues["issue"].str.contains(words) & (issues["reviews"] >= fewest)]
    assert len(named)
    assert branch is None or branch in named["main_group"].tolist()


def test_the_watch_list_has_the_rare_stories(table):
    watch = table("watch").drop_duplicates(["watch", "review_id"])
    assert (watch["group"][watch["watch"] == "allergens"] == "Harbourside").sum() >= 3
    assert (watch["watch"] == "wrong charges").sum() >= 5


def test_other_wordings_join_an_issue_and_praise_does_not(read):
    waited, mains, soup, cider = read(
        ["Waited ages.", "Our mains took an hour.", "The soup came cold.", "Ice cold cider, lovely."], "issue"
    )
    assert all(found and all("long wait" in name for name in found) for found in (waited, mains))
    assert soup == {"food served cold"} != cider


def test_plain_reports_of_harm_are_watched(read):
    harms = ["Never again, food poisoning!", "Sick all night after the chicken.", "The charger overheated."]
    assert read([*harms, "I had the flu, so we ordered in."], "watch") == [{"illness"}, {"illness"}, {"safety"}, set()]
