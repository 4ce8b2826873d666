import subprocess
import sys
import zipfile

import pytest
import yaml

from whystars import BUNDLE
from whystars.core.fingerprints import fingerprint

STAGES = list(yaml.safe_load((BUNDLE / "dvc.yaml").read_text())["stages"])


def python(code, folder):
    """Run code with `folder` first on the path."""
    return subprocess.run([sys.executable, "-c", code], cwd=folder, check=True, capture_output=True, text=True).stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder with the wheel's contents."""
    folder = tmp_path_factory.mktemp("wheel")
    python(f"import hatchling.build; hatchling.build.build_wheel({str(folder)!r})", BUNDLE)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def test_the_wheel_holds_one_package_with_all_that_a_workspace_starts_from(installed):
    assert [path.name for path in installed.iterdir() if path.suffix != ".dist-info"] == ["whystars"]
    assert python("import whystars; print(whystars.BUNDLE)", installed).strip() == str(installed / "whystars")
    wanted = ["dvc.yaml", "params.yaml", "data/raw/sample.csv", "flows/schedule.py"]
    for name in wanted + [f"stages/{stage}.py" for stage in STAGES]:
        assert (installed / "whystars" / name).read_bytes() == (BUNDLE / name).read_bytes()


def test_the_wheel_and_the_checkout_have_the_same_fingerprints(installed):
    code = f"from whystars.core.fingerprints import *; print(*(fingerprint('whystars.stages.' + s) for s in {STAGES}))"
    assert python(code, installed).split() == [fingerprint(f"whystars.stages.{stage}") for stage in STAGES]


def test_what_every_run_imports_is_light(tmp_path):
    modules = ["cli.commands", "cli.display", "workspace.update", "stages.prepare", "stages.publish"]
    loaded = python(f"import sys, {', '.join(f'whystars.{name}' for name in modules)}; print(*sys.modules)", tmp_path)
    assert not {"pandas", "torch", "sklearn", "gensim", "nltk", "transformers", "prefect", "dvc"} & set(loaded.split())
