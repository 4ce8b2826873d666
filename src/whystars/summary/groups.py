"""Ratings by group, pooled so that a few reviews cannot top a ranking, and who weighs what."""

import numpy as np
import pandas as pd
from scipy.special import softmax

from whystars.core.tables import SENTIMENTS
from whystars.summary.intervals import Z95, wilson
from whystars.summary.opinions import count_reviews
from whystars.summary.profiles import estimate_profiles
from whystars.summary.settings import GROUPS
from whystars.summary.standouts import against_others, stands_out

# Praise and a complaint, whose scores are 1 and -1, lie half of the scale apart.
SCORE_SHARE = 0.25
SPREADS = np.geomspace(0.003, 3, 40)


def pool(values: pd.Series, keys: pd.Series) -> pd.DataFrame:
    """Each key's `count`, its shrunk `mean` and that mean's `variance`, beside the `typical` value of all rows.

    Means are normal around a centre. Their spread is integrated out under a half-Cauchy prior, because a few
    groups say little about it, and a point estimate of zero would give them all one rating with no doubt.
    """
    cells = values.groupby(keys).agg(["count", "mean", "var"])
    cells = cells[cells["count"] > 0]
    if cells.empty:
        return pd.DataFrame(columns=["count", "mean", "variance", "typical"], dtype=float)
    count, mean, freedom = cells["count"].to_numpy(), cells["mean"].to_numpy(), cells["count"].to_numpy() - 1
    # One review's worth of the overall variance keeps this above zero when every group has one review.
    within = (freedom @ cells["var"].fillna(0) + values.var(ddof=0)) / (freedom.sum() + 1) + 1e-12
    noise, between = within / count, within * SPREADS[:, None] ** 2
    precision = 1 / (noise + between)
    total = precision.sum(1, keepdims=True)
    centre = (precision * mean).sum(1, keepdims=True) / total
    evidence = (np.log(precision) - precision * (mean - centre) ** 2).sum(1) / 2 - np.log(total[:, 0]) / 2
    chance = softmax(evidence + np.log(SPREADS / (1 + SPREADS**2)))
    trust = between * precision
    shrunk = centre + trust * (mean - centre)
    best = chance @ shrunk
    variance = chance @ (trust * noise + (1 - trust) ** 2 / total + (shrunk - best) ** 2)
    return pd.DataFrame({"count": count, "mean": best, "variance": variance, "typical": values.mean()}, cells.index)


def group_totals(reviews: pd.DataFrame, scale: tuple[float, float], fewest: int) -> pd.DataFrame:
    """Each group's size, dates and overall rating. Rows without text belong in `reviews`."""
    table = reviews.groupby("group").agg(
        reviews=("has_text", "sum"),
        rated=("rating", "count"),
        average=("rating", "mean"),
        first_date=("date", "min"),
        last_date=("date", "max"),
    )
    pooled = pool(reviews.rating, reviews.group).reindex(table.index)
    table = table.join(_estimate(pooled["mean"], pooled.variance, pooled.typical, table.rated >= fewest, scale))
    return table.assign(rank=table.rating[table.rated >= fewest].rank(method="min", ascending=False)).reset_index()


def group_ratings(
    reviews: pd.DataFrame, opinions: pd.DataFrame, scale: tuple[float, float], fewest: int, by_sentiment: bool = True
) -> pd.DataFrame:
    """The aspect's usual rating, plus how far the group's stars lie above the others', plus the group's own leaning.

    The last two are pooled apart: all of a group's reviews tell the first, and only mentions the second. An opinion is
    worth its sentiment, or else its latent rating. No rating contradicts a clear majority of its opinions.
    """
    if opinions.empty or reviews.group.isna().all():
        return pd.DataFrame()
    overall, worth = pool(reviews.rating, reviews.group), opinions.rating.astype(float)
    if by_sentiment and reviews.rating.nunique() > 1:
        worth = (SCORE_SHARE * (scale[1] - scale[0]) * opinions.score.astype(float)).where(worth.notna())
    opinions = opinions[["review", "aspect", *SENTIMENTS]]
    opinions = opinions.assign(group=reviews.group.array.take(opinions.review), worth=worth)
    table = count_reviews(opinions, ["group", "aspect"])
    rated = opinions.dropna(subset=["worth", "group"])
    if rated.empty or overall.empty:
        return table.reset_index()
    table = table.join(_leanings(rated)).reset_index()
    own = overall.reindex(table.group).reset_index(drop=True)
    usual = table.aspect.map(_usual_ratings(rated, reviews.rating))
    mean = (usual + own["mean"] - own.typical + table.leaning).clip(*_bounds(table, scale))
    table = table.join(_estimate(mean, own.variance + table.variance, usual, own["count"] >= fewest, scale))
    ranked = table[table.reviews >= fewest]
    return table.assign(rank=ranked.groupby("aspect").rating.rank(method="min", ascending=False))


