"""Every run's figures as a table of means and spreads, beside the published ones."""

from collections.abc import Mapping

import pandas as pd

# For each published column, its figure by dataset and measure.
Published = Mapping[str, Mapping[tuple[str, str], float]]


def mean_and_spread(values: pd.Series) -> str:
    """The mean and, of several values, the standard deviation."""
    digits = 3 if abs(values.mean()) < 10 else 1
    return f"{values.mean():.{digits}f}" + (f" ±{values.std():.{digits}f}" if len(values) > 1 else "")


def tabulate(figures: pd.DataFrame, published: Published) -> pd.DataFrame:
    """A row per measure and a column per method. Figures with seeds end each dataset with the number of runs."""
    table = figures.pivot_table("value", ["dataset", "measure"], "method", aggfunc=mean_and_spread, sort=False)
    table = table.reindex(figures.set_index(["dataset", "measure"]).index.unique())
    if "seed" in figures:
        for dataset, own in figures.groupby("dataset"):
            table.loc[(dataset, "runs"), :] = own.groupby("method")["seed"].nunique().astype(str)
    for column, known in published.items():
        table[column] = [known.get(row, float("nan")) for row in table.index]
    return table.loc[figures["dataset"].unique()].rename_axis(columns=None).reset_index()


def by_method(runs: pd.DataFrame) -> pd.DataFrame:
    """For a table that has a row per method and seed, and a column per measure."""
    groups = runs.drop(columns="seed").groupby("method", sort=False)
    return groups.agg(lambda values: mean_and_spread(values) if values.notna().all() else "").reset_index()
