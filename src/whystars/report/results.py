"""Everything that the page is made from."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

# A figure that rests on fewer reviews is drawn as thin evidence.
THIN = 20
# One or two remarks make no finding.
FEWEST_FOR_A_FINDING = 3


@dataclass(frozen=True)
class Results:
    """`tables` are the summary tables by name, and `summaries` the stages' summary.json by the stage's name.

    `details` describes each aspect, `pretrained` each pretrained model, and `quotes` is what `choose_quotes` gave.
    """

    tables: Mapping[str, pd.DataFrame]
    summaries: Mapping[str, Mapping[str, Any]]
    details: Mapping[str, Mapping[str, Any]]
    pretrained: Mapping[str, Mapping[str, str]]
    quotes: pd.DataFrame
    dates: tuple[pd.Timestamp, pd.Timestamp] | None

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

    @property
    def unit(self) -> str:
        return "stars" if self.scale and 1 < self.scale[1] <= 5 else "points"

    def rating(self, value: float | None, sign: str = "") -> str:
        """A rating or a difference of ratings, with as many decimals as the scale calls for."""
        if value is None or pd.isna(value):
            return "–"
        decimals = 1 if self.scale and self.scale[1] - self.scale[0] > 10 else 2
        return f"{value:{sign}z.{decimals}f}".replace("-", "−")

    def rows(self, table: str, aspect: str) -> pd.DataFrame:
        return self.tables[table][self.tables[table].aspect == aspect]

    def featured(self, aspect: str, sentiment: str) -> list[dict]:
        """The few quotes that best stand for one side of an aspect, best first."""
        quotes = self.quotes[self.quotes.place.notna()]
        side = quotes[(quotes.aspect == aspect) & (quotes.sentiment == sentiment)]
        return side.sort_values("place").to_dict("records")
