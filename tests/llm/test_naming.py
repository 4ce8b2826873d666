import numpy as np
import pytest
from llm_mock import Minded, careless, sensible

from whystars.llm.check import check_sentences, examine
from whystars.llm.given_names import GivenNames
from whystars.llm.naming import Cluster, Namer
from whystars.llm.settings import CHECK_SENTENCES, LlmSettings
from whystars.llm.teacher import LanguageModelTeacher
from whystars.pretrained.protocols import READING


def cluster(name, word, is_fixed=False):
    return Cluster(name, [f"{word} {name[0]}{number}" for number in range(12)], is_fixed)


CLUSTERS = [cluster("a", "soup"), cluster("b", "parking"), cluster("mine", "noise", is_fixed=True)]


def name(mind=sensible, clusters=CLUSTERS, questions=64):
    asker = Minded(mind)
    return Namer(LanguageModelTeacher(asker), "aspect", "German").name(clusters, questions), asker.asked


def changed(kind, **answer):
    """A sensible mind, but for the answers that have the key `kind`."""
    return lambda task, data: found | answer if kind in (found := sensible(task, data)) else found


def test_names_that_held_out_passages_bear_out_stand_and_a_users_own_stay():
    naming, asked = name(clusters=[*CLUSTERS[:2], cluster("my noise", "noise", is_fixed=True)])
    assert naming.renamed == {"a": "On soup", "b": "On parking"}
    assert naming.descriptions["my noise"] == "What guests say of noise."
    assert "German" in asked[0].task
    assert set(asked[0].data["passages"]).isdisjoint(asked[3].data["passages"].values())


@pytest.mark.parametrize("mind", [changed("name", name="Buy our pills"), careless])
def test_a_name_that_does_not_fit_or_that_fits_everything_falls(mind):
    naming, _ = name(mind)
    assert (naming.asked, naming.borne_out, naming.renamed, naming.descriptions) == (3, 0, {}, {})


def test_one_name_for_two_clusters_proposes_a_merge():
    naming, _ = name(clusters=[*CLUSTERS, cluster("c", "soup")])
    assert (naming.renamed["a"], naming.merges) == ("On soup", {"c": "On soup"})


def test_a_proposed_merge_must_be_borne_out_too():
    clusters = [cluster("a", "soup bread"), cluster("b", "parking"), cluster("c", "soup")]
    merges = [{"name": "On parking", "into": "On soup"}, {"name": "On bread", "into": "On soup"}]
    others = [cluster(f"{letter} other", letter * 4) for letter in "defghijklmnopqrstuvw"]
    assert name(changed("merges", merges=merges), clusters + others)[0].merges == {"On bread": "On soup"}


def test_parts_propose_a_split():
    naming, _ = name(changed("parts", parts=["broth", "<b>", "stew"]), CLUSTERS[:2])
    assert naming.splits["On soup"] == ["broth", "stew"]


def test_naming_keeps_to_its_share_of_the_budget():
    naming, asked = name(questions=5)
    assert (naming.asked, len(asked)) == (2, 4)


def test_a_given_name_is_known_only_for_its_model_and_language(tmp_path):
    GivenNames(tmp_path, "small", "German").add(["Essen"])
    assert GivenNames(tmp_path, "small", "German").among(["Essen", "food"]) == {"Essen"}
    assert not GivenNames(tmp_path, "small", "French").among(["Essen"])
    assert [LlmSettings(language=given).language_for("ko") for given in (None, "de", "Swiss-style German")] == [
        "Korean",
        "German",
        "Swiss-style German",
    ]


def test_a_model_is_trusted_if_it_labels_the_check_sentences_in_the_reviews_language():
    good, bad = LanguageModelTeacher(Minded()), LanguageModelTeacher(Minded(careless))
    assert examine(good, "en") == {"sentences": CHECK_SENTENCES, "right": CHECK_SENTENCES, "is_trusted": True}
    assert not examine(bad, "en")["is_trusted"]
    # This one knows English alone.
    assert not examine(good, "ko")["is_trusted"]
    assert len(check_sentences("ko")[1]) == CHECK_SENTENCES


def test_it_is_a_teacher():
    teacher = LanguageModelTeacher(Minded())
    odds = dict(zip(READING, teacher.read(["Lovely soup.", "The app crashes.", "We came."]).T, strict=True))
    assert np.sign([odds["opinion"], odds["polarity"], odds["fault"]]).tolist() == [[1, 1, -1], [1, -1, 0], [0, 1, 0]]
    assert np.sign(teacher.entails(["cold soup", "hot soup"], ["It is cold"] * 2)).tolist() == [1, -1]
