import pytest

from whystars.core import fingerprints
from whystars.core.fingerprints import outline, stage_fingerprints

FILES = {
    "stages/learn.py": "def run(stage):\n    from whystars.models.linear import fit\n",
    "stages/show.py": "from whystars.core import errors\n",
    "core/errors.py": '"""Errors."""\n\nclass Bad(Exception):\n    """Why."""\n',
    "models/linear.py": "import whystars.core.errors\nfrom .shipped import weights\n\ndef fit(x):\n    return x + 1\n",
    "models/shipped/__init__.py": "",
    "models/shipped/weights.safetensors": "1",
    "models/shipped/corpus/passages.csv": "text\n",
}


@pytest.fixture
def after_writing(tmp_path, monkeypatch):
    """Write a file of a small package, and return the stages whose fingerprints that changed."""
    package = tmp_path / "whystars"
    monkeypatch.setattr(fingerprints, "PACKAGE", package)
    monkeypatch.setattr(fingerprints, "BUNDLE", package)

    def write(files):
        for name, content in files.items():
            (package / name).parent.mkdir(parents=True, exist_ok=True)
            (package / name).write_text(content)
        return stage_fingerprints(["learn", "show"], tmp_path / "memo.json", may_write=True)

    before = write(FILES)
    yield lambda name, content: {stage for stage, digest in write({name: content}).items() if digest != before[stage]}
    fingerprints.forget_sources()


@pytest.mark.parametrize(
    ("name", "content", "stale"),
    [
        ("core/errors.py", '"""Other words."""\n# A comment.\nclass Bad( Exception ):\n\n    pass\n', set()),
        ("models/shipped/README.md", "How the weights were made.", set()),
        ("cli/display.py", "WIDTH = 80\n", set()),
        ("core/errors.py", "class Bad(ValueError):\n    pass\n", {"learn", "show"}),
        ("models/linear.py", FILES["models/linear.py"].replace("+ 1", "+ 1.0"), {"learn"}),
        ("models/shipped/weights.safetensors", "2", {"learn"}),
        ("models/shipped/corpus/passages.csv", "text\nCold soup.\n", {"learn"}),
    ],
)
def test_a_fingerprint_follows_only_the_code_and_data_that_a_stage_uses(after_writing, name, content, stale):
    assert after_writing(name, content) == stale


def test_an_unchanged_package_is_not_parsed_again(after_writing, monkeypatch):
    fingerprints.forget_sources()
    monkeypatch.delattr(fingerprints, "outline")
    assert after_writing("stages/show.py", FILES["stages/show.py"]) == set()


def test_code_that_differs_in_meaning_differs_in_outline():
    sources = [
        "x = 'a'",
        "x = b'a'",
        "x = None",
        "x = 'None'",
        "x = 0",
        "x = False",
        "x = ''",
        "x = y[1:]",
        "x = y[:1]",
    ]
    sources += ["if x:\n    y()\nz()", "if x:\n    y()\n    z()", "if x:\n    y()\nelse:\n    z()"]
    assert len({outline(source.encode())[0] for source in sources}) == len(sources)