def _usual_ratings(opinions: pd.DataFrame, stars: pd.Series) -> pd.Series:
    """By aspect: the average stars, plus how far its opinions lie above all opinions.

    What people name mostly to complain of, such as billing, the pleased majority has not judged at all. There the stars
    are those of the reviews that mention it.
    """
    by_aspect = opinions.assign(stars=stars.to_numpy()[opinions.review]).groupby("aspect")
    means = by_aspect[["worth", "stars", "positive", "negative"]].mean()
    of_all = stars.mean() + means.worth - opinions.worth.mean()
    complaining = (means.negative / (means.positive + means.negative)).fillna(0)
    selection = np.interp(complaining, (0.5, GROUPS.clear_majority), (0, 1))
    return of_all + selection * (np.fmin(means.stars, of_all) - of_all)


def _leanings(opinions: pd.DataFrame) -> pd.DataFrame:
    """By group and aspect: how much more the group is liked for it than for its other aspects, and the `variance`."""
    (group, groups), (aspect, aspects) = pd.factorize(opinions.group), pd.factorize(opinions.aspect)
    found = estimate_profiles(opinions.worth.to_numpy(), group, aspect, (len(groups), len(aspects)))
    leanings = found.deviations - found.deviations.mean(1, keepdims=True)
    rows, columns = np.divmod(np.unique(group * len(aspects) + aspect), len(aspects))
    return pd.DataFrame(
        {"leaning": leanings[rows, columns], "variance": found.variances[rows, columns]},
        pd.MultiIndex.from_arrays([groups[rows], aspects[columns]], names=["group", "aspect"]),
    )


def _bounds(counts: pd.DataFrame, scale: tuple[float, float]) -> tuple[np.ndarray, np.ndarray]:
    """The ratings that the opinions allow: with a clear majority of complaints, none above the middle of the scale."""

    def reach(side: pd.Series) -> np.ndarray:
        share = np.nan_to_num(wilson(side, counts.positive + counts.negative)[0])
        return np.interp(share, (0.5, GROUPS.clear_majority, 1), (1, 0.5, 0.25)) * (scale[1] - scale[0])

    return scale[1] - reach(counts.positive), scale[0] + reach(counts.negative)


def compare_cells(cells: pd.DataFrame, sizes: pd.Series, rate: float) -> pd.DataFrame:
    """Add `standing`, `other_negative_rate` and `stands_out` to group ratings. `sizes` has each group's reviews.

    A cell is strong if most of its opinions are positive, and more of them than in the other groups; weak likewise. It
    stands out if more of all its group's reviews complain of the aspect.
    """
    if cells.empty:
        return cells
    cells = cells.reset_index(drop=True)
    sides = cells[["positive", "negative"]].assign(polar=cells.positive + cells.negative)
    sums, tests = sides.groupby(cells.aspect).transform("sum"), np.count_nonzero(sizes) * cells.aspect.nunique()
    standing = pd.Series(None, cells.index, "str")
    for side, word in (("positive", "strong"), ("negative", "weak")):
        others = against_others(sides[side], sides.polar, sums[side], sums.polar, len(cells), rate / 2)
        standing[others.is_more & (2 * sides[side] > sides.polar)] = word
    totals = pd.Series(sizes.loc[cells.group].to_numpy())
    others = against_others(cells.negative, totals, sums.negative, sizes.sum(), tests, rate)
    return cells.assign(
        standing=standing, other_negative_rate=others.other_rate, stands_out=stands_out(cells.negative, others)
    )


def _estimate(
    mean: pd.Series, variance: pd.Series, typical: pd.Series, enough: pd.Series, scale: tuple[float, float]
) -> pd.DataFrame:
    """A group with too few reviews gets the typical rating, so it ends no sorted list. Its interval still leans."""
    rating, margin = mean.where(enough, typical), Z95 * variance**0.5
    bounds = {"rating_low": np.minimum(mean - margin, rating), "rating_high": np.maximum(mean + margin, rating)}
    return pd.DataFrame({"rating": rating, **bounds}).clip(*scale)


def segment_weights(reviews: pd.DataFrame, opinions: pd.DataFrame, scale: tuple[float, float]) -> pd.DataFrame:
    """The mean weight of each aspect for all reviews, for low and high raters, and for each group.

    A review that is silent on an aspect gives it no weight, so a segment's weights sum to 1.
    """
    place = (reviews.rating - scale[0]) / (scale[1] - scale[0] or np.nan)
    segments = {
        "all": pd.Categorical.from_codes(np.zeros(len(reviews), int), ["all"]),
        "raters": pd.Categorical.from_codes(np.select([place <= 0.5, place > 0.5], [0, 1], -1), ["low", "high"]),
        "group": reviews.group.array,
    }
    tables = []
    for by, segment in segments.items():
        rows = opinions[["aspect", "weight"]].assign(segment=segment.take(opinions.review))
        table = rows.groupby(["segment", "aspect"]).weight.agg(reviews="size", weight="sum")
        table["weight"] /= table.weight.groupby("segment").transform("sum")
        tables.append(table.reset_index().astype({"segment": str}).assign(by=by))
    return pd.concat(tables)
