import pandas as pd
import pytest

from whystars.languages.english import ENGLISH
from whystars.reading.api import read_reviews
from whystars.reading.fields import field_edges, place_in_fields
from whystars.text.tokenizer import Tokenizer


def test_passages_take_the_field_that_they_mostly_lie_in():
    reviews = pd.DataFrame({"review_id": ["a", "b"], "fields": ['[[0,10,"Pros",1],[15,30,"Cons",-1]]', None]})
    spans = {"review_id": ["a", "a", "a", "b"], "start": [0, 11, 8, 0], "end": [5, 14, 30, 9]}
    placed = place_in_fields(pd.DataFrame(spans, index=[7, 7, 3, 1]), reviews)
    assert placed.index.tolist() == [7, 3, 1]
    assert placed.field.fillna("").tolist() == ["Pros", "Cons", ""]
    assert placed.leaning.tolist() == [1, -1, 0]


def test_no_passage_runs_from_one_field_into_the_next():
    frame = pd.DataFrame({"Pros": ["The location", "The view 😍 from the"], "Cons": ["Too noisy", "lift was slow"]})
    [reviews] = read_reviews(frame, with_fields=True)
    placed = place_in_fields(Tokenizer(ENGLISH).passages(reviews, field_edges(reviews)), reviews)
    assert placed.text.tolist() == frame.to_numpy().ravel().tolist()
    assert placed.leaning.tolist() == [1, -1, 1, -1]
    assert reviews.text[1][placed.token_starts[3][0] : placed.token_ends[3][0]] == "lift"


@pytest.mark.parametrize("count", [0, 1])
def test_reviews_need_no_fields_column(count):
    passages = pd.DataFrame({"review_id": ["a"], "start": [0], "end": [4]})[:count]
    placed = place_in_fields(passages, pd.DataFrame({"review_id": ["a"], "text": ["Good"]})[:count])
    assert (placed.field.isna().tolist(), placed.leaning.tolist()) == ([True] * count, [0] * count)
