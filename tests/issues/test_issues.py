"""Planted issues, found with the real encoder and teacher."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

from whystars.issues.discovery import Readers
from whystars.issues.kinds import add_kinds
from whystars.issues.model import IssueModel
from whystars.issues.phrasing import choose_label
from whystars.issues.settings import IssueSettings
from whystars.languages.english import ENGLISH
from whystars.pretrained.hub import PretrainedSettings, describe
from whystars.pretrained.models import LazyModels
from whystars.summary.issues import count_issues
from whystars.summary.themes import Stretch, find_themes
from whystars.summary.view import View
from whystars.text.tokenizer import Tokenizer, as_reviews

COMPLAINTS = ["The {} runs small.", "This {} runs a bit small.", "The {} is way too big.", "My {} was too big."]
PRAISE = ["The {} is lovely.", "This {} is great.", "I got the small {}.", "A beautiful {}."]
SWAPS = [f"I ordered the red {thing} and they sent a blue one." for thing in ("coat", "hat", "scarf", "vest")]
THINGS = ("coat", "hat", "scarf", "vest", "shirt", "skirt")


@pytest.fixture(scope="module")
def readers():
    models = LazyModels(describe(PretrainedSettings().encoder), describe(PretrainedSettings().teacher))
    return Readers(models.encode, models.entails)


def passages_of(texts, sentiments):
    """Every passage of a text is a mention of fit, with the text's sentiment."""
    passages = Tokenizer(ENGLISH).passages(as_reviews(texts))
    sentiment = np.array(sentiments)[passages["review_id"].astype(int)]
    mentions = passages.assign(aspect="fit", sentiment=sentiment, confidence=0.9)
    return add_kinds(passages, mentions, np.zeros((len(passages), 2))).assign(group=None)


@pytest.fixture(scope="module")
def model(readers):
    bad, good = ([form.format(thing) for form, thing in product(forms, THINGS)] for forms in (COMPLAINTS, PRAISE))
    passages = passages_of([*bad, *SWAPS, *good], ["negative"] * len(bad) + ["neutral"] * 4 + ["positive"] * len(good))
    return IssueModel.fit(passages, {}, {"illness": ["food poisoning"]}, frozenset(THINGS), readers, IssueSettings())


@pytest.mark.parametrize(
    ("text", "sentiment", "issue"),
    [
        ("Runs small but I love it.", "positive", "runs small"),
        ("Way too big.", "negative", "too big"),
        ("I got the small.", "neutral", None),
        ("People say it runs small; it is true to size.", "positive", None),
        ("It does not run small.", "positive", None),
        ("I ordered the veggie wrap and they sent chicken.", "neutral", "got something else"),
        ("I ordered it on Monday and they sent it on Tuesday.", "neutral", None),
    ],
)
def test_a_passage_gets_the_issue_that_it_voices_also_after_reloading(model, readers, tmp_path, text, sentiment, issue):
    model.save(tmp_path)
    found = IssueModel.load(tmp_path).predict(passages_of([text], [sentiment]), readers)
    assert found["issue"].dropna().tolist() == [issue] * bool(issue)


def test_five_cases_in_ten_thousand_are_all_listed_and_a_groups_issue_ranks_it_first(model, readers):
    texts = ["Lovely coat."] * 9985 + ["It runs small."] * 10 + ["We got food poisoning."] * 5
    groups = [f"branch {number % 50}" for number in range(9984)] + ["tiny"] * 2 + ["branch 7"] * 14
    passages = model.predict(passages_of(texts, ["positive"] * 9985 + ["negative"] * 15), readers)
    view = View.whole(as_reviews(texts).assign(group=groups, date=pd.NaT, has_text=True), None)
    aspects = pd.DataFrame({"aspect": ["fit"], "gain": 0.3, "effect_low": 0.1, "negative": 15})
    tables = count_issues(view, [passages[:5000], passages[5000:]], model.issues, aspects, None, 5)

    assert tables["watch"][["watch", "group"]].to_numpy().tolist() == [["illness", "branch 7"]] * 5
    [issue] = tables["issues"].query("kind != 'praise'").itertuples()
    assert (issue.issue, issue.reviews, issue.total, issue.gain) == ("runs small", 10, 10_000, pytest.approx(0.2))
    ranked = tables["issue_groups"].query("issue == 'runs small'").set_index("group")["rank"]
    assert ranked.fillna(0).to_dict() == {"branch 7": 1, "tiny": 0}


def test_only_what_has_grown_is_an_emerging_theme(readers):
    def stretch(logins, seed):
        usual = np.random.default_rng(seed).choice([form.format(t) for form, t in product(COMPLAINTS, THINGS)], 300)
        new = ["The app login keeps failing.", "I can not get past the login screen.", "Login rejects my password."]
        texts = [*usual.tolist(), *(new * logins)]
        return Stretch(passages_of(texts, ["negative"] * len(texts)), len(texts))

    assert find_themes(stretch(0, 1), stretch(0, 2), readers.encode).empty
    [theme] = find_themes(stretch(33, 1), stretch(0, 2), readers.encode).itertuples()
    assert "login" in theme.theme
    assert (theme.reviews, theme.reviews_before, len(theme.quotes)) == (99, 0, 3)


@pytest.mark.parametrize(
    ("gist", "wordings", "label"),
    [
        ("customer", ["the customer care hung up", "no word from the customer care"], "customer care problems"),
        ("refund", ["the refund took weeks", "i am waiting for a refund", "a refund form"], "refund problems"),
    ],
)
def test_half_a_name_is_completed_in_its_label(gist, wordings, label):
    assert choose_label(gist, wordings, None) == label
