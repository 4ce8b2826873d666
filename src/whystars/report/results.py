"""Everything that the page is made from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import pandas as pd

from whystars.languages.names import language_name
from whystars.llm.notes import Notes
from whystars.report.change_list import list_changes
from whystars.report.fix_first import FEWEST_FOR_A_FINDING, Row
from whystars.report.gathering import Evidence
from whystars.report.holding import Reviews
from whystars.report.issue_list import IssueList
from whystars.report.links import address
from whystars.report.quotes import Quote, aspect_quotes
from whystars.report.timeline import shown_periods
from whystars.report.wording import on_scale

# A figure that rests on fewer reviews is drawn as thin evidence.
THIN = 20
# The summary tables that the page reads.
TABLES = (
    *("aspects", "subaspects", "weights", "aspect_gaps", "groups", "group_totals", "bursts"),
    *("issues", "subissues", "issue_groups", "issue_periods", "issue_gaps", "faults", "requests", "watch"),
    *("periods", "group_periods", "period_totals", "changes", "version_changes", "version_totals", "themes"),
)


@dataclass(frozen=True)
class Results:
    """`tables` are those of TABLES by name, and `summaries` the stages' summary.json by the stage's name.

    `details` describes each aspect, and `pretrained` each pretrained model. `llm` is what a language model did.
    """

    tables: Mapping[str, pd.DataFrame]
    summaries: Mapping[str, Mapping[str, Any]]
    details: Mapping[str, Mapping[str, Any]]
    pretrained: Mapping[str, Mapping[str, str]]
    evidence: Evidence
    llm: Notes = field(default_factory=Notes)

    @property
    def figures(self) -> Mapping[str, Any]:
        """The summarize stage's summary.json."""
        return self.summaries["summarize"]

    @cached_property
    def scale(self) -> tuple[float, float] | None:
        """The lowest and highest rating, if there are ratings."""
        return self.summaries["ingest"]["scale"] if self.figures["rated"] else None

    @cached_property
    def aspects(self) -> pd.DataFrame:
        """The most mentioned first. `key` stands for the name in links, and `drives` says that the effect is clear."""
        table = self.tables["aspects"].sort_values(["reviews", "aspect"], ascending=[False, True], ignore_index=True)
        return table.assign(key=table.index, thin=table.reviews < THIN, drives=table.effect_low > 0)

    @cached_property
    def costly(self) -> pd.DataFrame:
        """The aspects whose complaints clearly lower the rating, the largest gain first."""
        table = self.aspects[self.aspects.drives & (self.aspects.negative >= FEWEST_FOR_A_FINDING)]
        return table[table.gain > 0].sort_values("gain", ascending=False, kind="stable")

    @cached_property
    def aspect_keys(self) -> dict[str, int]:
        """Each aspect's number in the page's anchors."""
        return dict(zip(self.aspects.aspect, self.aspects.key, strict=True))

    @cached_property
    def periods(self) -> pd.DataFrame:
        """The periods that trends show, as from `shown_periods`."""
        return shown_periods(self.tables["period_totals"], self.figures["period"])

    @cached_property
    def issues(self) -> IssueList:
        """The issues in order, each with its parts, groups, trend and quotes."""
        return IssueList(self.tables, self._own, self.periods)

    @cached_property
    def changes(self) -> list[Row]:
        """The shifts in time and between versions, as from `list_changes`."""
        return list_changes(self.tables, self.issues.tones)

    @cached_property
    def themes(self) -> list[Row]:
        """The emerging themes that no change tells already, each with the `filters` of its reviews or None."""
        told = {change["issue"] for change in self.changes if "period" in change and change["measure"] == "issue_rate"}
        themes = [row for row in self.tables["themes"].to_dict("records") if row["issue"] not in told]
        for row in themes:
            if pd.notna(row["issue"]) and pd.notna(row["since"]):
                row["filters"] = {"issue": row["issue"], "since": row["since"]}
            else:
                row["filters"] = {"theme": row["theme"]} if len(row["review_ids"]) == row["reviews"] else None
        return themes

    @property
    def dates(self) -> list[pd.Timestamp]:
        """The first and last date, or none."""
        return list(map(pd.Timestamp, self.figures["dates"] or ()))

    @property
    def outcome(self) -> Mapping[str, Any]:
        """What effects and gains are changes in: its `scale`, `unit` and `column`, and the `rows` that have it."""
        return self.figures["outcome"]

    @property
    def unit(self) -> str:
        """The outcome's unit, such as "stars"."""
        return self.outcome["unit"]

    def rating(self, value: float | None) -> str:
        """A rating, written for its scale."""
        return on_scale(value, self.scale)

    def effect(self, value: float | None, sign: str = "") -> str:
        """A change in the outcome, written for its scale."""
        return on_scale(value, self.outcome["scale"], sign)

    def gain(self, value: float | None, sign: str = "+") -> str:
        """The same, but a small gain is never rounded to none."""
        shown = self.effect(value)
        return f"<{shown[:-1]}1" if value and value > 0 and not shown.strip("0.") else self.effect(value, sign)

    def group_name(self, group: str) -> str:
        """What a group is called on the page. The tables have a language's code."""
        return language_name(group) if self.figures["by_language"] else group

    def language_of(self, passage: str, review_ids: Iterable[str]) -> str:
        """The language of the one among these reviews that has the passage. Empty if the page does not hold it."""
        if len(self.evidence.languages) == 1:
            return next(iter(self.evidence.languages))
        held = filter(None, map(self._held_by_id.get, review_ids))
        return next((language for text, language in held if passage in text), "")

    @cached_property
    def _held_by_id(self) -> dict[str, tuple[str, str]]:
        rows = self.evidence.held.rows
        return dict(zip(rows.review_id, zip(rows.text, rows.language, strict=True), strict=True))

    def link(self, view: str = "reviews", **filters: Any) -> str:
        """The address of a view. With a group in focus it shows that group's reviews, unless it names others."""
        is_about_others = pd.notna(filters.get("group")) or "except" in filters
        return address(view, **filters if is_about_others else filters | {"group": self.figures["focus"]})

    def rows(self, table: str, aspect: str) -> pd.DataFrame:
        """The rows of a table that are about the aspect."""
        return self.tables[table][self.tables[table].aspect == aspect]

    def featured(self, aspect: str, sentiment: str) -> list[Quote]:
        """The few quotes that best stand for one side of an aspect, best first."""
        return self._aspect_quotes.get((aspect, sentiment), [])

    @cached_property
    def _aspect_quotes(self) -> dict[tuple[str, str], list[Quote]]:
        return aspect_quotes(self._own, dict(zip(self.aspects.aspect, self.aspects.words, strict=True)))

    @cached_property
    def _own(self) -> Reviews:
        held, focus = self.evidence.held, self.figures["focus"]
        return held.only(held.rows[held.rows.group == focus]) if focus else held
