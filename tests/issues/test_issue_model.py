"""Finding, naming and counting issues, on planted reviews."""

import numpy as np
import pandas as pd
import pytest

from whystars.core.errors import InputError
from whystars.core.storage import save_model
from whystars.core.tables import ISSUE_PASSAGES
from whystars.issues import model as model_module
from whystars.issues.emerging import group_remarks
from whystars.issues.listing import Listed, read_listed
from whystars.issues.model import IssueModel

WATCHED = {"illness": Listed(["food poisoning", "got sick"], ["got sick of waiting"])}


@pytest.fixture(scope="module")
def model(restaurant):
    return restaurant.fit(watched=WATCHED)


def test_planted_issues_are_found_and_verdicts_and_idle_seeds_are_not(model):
    assert model.issues[["issue", "kind", "source"]].to_numpy().tolist() == [
        ["served cold", "complaint", "catalogue"],
        ["rude waiter", "complaint", "reviews"],
        ["friendly host", "praise", "reviews"],
    ]
    assert model.issues["aspect"].fillna("").tolist() == ["food", "", ""]


def test_the_catalogue_limits_nothing(restaurant):
    model = restaurant.fit(settings={"catalogue": False}, watched=WATCHED)
    cold, rude = restaurant.read(model, ["pasta came cold", "rude waiter"])
    assert "came cold" in cold and rude == "rude waiter"
    assert set(model.issues["source"]) == {"reviews"}


def test_new_wordings_are_found_and_praise_is_no_problem(restaurant, model):
    texts = ["my steak came cold", "such a rude waiter", "awful place", "no parking nearby"]
    assert restaurant.read(model, texts) == ["served cold", "rude waiter", None, None]
    assert restaurant.read(model, ["cider came cold"], kind="praise") == [None]


def test_a_passage_has_all_its_issues_and_keeps_the_strongest(restaurant, model):
    voiced = model.predict(restaurant.passages(["soup came cold, rude waiter"]), restaurant.readers)
    table = voiced.issue_passages[ISSUE_PASSAGES.names]
    assert set(table["issue"]) == {"served cold", "rude waiter"}
    assert table["confidence"].is_monotonic_decreasing and table["confidence"].between(0, 1).all()
    assert voiced.passages["issue"].tolist() == [table["issue"][0]]


def test_a_passage_is_read_with_the_one_before_it_but_not_with_another_review(restaurant, model):
    weak = "waiter forgot bread, water and menus"
    assert restaurant.read(model, [weak]) == [None]
    assert restaurant.read(model, [f"rude waiter|{weak}"]) == ["rude waiter", "rude waiter"]
    assert restaurant.read(model, ["rude waiter", weak]) == ["rude waiter", None]
    assert restaurant.read(model, ["rude waiter|no parking nearby"]) == ["rude waiter", None]


def test_a_large_issue_has_parts(restaurant, model):
    voiced = model.predict(restaurant.passages(["pasta came cold", "soup came cold", "came cold"]), restaurant.readers)
    assert voiced.issue_passages["issue"].tolist() == ["served cold"] * 3
    assert voiced.issue_passages["subissue"].fillna("")[[0, 2]].tolist() == ["pasta", ""]


def test_one_branchs_problem_outranks_a_larger_scattered_one(restaurant):
    scattered = restaurant.passages(restaurant.planted["cold"], group=list("abcdefghijklmnopqrst"))
    local = restaurant.passages(restaurant.planted["rude"], "fault", group="a")
    model = restaurant.fit(pd.concat([scattered, local], ignore_index=True), {"most": 1})
    assert model.issues["issue"].tolist() == ["rude waiter"]


def test_three_examples_define_an_issue(restaurant):
    own = {"no parking": Listed(["nowhere to park", "car park full", "hard to park"])}
    model = restaurant.fit(own=own)
    assert restaurant.read(model, ["could not park", "rude waiter"]) == ["no parking", "rude waiter"]


def test_an_own_issue_takes_over_the_one_that_it_means(restaurant):
    model = restaurant.fit(own={"too cold": Listed(["dinner came cold"])})
    assert model.issues["issue"].tolist()[:2] == ["too cold", "rude waiter"]
    assert "served cold" in model.discovered


