"""The pretrained models, taught on the sample, on sentences that it does not hold."""

import shutil
import unicodedata

import pandas as pd
import pytest

from whystars.aspects.listing import read_aspects, write_aspects
from whystars.core.layout import Layout
from whystars.scoring.scorer import Scorer

pytestmark = pytest.mark.slow

ASPECTS = {
    "food": ["food", "dish", "pizza", "dessert"],
    "service": ["service", "staff", "waiter"],
    "room": ["room", "bed", "bathroom"],
    "price": ["price", "cost", "expensive"],
    "facilities": ["wifi", "lift", "pool"],
    "keyboard": ["keyboard", "keys"],
    "delivery": ["delivery", "courier"],
}
FILLER = "We walked around the town and came back later. "


@pytest.fixture(scope="module")
def scorer(demo_workspace, tmp_path_factory, run_stages):
    root = shutil.copytree(demo_workspace, tmp_path_factory.mktemp("cases") / "workspace")
    write_aspects(root / "aspects.yaml", ASPECTS)
    (root / "issues.yaml").write_text("noise: [music too loud, too noisy to talk]")
    run_stages(root, "resolve", "issues")
    return Scorer.load(Layout(root))


def score(scorer, *texts):
    return scorer.score(pd.DataFrame({"review_id": map(str, range(len(texts))), "text": texts, "rating": 3.0}))


def opinions(scorer, text):
    mentions = score(scorer, text).mentions
    return [f"{row.aspect} {row.sentiment}" for row in mentions.itertuples()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The room was lovely, but my son's room stank.", ["room positive", "room negative"]),
        ("Great soup, rude waiter.", ["food positive", "service negative"]),
        ("Awful soup, lovely waiter.", ["food negative", "service positive"]),
        ("Slow staff and wonderful noodles", ["service negative", "food positive"]),
        ("The bed was not clean.", ["room negative"]),
        ("The bed wasn’t clean.", ["room negative"]),
        ("The courier was never late.", ["delivery positive"]),
        ("Another great meal.", ["food positive"]),
        ("Forty dollars for that? Never again.", ["price negative"]),
        ("£90 for this? What a joke.", ["price negative"]),
        ("The keyboard is awful.", ["keyboard negative"]),
        ("The pizza looked great, but it was tasteless.", ["food positive", "food negative"]),
        ("We will be back on Tuesday.", []),
        (FILLER * 200 + "The shower was filthy.", ["room negative"]),
        ((FILLER * 200 + "The shower was filthy").replace(".", "").lower(), ["room negative"]),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_opinions(scorer, text, expected):
    assert opinions(scorer, text) == expected


@pytest.mark.parametrize("text", ["I had the salmon.", "My friend ordered a risotto.", "We stayed in room 12."])
def test_a_plain_statement_is_neither_praise_nor_complaint(scorer, text):
    assert all(opinion.endswith("neutral") for opinion in opinions(scorer, text))


def test_a_review_counts_once_for_an_aspect_and_a_mention_names_its_target(scorer):
    text = "The room was lovely, but the bathroom stank."
    mentions, ratings, *_ = score(scorer, text)
    assert [text[row.target_start : row.target_end] for row in mentions.itertuples()] == ["room", "bathroom"]
    assert ratings[["aspect", "weight"]].to_numpy().tolist() == [["room", 1]]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_offsets_cut_the_untouched_text(scorer, form):
    text = unicodedata.normalize(form, "  😍😍 Café was cosy… but the<br>Wi-Fi &amp; lift died.")
    mentions = score(scorer, text).mentions
    assert all(text[row.start : row.end] == row.text for row in mentions.itertuples())
    found = mentions[mentions["aspect"] == "facilities"]
    assert found[["text", "sentiment"]].to_numpy().tolist() == [["but the<br>Wi-Fi &amp; lift died.", "negative"]]


def test_a_review_scores_the_same_alone_and_in_a_batch(scorer):
    alone = score(scorer, "Cold fries.").mentions
    together = score(scorer, "Cold fries.", "Warm beer.", FILLER * 40 + "The gnocchi was a delight. " * 10).mentions
    assert alone["sentiment"].tolist() == ["negative"]
    pd.testing.assert_frame_equal(alone, together[together["review_id"] == "0"], check_dtype=False)


@pytest.mark.parametrize("texts", [(), ("👍",), ("It is what it is.",)])
def test_reviews_without_opinions_give_empty_tables(scorer, texts):
    assert {len(table) for table in score(scorer, *texts)} == {0}


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Perfect app, but please add a dark theme.", "request"),
        ("Lovely spot. I wish they had more vegan dishes.", "request"),
        ("Any chance of a bigger car park?", "request"),
        ("The lift stopped working twice.", "fault"),
        ("The waiter was rude.", "complaint"),
    ],
)
def test_a_problem_has_its_kind_even_off_the_aspects(scorer, text, kind):
    assert score(scorer, text).remarks["kind"].tolist() == [kind]


