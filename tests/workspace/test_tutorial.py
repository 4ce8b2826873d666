"""The tutorial's commands, as they stand in the page."""

import re
import shlex
import shutil
import subprocess
import urllib.request

import pandas as pd
import pytest

import whystars

pytestmark = pytest.mark.slow

ON_THE_SAMPLE, ON_A_REAL_FILE = (whystars.BUNDLE / "docs/tutorial.md").read_text("utf-8").split("## A real file")


def steps(part):
    """Each command of a part of the page, and the output that it shows."""
    blocks = "".join(re.findall(r"^```console\n(.*?)^```", part, re.MULTILINE | re.DOTALL))
    return [step.split("\n", 1) for step in re.split(r"^\$ ", blocks, flags=re.MULTILINE)[1:]]


def shapes(text):
    """The lines without what differs between machines: figures, widths and paths."""
    lines = (re.sub(r"[-+]?\d[\d.,]*|─+|/\S+", "#", line).split() for line in text.splitlines())
    return [line for line in lines if line and line != ["..."]]


def open_the_app(desk, arguments):
    process = desk.start(*arguments, BROWSER="true")
    try:
        with urllib.request.urlopen(process.stdout.readline().strip()) as page:
            assert b"whystars" in page.read()
    finally:
        process.terminate()
    return desk.finish(process)


def follow(desk, part, whystars_command):
    """Carry out each step, and yield whystars' with their shown and their real output. Tests download nothing."""
    for line, shown in steps(part):
        program, *arguments = shlex.split(line)
        if program == "cd":
            desk.folder = (desk.folder / arguments[0]).resolve()
        elif program == "curl":
            assert (desk.folder / arguments[-1].rpartition("/")[2]).is_file()
        elif program != "whystars":
            subprocess.run(line, shell=True, cwd=desk.folder, check=True)
        else:
            yield line, shown, open_the_app(desk, arguments) if "serve" in arguments else whystars_command(*arguments)


def test_the_commands_on_the_sample_print_what_the_page_shows(new_desk, demo_workspace, command):
    desk, done = new_desk(package=None), {}
    # The page's first command made this workspace, once for all tests.
    workspace = shutil.copytree(demo_workspace, desk.folder / demo_workspace.name)
    for line, shown, finished in follow(desk, ON_THE_SAMPLE, lambda *arguments: command(desk, *arguments)):
        # On another processor, a few issues may be named or ranked otherwise.
        missing = [shape for shape in shapes(shown) if shape not in shapes(finished.out + finished.err)]
        assert len(missing) <= 0.4 * len(shapes(shown)), f"$ {line}\n{finished.out}"
        done[line] = finished, len(whystars.load(workspace).aspect_gaps)

    reviews = whystars.load(workspace).reviews
    narrowed, gaps = done['whystars run --focus "Old Town" --where "rating<=3"']
    assert narrowed.stages == ["summarize", "report"]
    assert f"{((reviews.group == 'Old Town') & (reviews.rating <= 3)).sum()} reviews of Old Town" in narrowed.out
    assert gaps
    assert f"{len(reviews)} reviews, pooled" in done["whystars run --focus= --where="][0].out
    assert "music" in set(pd.read_excel(workspace / "whystars.xlsx", "aspects", engine="calamine").aspect)


def test_the_commands_on_a_real_file_fit_its_columns(new_desk):
    """A made-up file of the same form stands for it, and toy stages for the models."""
    desk = new_desk()
    lounges = pd.read_csv(desk.reviews("lounge.csv", range(400), headers=("link", "content", "overall_rating")))
    lounges["date"] = pd.date_range(end="2015-08-01", periods=len(lounges)).strftime("%Y-%m-%d")
    lounges.loc[lounges.date > "2015-06-08", "overall_rating"] *= 2
    lounges.assign(airline_name=["north-air", "south-air"] * 200).to_csv(desk.folder / "lounge.csv", index=False)
    desk.folder /= "whystars-demo"
    [(_, _, inspected), _] = follow(desk, ON_A_REAL_FILE, desk.whystars)
    assert "The rating scale seems to change" in inspected.out
    assert whystars.load(desk.workspace).reviews.rating.max() == 5
