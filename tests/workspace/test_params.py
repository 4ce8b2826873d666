import json
from datetime import date

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from whystars import BUNDLE
from whystars.core.errors import InputError
from whystars.reading.settings import SampleSettings
from whystars.runner.params import DEFAULTS, Params, ParamsFile, flatten, parse_assignments


def after(*words, path=BUNDLE / "params.yaml"):
    params = ParamsFile(path)
    params.assign(parse_assignments(list(words)))
    return params


def test_the_shipped_file_holds_the_defaults_and_every_section_is_read_by_a_stage():
    assert ParamsFile().values() == Params.model_validate({})
    stages = yaml.safe_load((BUNDLE / "dvc.yaml").read_text())["stages"].values()
    assert {section for stage in stages for section in stage.get("params", [])} == set(Params.model_fields)


@pytest.mark.parametrize(
    ("word", "value"),
    [
        ("seed=7", 7),
        ("report.title=Q1: good, or = not # 1", "Q1: good, or = not # 1"),
        ("report.title='quoted'", "quoted"),
        ("report.title=null", None),
        ("read.id=007", "007"),
        ("read.id=No", "No"),
        ("sample.files=[a.csv, b.csv]", ["a.csv", "b.csv"]),
        ("read.text=[Pros, Cons]", ["Pros", "Cons"]),
        ("report.title=[draft]", "[draft]"),
        ("sample.files=a.csv", ["a.csv"]),
        ("read.by_file.0001_a.b.csv.text=Body", "Body"),
        ("summary.false_discovery_rate=1e-5", 1e-5),
    ],
)
def test_a_value_takes_the_type_of_its_key(word, value):
    assert flatten(after(word).values().model_dump(mode="json"))[word.partition("=")[0]] == value


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.sampled_from(["no", "on", "12:30", "1e3", "0o7", "~", "1_000"]) | st.text("aé1 .:#-[*&%", min_size=1))
def test_dvc_and_the_stages_read_the_same_text(title):
    params = ParamsFile()
    params.put("report", "title", title)
    assert params.values().report.title == YAML(typ="safe").load(params.text())["report"]["title"] == title


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("sample.reveiws=5", "Did you mean `sample.reviews`"),
        ("clusters=5", "Did you mean `kmeans.clusters`"),
        ("sample=5", "`sample` is a section"),
        ("sample.reviews=-1", "`sample.reviews` cannot be -1"),
        ("seed=many", "`seed` cannot be 'many'"),
        ("topics.method=lda", "'abae'"),
        ("seed", "KEY=VALUE"),
    ],
)
def test_a_bad_assignment_is_explained(word, message):
    with pytest.raises(InputError, match=message):
        after(word)


def test_edits_keep_comments_and_add_missing_keys(tmp_path):
    path = tmp_path / "params.yaml"
    path.write_text("# mine\nseed: 3  # lucky\nsample:\n  files: []\n  # small\n  reviews: 50\nreport:\n")
    path.write_text(after("seed=4", "sample.files=a", path=path).text())
    params = after("sample.files=b", path=path)
    assert all(comment in params.text() for comment in ("# mine", "# lucky", "# small", "# where the models run"))
    assert (params.values().seed, params.values().sample.reviews) == (4, 50)
    assert flatten(yaml.safe_load(params.text())).keys() == flatten(DEFAULTS).keys()


def test_a_bad_value_in_the_file_is_named_and_can_be_corrected(tmp_path):
    path = tmp_path / "params.yaml"
    path.write_text("# mine\nseed: oops\n")
    with pytest.raises(InputError, match=r"params\.yaml, line 2: `seed`"):
        after(path=path)
    assert after("seed=1", path=path).values().seed == 1


@pytest.mark.parametrize("fault", [b"effort: [1\n", b"effort: 'a\n", b"seed: 2\n", b"\teffort: 1\n", b"# caf\xe9\n"])
def test_a_yaml_error_gives_its_line(tmp_path, fault):
    (tmp_path / "params.yaml").write_bytes(b"# mine\nseed: 1\n" + fault + b"device: cpu\n")
    with pytest.raises(InputError, match="line 3, is not valid YAML"):
        ParamsFile(tmp_path / "params.yaml")


def test_a_date_is_written_as_text_since_dvc_cannot_hash_one(tmp_path):
    (tmp_path / "params.yaml").write_text("view:\n  since: 2025-01-31\nreport:\n  title: 2025-13-01\n")
    params = ParamsFile(tmp_path / "params.yaml")
    params.assign({"view.until": date(2025, 6, 30)})
    for_dvc = json.loads(json.dumps(YAML(typ="safe").load(params.text())))
    assert (for_dvc["view"]["since"], for_dvc["view"]["until"]) == ("2025-01-31", "2025-06-30")
    assert (params.values().view.since, params.values().report.title) == (date(2025, 1, 31), "2025-13-01")


def test_only_the_keys_that_the_user_never_set_follow_the_package(tmp_path):
    path, today = tmp_path / "params.yaml", flatten(DEFAULTS)
    path.write_text("seed: 7\neffort: 3.0  # by hand\nsample:\n  reviews: 50\n  characters: 900\n")
    params = ParamsFile(path)
    # `sample.characters` was set to what was then its default, so it is not among the copied keys.
    changes = params.follow_package({"seed": 7, "effort": 2.0, "sample.reviews": 50})
    assert changes == {"seed": (7, today["seed"]), "sample.reviews": (50, today["sample.reviews"])}
    values = params.values()
    assert (values.seed, values.effort, values.sample.characters) == (today["seed"], 3.0, 900)
    params.assign({"seed": today["seed"]})
    assert today.keys() - params.copied_defaults().keys() == {"seed", "effort", "sample.characters"}


def test_a_retired_key_is_accepted_with_a_notice_if_the_user_set_it(tmp_path, monkeypatch):
    monkeypatch.setattr(SampleSettings, "retired", {"mine": "Why.", "copied": "Why.", "flag": "Use `seed`."})
    monkeypatch.setattr(Params, "retired", {"gone": "No such stage."})
    (tmp_path / "params.yaml").write_text("sample:\n  mine: 2\n  copied: 1\ngone:\n  key: 1\n")
    params = ParamsFile(tmp_path / "params.yaml")
    params.follow_package({"sample.mine": 1, "sample.copied": 1, "gone.key": 1})
    params.assign({"sample.flag": "5", "gone.key": "5"})
    assert params.values() == Params.model_validate({})
    assert flatten(yaml.safe_load(params.text())).keys() - flatten(DEFAULTS).keys() == {"sample.mine"}
    assert params.retirement_notices(["sample.flag", "seed"]) == [
        "`sample.flag` no longer has any effect. Use `seed`.",
        "`sample.mine` no longer has any effect. Why. Delete it from params.yaml.",
    ]
