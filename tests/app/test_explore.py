import io
import shutil
from urllib.parse import urlencode

import pandas as pd
import pytest

from whystars.app.explore import meaning
from whystars.app.explore.filters import Filter


def explore(app, wanted=(), **options):
    return app.ask("explore", where=urlencode(wanted, doseq=True), **options)


def download(app, wanted):
    response = app.client.get("/api/reviews.csv", params={"where": urlencode(wanted, doseq=True)})
    return pd.read_csv(io.BytesIO(response.content), dtype=str)


def ids(app, wanted):
    return set(download(app, wanted)["review_id"])


def test_each_filter_selects_the_planted_reviews(app, planted, odd):
    reviews = planted.reviews.set_index("review_id")
    days = reviews["date"].dt.normalize()
    cases = [
        ({"issue": "cold food"}, planted.having(issue="cold food")),
        ({"issue": "cold food", "subissue": "soup"}, planted.having(subissue="soup")),
        ({"aspect": "service", "kind": "complaint"}, planted.having(aspect="service", kind="complaint")),
        ({"kind": "fault"}, planted.having(kind="fault")),
        ({"watch": "safety"}, planted.having(text="The lift is broken.")),
        # A complaint outweighs praise, and a request takes no side.
        ({"aspect": "food", "sentiment": "negative"}, planted.having(issue="cold food")),
        ({"no_aspect": "true"}, set(reviews.index) - set(planted.passages.dropna(subset="aspect")["review_id"])),
        ({"group": ["O'Hare; --", odd["markup"]]}, reviews["group"].isin(["O'Hare; --", odd["markup"]])),
        ({"rating": [1, 2], "min:age": 30, "max:age": 40}, (reviews["rating"] < 3) & reviews["age"].between(30, 40)),
        ({"since": "2025-01-04", "until": "2025-01-31"}, days.between("2025-01-04", "2025-01-31")),
        ({f"is:{odd['column']}": "paid"}, reviews[odd["column"]] == "paid"),
        ({"issue": "' OR true --"}, set()),
    ]
    for wanted, expected in cases:
        assert ids(app, wanted) == (expected if isinstance(expected, set) else set(reviews.index[expected])), wanted


@pytest.mark.parametrize(
    ("words", "passage"),
    [
        ("BIRTHDAY", "We came for a birthday."),
        ("cafe", "Lovely bread at the Café."),
        ('"was cold"', "The soup was cold."),
        ("wait*", "We waited an hour for the waiter."),
        ("wait", None),
        ('"cold was"', None),
        ("(.*)[ $value_0 \\", None),
    ],
)
def test_search_takes_whole_words_and_phrases(app, planted, words, passage):
    assert explore(app, {"words": words})["reviews"] == len(planted.having(text=passage))


@pytest.mark.parametrize(
    "wanted",
    [{}, {"aspect": "food", "kind": "complaint", "group": "North"}, {"sentiment": "positive", "issue": "cold food"}],
)
def test_each_count_is_the_number_of_reviews_that_choosing_it_gives(app, wanted):
    counts = explore(app, wanted, column="age")
    lists = {"aspect": "aspects", "sentiment": "sentiments", "kind": "kinds", "issue": "issues", "watch": "watch"}
    lists |= {"subissue": "subissues", "group": "groups", "rating": "ratings", "is:age": "values"}
    choices = [({key: row["name"]}, row["reviews"]) for key, name in lists.items() for row in counts[name][-2:]]
    period = max(counts["trend"]["periods"], key=lambda period: period["reviews"])
    choices.append(({"since": period["since"], "until": period["until"]}, period["reviews"]))
    choices.append(({"no_aspect": "true", "aspect": "", "sentiment": ""}, counts["no_aspect"]))
    for change, reviews in choices:
        with app.served.select(Filter.model_validate(urlencode(wanted | change))) as selection:
            assert selection.rows("SELECT count(*) AS n FROM chosen") == [{"n": reviews}], change


