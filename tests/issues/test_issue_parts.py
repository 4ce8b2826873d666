"""The arithmetic of profiles, and the rules of names."""

import numpy as np
import pytest
from scipy import sparse

from whystars.issues.classifier import Classifier
from whystars.issues.evidence import Group
from whystars.issues.naming import _phrases, is_vague
from whystars.issues.profiles import COLUMNS, Profiler, Profiles, count_words, unit_rows
from whystars.languages import get_language

ENGLISH = get_language()


def profiles(*rows):
    meanings = np.array(rows, np.float32)
    words = sparse.csr_array(meanings)
    words.resize(len(rows), 2 * COLUMNS)
    return Profiles(meanings, words)


def test_likeness_is_the_mean_of_two_cosines():
    passage = Profiles(np.array([[0.6, 0.8]]), profiles([0, 1]).words)
    assert passage.likeness(profiles([1, 0], [0, 1]))[0] == pytest.approx([0.3, 0.9])


def test_a_prototype_loses_what_the_other_side_has_too():
    contrasted = profiles([0.8, 0.6, 0]).contrasted(profiles(*[[1, 0, 0]] * 20, *[[0, 0, 1]] * 5))
    assert contrasted.meanings[0] == pytest.approx([0.1, 0.6, 0], abs=1e-6)


def test_of_two_issues_that_are_much_alike_only_the_nearer_is_given():
    prototypes = {"small": [1, 0, 0], "large": [0.8, 0.6, 0], "thin": [0, 0, 1]}
    groups = [Group(name, "reviews", np.zeros(0, int), profiles(row)) for name, row in prototypes.items()]
    passage = profiles([0.8, 0, 0.6])
    classifier = Classifier.of(groups, passage)
    assert classifier.members(classifier.scores(passage))[0] == pytest.approx([0.8, 0, 0.6])


def test_forms_of_a_word_count_as_one_and_its_negation_as_another():
    counts = count_words(["crashes", "Crashed!", "never crashes", ""], ENGLISH)
    assert (counts @ counts.T).toarray()[0].tolist() == [1, 1, 0, 0]


def test_the_student_is_the_ridge_solution():
    counts = count_words(["cold soup", "cold room", "rude waiter", "soup"], ENGLISH)
    vectors = np.random.default_rng(0).normal(size=(4, 3)).astype(np.float32)
    profiler = Profiler.learn(counts, vectors).taught(counts, vectors)
    words = unit_rows(counts[:, profiler.known_words]).toarray()
    exact = np.linalg.solve(words.T @ words + 0.3 * np.eye(5), words.T @ profiler.project(vectors))
    assert profiler.word_meanings == pytest.approx(exact, abs=1e-3)
    assert profiler.doubts(count_words(["cold gnocchi", "soup"], ENGLISH)).tolist() == [0.5, 0]


def test_a_name_is_a_clause_or_recurs_and_keeps_its_negation():
    texts = ["Nice, but the lid does not close.", "My lid does not close at all when it is hot outside or inside"]
    phrases = _phrases(texts, ENGLISH)
    assert max(phrases, key=phrases.get) == "lid does not close"
    assert not any(phrase.startswith("close") or "hot" in phrase for phrase in phrases)


def test_a_face_drawn_with_korean_letters_is_no_part_of_a_name():
    phrases = _phrases(["ㅋㅋㅠㅠ 배송이 너무 느려요ㅠㅠ"], get_language("ko"))
    assert list(phrases) == ["배송이 너무 느려요"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("food is bad", True), ("acme app is bad", True), ("smart board is bad", False), ("food is cold", False)],
)
def test_a_verdict_on_one_thing_is_vague(name, expected):
    assert is_vague(name, ENGLISH, count_words(["app"], ENGLISH).indices) == expected
