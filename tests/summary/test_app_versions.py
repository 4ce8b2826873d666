from collections import Counter

import numpy as np
import pandas as pd
import pytest

from whystars.reading.api import trial_dataset
from whystars.reading.settings import ReadSettings
from whystars.summary.settings import ViewSettings
from whystars.summary.version_columns import in_order, is_version, read_versions
from whystars.summary.view import View


def test_versions_are_in_their_own_order_and_not_the_alphabets():
    values = in_order(pd.Series(["5.10", "6.0", "5.9", "6.0-beta", "Varies with device", None], dtype="str"))
    assert values.categories.tolist() == ["5.9", "5.10", "6.0-beta", "6.0"]
    assert values.isna().sum() == 2


@pytest.mark.parametrize(
    ("header", "values", "expected"),
    [
        ("reviewCreatedVersion", ["5.1", "5.2"], True),
        ("Firmware", ["FW 12", "FW 13"], True),
        ("app", ["4.10.2", "4.11.0"], True),
        ("price", ["4.99", "5.49"], False),
        ("bought", ["24.03.2024", "25.03.2024"], False),
        ("version", ["Hardcover", "Paperback"], False),
        ("version", ["5.1"], False),
    ],
)
def test_which_columns_hold_versions(header, values, expected):
    assert is_version(header, Counter(values * 30)) == expected


def test_a_files_versions_are_read_as_written_and_a_repeated_column_once(tmp_path):
    versions = ["5.10", "5.1", "5.9", ""] * 15
    rows = [f"The app crashed on day {day},{day % 5 + 1},{name},{name},9.99" for day, name in enumerate(versions)]
    (tmp_path / "a.csv").write_text("\n".join(["review,stars,appVersion,reviewCreatedVersion,price", *rows]))
    with trial_dataset({"a.csv": tmp_path / "a.csv"}, ReadSettings(), tmp_path / "cache") as dataset:
        [values] = read_versions(dataset, View.of(dataset, ViewSettings())).values()
    assert values.categories.tolist() == ["5.1", "5.9", "5.10"]
    assert values.codes.tolist() == [2, 0, 1, -1] * 15


def test_crashes_that_triple_in_a_version_are_told_with_it(planted, summarized, voicing):
    reviews, mentions = planted(1600)
    version = pd.Series(np.repeat(["5.10", "5.0", "5.2", "5.1"], 400))
    crashes = reviews.index % 20 < np.where(version.isin(["5.2", "5.10"]), 3, 1)
    passages = voicing(reviews, {"crashes": crashes})
    tables = summarized(reviews, mentions, passages=passages, versions={"version": in_order(version)}).tables
    [found] = tables["version_changes"].to_dict("records")
    assert (list(found["previous_values"]), list(found["values"])) == (["5.0", "5.1"], ["5.2", "5.10"])
    assert (found["value"], found["cases_before"], found["cases_after"]) == ("5.2", 40, 120)
    assert "“crashes” tripled to 15%, from 5% in 5.0 to 5.1" in found["description"]
    assert tables["version_totals"].set_index("value").reviews.to_dict() == dict.fromkeys(version, 400)
