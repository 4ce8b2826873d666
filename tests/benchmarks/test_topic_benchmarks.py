import gzip
import io

import numpy as np
import pandas as pd
import pytest

from whystars.aspects.taxonomy import Taxonomy
from whystars.benchmarks import aatm, abae, corpora, lda, metrics
from whystars.benchmarks.command import main
from whystars.benchmarks.methods import Topics
from whystars.benchmarks.tables import tabulate
from whystars.benchmarks.topic_names import compare_names, most_general
from whystars.benchmarks.vocabulary import Vocabulary
from whystars.core.errors import InputError


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setenv("WHYSTARS_DATA", str(tmp_path))
    monkeypatch.setattr("whystars.benchmarks.command.user_cache_path", lambda name: tmp_path)

    def write_lines(name, lines):
        content = "".join(f"{line}\n" for line in lines).encode()
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(gzip.compress(content) if name.endswith(".gz") else content)

    return write_lines


@pytest.fixture
def taxonomy():
    """A WordNet of three nouns, each a kind of the one before."""
    senses, index = "", []
    for noun in ["entity", "sport", "tennis"]:
        pointers = f"001 @ {len(senses) - 60:08} n 0000" if senses else "000"
        index.append(f"{noun} n 1 1 @ 1 0 {len(senses):08}\n")
        senses += f"{len(senses):08} 03 n 01 {noun} 0 {pointers} |".ljust(59) + "\n"
    return Taxonomy(("".join(index).encode(), senses.encode()))


def sentences(groups, each):
    random = np.random.default_rng(0)
    labels = list(groups) * each
    return [" ".join(random.choice(groups[label], 5)) for label in labels], labels


def test_an_answer_outside_the_labels_costs_recall_only():
    scores = metrics.label_scores(["a", "a", "a", "b"], ["a", "other", "b", "b"], ["a", "b"])
    assert scores[["precision", "recall"]].to_numpy() == pytest.approx(np.array([[1, 1 / 3], [1 / 2, 1]]))
    assert metrics.weighted_f1(scores) == pytest.approx((3 * 1 / 2 + 2 / 3) / 4)


def test_clustering_matches_one_to_one():
    assert metrics.clustering_accuracy(list("aaaaab"), np.array([0, 0, 0, 1, 1, 1])) == pytest.approx(4 / 6)


def test_only_the_upper_bound_sees_the_test_labels():
    words = ["sauce", "waiter", "decor"]
    vectors = Vocabulary(words, np.ones(3), np.eye(3))
    topics = Topics([[word] for word in words], np.eye(3)[[0, 1, 2, 0]])
    test = [["sauce"], ["waiter"], ["decor"], ["unknown"]]

    def figures(gold):
        return abae.identification(topics, test, gold, abae.PROTOCOLS["citysearch"], vectors)

    right, swapped = figures(["Food", "Staff", "Ambience", "Food"]), figures(["Staff", "Food", "Ambience", "Food"])
    assert (right["Food precision"], right["Food recall"], right["Staff F1"]) == (1, 0.5, 1)
    assert swapped["weighted F1"] == 0.25
    assert swapped["weighted F1, upper bound"] == pytest.approx(right["weighted F1"])


def test_lda_recovers_planted_topics(planted_topics):
    word_shares = lda.fit_word_shares(planted_topics.documents, words=24, topics=3, seed=0)
    shares = lda.fold_in([*planted_topics.documents, []], word_shares)
    assert metrics.clustering_accuracy(planted_topics.labels, shares[:-1].argmax(1)) == 1
    assert word_shares.sum(1) == pytest.approx(1, abs=1e-5)
    assert shares[-1] == pytest.approx(1 / 3)


def test_readers_align_texts_with_labels(write):
    write("shorttext/tagmynews.txt.gz", ["Q: one", "Q: two", "A: us", "", "Q: three", "A: sport"])
    assert corpora.read_news() == corpora.Labelled(["one", "two", "three"], ["us", "us", "sport"])
    write("shorttext/SearchSnippets.txt", ["\ufeffone", "two"])
    write("shorttext/SearchSnippets_gnd.txt", ["1", "2"])
    assert corpora.read_snippets().texts == ["one", "two"]
    write("shorttext/SearchSnippets_gnd.txt", ["1"])
    with pytest.raises(InputError, match="has 2 lines"):
        corpora.read_snippets()


