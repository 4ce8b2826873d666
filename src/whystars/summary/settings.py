"""The `view` and `summary` sections of params.yaml, and the constants that users do not set."""

import datetime
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field, field_validator

from whystars.core.settings import Settings

PeriodUnit = Literal["day", "week", "month", "quarter", "year"]


class SummarySettings(Settings):
    """Drivers, groups and trends."""

    driver_reviews: int = Field(20_000, ge=100, description="The most rated reviews that effects are estimated from")
    min_group_reviews: int = Field(5, ge=1, description="A group with fewer reviews is not ranked")
    period: PeriodUnit | None = Field(None, description="null: chosen from the span of the dates")
    false_discovery_rate: float = Field(0.05, gt=0, lt=1, description="The share of flagged changes that may be luck")


class ViewSettings(Settings):
    """Which reviews are summarized, and how. No model depends on it."""

    focus: str | None = Field(None, description="the group that the findings are about")
    against: tuple[str, ...] = Field((), description="its peers, as in A,B; by default all other groups")
    by: str | None = Field(None, description="another column to group by, such as language")
    where: tuple[str, ...] = Field((), description="keep rows with COLUMN=VALUE; also !=, <, <=, > and >=")
    since: datetime.date | None = Field(None, description="the first day, as in 2025-01-31")
    until: datetime.date | None = Field(None, description="the last day")
    outcome: str | None = Field(None, description="a column of yes and no, or of numbers, to explain in place of stars")
    nps: bool = Field(False, description="the outcome is a 0 to 10 question: give effects in Net Promoter points")

    @field_validator("against", "where", mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        listed = [given] if isinstance(given, str) else given or ()
        return [item for item in listed if item != ""] if isinstance(listed, list | tuple) else given


@dataclass(frozen=True)
class ShiftTuning:
    """The search for changes, over periods or versions."""

    # A level rests on at least this many reviews, and a series on at least this many that differ from the rest.
    fewest_reviews: int = 10
    fewest_cases: int = 4
    # With enough reviews anything differs. A change is this many deviations of one review, or this factor.
    smallest_change: float = 0.1
    smallest_factor: float = 2.0
    # The search costs groups × steps, so further groups are pooled and further steps joined.
    most_groups: int = 2000
    most_steps: int = 120
    # Each round cuts the stretches that the last one left, so a series has at most a handful of levels.
    rounds: int = 3
    # Shares of the false discovery rate. Few series are ratings, and they matter most; most changes last.
    rating_share: float = 0.6
    episode_share: float = 0.2
    # The level for what is asked about a change that is already established: its end, its cause, its reach.
    follow_up: float = 0.01
    # Starts whose deviance is this near the best one's are plausible too: about a 95% set for a change point.
    plausible: float = 7.0
    # A group's part in a general change is a finding of its own if it is this many standard errors larger.
    stands_apart: float = 3.0
    # An issue is named as a cause if it moved at least this share of what the leading one did.
    smallest_cause: float = 0.3
    most_causes: int = 3
    # The number of reviews a day has jumped if it changed by this factor, over this many periods on each side.
    volume_factor: float = 2.0
    volume_periods: int = 3


@dataclass(frozen=True)
class ThemeTuning:
    """Emerging issues."""

    # Fewer reviews, or a smaller rise, would be a change and not something new.
    fewest_reviews: int = 5
    smallest_ratio: float = 3.0
    # The encoder reads at most this many remarks that have no issue, of the newer reviews and of those before.
    newer_remarks: int = 1000
    older_remarks: int = 600
    # More older remarks for each newer one would add little to the test, and much to the time of a small file.
    older_for_each: int = 4
    quotes: int = 3
    most_ids: int = 500


@dataclass(frozen=True)
class EffectTuning:
    """The effects of aspects and issues."""

    # Below these, an interval would rest on a handful of stars.
    fewest_reviews: int = 30
    fewest_of_a_sign: int = 5
    fewest_of_an_issue: int = 8
    fewest_pairs: int = 20
    # A review that is alone in its group can be spared if the others give this share, or this number, of comparisons.
    enough_share: float = 0.5
    enough_comparisons: int = 2000
    # A sample is drawn in runs of one group, or small groups would each be left with one review.
    run: int = 10
    # The curves of reliability, and the degrees of filling in, that are averaged over.
    score_powers: tuple[float, ...] = (0.5, 1.0, 1.5)
    confidence_powers: tuple[float, ...] = (0.0, 0.5, 1.0)
    fills: tuple[float, ...] = (0.0, 0.3, 0.6, 0.9)
    # Prior deviations of an effect and of an aspect's own correction, in residual standard deviations.
    effect_spread: float = 10.0
    correction_spread: float = 1.0
    # Even opinions that a classifier is certain of are sometimes wrong.
    best_reliability: float = 0.97
    # Standard deviations of what stars cannot tell, as shares of the aspect's own effect and of the largest other one.
    anchor_error: float = 0.04
    cross_talk: float = 0.03
    # The chance of claiming any driver where the stars have nothing to do with the text.
    false_claim_rate: float = 0.01


@dataclass(frozen=True)
class GroupTuning:
    """Groups against each other."""

    # One or two reviews make no finding.
    fewest_cases: int = 3
    # With enough reviews anything differs, so a group stands out only at this multiple of the others' rate.
    smallest_ratio: float = 1.5
    # Until the groups show otherwise, they differ on an aspect by this share of what single opinions do.
    usual_spread: float = 0.25
    # These many groups and rounds of EM settle how aspects go together.
    most_learned_from: int = 2000
    rounds: int = 20
    # Evening out the aspects' spreads stops at this factor, so that large real differences stay large.
    most_stretch: float = 1.5
    # Complaints come also from reviewers who would rate the aspect well. At this share, they no longer can.
    clear_majority: float = 2 / 3


SHIFTS, THEMES, EFFECTS, GROUPS = ShiftTuning(), ThemeTuning(), EffectTuning(), GroupTuning()
