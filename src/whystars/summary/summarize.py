"""All summary tables, from the reviews' ratings, dates and groups and their opinions."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from whystars.ratings.settings import Form
from whystars.sentiment.verdicts import verdicts
from whystars.summary.bursts import find_bursts
from whystars.summary.changes import find_changes
from whystars.summary.drivers import estimate_drivers
from whystars.summary.gaps import find_gaps
from whystars.summary.groups import group_ratings, group_totals, segment_weights
from whystars.summary.opinions import collect_opinions, count_reviews
from whystars.summary.periods import Timeline, choose_unit, groups_out_of_step
from whystars.summary.schemas import SCHEMAS
from whystars.summary.settings import SummarySettings
from whystars.summary.view import View

COUNTS = ["reviews", "positive", "neutral", "negative"]


@dataclass
class Summary:
    """Tables by their names in SCHEMAS, figures for summary.json, and sentences for the user."""

    tables: dict[str, pd.DataFrame] = field(default_factory=dict)
    figures: dict[str, Any] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)


def summarize(
    view: View,
    parts: Iterable[tuple[pd.DataFrame, pd.DataFrame]],
    details: Mapping[str, Mapping[str, Any]],
    settings: SummarySettings,
    seed: int = 0,
    form: Form = "blend",
) -> Summary:
    """`parts` yields at least one pair of mentions and ratings, and `details` has each aspect's words."""
    names, has_text = list(details), view.rows.has_text.to_numpy()
    ids, own = pd.Index(view.rows.review_id[has_text]), view.own
    opinion_parts, subaspect_parts = [], []
    for mentions, ratings in parts:
        opinion_parts.append(collect_opinions(mentions, ratings, ids, names))
        key, review = ["aspect", "subaspect"], ids.get_indexer(mentions.review_id)
        subaspect_parts.append(count_reviews(verdicts(mentions[(review >= 0) & own[review]], ["review_id", *key]), key))
    everyones = pd.concat(opinion_parts).sort_values(["review", "aspect"], ignore_index=True)
    rows, opinions = _only(view.rows, everyones, own)

    summary = Summary(figures=_figures(view, rows, opinions))
    drivers, summary.notices = estimate_drivers(
        view.rows.outcome.to_numpy(), everyones, names, view.outcome.scale, settings.driver_reviews, seed, own
    )
    if view.filters:
        summary.notices.append(f"Only reviews with {' and '.join(view.filters)} count: {view.left_out:,} are left out.")
    aspects = count_reviews(opinions, ["aspect"]).reindex(range(len(names)), fill_value=0).join(drivers)
    aspects = aspects.assign(aspect=range(len(names)), words=[list(details[name].get("words", [])) for name in names])
    order = [column for column in ("effect", "reviews") if column in aspects]
    summary.tables["aspects"] = aspects.reset_index(drop=True).sort_values(order, ascending=False, kind="stable")
    summary.tables["subaspects"] = _subaspects(pd.concat(subaspect_parts), details)
    peers = view.compared & ~own & has_text
    summary.tables["aspect_gaps"] = find_gaps(everyones[everyones.negative], "aspect", own & has_text, peers)
    _add_groups(summary, *_only(view.rows, everyones, view.compared), view.scale, settings.min_group_reviews, form)
    _add_time(summary, rows, opinions, names, view.scale, settings)
    summary.tables = {name: _finish(summary.tables.get(name, pd.DataFrame()), name, names) for name in SCHEMAS}
    return summary


def _only(rows: pd.DataFrame, opinions: pd.DataFrame, kept: np.ndarray) -> tuple[pd.DataFrame, pd.DataFrame]:
    if kept.all():
        return rows, opinions
    rows, opinions = rows[kept].reset_index(drop=True), opinions[kept[opinions.review]]
    renumbered = opinions.assign(review=(np.cumsum(kept) - 1)[opinions.review])
    return rows.assign(group=rows.group.cat.remove_unused_categories()), renumbered


def _figures(view: View, rows: pd.DataFrame, opinions: pd.DataFrame) -> dict[str, Any]:
    def mean(values: pd.Series) -> float | None:
        return float(values.mean()) if values.count() else None

    peers = view.rows[view.compared & ~view.own]
    return {
        "reviews": int(rows.has_text.sum()),
        "with_mention": opinions.review.nunique(),
        "rated": int(rows.rating.count()),
        "textless": int((~rows.has_text).sum()),
        "average_rating": mean(rows.rating),
        "groups": len(rows.group.cat.categories),
        "dates": [rows.date.min().isoformat(), rows.date.max().isoformat()] if rows.date.count() else None,
        "outcome": asdict(view.outcome) | {"rows": int(rows.outcome.count()), "average": mean(rows.outcome)},
        "focus": view.focus,
        "peers": {"names": view.against, "groups": peers.group.nunique(), "average_rating": mean(peers.rating)},
        "by": view.by,
        "filters": view.filters,
    }


def _add_groups(
    summary: Summary, rows: pd.DataFrame, opinions: pd.DataFrame, scale: tuple[float, float], fewest: int, form: Form
) -> None:
    summary.tables |= {
        "groups": group_ratings(rows, opinions, scale, fewest, by_sentiment=form == "blend"),
        "group_totals": group_totals(rows, scale, fewest),
        "weights": segment_weights(rows, opinions, scale),
        "bursts": find_bursts(rows, scale[1]),
    }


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
