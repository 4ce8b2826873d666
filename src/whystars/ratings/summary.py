"""All summary tables, from the reviews' ratings, dates and groups and their opinions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from whystars.ratings.changes import find_changes
from whystars.ratings.drivers import estimate_drivers
from whystars.ratings.groups import group_ratings, group_totals, segment_weights
from whystars.ratings.opinions import collect_opinions, count_reviews, verdicts
from whystars.ratings.periods import Timeline, choose_unit, groups_out_of_step
from whystars.ratings.schemas import SCHEMAS
from whystars.ratings.settings import SummarySettings

COUNTS = ["reviews", "positive", "neutral", "negative"]


@dataclass
class Summary:
    """Tables by their names in SCHEMAS, figures for summary.json, and sentences for the user."""

    tables: dict[str, pd.DataFrame] = field(default_factory=dict)
    figures: dict[str, Any] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)


def summarize(
    reviews: pd.DataFrame,
    textless: pd.DataFrame,
    parts: Iterable[tuple[pd.DataFrame, pd.DataFrame]],
    details: Mapping[str, Mapping[str, Any]],
    scale: tuple[float, float] | None,
    settings: SummarySettings,
    seed: int = 0,
) -> Summary:
    """`parts` yields at least one pair of mentions and ratings, and `details` has each aspect's words.

    `reviews` has review_id, rating, date and group; `textless` has the last three for rated rows without text.
    """
    names, ids = list(details), pd.Index(reviews.review_id)
    opinion_parts, subaspect_parts = [], []
    for mentions, ratings in parts:
        opinion_parts.append(collect_opinions(mentions, ratings, ids, names))
        key = ["aspect", "subaspect"]
        subaspect_parts.append(count_reviews(verdicts(mentions, ["review_id", *key]), key))
    opinions = pd.concat(opinion_parts).sort_values(["review", "aspect"], ignore_index=True)
    rows = pd.concat([reviews.assign(has_text=True), textless.assign(has_text=False)], ignore_index=True)
    rows = rows[["rating", "date", "group", "has_text"]].astype({"rating": float, "date": "datetime64[us]"})
    rows["group"] = rows.group.astype("str").astype("category")
    rated = int(rows.rating.count())
    scale = scale or ((rows.rating.min(), rows.rating.max()) if rated else (0.0, 1.0))

    summary = Summary()
    summary.figures = {
        "reviews": len(reviews),
        "with_mention": opinions.review.nunique(),
        "rated": rated,
        "textless": len(textless),
        "average_rating": float(rows.rating.mean()) if rated else None,
        "groups": len(rows.group.cat.categories),
    }
    drivers, summary.notices = estimate_drivers(
        rows.rating.to_numpy(), opinions, names, scale, settings.driver_reviews, seed
    )
    aspects = count_reviews(opinions, ["aspect"]).reindex(range(len(names)), fill_value=0).join(drivers)
    aspects = aspects.assign(aspect=range(len(names)), words=[list(details[name].get("words", [])) for name in names])
    order = [column for column in ("effect", "reviews") if column in aspects]
    summary.tables["aspects"] = aspects.reset_index(drop=True).sort_values(order, ascending=False, kind="stable")
    summary.tables["groups"] = group_ratings(rows, opinions, scale, settings.min_group_reviews)
    summary.tables["group_totals"] = group_totals(rows, scale, settings.min_group_reviews)
    summary.tables["weights"] = segment_weights(rows, opinions, scale)
    _add_time(summary, rows, opinions, names, scale, settings)
    summary.tables["subaspects"] = _subaspects(pd.concat(subaspect_parts), details)
    summary.tables = {name: _finish(summary.tables.get(name, pd.DataFrame()), name, names) for name in SCHEMAS}
    return summary


def _add_time(
    summary: Summary,
    rows: pd.DataFrame,
    opinions: pd.DataFrame,
    names: list[str],
    scale: tuple[float, float],
    settings: SummarySettings,
) -> None:
    unit, dated = choose_unit(rows.date), int(rows.date.count())
    summary.figures |= {"dated": dated, "period": unit and (settings.period or unit), "changes": 0}
    if unit is None:
        return
    timeline, groups = Timeline.build(rows, opinions, len(names), settings.period or unit), rows.group.cat.categories
    by_group = timeline.by_group()
    changes = find_changes(timeline, names, list(groups), scale, settings.false_discovery_rate)
    summary.figures["changes"] = len(changes)
    summary.tables |= {
        "periods": timeline.by_aspect(),
        "group_periods": by_group.assign(group=groups[by_group.group]),
        "period_totals": timeline.overall(scale),
        "changes": changes,
    }
    if dated < len(rows):
        summary.notices.append(f"{len(rows) - dated:,} of {len(rows):,} reviews have no date and are in no period.")
    if late := groups_out_of_step(rows):
        summary.notices.append(
            f"The groups cover different dates: {late:,} of {len(groups):,} begin late or end early. Pooled figures "
            "can move only because the mix of groups does, so changes are measured within groups."
        )


def _subaspects(counts: pd.DataFrame, details: Mapping[str, Mapping[str, Any]]) -> pd.DataFrame:
    listed = [(name, *item) for name, detail in details.items() for item in detail.get("subaspects", {}).items()]
    table = pd.DataFrame(listed, columns=["aspect", "subaspect", "words"]).set_index(["aspect", "subaspect"])
    table[COUNTS] = counts.groupby(["aspect", "subaspect"]).sum().reindex(table.index, fill_value=0)[COUNTS]
    return table.reset_index()


def _finish(table: pd.DataFrame, name: str, aspects: list[str]) -> pd.DataFrame:
    """Give a table exactly its schema's columns, with names in place of the aspects' positions."""
    if "aspect" in table and pd.api.types.is_integer_dtype(table.aspect):
        table = table.assign(aspect=np.array(aspects, object)[table.aspect])
    if "group" in table:
        table = table.astype({"group": "str"})
    return table.reindex(columns=SCHEMAS[name].names).reset_index(drop=True)
