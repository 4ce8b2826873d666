"""What each aspect is worth, the map of effect against satisfaction, and who weighs what."""

from typing import Any

import pandas as pd
from markupsafe import Markup

from whystars.report.charts.bars import estimates
from whystars.report.charts.canvas import POSITIVE
from whystars.report.charts.priorities import priority_map
from whystars.report.results import Results
from whystars.report.wording import counted

MOST_CHARTED = 16
SIDES = ("low", "high")


def build(results: Results) -> dict[str, Any] | None:
    if (scale := results.outcome["scale"]) is None:
        return None
    aspects = results.aspects.assign(solid=results.aspects.drives & ~results.aspects.thin)
    known = aspects.dropna(subset="effect")
    if known.empty:
        return {"rows": []}
    # An interval wider than the scale says nothing, and would squeeze the others.
    telling = known[known.effect_high - known.effect_low <= scale[1] - scale[0]]
    charted = (known if telling.empty else telling).head(MOST_CHARTED)
    mapped = charted[charted.positive + charted.negative > 0]
    weights = _rater_weights(results.tables["weights"])
    return {
        "rows": _by_effect(aspects.join(weights, on="aspect")).to_dict("records"),
        "has_weights": results.scale and weights.any().all(),
        "charted": len(charted),
        "effects": _effects(results, _by_effect(charted)),
        "map": priority_map(
            "Each aspect's effect against its share of positive opinions.", mapped, f"Effect, in {results.unit}"
        )
        if len(mapped) > 1
        else None,
    }


def _by_effect(aspects: pd.DataFrame) -> pd.DataFrame:
    return aspects.sort_values(["drives", "effect"], ascending=False)


def _effects(results: Results, rows: pd.DataFrame) -> Markup:
    rows = rows.assign(
        note=rows.reviews.map(counted),
        value=rows.effect,
        low=rows.effect_low,
        high=rows.effect_high,
        label=rows.effect.map(results.effect),
    )
    description = "Each aspect's effect on the rating. The table below has the same figures."
    return estimates(description, rows, f"Effect, in {results.unit}", POSITIVE)


def _rater_weights(weights: pd.DataFrame) -> pd.DataFrame:
    """The columns weight_low, reviews_low, weight_high and reviews_high, by aspect."""
    raters = weights[weights.by == "raters"].set_index("aspect")
    sides = [raters.loc[raters.segment == side, ["weight", "reviews"]].add_suffix(f"_{side}") for side in SIDES]
    return pd.concat(sides, axis=1).fillna(0)