def test_counterexamples_renaming_and_hiding(restaurant):
    own = {
        "Served cold": Listed([], ["the draught came cold through the door"]),
        "manners": Listed(was=["rude waiter"]),
    }
    texts = ["a draught came cold through the door", "pasta came cold", "rude waiter"]
    assert restaurant.read(restaurant.fit(own=own), texts) == [None, "Served cold", "manners"]
    model = restaurant.fit(own={"served cold": Listed(hidden=True)})
    assert restaurant.read(model, texts[1:]) == [None, "rude waiter"]
    assert "served cold" not in model.issues["issue"].tolist()


def test_names_follow_their_meaning_through_a_refit(restaurant):
    known = {"surly staff": Listed(["a rude waiter", "rude waiter today"]), "gone": Listed(["no parking nearby"])}
    assert restaurant.fit(known=known).issues["issue"].tolist() == ["served cold", "surly staff", "friendly host"]


def test_the_watch_list_needs_no_budget_and_heeds_counterexamples(restaurant):
    model = restaurant.fit(settings={"budget": 0, "training_passages": 0}, growth=1e4, watched=WATCHED)
    texts = ["Never again, food poisoning!", "it put me in hospital", "got sick of waiting here", "soup came cold"]
    assert restaurant.read(model, texts, "watch") == ["illness", "illness", None, None]
    assert restaurant.read(model, ["great, but food poisoning"], "watch", kind="praise") == ["illness"]


def test_the_encoder_reads_new_words_only_within_its_budget(restaurant, model):
    asked = restaurant.readers.encoder.asked
    for fitted, expected in ((model, ["gnocchi arrived frosty"]), (restaurant.fit(settings={"budget": 0}), [])):
        asked.clear()
        restaurant.read(fitted, ["gnocchi arrived frosty", "pasta came cold monday today"])
        assert asked == expected


def test_results_are_the_same_after_reloading_and_in_batches(restaurant, model, tmp_path, monkeypatch):
    passages = restaurant.passages(["rude waiter|pasta came cold|food poisoning", "soup came cold", "awful"] * 3)
    whole = model.predict(passages, restaurant.readers)
    model.save(tmp_path)
    monkeypatch.setattr(model_module, "PASSAGES_AT_ONCE", 2)
    for table, again in zip(whole, IssueModel.load(tmp_path).predict(passages, restaurant.readers), strict=True):
        pd.testing.assert_frame_equal(table, again)
    assert read_listed(tmp_path / "issues.yaml", "issue") == model.discovered


def test_an_older_model_is_refused(tmp_path):
    save_model(tmp_path, {})
    with pytest.raises(InputError, match="learns it again"):
        IssueModel.load(tmp_path)


@pytest.mark.parametrize(
    ("texts", "issues"), [([], []), (["rude waiter"], []), (["!!!"] * 9, []), (["rude waiter"] * 60, ["rude waiter"])]
)
def test_degenerate_samples(restaurant, tmp_path, texts, issues):
    passages = restaurant.passages(texts)
    restaurant.fit(passages, watched=WATCHED).save(tmp_path)
    model = IssueModel.load(tmp_path)
    assert model.issues["issue"].tolist() == issues
    assert len(model.predict(passages, restaurant.readers).issue_passages) == len(texts) * len(issues)


def test_mentions_get_the_issue_of_their_side_and_a_bare_passage_gets_a_mention(restaurant, model):
    passages = restaurant.passages(["soup came cold, friendly host", "pasta came cold"], aspect=["food", None])
    mentions = pd.DataFrame(
        [
            ("complaint0", 0, "food", "negative", -1.0, "complaint"),
            ("complaint0", 0, "staff", "positive", 1.0, "praise"),
        ],
        columns=["review_id", "start", "aspect", "sentiment", "score", "kind"],
    ).assign(confidence=0.9)
    mentions, remarks = model.annotate(model.predict(passages, restaurant.readers).passages, mentions)
    assert mentions[["aspect", "sentiment", "issue"]].fillna("").to_numpy().tolist() == [
        ["food", "negative", "served cold"],
        ["staff", "positive", ""],
        ["food", "negative", "served cold"],
    ]
    assert remarks["aspect"].tolist() == ["food", "food"]


def test_unassigned_remarks_are_grouped_under_their_own_index(restaurant):
    remarks = restaurant.passages([*restaurant.planted["rude"], "no parking", "dirty fork"]).set_axis(
        np.arange(12) + 50
    )
    themes = group_remarks(remarks, restaurant.readers)
    assert themes["theme"].to_dict() == dict.fromkeys(range(50, 60), "rude waiter")
    assert group_remarks(remarks, restaurant.readers, fewest=11).empty
    assert group_remarks(remarks.head(0), restaurant.readers).empty
