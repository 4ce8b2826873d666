import hashlib

import pytest
from fakes import FakeTeacher

from whystars.core.errors import InputError
from whystars.languages import get_language
from whystars.pretrained import hub, models
from whystars.pretrained.adapter import has_adapter, spell_symbols
from whystars.pretrained.corpus import read_examples, reading_targets
from whystars.pretrained.hub import PINNED, TEACHER, PretrainedSettings, describe


@pytest.fixture
def folder(tmp_path):
    for name in ("config.json", "model.safetensors", "tokenizer.json"):
        (tmp_path / name).write_text("{}")
    return tmp_path


@pytest.mark.parametrize(("missing", "message"), [("tokenizer.json", "no tokenizer"), ("model.safetensors", "weights")])
def test_an_incomplete_folder_is_refused(folder, missing, message):
    (folder / missing).unlink()
    with pytest.raises(InputError, match=message):
        describe(str(folder))


def test_a_folders_revision_follows_its_files(folder):
    before = describe(str(folder))
    (folder / "model.safetensors").write_text("other weights")
    assert describe(str(folder))["revision"] != before["revision"]


def test_the_default_models_are_pinned_and_the_adapter_fits_the_teacher():
    assert {name for _, name in PretrainedSettings()} <= set(PINNED)
    assert has_adapter(PINNED[TEACHER])
    assert not has_adapter("another revision")


def test_a_teacher_of_another_kind_takes_one_line(monkeypatch):
    monkeypatch.setitem(models.TEACHERS, "fake", lambda *_: FakeTeacher())
    teacher = models.open_teacher(models.find_model("fake"), get_language())
    assert teacher.read(["lovely soup"])[0, :2].tolist() == [5, 5]


def test_emoji_are_spelled_out():
    assert spell_symbols("Café 👎🏽❤️") == "Café (thumbs down sign) (heavy black heart)"


def test_the_corpus_asks_only_the_questions_that_arise():
    examples = read_examples().drop_duplicates(["sentiment", "kind"]).sort_values(["sentiment", "kind"])
    targets = reading_targets(examples)[:, :5].astype(str).tolist()
    assert [" ".join(row).replace(".0", "") for row in targets] == [
        "1 0.5 1 nan nan",  # mixed
        "1 0 0 0 0",  # complaint
        "1 0 0 0 1",  # fault
        "1 0 0 1 nan",  # request
        "0 nan 0 0 nan",  # neutral
        "1 1 0 0 nan",  # praise
    ]


def test_a_copy_of_a_default_model_is_known_by_its_weights(folder, monkeypatch):
    monkeypatch.setitem(hub.COPIES, hashlib.sha256(b"{}").hexdigest()[:40], TEACHER)
    assert describe(str(folder)) == {"name": str(folder), "revision": PINNED[TEACHER]}
