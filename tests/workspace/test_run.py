import shutil

import pandas as pd
import yaml

from whystars.workspace.folder import Workspace


def table(desk, name):
    return pd.read_parquet(desk.workspace / "results" / f"{name}.parquet")


def params(desk):
    return yaml.safe_load((desk.workspace / "params.yaml").read_text())


def test_a_first_run_publishes_the_tables_and_ends_with_the_aspects(january):
    assert {"reviews.parquet", "mentions.parquet", "ratings.parquet", "skipped.parquet"} < set(january.results())
    assert len(table(january, "mentions")) == 300
    assert ["soup", "150", "67%", "33%"] in [line.split() for line in january.last.out.splitlines()]
    assert str(january.workspace / "results/report.html") in january.last.out
    assert "dvc" not in january.last.err.lower()


def test_a_new_file_is_scored_with_the_models_as_they_are(january, february):
    assert params(february)["sample"]["files"] == ["0001_january.csv"]
    before, after = table(january, "mentions"), table(february, "mentions")
    assert after[after.review_id.isin(before.review_id)].reset_index(drop=True).equals(before)
    assert (len(after), set(after.aspect)) == (330, {"soup", "waiter"})
    assert "scored again" not in february.last.err


def test_a_file_that_is_held_already_adds_nothing_even_in_a_moved_workspace(new_desk, february):
    desk = new_desk(february)
    done = desk.whystars("run", shutil.copy(desk.folder / "january.csv", desk.folder / "renamed.csv"))
    assert done.stages == []
    assert "renamed.csv adds nothing" in done.err
    assert "Nothing has changed since v2" in done.out
    assert desk.results() == february.results()
    assert desk.git("status", "--porcelain") == ""


def test_a_removed_file_leaves_every_result_even_with_braces_in_the_path(new_desk, january, february):
    desk = new_desk(february, name="reviews {2024}")
    (answers := desk.workspace / ".cache/answers.sqlite").write_text("of February too")
    desk.whystars("remove", "february.csv")
    assert desk.results() == january.results()
    assert list(Workspace(desk.workspace).files()) == ["0001_january.csv"]
    assert not answers.exists()


def test_a_refit_learns_from_all_files_and_leaves_the_users_list_alone(new_desk, february, command):
    desk = new_desk(february)
    listing = desk.workspace / "aspects.yaml"
    command(desk, "aspects")
    assert listing.read_text().startswith("#")
    listing.write_text(edited := listing.read_text().replace("waiter:", "'[bold]people':"))
    assert "left as it is" in command(desk, "aspects").err
    done = desk.whystars("refit")
    assert listing.read_text() == edited
    assert set(table(desk, "mentions").aspect) == {"soup", "[bold]people"}
    assert " [bold]people " in done.out
    assert "Kept: soup\nAdded: [bold]people\nRetired: waiter" in done.out
    assert "not in your aspects.yaml: login" in done.out
    assert "earlier reviews were scored again" in done.err
    assert params(desk)["sample"]["files"] == ["0001_january.csv", "0002_february.csv"]
    assert list(yaml.safe_load((desk.workspace / "known_aspects.yaml").read_text())) == ["soup", "waiter"]


def test_a_change_that_a_stage_rejects_is_taken_back(new_desk, january):
    desk = new_desk(january)
    (desk.folder / "mine.yaml").write_text("parking: [valet]\n")
    done = desk.whystars("run", "february.csv", "--aspects", "mine.yaml", status=2)
    assert done.err.endswith("No seed word is in the reviews.\nThe change was taken back.\n")
    assert desk.git("status", "--porcelain") == ""
    assert list(Workspace(desk.workspace).files()) == ["0001_january.csv"]
    assert desk.results() == january.results()


def test_an_upgrade_reruns_the_affected_stages_and_renews_the_files(new_desk, january, toy_package, tmp_path):
    package = shutil.copytree(toy_package, tmp_path / "whystars")
    additions = {
        "stages/report.py": "UPGRADED = True\n",
        "dvc.yaml": "# upgraded\n",
        "core/errors.py": "# A comment.\n",
    }
    for name, addition in additions.items():
        (package / name).write_text((package / name).read_text() + addition)
    code = package / "runner/params.py"
    code.write_text(code.read_text().replace("effort: float = Field(default=1.0", "effort: float = Field(default=2.0"))
    desk = new_desk(january, package)
    path = desk.workspace / "params.yaml"
    path.write_text("# my note\n" + path.read_text().replace("seed: 0\n", ""))
    done = desk.whystars("run")
    assert done.stages == ["report"]
    assert "new code in report, and new defaults for effort (1.0 -> 2.0)" in done.err
    assert (desk.workspace / "dvc.yaml").read_text().endswith("# upgraded\n")
    assert path.read_text().startswith("# my note\n")
    assert (params(desk)["seed"], params(desk)["effort"], params(desk)["discovery"]["known"]) == (0, 2.0, "names")
    assert "New code in report; new defaults for effort" in desk.git("log", "-1")


def test_a_mistake_in_the_pipeline_file_is_told_with_its_line(new_desk, january):
    desk = new_desk(january)
    (desk.workspace / "dvc.yaml").write_text("stages:\n  prepare: [\n")
    assert "dvc.yaml, line " in desk.whystars("run", status=2).err


def test_a_workspace_of_a_newer_format_is_refused(new_desk, release, command):
    desk = new_desk(release)
    (desk.workspace / "whystars.json").write_text('{"format": 99}')
    for words in (["run"], ["history"], ["restore", "v1"], ["score", "january.csv", "--out", "out"]):
        assert "format 99" in command(desk, *words, status=2).err
    assert (desk.workspace / "whystars.json").read_text() == '{"format": 99}'