@pytest.mark.parametrize(
    ("text", "watched"),
    [
        ("I got food poisoning after the oysters.", ["illness"]),
        ("We both vomited that night.", ["illness"]),
        ("My card was charged twice.", ["wrong charges"]),
        ("My son threw it all up.", ["illness"]),
        ("Easy to throw on and dress up.", []),
        ("Nobody got sick, and the soup was hot.", []),
        ("We came twice and they never charged for water.", []),
    ],
)
def test_the_watch_list_finds_what_the_sample_never_held(scorer, text, watched):
    assert score(scorer, text).remarks["watch"].dropna().tolist() == watched


def test_a_users_own_issue_is_counted_in_other_words(scorer):
    texts = ["The music was far too loud.", "The music was deafening.", "The music was lovely."]
    remarks = score(scorer, *texts).remarks
    assert remarks["review_id"][remarks["issue"] == "noise"].tolist() == ["0", "1"]


def test_the_sample_yields_aspects_that_an_owner_would_recognise(demo_workspace):
    aspects = read_aspects(Layout(demo_workspace).discovered / "aspects.yaml")
    assert {"food", "parking", "price"} <= set(aspects)
    assert {"staff", "service"} & set(aspects)
    assert not {"great", "place", "time", "thing", "harbourside"} & {
        word for seeds in aspects.values() for word in seeds
    }


def test_the_requests_and_wrong_charges_planted_in_the_sample_are_listed(demo_workspace):
    requests, watch = (pd.read_parquet(demo_workspace / f"results/{name}.parquet") for name in ("requests", "watch"))
    assert requests["issue"].str.contains("vegan").any()
    assert watch["review_id"][watch["watch"] == "wrong charges"].nunique() == 5


# Model-labelled reviews of the sample: what each says of the food and of the service, and nothing where it is silent.
LABELLED = {
    "R0065": "food- service-", "R0262": "service+", "R0461": "food+ service+", "R0484": "food- service-",
    "R0389": "food- service-", "R0215": "food+", "R0097": "food+ service+", "R0003": "food+ service+",
    "R0273": "food+", "R0235": "food+ service+", "R0105": "food+ service+", "R0032": "food- service-",
    "R0023": "food- service-", "R0027": "food+ service+", "R0555": "food+", "R0010": "food-",
    "R0449": "food+ service+", "R0237": "food+", "R0225": "food+ service+", "R0297": "food+",
    "R0103": "food+ service+", "R0191": "food- service-", "R0304": "food+ service+", "R0124": "food- service+",
    "R0513": "food+", "R0520": "service+", "R0291": "food+ service+", "R0239": "food+",
}  # fmt: skip


def test_the_models_reach_an_accuracy_floor_on_the_sample(scorer, demo_workspace):
    reviews = pd.read_parquet(demo_workspace / "results/reviews.parquet")
    mentions = scorer.score(reviews[reviews["review_id"].isin(list(LABELLED))]).mentions
    leanings = mentions.query("aspect in ['food', 'service']").groupby(["review_id", "aspect"])["score"].sum()
    found = {(review, aspect + "-+"[int(score > 0)]) for (review, aspect), score in leanings.items()}
    labelled = {(review, label) for review, labels in LABELLED.items() for label in labels.split()}
    assert 2 * len(found & labelled) / (len(found) + len(labelled)) >= 0.8
