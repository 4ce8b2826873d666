"""From log-odds to chances, sentiments and kinds."""

import numpy as np
import pandas as pd
from scipy.special import expit

from whystars.core.tables import SENTIMENTS

# A passage's or a mention's log-odds of an opinion, and of its being positive.
ODDS = ["opinion_odds", "polarity_odds"]


def chances(odds: np.ndarray) -> np.ndarray:
    """From the log-odds of an opinion and of its being positive: the chances of negative, neutral and positive.

    With the log-odds of presence before those two, the chance of absence comes first.
    """
    *present, opinion, positive = np.moveaxis(expit(odds.astype(float)), -1, 0)
    sides = [opinion * (1 - positive), 1 - opinion, opinion * positive]
    return np.stack([1 - present[0], *(present[0] * side for side in sides)] if present else sides, axis=-1)


def with_verdicts(table: pd.DataFrame, odds: np.ndarray) -> pd.DataFrame:
    """Take rows with the chances `request` and `fault`. Add these ODDS, and their `sentiment`, `score` and `kind`."""
    sides = chances(odds)
    side = sides.argmax(1)
    is_request, is_fault = table["request"].to_numpy() > 0.5, table["fault"].to_numpy() > 0.5
    kind = np.select([side == 1, side == 2, is_request, is_fault], range(4), 4)
    return table.assign(
        sentiment=pd.array(SENTIMENTS, "str").take(side),
        score=(sides[:, 2] - sides[:, 0]).round(3),
        kind=pd.array([None, "praise", "request", "fault", "complaint"], "str").take(kind),
        **dict(zip(ODDS, odds.T, strict=True)),
    )
