"""issues.yaml and watch.yaml, as people type them and as the program writes them."""

import pytest

from whystars.core.errors import InputError
from whystars.issues.listing import Listed, as_yaml, read_listed


@pytest.fixture
def read(tmp_path):
    def read_text(text):
        (tmp_path / "issues.yaml").write_text(text, "utf-8")
        return read_listed(tmp_path / "issues.yaml", "issue")

    return read_text


def test_short_and_long_forms(read):
    text = "# mine\nwait: slow, took ages\nnoise:\n"
    text += "cold: {examples: ['tepid, again'], not: [iced], was: chilly}\n007: {hidden: yes}"
    assert read(text) == {
        "wait": Listed(["slow", "took ages"]),
        "noise": Listed(["noise"]),
        "cold": Listed(["tepid, again"], ["iced"], ["chilly"]),
        "007": Listed(hidden=True),
    }


@pytest.mark.parametrize(
    "listed",
    [{}, {"no": Listed(["yes", "a, b: [c]", "café\nau lait"]), "x": Listed([], ["y"], ["old, name"], True)}],
)
def test_what_is_written_reads_back(read, listed):
    assert read(as_yaml(listed)) == listed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: [b", "not valid YAML"),
        ("- a", "must map each issue"),
        ("a: [b]\nA: [c]", "line 2: the issue `A` is listed twice"),
        ("a: {exmples: [b]}", "`exmples` is not a key"),
        ("a: {hidden: maybe}", "true or false"),
        ("a: {not: [b], not: [c]}", "given twice"),
        ("a: [[b]]", "line 1: expected a name"),
    ],
)
def test_a_mistake_is_named(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)
