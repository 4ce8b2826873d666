"""`whystars benchmark NAME`: run a paper's experiment, and write its table to standard output."""

import argparse
import importlib
import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from platformdirs import user_cache_path

from whystars.benchmarks.runs import Runs, require_some, start_in_background
from whystars.core.package import BUNDLE
from whystars.core.progress import logger
from whystars.core.settings import Device
from whystars.pretrained.hub import PretrainedSettings
from whystars.supervised.settings import PAPER_ENCODER, PAPER_SETTINGS, HaabsaSettings, Variant

if TYPE_CHECKING:
    import pandas as pd


def main(arguments: list[str]) -> None:
    """Run the benchmark that the command line's remaining words describe."""
    options = _parser().parse_args(arguments)
    if getattr(options, "background", False):
        pid, log = start_in_background([*arguments, "--no-background"], options.keep)
        logger.info("Process %d is running it, and writes its progress and then its table to %s", pid, log)
        return
    if getattr(options, "show_topics", False):
        logger.setLevel(logging.DEBUG)
    if options.name == "readme":
        from whystars.benchmarks import readme

        measured = readme.run(options.rows)
        sys.stdout.write(_as_text(measured, is_csv=True) if options.csv else readme.as_markdown(measured))
        return
    if options.name == "side-by-side":
        from whystars.benchmarks import side_by_side

        small = options.small, options.small_aspects
        tables = side_by_side.run(options.rows, options.other, options.reviews, small, options.size, options.set)
    else:
        tables = [_measure(options)]
    sys.stdout.write("\n".join(_as_text(table, options.csv) for table in tables))


def _as_text(table: "pd.DataFrame", is_csv: bool) -> str:
    if is_csv:
        return table.to_csv(index=False, lineterminator="\n")
    return table.to_string(index=False, na_rep="", float_format="{:.3f}".format) + "\n"


def _measure(options: argparse.Namespace) -> "pd.DataFrame":
    # Each benchmark is imported on demand, since its libraries take seconds to load.
    from whystars.benchmarks.tables import by_method, tabulate

    benchmark = importlib.import_module(f"whystars.benchmarks.{options.name.replace('-', '_')}")
    match options.name:
        case "lara":
            figures = benchmark.run(options.runs, options.fewest_reviews)
            return figures if options.csv else by_method(figures)
        case "speed":
            return benchmark.run(options.sizes, options.set)
        case "filters":
            return benchmark.run(options.sizes, options.workspace)
        case "llm":
            figures = benchmark.run(options.judged, options.runs)
        case "ablation":
            figures = benchmark.run(options.datasets)
        case "labels":
            figures = benchmark.run(options.datasets, options.sizes, options.runs, options.set, options.keep)
        case _:
            figures = _train(benchmark.run, options)
            require_some(figures)
    return figures if options.csv else tabulate(figures, getattr(benchmark, "PUBLISHED", {}))


def _train(run: Callable[..., "pd.DataFrame"], options: argparse.Namespace) -> "pd.DataFrame":
    """Every run's figures, for one of the papers whose runs are kept."""
    datasets, methods = (list(dict.fromkeys(names)) for names in (options.datasets, options.methods))
    runs = Runs(datasets, methods, options.runs, options.keep, options.finished)
    logger.info("Finished runs are kept in %s, and are not made again.", options.keep)
    match options.name:
        case "aatm":
            return run(runs, options.epochs, options.topics, options.encoder, options.clustering)
        case "abae":
            return run(runs, options.epochs, options.vector_passes, options.sentences)
        case "haabsa":
            return run(runs, options.embeddings, options.ontologies, options.epochs, options.encoder, options.device)
    encoder, settings = (PAPER_ENCODER, PAPER_SETTINGS) if options.paper else (options.encoder, {})
    given = {name: getattr(options, name) for name in ("epochs", "rate", "batch_size") if hasattr(options, name)}
    return run(runs, encoder, options.device, **settings | given)


