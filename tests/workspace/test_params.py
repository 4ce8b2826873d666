import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from whystars import BUNDLE
from whystars.core.errors import InputError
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
        ("sample.files=a.csv", ["a.csv"]),
        ("read.by_file.0001_a.b.csv.text=Body", "Body"),
        ("summary.false_discovery_rate=1e-5", 1e-5),
    ],
)
def test_a_value_takes_the_type_of_its_key(word, value):
    assert flatten(after(word).values().model_dump(mode="json"))[word.partition("=")[0]] == value


@settings(derandomize=True, max_examples=30, deadline=None)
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
    assert all(comment in params.text() for comment in ("# mine", "# lucky", "# small"))
    assert (params.values().seed, params.values().sample.reviews) == (4, 50)
    assert flatten(yaml.safe_load(params.text())).keys() == flatten(DEFAULTS).keys()


def test_a_bad_value_in_the_file_is_named_and_can_be_corrected(tmp_path):
    path = tmp_path / "params.yaml"
    path.write_text("seed: oops\n")
    with pytest.raises(InputError, match=r"params\.yaml: `seed`"):
        after(path=path)
    assert after("seed=1", path=path).values().seed == 1
    path.write_text("seed: [\n")
    with pytest.raises(InputError, match="not valid YAML"):
        ParamsFile(path)
