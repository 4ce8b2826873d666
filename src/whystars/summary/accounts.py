"""Events as rows of a table and as sentences: what changed, where, from when, by how much, and what came with it."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import bdtr, bdtrc

from whystars.summary.changes import Shift
from whystars.summary.events import Event
from whystars.summary.periods import UNITS, label_periods, period_name
from whystars.summary.series import ISSUE_RATE, NEGATIVE_SHARE, NONE, RATING, SHARE, Panel
from whystars.summary.settings import SHIFTS, PeriodUnit

MULTIPLES = {2: "doubled", 3: "tripled", 4: "quadrupled"}
MOST_ALONG = 2
DAY = pd.Timedelta(days=1)


def change_table(panel: Panel, events: list[Event], unit: PeriodUnit) -> pd.DataFrame:
    """The rows of `changes`, the latest first, from a panel whose steps are periods."""
    if not events:
        return pd.DataFrame()
    periods = label_periods(pd.DataFrame({"period": np.r_[panel.values[panel.firsts], panel.values[-1] + 1]}), unit)
    starts, names = periods["period"], panel.said.voices.known["issue"]
    days = panel.said.view.rows["date"][panel.counted].dt.normalize()
    days_of = dict(list(days.groupby(panel.cells[panel.counted] // panel.width))) | {NONE: days}
    rows = []
    for event in events:
        shift = event.leads
        began, until = starts[shift.start], starts[shift.end] if shift.ended else pd.NaT
        ratio, jumps = _volume(days_of[shift.stratum], began, until, unit)
        text = f"{_when(began, until, unit)}{move(panel, shift)}.{company(panel, event)}"
        if jumps:
            how = f"rose {ratio:.1f}-fold" if ratio > 1 else f"fell by {1 - ratio:.0%}"
            text += f" The number of reviews {how} at the same time, so it may be other people who write."
        row = figures(panel, shift) | {"period": began, "label": periods["label"][shift.start]}
        row |= {"since": starts[shift.first], "end": starts[shift.end], "until": until}
        row |= {"volume_jump": jumps, "volume_ratio": ratio, "issues": [names[issue] for issue in event.causes]}
        rows.append(row | {"q_value": event.q_value, "description": text})
    return pd.DataFrame(rows).sort_values(["period", "q_value"], ascending=[False, True], kind="stable")


def _when(began: pd.Timestamp, until: pd.Timestamp, unit: PeriodUnit) -> str:
    first = period_name(began, unit)
    if pd.isna(until):
        return f"From {first}"
    last = period_name((until - DAY).to_period(UNITS[unit][0]).start_time, unit)
    return f"From {first} to {last}" if last != first else f"{'On' if unit == 'day' else 'In'} {first}"


def figures(panel: Panel, shift: Shift) -> dict[str, Any]:
    """The columns that `changes` and `version_changes` share, but for `q_value` and `description`."""
    view, levels = panel.said.view, shift.levels
    aspect, issue = panel.said.names(shift.series)
    low, high = view.scale if shift.series.measure == RATING else (0, 1)
    cases = panel.texts if shift.series.measure == RATING else panel.tally(panel.said.reviews(shift.series))
    cases = cases.sum(0) if shift.stratum == NONE else cases[shift.stratum]
    group = view.focus if shift.stratum == NONE else view.rows["group"].cat.categories[panel.groups[shift.stratum]]
    return {
        "cases_before": int(cases[shift.first : shift.start].sum()),
        "cases_after": int(cases[shift.start : shift.end].sum()),
        "measure": shift.series.measure,
        "aspect": aspect,
        "issue": issue,
        "group": group,
        "before": float(low + levels.before * (high - low)),
        "after": float(low + levels.after * (high - low)),
        "reviews_before": int(levels.reviews_before),
        "reviews_after": int(levels.reviews_after),
    }


def move(panel: Panel, shift: Shift, baseline: str = "before") -> str:
    """The words that follow the time of a shift: where, what, and from which level to which."""
    row = figures(panel, shift)
    within = panel.has_groups and len(panel.groups) > 1
    where = f" for {row['group']}" if row["group"] else ", within groups," if within else ""
    before, after = _written(row["before"], row["after"], row["measure"])
    back = ", and then went back" if shift.ended else ""
    return (
        f"{where} {_subject(panel, shift)} {_verb(shift)} to {after}, from {before} {baseline} "
        f"({row['reviews_after']:,} and {row['reviews_before']:,} reviews){back}"
    )


def company(panel: Panel, event: Event) -> str:
    """Sentences on the issues that account for an event, or else on what else shifted with it. May be empty."""
    names, (_, own), causes = panel.said.voices.known["issue"], panel.said.names(event.leads.series), []
    for issue, rates in event.causes.items():
        if names[issue] != own:
            before, after = _written(float(rates.before), float(rates.after), ISSUE_RATE)
            causes.append(f"“{names[issue]}” ({before} to {after} of reviews)")
    if causes:
        return f" {'Other issues' if own else 'Issues'} that moved with it: {'; '.join(causes)}."
    along = [f"{_subject(panel, shift)} {_verb(shift)}" for shift in event.along[:MOST_ALONG]]
    return f" At the same time {', and '.join(along)}." if along else ""


def _subject(panel: Panel, shift: Shift) -> str:
    aspect, issue = panel.said.names(shift.series)
    return {
        RATING: "the average rating",
        SHARE: f"the share of reviews that mention {aspect}",
        NEGATIVE_SHARE: f"the negative share of reviews on {aspect}",
        ISSUE_RATE: f"the share of reviews with “{issue}”",
    }[shift.series.measure]


def _verb(shift: Shift) -> str:
    before, after = shift.levels.before, shift.levels.after
    if shift.series.measure == ISSUE_RATE and 0 < SHIFTS.smallest_factor * before <= after:
        return MULTIPLES.get(round(after / before), "rose")
    return "rose" if after > before else "fell"


def _written(before: float, after: float, measure: str) -> tuple[str, str]:
    style = ".2f" if measure == RATING else ".0%" if max(before, after) >= 0.1 else ".1%"
    return format(before, style), format(after, style)


def _volume(days: pd.Series, began: pd.Timestamp, until: pd.Timestamp, unit: PeriodUnit) -> tuple[float, bool]:
    """Reviews a day just after `began` over those just before, and whether that is a jump. The data's ends cut both."""
    reach = pd.Timedelta(days=round(SHIFTS.volume_periods * UNITS[unit][1]))
    first, end = max(began - reach, days.min()), min(began + reach, days.max() + DAY)
    end = end if pd.isna(until) else min(end, until)
    before, after = (int(days.between(*span, inclusive="left").sum()) for span in ((first, began), (began, end)))
    if not (before and after):
        return np.nan, False
    share = (end - began) / (end - first)
    ratio = (after / share) / (before / (1 - share))
    p_value = min(bdtr(after, before + after, share), bdtrc(after - 1, before + after, share))
    return ratio, bool(max(ratio, 1 / ratio) >= SHIFTS.volume_factor and p_value <= SHIFTS.follow_up)
