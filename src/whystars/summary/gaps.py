"""One group against its peers: how much more often its reviews say a thing."""

import numpy as np
import pandas as pd

from whystars.summary.intervals import wilson


def find_gaps(said: pd.DataFrame, key: str, own: np.ndarray, peers: np.ndarray) -> pd.DataFrame:
    """`said` has a row for each `review` and `key`. `own` and `peers` mark reviews. The widest sure gap comes first.

    The interval is Newcombe's, which joins the two rates' Wilson intervals and holds for rare things too.
    """
    if not peers.any():
        return pd.DataFrame()
    counts = pd.DataFrame({"reviews": own[said["review"]], "peer_reviews": peers[said["review"]]})
    table = counts.groupby(said[key].to_numpy()).sum().assign(total=own.sum(), peer_total=peers.sum())
    rate, peer_rate = table["reviews"] / table["total"], table["peer_reviews"] / table["peer_total"]
    low, high = wilson(table["reviews"], table["total"])
    peer_low, peer_high = wilson(table["peer_reviews"], table["peer_total"])
    table = table.assign(
        rate=rate,
        peer_rate=peer_rate,
        gap=rate - peer_rate,
        gap_low=rate - peer_rate - np.hypot(rate - low, peer_high - peer_rate),
        gap_high=rate - peer_rate + np.hypot(high - rate, peer_rate - peer_low),
    )
    table = table[table["reviews"] + table["peer_reviews"] > 0]
    return table.sort_values("gap_low", ascending=False, kind="stable").reset_index(names=key)
