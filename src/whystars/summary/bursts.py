"""Groups whose top ratings come in a short burst. It distorts a comparison, and says nothing of who wrote them."""

import numpy as np
import pandas as pd
from scipy.special import bdtrc

WINDOW_DAYS, SHORTEST_SPAN = 7, 42
# The week holds this many top ratings, this share of the group's, and this many times its usual week's.
FEWEST, SMALLEST_SHARE, SMALLEST_RATIO = 10, 0.25, 4
# The chance of so many top ratings at the group's rate in other weeks. It is low because the week is searched for.
LUCK = 1e-4


def find_bursts(rows: pd.DataFrame, top: float) -> pd.DataFrame:
    """For each such group: its week, the reviews and top ratings in it, and its average with and without it."""
    found = []
    for group, own in rows.dropna(subset=["rating", "date", "group"]).groupby("group"):
        days, is_top = own["date"].to_numpy("datetime64[D]").astype(int), own["rating"].to_numpy() >= top
        tops, span = np.sort(days[is_top]), np.ptp(days) + 1
        if len(tops) < FEWEST or span < SHORTEST_SPAN:
            continue
        counts = np.searchsorted(tops, tops + WINDOW_DAYS) - np.arange(len(tops))
        most, first = counts.max(), tops[counts.argmax()]
        inside = (days >= first) & (days < first + WINDOW_DAYS)
        usual = (len(tops) - most) * WINDOW_DAYS / (span - WINDOW_DAYS)
        rate = (len(tops) - most + 1) / (np.count_nonzero(~inside) + 2)
        is_large = most >= max(FEWEST, SMALLEST_SHARE * len(tops), SMALLEST_RATIO * usual)
        if is_large and bdtrc(most - 1, inside.sum(), rate) < LUCK:
            week, ratings = own["date"][inside], own["rating"]
            found.append((group, week.min(), week.max(), inside.sum(), most, ratings.mean(), ratings[~inside].mean()))
    columns = ["group", "first_date", "last_date", "reviews", "top_ratings", "average", "average_without"]
    return pd.DataFrame(found, columns=columns)