def test_the_abae_command_recovers_planted_aspects(write, capsys):
    cues = abae.PROTOCOLS["beer"].cues
    groups = {label: words.split() + [f"{label}{n}".lower() for n in range(8)] for label, words in cues.items()}
    texts, labels = sentences(groups, 200)
    write("beer/train_first40k.txt", texts)
    write("beer/test.txt", texts[:60])
    write("beer/test_label.txt", labels[:60])

    main(["abae", "--datasets", "beer", "--methods", "abae-paper", "k-means", "--runs", "1", "--epochs", "1", "--csv"])

    figures = pd.read_csv(io.StringIO(capsys.readouterr().out)).set_index(["method", "measure"])["value"]
    assert figures["k-means", "weighted F1"] == figures["k-means", "taste+smell F1"] == 1
    assert figures["k-means", "smell F1"] == 1
    assert 0 <= figures["abae-paper", "weighted F1"] <= figures["abae-paper", "weighted F1, upper bound"]


def test_the_aatm_command_recovers_planted_classes(write, capsys, monkeypatch, taxonomy):
    texts, labels = sentences({label: [f"{label}{n}" for n in range(12)] for label in "ab"}, 100)
    write("shorttext/SearchSnippets.txt", texts)
    write("shorttext/SearchSnippets_gnd.txt", labels)

    def encode(words):
        return np.eye(8)[["ab".index(word[0]) for word in words]] + np.random.default_rng(0).normal(0, 0.1, (24, 8))

    monkeypatch.setattr(aatm, "load_encoder", lambda name: encode)
    monkeypatch.setattr(Taxonomy, "open", lambda: taxonomy)
    main(["aatm", "--datasets", "snippets", "--methods", "aatm", "lda", "--topics", "4", "--epochs", "50"])

    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[0] == "dataset measure aatm lda"
    assert "snippets classification accuracy, K=4 1.000 1.000" in lines
    assert "snippets clustering accuracy 1.000 1.000" in lines


def test_the_published_name_is_the_most_general_word_and_ours_the_most_used(taxonomy):
    assert most_general(["racket", "tennis"], taxonomy) == 0
    vectors = Vocabulary(["tennis", "sport"], np.array([300, 2]), np.eye(2))
    documents = [["tennis"], ["tennis"], ["tennis", "sport"], ["sport"]]
    topics = Topics([vectors.words], np.ones((4, 1)), np.array([[0.9, 0.5]]))
    assert compare_names(topics, documents, list("aaab"), vectors, taxonomy) == {
        "name use, published": 2 / 4,
        "name fit, published": 1 / 2,
        "name use, ours": 3 / 4,
        "name fit, ours": 1,
    }


def test_collocations_become_one_token():
    texts = [f"The New York w{n} x{n} y{n} z{n}" for n in range(10)] + [f"a{n} b{n}" for n in range(100)]
    assert aatm.tokenize(texts)[0] == ["new_york", "w0", "x0", "y0", "z0"]


def test_the_table_has_the_mean_the_spread_and_the_published_figure():
    figures = pd.DataFrame({"dataset": "beer", "method": "abae", "measure": "F1", "value": [0.5, 0.6, 0.7]})
    assert tabulate(figures, {"published": {("beer", "F1"): 0.8}}).loc[0].tolist() == [
        "beer",
        "F1",
        "0.600 ±0.100",
        0.8,
    ]


def test_the_table_keeps_each_datasets_order_of_measures():
    figures = pd.DataFrame({"dataset": list("aabb"), "method": "lda", "measure": ["x", "F1", "y", "F1"], "value": 1})
    assert tabulate(figures, {})["measure"].tolist() == ["x", "F1", "y", "F1"]


def test_bad_options_are_a_usage_error(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["abae", "--runs", "0"])
    assert stop.value.code == 2
    assert "above 0" in capsys.readouterr().err
