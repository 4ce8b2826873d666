"""The multilingual models, on model-written sentences that the corpus does not hold."""

import itertools

import pandas as pd
import pytest

import whystars
from whystars.aspects.headings import read_headings
from whystars.core.storage import read_json
from whystars.languages import get_language
from whystars.languages.names import FIRST_CLASS
from whystars.pretrained.corpus import corpus_languages, read_problems, read_translations
from whystars.pretrained.hub import ENCODER, MULTILINGUAL_ENCODER, MULTILINGUAL_TEACHER, pinned
from whystars.pretrained.models import open_teacher
from whystars.pretrained.protocols import READING
from whystars.workspace.plan import Request
from whystars.workspace.update import update

# Praise, and a complaint that the parcel came late.
OPINIONS = {
    "ko": ("의자가 튼튼하고 앉으면 편해요", "택배가 약속한 날보다 일주일이나 늦게 왔지만"),
    "ja": ("椅子は丈夫で座り心地がいいです", "荷物が予定より一週間も遅れて届きましたが"),
    "zh": ("椅子很结实，坐着也舒服", "包裹比说好的晚了一个星期才到"),
    "es": ("La silla es robusta y muy cómoda", "El paquete llegó una semana más tarde de lo prometido"),
    "pt": ("A cadeira é firme e muito confortável", "A encomenda chegou uma semana depois do prometido"),
    "fr": ("La chaise est solide et très confortable", "Le colis est arrivé avec une semaine de retard"),
    "de": ("Der Stuhl ist stabil und sehr bequem", "Das Paket kam eine Woche später als versprochen"),
    "nl": ("De stoel is stevig en zit heerlijk", "Het pakket kwam een week later dan beloofd"),
    "ru": ("Стул крепкий и очень удобный", "Посылка пришла на неделю позже обещанного"),
    "tr": ("Sandalye sağlam ve çok rahat", "Paket söz verilenden bir hafta geç geldi"),
    "it": ("La sedia è robusta e molto comoda", "Il pacco è arrivato con una settimana di ritardo"),
}
SHOWER = {
    "de": ["Die Dusche hatte kein warmes Wasser.", "Aus der Dusche kam nur kaltes Wasser.", "Das Wasser in der Dusche blieb kalt."],
    "ko": ["샤워기에서 온수가 안 나왔어요", "샤워할 때 찬물만 나왔습니다", "샤워실에 뜨거운 물이 안 나와요"],
}  # fmt: skip
NO_SHOWER = {
    "de": ["Wir kamen mit dem Zug.", "Wir waren zu zweit dort."],
    "ko": ["기차를 타고 갔어요", "둘이서 갔습니다"],
}
BREAKFAST = {
    "de": ["Das Frühstück war lecker.", "Das Frühstück war frisch und reichlich.", "Ein tolles Frühstück."],
    "ko": ["조식이 맛있었어요", "조식이 신선하고 푸짐했어요", "조식은 훌륭했습니다"],
}
STAFF = {
    "de": ["Das Personal war freundlich.", "Sehr hilfsbereites Personal.", "Die Mitarbeiter sind nett."],
    "ko": ["직원들이 친절했어요", "직원분이 잘 도와주셨습니다"],
}


def test_the_corpus_names_every_heading_and_problem_in_every_first_class_language():
    assert {"en", *corpus_languages()} == set(FIRST_CLASS)
    wanted = {"headings": {heading.name for heading in read_headings()}, "problems": set(read_problems()["name"])}
    for code, (catalogue, names) in itertools.product(corpus_languages(), wanted.items()):
        entries = read_translations(code, catalogue)
        assert entries.keys() == names
        assert len({own for own, *_ in entries.values()}) == len(names)


@pytest.mark.slow
@pytest.mark.parametrize("code", OPINIONS)
def test_the_teacher_reads_opinions_and_judges_english_claims(code):
    teacher = open_teacher(pinned(MULTILINGUAL_TEACHER), get_language())
    praise, complaint = pd.DataFrame(teacher.read(OPINIONS[code]), columns=READING).itertuples()
    assert min(praise.opinion, complaint.opinion) > 0
    assert complaint.polarity < 0 < praise.polarity
    late, damaged = teacher.entails([OPINIONS[code][1]] * 2, ["late delivery", "arrived damaged"])
    assert late > max(damaged, -1.5)


@pytest.fixture(scope="module")
def mixed(tmp_path_factory, run_stages):
    """The workspace of German and Korean reviews, in which a cold shower costs two stars."""
    folder = tmp_path_factory.mktemp("mixed")
    rows = [
        (" ".join(parts), code, parts[1] in SHOWER[code])
        for code in ("de", "ko")
        for parts in itertools.product(BREAKFAST[code], SHOWER[code] + NO_SHOWER[code], STAFF[code])
    ]
    reviews = pd.DataFrame(rows, columns=["text", "written_in", "is_cold"]).rename_axis("id").reset_index()
    reviews["rating"] = 5 - 2 * reviews["is_cold"] - (reviews["id"] % 4 == 0)
    reviews[["id", "text", "rating"]].to_csv(folder / "reviews.csv", index=False)

    def build(workspace):
        run_stages(workspace.root, "prepare", "publish")
        workspace.unfinished.unlink()

    settings = {"read.id": "id", "discovery.wordnet": False, "topics.epochs": 1, "score.workers": 1}
    edits = {"watch.yaml": "kaltes Wasser: [no hay agua caliente, 찬물만 나와요]\n".encode()}
    update(folder / "workspace", Request(files=[folder / "reviews.csv"], settings=settings, edits=edits), build)
    return whystars.load(folder / "workspace"), reviews.set_index(reviews["id"].astype(str)), folder / "workspace"


@pytest.mark.slow
def test_a_mixed_file_gets_one_set_of_aspects_named_in_its_main_language(mixed):
    results, reviews, workspace = mixed
    assert read_json(workspace / "derived/pretrained/encoder.json")["name"] == MULTILINGUAL_ENCODER != ENCODER
    assert {"Essen", "Service"} <= set(results.aspects.aspect)
    praised = results.mentions.query("aspect == 'Essen' and sentiment == 'positive'")
    assert set(praised.review_id) == set(reviews.index)
    assert [reviews.text[row.review_id][row.start : row.end] for row in praised.itertuples()] == praised.text.tolist()


@pytest.mark.slow
def test_a_german_and_a_korean_complaint_about_the_shower_count_together(mixed):
    results, reviews, _ = mixed
    problems = results.remarks[results.remarks.issue.notna() & (results.remarks.kind != "praise")]
    assert set(problems.issue) == {read_translations("de", "problems")["no hot water"][0]}
    assert set(problems.review_id) == set(reviews.index[reviews.is_cold])
    assert set(reviews.written_in[results.watch.review_id]) == {"de", "ko"}


@pytest.mark.slow
def test_the_stored_models_read_new_reviews_in_either_language(mixed):
    mentions = mixed[0].score(["조식은 맛이 없었어요", "Das Personal war unhöflich."])
    assert mentions[["aspect", "sentiment"]].to_numpy().tolist() == [["Essen", "negative"], ["Service", "negative"]]
