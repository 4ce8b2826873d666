"""All summary tables, from the reviews' ratings, dates and groups and their opinions."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from whystars.ratings.settings import Form
from whystars.sentiment.verdicts import verdicts
from whystars.summary import issues, themes
from whystars.summary.accounts import change_table
from whystars.summary.bursts import find_bursts
from whystars.summary.changes import Shift, find_shifts
from whystars.summary.drivers import estimate_drivers
from whystars.summary.events import find_events
from whystars.summary.gaps import find_gaps
from whystars.summary.groups import compare_cells, group_ratings, group_totals, segment_weights
from whystars.summary.opinions import collect_opinions, count_reviews, place_mentions
from whystars.summary.periods import Timeline, choose_unit, groups_out_of_step, period_numbers
from whystars.summary.schemas import SCHEMAS
from whystars.summary.series import Panel, Said
from whystars.summary.settings import SHIFTS, SummarySettings
from whystars.summary.versions import compare_versions, count_versions
from whystars.summary.view import View
from whystars.summary.voices import Voices

COUNTS = ["reviews", "positive", "neutral", "negative"]
TABLES = SCHEMAS | issues.SCHEMAS | {"themes": themes.SCHEMA}


@dataclass
class Summary:
    """Tables by their names in TABLES, figures for summary.json, and sentences for the user."""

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
    *,
    voices: Voices | None = None,
    texts: themes.Texts | None = None,
    versions: Mapping[str, pd.Categorical] | None = None,
) -> Summary:
    """`parts` yields at least one pair of mentions and ratings, and `details` has each aspect's words.

    The tables of issues need `voices`, themes need `texts`, and `versions` has each row's value in the version columns.
    """
    names, own, rate = list(details), view.own, settings.false_discovery_rate
    everyones, subaspects = _collect(view, parts, names)
    said = Said(view, names, everyones, voices or Voices.none(view))
    rows, opinions = _only(view.rows, everyones, own)

    summary = Summary(figures=_figures(view, rows, opinions))
    outcomes, groups = view.rows.outcome.to_numpy(), view.rows.group.cat.codes.to_numpy()
    drivers, summary.notices = estimate_drivers(
        outcomes, everyones, names, view.outcome.scale, settings.driver_reviews, seed, own, groups
    )
    if view.filters:
        summary.notices.append(f"Only reviews with {' and '.join(view.filters)} count: {view.left_out:,} are left out.")
    aspects = count_reviews(opinions, ["aspect"]).reindex(range(len(names)), fill_value=0).join(drivers)
    aspects = aspects.assign(aspect=range(len(names)), words=[list(details[name].get("words", [])) for name in names])
    order = [column for column in ("effect", "reviews") if column in aspects]
    summary.tables["aspects"] = aspects.reset_index(drop=True).sort_values(order, ascending=False, kind="stable")
    summary.tables["subaspects"] = _subaspects(subaspects, details)
    has_text, complaints = view.rows.has_text.to_numpy(), everyones.loc[everyones.negative, ["review", "aspect"]]
    summary.tables["aspect_gaps"] = find_gaps(complaints, "aspect", own & has_text, view.compared & ~own & has_text)
    _add_groups(summary, *_only(view.rows, everyones, view.compared), view.scale, settings, form)
    _add_periods(summary, rows, opinions, len(names), view.scale, settings)
    dated = _add_changes(summary, said, rate)
    summary.tables |= issues.count_issues(view, said.voices, summary.figures["period"], settings)
    summary.tables["issues"] = issues.with_changed_groups(summary.tables)
    summary.tables["version_changes"] = compare_versions(said, versions or {}, rate)
    summary.tables["version_totals"] = count_versions(view, versions or {})
    summary.figures["version_columns"] = list(versions or {})
    if texts:
        summary.tables["themes"] = themes.find_themes(said, texts, dated, summary.figures["period"], rate)
    summary.tables = {name: _finish(summary.tables.get(name, pd.DataFrame()), name, names) for name in TABLES}
    return summary


def _collect(
    view: View, parts: Iterable[tuple[pd.DataFrame, pd.DataFrame]], names: list[str]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Everyone's opinions, and each part's counts for the sub-aspects of the view's own reviews."""
    opinions, subaspects, own, key = [], [], view.own, ["aspect", "subaspect"]
    for mentions, ratings in parts:
        placed = place_mentions(mentions, view, names)
        opinions.append(collect_opinions(placed, ratings, view, names))
        detailed = placed[own[placed.review] & placed.subaspect.notna()]
        subaspects.append(count_reviews(verdicts(detailed, ["review", *key]), key))
    counts = pd.concat(subaspects).reset_index()
    return pd.concat(opinions, ignore_index=True), counts.assign(aspect=np.array(names, object)[counts.aspect])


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
        "by_language": view.by_language,
        "filters": view.filters,
    }


def _add_groups(
    summary: Summary,
    rows: pd.DataFrame,
    opinions: pd.DataFrame,
    scale: tuple[float, float],
    settings: SummarySettings,
    form: Form,
) -> None:
    fewest = settings.min_group_reviews
    cells = group_ratings(rows, opinions, scale, fewest, by_sentiment=form == "blend")
    summary.tables |= {
        "groups": compare_cells(cells, rows.groupby("group").has_text.sum(), settings.false_discovery_rate),
        "group_totals": group_totals(rows, scale, fewest),
        "weights": segment_weights(rows, opinions, scale),
        "bursts": find_bursts(rows, scale[1]),
    }


def _add_periods(
    summary: Summary,
    rows: pd.DataFrame,
    opinions: pd.DataFrame,
    aspects: int,
    scale: tuple[float, float],
    settings: SummarySettings,
) -> None:
    unit, dated = choose_unit(rows.date), int(rows.date.count())
    summary.figures |= {"dated": dated, "period": unit and (settings.period or unit), "changes": 0}
    if unit is None:
        return
    timeline, groups = Timeline.build(rows, opinions, aspects, settings.period or unit), rows.group.cat.categories
    by_group = timeline.by_group()
    summary.tables |= {
        "periods": timeline.by_aspect(),
        "group_periods": by_group.assign(group=groups[by_group.group]),
        "period_totals": timeline.overall(scale),
    }
    if dated < len(rows):
        summary.notices.append(f"{len(rows) - dated:,} of {len(rows):,} reviews have no date and are in no period.")
    if late := groups_out_of_step(rows):
        summary.notices.append(
            f"The groups cover different dates: {late:,} of {len(groups):,} begin late or end early. Pooled figures "
            "can move only because the mix of groups does, so changes are measured within groups."
        )


def _add_changes(summary: Summary, said: Said, rate: float) -> tuple[Panel, list[Shift]] | None:
    """Returns the panel of periods and its shifts, if there are dates."""
    unit, dates = summary.figures["period"], said.view.rows.date
    if unit is None:
        return None
    panel = Panel(said, np.where(dates.isna(), np.nan, period_numbers(dates, unit)))
    shifts = find_shifts(panel, said.series, rate)
    summary.tables["changes"] = change_table(panel, find_events(panel, shifts, rate), unit)
    summary.figures["changes"] = len(summary.tables["changes"])
    if panel.untested:
        summary.notices.append(
            f"Changes are sought in the {SHIFTS.most_groups:,} largest groups. The other {panel.untested:,} count only "
            "toward overall changes; --focus searches any one of them."
        )
    return panel, shifts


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
    return table.reindex(columns=TABLES[name].names).reset_index(drop=True)
