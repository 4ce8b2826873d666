"""One event is one finding: shifts that begin together are joined, and told for the groups in which they happened."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from whystars.summary.changes import Shift
from whystars.summary.intervals import q_values
from whystars.summary.series import ISSUE_RATE, NONE, RATING, SHARE, Contrast, Panel, Series, contrast
from whystars.summary.settings import SHIFTS
from whystars.summary.voices import FAILINGS


@dataclass
class Event:
    """The shift that `leads`, those that came `along`, and the issues that account for it, by their positions."""

    leads: Shift
    along: list[Shift] = field(default_factory=list)
    causes: dict[int, Contrast] = field(default_factory=dict)
    q_value: float = 1.0


def find_events(panel: Panel, shifts: list[Shift], rate: float) -> list[Event]:
    """The events behind the shifts, of which a share of about `rate` may be luck."""
    scopes: dict[int, list[Event]] = defaultdict(list)
    order = {RATING: 0, SHARE: 2}
    shifts = _beyond_length(panel, shifts)
    for shift in sorted(_in_their_scope(panel, shifts), key=lambda s: (order.get(s.series.measure, 1), s.luck)):
        events = scopes[shift.stratum]
        if same := next(
            (e for e in events if e.leads.series != shift.series and _together(panel, e.leads, shift)), None
        ):
            same.along.append(shift)
        else:
            events.append(Event(shift))
    events = [event for scope in scopes.values() for event in scope]
    # The many shifts of one real event would otherwise let as many lucky ones through.
    luck = np.array([min(shift.luck for shift in (event.leads, *event.along)) for event in events])
    for event, q_value in zip(events, q_values(luck / max(len(luck), 1)), strict=True):
        event.q_value = float(q_value)
    events = [event for event in events if event.q_value <= rate]
    _add_causes(panel, events)
    return events


def _beyond_length(panel: Panel, shifts: list[Shift]) -> list[Shift]:
    """Longer reviews mention every aspect more, so a share counts only if its part of all opinions moved too."""
    everything = panel.tally(panel.said.opinions["review"].to_numpy())

    def holds(shift: Shift) -> bool:
        own = panel.tally(panel.said.reviews(shift.series))
        part = shift.contrast(shift.scope(np.array([everything, own, own])))
        return bool(part.change * shift.levels.change > 0 and part.p_value <= SHIFTS.follow_up)

    return [shift for shift in shifts if shift.series.measure != SHARE or holds(shift)]


def _news(panel: Panel, shift: Shift) -> float:
    """1 for good news, -1 for bad, 0 for neither."""
    return panel.said.tone(shift.series) * np.sign(shift.levels.change)


def _together(panel: Panel, one: Shift, other: Shift) -> bool:
    near = abs(one.start - other.start) <= 1 or one.start in other.starts or other.start in one.starts
    return near and _news(panel, one) * _news(panel, other) >= 0


def _in_their_scope(panel: Panel, shifts: list[Shift]) -> list[Shift]:
    """Drop a general shift that a few groups explain, and a group's shift that is only its part in a general one."""
    local, general = [s for s in shifts if s.stratum != NONE], [s for s in shifts if s.stratum == NONE]
    sums_of, kept, explained = lru_cache(1)(panel.sums), [], set()
    for shift in general:
        sums = sums_of(shift.series)
        near = [other for other in local if _together(panel, shift, other)]
        moved = sorted({other.stratum for other in near})
        rest = shift.contrast(np.delete(sums, moved, 1))
        present = sums[0, :, shift.first : shift.start].any(1) & sums[0, :, shift.start : shift.end].any(1)
        is_most = len(moved) > max(1, present.sum() / 2)
        holds_elsewhere = rest.p_value <= SHIFTS.follow_up and rest.change / shift.levels.change >= 0.5
        if moved and not (is_most or holds_elsewhere):
            continue
        kept.append(shift)
        usual = shift.levels if is_most else rest
        same = [other for other in near if other.series == shift.series]
        apart = {other.stratum for other in same if _exceeds(other.levels, usual)}
        explained |= {id(other) for other in same if other.stratum not in apart}
    return kept + [shift for shift in local if id(shift) not in explained]


def _exceeds(own: Contrast, usual: Contrast) -> bool:
    error = np.sqrt(own.variance / own.weight + usual.variance / usual.weight)
    excess = (own.change - usual.change) * np.sign(own.change)
    return bool(excess > max(SHIFTS.stands_apart * error, abs(usual.change)))


def _add_causes(panel: Panel, events: list[Event]) -> None:
    """Name the problems whose rates moved with each event, the largest move first."""
    known = panel.said.voices.known
    failings = np.flatnonzero(known["kind"].isin(FAILINGS))
    if not events or not len(failings):
        return
    cases = np.array([panel.tally(panel.said.reviews(Series(ISSUE_RATE, i))) for i in failings.tolist()], np.float32)
    for event in events:
        shift, (aspect, _) = event.leads, panel.said.names(event.leads.series)
        moves = _moves(panel, shift, cases)
        way = -_news(panel, shift) or np.sign(shift.levels.change)
        fits = (way * moves.change > 0) & (moves.p_value <= SHIFTS.follow_up)
        if shift.series.measure not in (RATING, ISSUE_RATE):
            fits &= (known["aspect"] == aspect).to_numpy()[failings]
        if shift.series.measure == ISSUE_RATE:
            fits &= np.isin(
                failings, [s.series.subject for s in (shift, *event.along) if s.series.measure == ISSUE_RATE]
            )
        sizes = np.abs(moves.change) * fits
        large = np.count_nonzero(sizes > SHIFTS.smallest_cause * sizes.max())
        for at in np.argsort(-sizes, kind="stable")[: min(large, SHIFTS.most_causes)]:
            event.causes[int(failings[at])] = Contrast(*(values[at] for values in moves))


def _moves(panel: Panel, shift: Shift, cases: np.ndarray) -> Contrast:
    """Each issue's rate before and after a shift, in its scope. `cases` is issues × strata × steps."""
    strata = slice(None) if shift.stratum == NONE else [shift.stratum]
    sides = []
    for steps in (slice(shift.first, shift.start), slice(shift.start, shift.end)):
        voiced = cases[:, strata][..., steps].sum(-1).T
        texts = np.broadcast_to(panel.texts[strata, steps].sum(-1)[:, None], voiced.shape)
        sides.append(np.array([texts, voiced, voiced]))
    return Contrast(*(values[0] for values in contrast(sides[0], sides[1], pooled=True)))
