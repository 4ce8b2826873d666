import numpy as np
import pandas as pd
import pytest

from whystars.languages.english import ENGLISH
from whystars.text.boilerplate import find_boilerplate
from whystars.text.markup import plain
from whystars.text.passages import split_passages
from whystars.text.phrases import learn_phrases
from whystars.text.scan import sentiment_words
from whystars.text.settings import TokenizeSettings, Word2VecSettings
from whystars.text.tokenizer import Tokenizer
from whystars.text.vocabulary import count_tokens, describe_words
from whystars.text.word2vec import train_word2vec


def reviews_of(texts):
    return pd.DataFrame({"review_id": [str(number) for number in range(len(texts))], "text": texts})


def test_compound_nouns_become_phrases_and_opinions_do_not():
    texts = ["The battery life is long. Great service."] * 20 + [f"word{number} is here" for number in range(600)]
    assert learn_phrases(split_passages(texts, ENGLISH), TokenizeSettings()) == {"battery_life"}


def test_tokens_point_into_the_untouched_text_also_after_reloading(tmp_path):
    Tokenizer(ENGLISH, frozenset({"battery_life"})).save(tmp_path)
    text = "😍 The Battery Life of these laptops is not 10 hours"
    row = Tokenizer.load(tmp_path).passages(reviews_of([text])).iloc[0]
    assert row["tokens"] == ["battery_life", "laptop", "hour"]
    spans = zip(row["token_starts"], row["token_ends"], strict=True)
    assert [text[start:end] for start, end in spans] == ["Battery Life", "laptops", "hours"]


def test_pasted_text_is_left_out_and_a_common_opinion_is_not():
    notice, opinion = "This review was collected as part of a promotion.", "The staff were very kind to us."
    texts = [f"Dish {number} was fine. {notice if number % 2 else opinion}" for number in range(60)]

    found = find_boilerplate(
        split_passages(texts, ENGLISH), lambda candidates: np.array([text == opinion for text in candidates])
    )

    assert {text: count for text, (count, _) in found.items()} == {notice: 30}
    kept = Tokenizer(ENGLISH, boilerplate=frozenset(found[notice][1])).passages(reviews_of(texts))["text"]
    assert (kept == opinion).sum() == 30
    assert not kept.str.contains("promotion").any()


def test_things_are_told_from_names_filler_opinions_and_the_subject():
    texts = ["I love this kettle. The handle is sturdy and Marco sold the lids to my husband on a sunny morning."] * 5
    passages = Tokenizer(ENGLISH).passages(reviews_of(texts))
    vocabulary = describe_words(count_tokens(passages, 100), passages, ENGLISH).set_index("word")
    assert set(vocabulary.index[vocabulary["topical"]]) == {"handle", "lid"}
    assert list(vocabulary.index[vocabulary["subject"]]) == ["kettle"]
    assert vocabulary.loc["lid", "spelling"] == "lids"
    assert vocabulary.loc[["handle", "lid"], "judged"].tolist() == [5, 0]


def test_word2vec_draws_together_words_that_share_contexts_and_repeats_itself():
    random = np.random.default_rng(0)
    words = [f"{theme}{number}" for theme in "ab" for number in range(30)]
    documents = [list(random.choice(words[:30] if row % 2 else words[30:], 8)) for row in range(3000)]
    start = random.normal(size=(60, 24)).astype(np.float32)

    trained = train_word2vec(documents, words, start, Word2VecSettings(), seed=1)

    cosines = trained @ trained.T
    assert cosines[:30, :30].mean() > cosines[:30, 30:].mean() + 0.15
    assert np.array_equal(trained, train_word2vec(documents, words, start, Word2VecSettings(), seed=1))


@pytest.mark.parametrize("damaged", ["can’t".encode().decode("cp1252"), "can\ufffdt", "can&#39;t"])
def test_the_models_see_damaged_text_repaired(damaged):
    assert plain(f"I {damaged} recommend it") == "I can't recommend it"


def test_the_student_sees_a_repaired_negation_and_a_written_score():
    texts = ["can’t recommend".encode().decode("cp1252"), "Service: 2/10"]
    found = sentiment_words(texts, ENGLISH).lists().to_pylist()
    assert [words[-1] for words in found] == ["not_recommend", "2/10"]