def _rate(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < 1:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number between 0 and 1")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "whystars benchmark",
        description="Reproduce a paper's table. Data is downloaded once, or read from the folder in WHYSTARS_DATA.",
    )
    names = parser.add_subparsers(dest="name", required=True)

    def add(name: str, about: str) -> argparse.ArgumentParser:
        command = names.add_parser(name, help=about, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
        command.add_argument("--csv", action="store_true", help="write every run's figures as CSV")
        return command

    def compare(command: argparse.ArgumentParser, datasets: list[str], methods: list[str], runs: int) -> None:
        command.add_argument("--datasets", nargs="+", choices=datasets, default=datasets, help="what to measure on")
        command.add_argument("--methods", nargs="+", choices=methods, default=methods, help="what to compare")
        command.add_argument("--runs", type=_count, default=runs, help="seeds to average over")
        command.add_argument("--epochs", type=_count, default=15, help="of training")
        kept = user_cache_path("whystars") / "runs"
        command.add_argument("--keep", type=Path, default=kept, metavar="DIR", help="for finished runs and checkpoints")
        command.add_argument("--finished", action="store_true", help="show the runs that have ended, and make none")
        switch = argparse.BooleanOptionalAction
        command.add_argument("--background", action=switch, default=False, help="go on when the terminal closes")

    def add_device(command: argparse.ArgumentParser) -> None:
        command.add_argument("--device", choices=get_args(Device), default="auto", help="auto takes a GPU if it can")

    abae = add("abae", "aspects of restaurant and beer reviews (He et al., 2017)")
    compare(abae, ["citysearch", "beer"], ["abae", "abae-paper", "abae-no-attention", "k-means", "lda"], runs=3)
    abae.add_argument("--vector-passes", type=_count, default=30, help="of word2vec; the authors' code makes 5")
    abae.add_argument("--sentences", type=_count, default=40_000, help="of the training text, from its start")
    abae.add_argument("--show-topics", action="store_true", help="log each topic's words and the label it was given")

    aatm = add("aatm", "topics of search snippets and news (Tian and Fang, 2019)")
    compare(aatm, ["snippets", "news"], ["aatm", "aatm-avg", "abae", "lda"], runs=1)
    aatm.add_argument("--topics", nargs="+", type=_count, default=[40, 60, 80], metavar="K", help="numbers of topics")
    aatm.add_argument(
        "--encoder", default=PretrainedSettings().encoder, help="the name or folder of a sentence encoder"
    )
    aatm.add_argument(
        "--clustering", action=argparse.BooleanOptionalAction, default=True, help="also fit one topic for each class"
    )
    aatm.add_argument("--show-topics", action="store_true", help="log each topic's words and its two names")

    lara = add("lara", "aspect ratings of hotel reviews (Wang et al., 2010)")
    lara.add_argument("--runs", type=_count, default=10, help="random starts")
    lara.add_argument("--fewest-reviews", type=_count, default=20, help="that a hotel needs to be counted")

    pair = add("bert-pair", "aspects and sentiment from labels (Sun, Huang and Qiu, 2019)")
    compare(pair, ["semeval", "sentihood"], list(get_args(Variant)), runs=1)
    pair.set_defaults(methods=["nli-m", "one-pass"], epochs=PAPER_SETTINGS["epochs"])
    pair.add_argument("--encoder", default=PretrainedSettings().encoder, help="a Hugging Face name or a folder")
    pair.add_argument("--paper", action="store_true", help="BERT-base and the paper's training: hours without a GPU")
    pair.add_argument("--rate", type=_rate, default=argparse.SUPPRESS, help="the highest learning rate")
    pair.add_argument("--batch-size", type=_count, default=argparse.SUPPRESS, help="rows in a step")
    add_device(pair)

    haabsa = add("haabsa", "the polarity of given targets (Truşcă et al., 2020)")
    compare(haabsa, ["2015", "2016"], ["0", "1", "2", "3", "4"], runs=1)
    haabsa.set_defaults(methods=["4"], epochs=HaabsaSettings().epochs)
    haabsa.add_argument("--encoder", default=PAPER_ENCODER, help="a Hugging Face name or a folder")
    kinds, ontologies = ["contextual", "static"], ["written", "induced"]
    haabsa.add_argument("--embeddings", nargs="+", choices=kinds, default=kinds[:1], help="the network's vectors")
    haabsa.add_argument("--ontologies", nargs="+", choices=ontologies, default=ontologies, help="the rules before it")
    add_device(haabsa)

    readme = add("readme", "the README's table: accuracy, effects and speed, beside a baseline")
    trials = ["restaurants", "laptops", "effects", "hotels"]
    readme.add_argument("--rows", nargs="+", choices=trials, default=trials, help="what to measure")

    speed = add("speed", "time and memory of each stage, beside a plain transformers pipeline")
    speed.add_argument("--sizes", nargs="+", type=_count, default=[1000, 10_000, 100_000], help="numbers of reviews")
    speed.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="passed on to the runs")

    filters = add("filters", "how long the app takes to answer a filter")
    filters.add_argument("--sizes", nargs="+", type=_count, default=[100_000, 1_000_000], help="numbers of reviews")
    filters.add_argument("--workspace", help="whose results are multiplied; with none, the demo is run first")

    side = add("side-by-side", "first runs, edits and large files, beside another installation of whystars")
    rows = ["small", "loop", "busy", "hotels", "growth", "dask"]
    side.add_argument("--rows", nargs="+", choices=rows, default=rows, help="what to measure")
    side.add_argument("--other", metavar="PROGRAM", help="the whystars of another environment")
    side.add_argument("--reviews", type=Path, metavar="CSV", help="for all rows but small and hotels")
    side.add_argument("--small", type=Path, default=BUNDLE / "data/raw/sample.csv", metavar="FILE", help="for small")
    side.add_argument("--small-aspects", type=Path, metavar="YAML", help="the aspects of that file")
    side.add_argument("--size", type=_count, default=100_000, help="reviews for dask; growth adds ten times as many")
    side.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="passed on to our runs")

    labels = add("labels", "what more labelled sentences add to a run")
    domains = ["restaurants", "laptops"]
    labels.add_argument("--datasets", nargs="+", choices=domains, default=domains, help="what to measure on")
    labels.add_argument("--sizes", nargs="+", type=_count, default=[50, 200, 600, 3000], help="numbers of labels")
    labels.add_argument("--runs", type=_count, default=1, help="draws of the labelled sentences to average over")
    labels.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="passed on to the runs")
    labels.add_argument("--keep", type=Path, metavar="DIR", help="a folder for the workspaces; a later call resumes")

    llm = add("llm", "what a language model's teaching could add at most, if it knew the gold labels")
    llm.add_argument("--judged", nargs="+", type=_count, default=[100, 300, 1000], help="numbers of passages")
    llm.add_argument("--runs", type=_count, default=3, help="draws of the passages to average over")

    corpora = ["restaurants", "laptops", "beer"]
    ablation = add("ablation", "what each stage adds to the default pipeline")
    ablation.add_argument("--datasets", nargs="+", choices=corpora, default=corpora, help="what to measure on")
    return parser
