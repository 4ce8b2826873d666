"""Everything that the page is made from."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from whystars.report.quotes import FEATURED
from whystars.report.wording import on_scale

# A figure that rests on fewer reviews is drawn as thin evidence.
THIN = 20
# One or two remarks make no finding.
FEWEST_FOR_A_FINDING = 3


@dataclass(frozen=True)
class Results:
    """`tables` are the summary tables by name, and `summaries` the stages' summary.json by the stage's name.

    `details` describes each aspect, `pretrained` each pretrained model, and `quotes` and `examples` are from quotes.py.
    """

    tables: Mapping[str, pd.DataFrame]
    summaries: Mapping[str, Mapping[str, Any]]
    details: Mapping[str, Mapping[str, Any]]
    pretrained: Mapping[str, Mapping[str, str]]
    quotes: pd.DataFrame
    examples: pd.DataFrame

    @property
    def figures(self) -> Mapping[str, Any]:
        return self.summaries["summarize"]

    @cached_property
    def scale(self) -> tuple[float, float] | None:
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
        return dict(zip(self.aspects.aspect, self.aspects.key, strict=True))

    @cached_property
    def problems(self) -> pd.DataFrame:
        """The issues that are not praise, the commonest first. `key` stands for the label in links."""
        table = self.tables["issues"][self.tables["issues"].kind != "praise"].reset_index(drop=True)
        return table.assign(key=table.index)

    @cached_property
    def praise(self) -> pd.DataFrame:
        return self.tables["issues"][self.tables["issues"].kind == "praise"]

    @cached_property
    def issue_keys(self) -> dict[str, int]:
        return dict(zip(self.problems.issue, self.problems.key, strict=True))

    @property
    def dates(self) -> list[pd.Timestamp]:
        return list(map(pd.Timestamp, self.figures["dates"] or ()))

    @property
    def outcome(self) -> Mapping[str, Any]:
        """What effects and gains are changes in: its `scale`, `unit` and `column`, and the `rows` that have it."""
        return self.figures["outcome"]

    @property
    def unit(self) -> str:
        return self.outcome["unit"]

    def rating(self, value: float | None) -> str:
        return on_scale(value, self.scale)

    def effect(self, value: float | None, sign: str = "") -> str:
        return on_scale(value, self.outcome["scale"], sign)

    def gain(self, value: float | None) -> str:
        """Never rounds a small gain to none."""
        shown = self.effect(value)
        return f"<{shown[:-1]}1" if value and not shown.strip("0.") else self.effect(value, "+")

    def examples_of(self, issue: str | None, kind: str | None = None, aspect: str | None = None) -> list[dict]:
        """A few passages of an issue, of one `kind` if it is given. With no issue, of that kind and aspect."""
        rows = self.examples[self.examples.kind == kind] if kind else self.examples
        if pd.isna(issue):
            rows = rows[rows.issue.isna() & (rows.aspect.isna() if pd.isna(aspect) else rows.aspect == aspect)]
        else:
            rows = rows[(rows.issue == issue) & ((rows.kind == "praise") != (issue in self.issue_keys))]
        return rows.head(FEATURED).to_dict("records")

    def rows(self, table: str, aspect: str) -> pd.DataFrame:
        return self.tables[table][self.tables[table].aspect == aspect]

    def featured(self, aspect: str, sentiment: str) -> list[dict]:
        """The few quotes that best stand for one side of an aspect, best first."""
        quotes = self.quotes[self.quotes.place.notna()]
        side = quotes[(quotes.aspect == aspect) & (quotes.sentiment == sentiment)]
        return side.sort_values("place").to_dict("records")
