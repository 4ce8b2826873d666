import pandas as pd

from whystars.benchmarks.labels import draw_labels
from whystars.benchmarks.semeval import Labelled


def test_a_larger_draw_holds_the_smaller_and_sentences_about_nothing_are_labelled_too():
    reviews = pd.DataFrame({"review_id": list(map(str, range(40))), "text": "Soup."})
    gold = pd.DataFrame({"review_id": ["0", "0", "1"], "aspect": ["food", "price", "food"], "sentiment": "positive"})
    few, more, every = (draw_labels(Labelled(reviews, gold, {}), size, seed=0) for size in (5, 20, 3000))
    assert set(few["review_id"]) < set(more["review_id"])
    assert (few["review_id"].nunique(), len(every), every["aspect"].count()) == (5, 41, 3)