def test_a_share_has_the_reviews_of_the_same_groups_as_its_base(app, planted):
    counts = explore(app, {"issue": "long wait", "group": "North"})
    north = planted.reviews[planted.reviews["group"] == "North"]
    chosen = north[north["review_id"].isin(planted.having(issue="long wait"))]
    assert (counts["reviews"], counts["total"]) == (len(chosen), len(north))
    assert counts["rating"] == pytest.approx(chosen["rating"].mean())
    assert counts["trend"]["unit"] == "month"
    assert [period["total"] for period in counts["trend"]["periods"]] == list(north.resample("MS", on="date").size())


def test_pages_hold_each_review_once_and_whole_with_its_passage_marked(app, planted):
    where, texts = "issue=cold+food", planted.reviews.set_index("review_id")["text"]
    pages = [
        review for skip in range(0, 80, 20) for review in app.ask("reviews", where=where, order="lowest", skip=skip)
    ]
    assert sorted(review["review_id"] for review in pages) == sorted(planted.having(issue="cold food"))
    ratings = [review["rating"] or 9 for review in pages]
    assert ratings == sorted(ratings)
    for review in pages:
        marked = [review["text"][span["start"] : span["end"]] for span in review["passages"] if span["marked"]]
        assert review["text"] == texts[review["review_id"]]
        assert marked and set(marked) <= {"The soup was cold.", "Our pie came cold 🥶 again."}


def test_a_download_has_the_users_columns_and_no_formula(app, odd):
    table = download(app, {"words": "sum"})
    assert list(table)[5:] == ["age", odd["column"], "issues", "passages", "language"]
    assert table["text"][0].startswith("'=SUM(A1)")
    assert set(download(app, {"issue": "long wait"})["passages"]) == {"We waited an hour for the waiter."}


def test_search_by_meaning_finds_passages_that_no_model_marked(app, planted):
    counts = explore(app, {"meaning": "came for my birthday"})
    assert counts["reviews"] == len(planted.having(text="We came for a birthday."))
    assert counts["meaning"] == {"read": 150, "is_complete": True}
    assert [span["text"] for span in counts["page"][0]["passages"] if span["marked"]] == ["We came for a birthday."]


def test_a_search_that_complains_leaves_out_praise(app, planted):
    assert explore(app, {"meaning": "the staff were there", "likeness": 0.6})["reviews"] == len(
        planted.having(issue="kind staff")
    )
    assert explore(app, {"meaning": "the staff were rude", "likeness": 0.6})["reviews"] == 0
    assert explore(app, {"meaning": "our soup was cold", "likeness": 0.6})["reviews"] == len(
        planted.having(subissue="soup")
    )


def test_a_search_by_meaning_that_covers_a_part_counts_against_that_part(planted, start_app, monkeypatch):
    monkeypatch.setattr(meaning, "SECONDS_AT_A_TIME", -1)
    app = start_app(planted.workspace.root)
    counts = explore(app, {"meaning": "soup was cold"})
    assert counts["meaning"] == {"read": counts["total"], "is_complete": False}
    assert counts["total"] == meaning.REVIEWS_AT_A_TIME
    monkeypatch.setattr(meaning, "MOST_PASSAGES", 200)
    assert app.tell("meaning") == {"read": 2 * meaning.REVIEWS_AT_A_TIME, "is_complete": True}


@pytest.mark.parametrize(
    ("where", "message"),
    [("min:age=old", "must be numbers"), ("is:size=1", "no column `size`"), ("since=May", "`since`"), ("x=1", "`x`")],
)
def test_a_bad_filter_is_named(app, where, message):
    assert message in app.ask("explore", 400, where=where)


def test_the_last_results_stay_open_while_a_run_replaces_them(tmp_path, plant, start_app):
    workspace, app = plant(tmp_path, 30).workspace, start_app(tmp_path)
    assert explore(app)["reviews"] == 30
    shutil.rmtree(workspace.results)
    shutil.rmtree(workspace.discovered)
    assert explore(app)["reviews"] == 30
    assert len(app.ask("draft")["aspects"]) == 3
    # One review, with no date or rating, in the tables of a release that had no issue_passages.
    plant(tmp_path, 1)
    (workspace.results / "issue_passages.parquet").unlink()
    counts = explore(app)
    assert (counts["reviews"], counts["trend"], counts["rating"]) == (1, None, None)
    assert counts["issues"]
