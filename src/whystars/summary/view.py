"""Which reviews are summarized, how they are grouped, and what is explained. No model depends on any of it."""

import difflib
import operator
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa

from whystars.core.errors import InputError
from whystars.languages.names import language_code
from whystars.reading.dataset import Dataset
from whystars.reading.extras import as_names
from whystars.reading.language_choice import major_languages
from whystars.reading.rating_values import parse_ratings, settle_ratings
from whystars.summary.settings import ViewSettings

CONDITION = re.compile(r"(.+?)(!=|>=|<=|==?|>|<)(.*)", re.DOTALL)
ORDERS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
PROMOTER, DETRACTOR = 9, 6
POINTS = 100.0


@dataclass(frozen=True)
class Outcome:
    """What effects and gains are changes in. `column` is None for the rating."""

    scale: tuple[float, float] | None
    unit: str
    column: str | None = None


@dataclass(frozen=True)
class View:
    """`rows` has review_id, rating, date, group, outcome and has_text. Those with text come first.

    `own` marks the rows that findings are about, and `compared` those and their peers. `by` is the column that
    stands in for the group, and `filters` says in words which rows were kept. `by_language` says that the groups are
    languages, as they are by default where reviews have several and no groups.
    """

    rows: pd.DataFrame
    scale: tuple[float, float]
    outcome: Outcome
    focus: str | None = None
    against: Sequence[str] = ()
    by: str | None = None
    filters: Sequence[str] = ()
    left_out: int = 0
    by_language: bool = False

    @classmethod
    def of(cls, dataset: Dataset, settings: ViewSettings) -> "View":
        """The dataset's rows that the settings keep. Raises InputError for a setting that does not fit them."""
        conditions = [_parse(text, dataset) for text in settings.where]
        by, outcome = (name and dataset.find_column(name) for name in (settings.by, settings.outcome))
        if not by and not dataset.has_groups and len(major_languages(dataset.summary.get("languages", {}))) > 1:
            by = dataset.language_column
        by_language = by == dataset.language_column
        named = filter(None, [by, outcome, *(column for column, _, _ in conditions)])
        columns = list(dict.fromkeys(["review_id", "rating", "date", "group", *named]))
        parts = dataset.reviews(columns).assign(has_text=True), dataset.textless(columns).assign(has_text=False)
        every = pd.concat(parts, ignore_index=True)
        rows = every[_kept(every, conditions, settings)].reset_index(drop=True)
        filters = [*settings.where, *(f"{end} {day}" for end in ("since", "until") if (day := getattr(settings, end)))]
        if not rows["has_text"].any():
            raise InputError(f"No review is left by {' and '.join(filters)}. Loosen or clear the filter.")
        rows = rows.assign(outcome=rows[outcome or "rating"], group=as_names(rows[by or "group"]))
        whole = cls.whole(rows, dataset.summary["scale"], outcome, settings.nps)
        focus, against = _groups(list(whole.rows["group"].cat.categories), settings, by_language)
        left_out = len(every) - len(rows)
        return cls(whole.rows, whole.scale, whole.outcome, focus, against, by, filters, left_out, by_language)

    @classmethod
    def whole(
        cls, rows: pd.DataFrame, scale: Sequence[float] | None, outcome: str | None = None, nps: bool = False
    ) -> "View":
        """All the rows, with no focus. They need an `outcome` column if one is named."""
        rows = rows.astype({"rating": float, "date": "datetime64[us]", "group": "str"}).astype({"group": "category"})
        rated = rows["rating"].notna().any()
        low, high = scale or ((rows["rating"].min(), rows["rating"].max()) if rated else (0.0, 1.0))
        values, explained = _outcome(rows, (low, high) if rated else None, outcome, nps)
        columns = ["review_id", "rating", "date", "group", "has_text"]
        return cls(rows[columns].assign(outcome=values), (low, high), explained)

    @property
    def own(self) -> np.ndarray:
        """A mask of the rows that findings are about."""
        return (self.rows["group"] == self.focus).to_numpy() if self.focus else np.ones(len(self.rows), bool)

    @property
    def compared(self) -> np.ndarray:
        """A mask of those rows and their peers'."""
        everyone = np.ones(len(self.rows), bool)
        return self.own | self.rows["group"].isin(self.against).to_numpy() if self.against else everyone

    def positions(self, review_ids: pd.Series) -> np.ndarray:
        """Where in `rows` each of these reviews with text is, or -1 if it is out of view."""
        codes, distinct = pd.factorize(review_ids)
        return self._ids.get_indexer(distinct.astype(object)).astype(np.int32)[codes]

    @cached_property
    def _ids(self) -> pd.Index:
        return pd.Index(self.rows["review_id"][self.rows["has_text"]], dtype=object)


