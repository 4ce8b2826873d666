"""What each aspect is worth, the map of effect against satisfaction, and who weighs what."""

from typing import Any

import pandas as pd

from whystars.report.priority_map import lay_out
from whystars.report.results import Results

MOST_BARS, MOST_MAPPED = 10, 16
SIDES = ("low", "high")


def build(results: Results) -> dict[str, Any] | None:
    """The variables of drivers.html, or None without ratings."""
    if (scale := results.outcome["scale"]) is None:
        return None
    aspects = results.aspects.assign(solid=results.aspects.drives & ~results.aspects.thin)
    known = aspects.dropna(subset="effect")
    if known.empty:
        return {"rows": []}
    # An interval wider than the scale says nothing, and would squeeze the others.
    telling = known[known.effect_high - known.effect_low <= scale[1] - scale[0]]
    charted = known if telling.empty else telling
    mapped = charted[charted.positive + charted.negative > 0].head(MOST_MAPPED)
    weights = _rater_weights(results.tables["weights"])
    rows = aspects.join(weights, on="aspect").sort_values(["drives", "effect"], ascending=False)
    return {
        "rows": rows.to_dict("records"),
        "has_weights": results.scale and weights.any().all(),
        "bars": _bars(charted.sort_values(["drives", "gain"], ascending=False).head(MOST_BARS)),
        "map": lay_out(mapped) if len(mapped) > 1 else None,
    }


def _bars(rows: pd.DataFrame) -> list[dict]:
    """Where `zero`, the `end` of the bar and the interval's `low` and `high` stand, in percent of the width."""
    values = rows[["gain", "gain_low", "gain_high"]].set_axis(["end", "low", "high"], axis=1).assign(zero=0.0).fillna(0)
    least, most = values.min(axis=None), values.max(axis=None)
    return rows.join((100 * (values - least) / (most - least or 1)).round(1)).to_dict("records")


def _rater_weights(weights: pd.DataFrame) -> pd.DataFrame:
    """The columns weight_low, reviews_low, weight_high and reviews_high, by aspect."""
    raters = weights[weights.by == "raters"].set_index("aspect")
    sides = [raters.loc[raters.segment == side, ["weight", "reviews"]].add_suffix(f"_{side}") for side in SIDES]
    return pd.concat(sides, axis=1).fillna(0)
