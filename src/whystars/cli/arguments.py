"""The commands and their flags."""

from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction
from pathlib import Path
from typing import Any

from whystars.core.package import __version__
from whystars.reading.settings import ReadingFlags
from whystars.summary.settings import ViewSettings

COMMANDS = {
    "run": "add files to a workspace, and bring its results up to date",
    "inspect": "show how a file would be read",
    "score": "apply a workspace's models to other reviews",
    "demo": "run on the bundled, model-written sample",
    "serve": "open the results in a local app, to explore and correct them",
    "aspects": "copy the discovered aspects to aspects.yaml, for editing",
    "label": "write a sheet of reviews to label, filled in with the model's answers",
    "export": "write the results as an Excel workbook or as CSV files",
    "remove": "take files out of a workspace",
    "refit": "learn again from all the data, keeping the aspects' names",
    "history": "list a workspace's versions",
    "diff": "show what moved between two versions",
    "restore": "bring a version back, keeping the later ones",
    "schedule": "take in a folder's new files on a schedule, with Prefect",
    "benchmark": "run an experiment: the README's table, a paper's, or a timing",
    "stage": "run one stage in the current folder (DVC calls this)",
}


def make_parser() -> ArgumentParser:
    """The parser of the whole command line. It stores the command's name as `command`."""
    parser = ArgumentParser(
        prog="whystars",
        description="What people talk about in reviews, how they feel about it, and how many stars it is worth.",
        epilog="Start with `whystars demo` or `whystars run FILE`. `whystars COMMAND --help` lists a command's flags.",
    )
    parser.add_argument("--version", action="version", version=f"whystars {__version__}")
    choices = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    command = {
        name: choices.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        for name, purpose in COMMANDS.items()
    }

    command["run"].add_argument("files", nargs="*", type=Path, metavar="FILE", help="files or folders of reviews")
    command["run"].add_argument("--aspects", type=Path, metavar="YAML", help="your own aspects, with seed words")
    command["run"].add_argument("--labels", type=Path, metavar="FILE", help="review_id, aspect, sentiment")
    command["label"].add_argument("--count", type=int, default=300, metavar="N", help="reviews; default: 300")
    for name, out, other in (("label", "labels.xlsx", "a .csv file"), ("export", "whystars.xlsx", "a folder for CSV")):
        command[name].add_argument("--out", type=Path, default=Path(out), help=f"default: {out}; or {other}")
    for name in ("inspect", "score"):
        command[name].add_argument("file", type=Path, metavar="FILE")
    command["inspect"].add_argument("--json", action="store_true", help="print JSON")
    command["score"].add_argument("--out", type=Path, required=True, metavar="DIR", help="where the tables go")
    command["remove"].add_argument("files", nargs="+", metavar="FILE", help="a name in data/raw, or as it was added")
    command["diff"].add_argument("first", nargs="?", metavar="A", help="by default the version before the latest")
    command["diff"].add_argument("second", nargs="?", metavar="B", help="by default the latest version")
    command["restore"].add_argument("version", metavar="VERSION", help="a name from `whystars history`, such as v3")
    command["stage"].add_argument("name", metavar="NAME")
    command["serve"].add_argument("--port", type=int, default=0, metavar="N", help="default: any free one")
    command["serve"].add_argument("--no-browser", action="store_true", help="only print the address")
    _add_schedule_flags(command["schedule"])

    usual = Path() if Path("whystars.json").is_file() else Path("whystars-workspace")
    for name in COMMANDS.keys() - {"inspect", "benchmark", "stage"}:
        default = Path("whystars-demo") if name == "demo" else usual
        command[name].add_argument("--workspace", type=Path, default=default, metavar="DIR", help=f"default: {default}")
    for name in ("run", "demo", "refit"):
        command[name].add_argument(
            "--set", action="append", default=[], metavar="KEY=VALUE", help="change a key of params.yaml"
        )
        command[name].add_argument("--prefect", action="store_true", help="run the stages as Prefect tasks")
    for name in ("run", "inspect", "score"):
        _add_reading_flags(command[name])
    for name in ("run", "demo"):
        _add_view_flags(command[name])
        _add_llm_flags(command[name])
    for each in (parser, *command.values()):
        each.add_argument("--verbose", action="store_true", default=SUPPRESS, help="show DVC's output and tracebacks")
    return parser


def _add_reading_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("reading a file", "Columns that are not named are detected.")
    for name, field in ReadingFlags.model_fields.items():
        purpose = (field.description or "").replace("%", "%%")
        action = "append" if name in ("text", "language") else "store"
        group.add_argument(f"--{name.replace('_', '-')}", action=action, help=purpose)


def _add_view_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("choosing a view", "Nothing is learned or scored again. `--focus=` clears one.")
    kinds: dict[Any, Any] = {bool: BooleanOptionalAction, tuple[str, ...]: "append"}
    for name, field in ViewSettings.model_fields.items():
        group.add_argument(f"--{name}", action=kinds.get(field.annotation, "store"), help=field.description)


def _add_llm_flags(parser: ArgumentParser) -> None:
    about = "It gets masked passages. The key is OPENAI_API_KEY in the environment. `--llm=` switches it off again."
    group = parser.add_argument_group("your own language model", about)
    group.add_argument("--llm", metavar="URL", help="a server with the OpenAI chat API: http://localhost:11434/v1")
    group.add_argument("--llm-model", metavar="NAME", help="the model, as that server calls it")


def _add_schedule_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--inbox", type=Path, required=True, metavar="DIR", help="the folder that exports arrive in")
    parser.add_argument("--cron", required=True, help='when to run; "0 6 * * 1" is Mondays at 06:00')
    parser.add_argument("--timezone", metavar="ZONE", help="such as Europe/Paris; default: this machine's")
    parser.add_argument("--port", type=int, default=4200, help="of the server started here; default: 4200")
    parser.add_argument(
        "--settle", type=float, default=30, metavar="SECONDS", help="how long a file must lie unchanged; default: 30"
    )