def _parse(condition: str, dataset: Dataset) -> tuple[str, str, str]:
    if not (found := CONDITION.fullmatch(condition)):
        raise InputError(f"`--where {condition}` is no condition. Write COLUMN=VALUE, or use !=, <, <=, > or >=.")
    column, value = dataset.find_column(found[1]), found[3].strip()
    if column == dataset.language_column:
        value = language_code(value) or value
    return column, found[2].replace("==", "="), value


def _kept(rows: pd.DataFrame, conditions: list[tuple[str, str, str]], settings: ViewSettings) -> pd.Series:
    """All conditions must hold, but of several values asked of one column, any will do."""
    kept, equals = pd.Series(True, rows.index), dict[str, pd.Series]()
    for column, relation, value in conditions:
        holds = _holds(rows[column], relation, value)
        if relation == "=":
            equals[column] = equals.get(column, False) | holds
        else:
            kept &= holds
    for holds in equals.values():
        kept &= holds
    if (settings.since or settings.until) and rows["date"].isna().all():
        raise InputError("--since and --until need dates, and the reviews have none. Name their column with --date.")
    if settings.since:
        kept &= rows["date"] >= pd.Timestamp(settings.since)
    if settings.until:
        kept &= rows["date"].dt.normalize() <= pd.Timestamp(settings.until)
    return kept


def _holds(column: pd.Series, relation: str, value: str) -> pd.Series:
    is_time = pd.api.types.is_datetime64_any_dtype(column)
    if relation in ORDERS or is_time or (column.dtype.kind in "if" and value):
        try:
            cells = column.dt.normalize() if is_time else pd.to_numeric(column)
            wanted = pd.Timestamp(value) if is_time else float(value)
        except ValueError as error:
            raise InputError(
                f"`{column.name}{relation}{value}` needs numbers on both sides, or dates such as 2025-01-31."
            ) from error
        return (ORDERS | {"=": operator.eq, "!=": operator.ne})[relation](cells, wanted)
    names = as_names(column).fillna("")
    equal = names == (_match(value, names.unique(), f"value of {column.name}") if value else "")
    return equal if relation == "=" else ~equal


def _groups(groups: list[str], settings: ViewSettings, are_languages: bool) -> tuple[str | None, list[str]]:
    if settings.against and not settings.focus:
        raise InputError("--against names the peers of one group. Name that group with --focus.")
    if not settings.focus:
        return None, []
    if not groups:
        raise InputError("--focus needs groups, and the reviews have none. Name their column with --by.")

    def meant(name: str) -> str:
        return _match((language_code(name) or name) if are_languages else name, groups, "group")

    focus, folded = meant(settings.focus), set(map(str.casefold, groups))
    # A group's own name may hold a comma.
    names = [name for text in settings.against for name in ([text] if text.casefold() in folded else text.split(","))]
    peers = dict.fromkeys(meant(name) for name in names if name.strip())
    if list(peers) == [focus]:
        raise InputError(f"--against names only {focus} itself. Name its peers.")
    return focus, [peer for peer in peers if peer != focus]


def _match(wanted: str, names: Iterable[str], noun: str) -> str:
    """The name that was meant, whatever its letter case."""
    names = list(names)
    folded, key = {name.casefold(): name for name in names}, " ".join(wanted.split()).casefold()
    if wanted in names or key in folded:
        return wanted if wanted in names else folded[key]
    near = [name for name in folded if key in name][:5] or difflib.get_close_matches(key, folded, 3, 0)
    raise InputError(f"There is no {noun} `{wanted}`. The nearest: {'; '.join(folded[name] for name in near)}.")


def _outcome(
    rows: pd.DataFrame, scale: tuple[float, float] | None, column: str | None, nps: bool
) -> tuple[np.ndarray, Outcome]:
    values = rows["rating"].to_numpy()
    if column and column != "rating":
        cells = pa.array(as_names(rows["outcome"]).to_numpy(object, na_value=None), pa.string())
        read = settle_ratings(parse_ratings(cells), np.full(len(rows), "NaT", "datetime64[us]"), None)
        values, scale = read.values, read.scale
        if np.count_nonzero(~np.isnan(values)) < (len(cells) - cells.null_count) / 2 or scale is None:
            raise InputError(f"--outcome {column} needs a column of yes and no, or of ratings up to 100.")
    if nps:
        if scale is None or scale[1] != 10:
            raise InputError("--nps needs answers from 0 to 10. Name their column with --outcome, or set --scale 0-10.")
        points = np.select([values >= PROMOTER, values <= DETRACTOR, values > DETRACTOR], [POINTS, -POINTS, 0], np.nan)
        return points, Outcome((-POINTS, POINTS), "NPS points", column)
    if scale == (0, 1):
        return POINTS * values, Outcome((0.0, POINTS), "percentage points", column)
    return values, Outcome(scale, "stars" if scale and 1 < scale[1] <= 5 and not column else "points", column)
