"""`whystars benchmark NAME`: run a paper's experiment, and write its table to standard output."""

import argparse
import logging
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING

from whystars.pretrained import PretrainedSettings
from whystars.progress import logger

if TYPE_CHECKING:
    import pandas as pd


def main(arguments: list[str]) -> None:
    options = _parser().parse_args(arguments)
    # Each benchmark is imported on demand, since its libraries take seconds to load.
    if options.name == "lara":
        from whystars.benchmarks import lara

        figures = table = lara.run()
    elif options.name == "ablation":
        from whystars.benchmarks import ablation

        figures = ablation.run(options.datasets)
        table = tabulate(figures, {})
    elif options.name == "abae":
        from whystars.benchmarks import abae

        if options.show_topics:
            logger.setLevel(logging.DEBUG)
        figures = abae.run(options.datasets, options.methods, options.runs, options.epochs, options.vector_passes)
        table = tabulate(figures, abae.PUBLISHED)
    else:
        from whystars.benchmarks import aatm

        encode = aatm.load_encoder(options.encoder)
        figures = aatm.run(options.datasets, options.methods, options.runs, options.epochs, options.topics, encode)
        table = tabulate(figures, {})
    if options.csv:
        sys.stdout.write(figures.to_csv(index=False, lineterminator="\n"))
    else:
        sys.stdout.write(table.to_string(index=False, na_rep="", float_format="{:.3f}".format) + "\n")


def tabulate(figures: "pd.DataFrame", published: Mapping[tuple[str, str], float]) -> "pd.DataFrame":
    """A row per measure and a column per method: the mean over runs and, with several, the standard deviation."""

    def cell(values: "pd.Series") -> str:
        digits = 3 if abs(values.mean()) < 10 else 1
        return f"{values.mean():.{digits}f}" + (f" ±{values.std():.{digits}f}" if len(values) > 1 else "")

    table = figures.pivot_table("value", ["dataset", "measure"], "method", aggfunc=cell, sort=False)
    table = table.reindex(figures.set_index(["dataset", "measure"]).index.unique())
    if published:
        table["published"] = [published.get(row, float("nan")) for row in table.index]
    return table.rename_axis(columns=None).reset_index()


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
        command.add_argument("--epochs", type=_count, default=15, help="of the autoencoders")

    abae = add("abae", "aspects of restaurant and beer reviews (He et al., 2017)")
    compare(abae, ["citysearch", "beer"], ["abae", "abae-paper", "abae-no-attention", "k-means", "lda"], runs=3)
    abae.add_argument("--vector-passes", type=_count, default=30, help="of word2vec; the authors' code makes 5")
    abae.add_argument("--show-topics", action="store_true", help="log each topic's words and the label it was given")

    aatm = add("aatm", "topics of search snippets and news (Tian and Fang, 2019)")
    compare(aatm, ["snippets", "news"], ["aatm", "aatm-avg", "abae", "lda"], runs=1)
    aatm.add_argument("--topics", nargs="+", type=_count, default=[40, 60, 80], metavar="K", help="numbers of topics")
    aatm.add_argument(
        "--encoder", default=PretrainedSettings().encoder, help="the name or folder of a sentence encoder"
    )

    add("lara", "aspect ratings of hotel reviews (Wang et al., 2010)")

    corpora = ["restaurants", "laptops"]
    ablation = add("ablation", "what each stage adds to the default pipeline")
    ablation.add_argument("--datasets", nargs="+", choices=corpora, default=corpora, help="what to measure on")
    return parser
