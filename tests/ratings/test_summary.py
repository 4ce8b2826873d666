import json

import numpy as np
import pandas as pd
import pytest

from whystars.ratings.schemas import SCHEMAS


def dress(reviews):
    days = pd.to_timedelta(np.arange(len(reviews)) % 360, "D")
    return reviews.assign(date=pd.Timestamp("2024-01-01") + days, group=np.resize(["a", "b", "c"], len(reviews)))


@pytest.mark.parametrize("count", [1, 12, 300])
@pytest.mark.parametrize("missing", [None, "rating", "date", "group", "mentions"])
def test_every_table_exists_whatever_the_file_lacks(planted, summarized, count, missing):
    bare, mentions = planted(count)
    reviews = dress(bare)
    if missing == "mentions":
        mentions = mentions[:0]
    elif missing:
        reviews[missing] = reviews[missing].where(reviews.index < 0)
    summary = summarized(reviews, mentions, scale=None if missing == "rating" else (1, 5))
    tables = summary.tables
    assert {name: list(table) for name, table in tables.items()} == {n: s.names for n, s in SCHEMAS.items()}
    assert set(tables["aspects"].aspect) == {"service", "food", "parking"}
    assert tables["aspects"].reviews.sum() == len(mentions)
    assert tables["aspects"].effect.notna().all() == (count == 300 and missing not in ("rating", "mentions"))
    assert tables["groups"].empty == (missing in ("group", "mentions"))
    assert tables["groups"].rating.isna().all() == (missing in ("group", "mentions", "rating"))
    assert tables["periods"].empty == (missing == "date")
    assert json.loads(json.dumps(summary.figures, allow_nan=False))["reviews"] == count
