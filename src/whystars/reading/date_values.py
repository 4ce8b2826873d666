"""Dates as people write them. Each is read both day first and month first, and the whole column decides."""

import datetime as dt
import re
from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from dateutil import parser

from whystars.core.errors import InputError
from whystars.languages import english_files as english
from whystars.reading import cells

ORDERS = ("dmy", "mdy")
TIME = "datetime64[us]"
# Dates that fit only the rarer order are slips, up to this share of those that fit only one.
SLIP_SHARE = 0.02
_CLOCK = (
    r"(?i)^(?P<before>.*?)(?:t|[ ,_]+(?:at )?)(?P<hour>\d{1,2}):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?"
    r" ?(?P<half>[ap]\.?m\.?)? ?(?:z|utc|gmt)? ?(?:(?P<sign>[+-])(?P<zone_hour>\d\d?):?(?P<zone_minute>\d\d)?)?"
    r"(?P<after>(?: .*)?)$"
)
_THREE_NUMBERS = re.compile(r"(\d{1,4})[-/., 年]+(\d{1,2})[-/., 月]+(\d{1,4})[.日]?(?: [a-z]{2,5})?")
_EXCEL_EPOCH = np.datetime64("1899-12-30", "us")
Day = dt.date | None


def parse_dates(column: pa.Array) -> np.ndarray:
    """Shape (rows, 2): each trimmed cell in the two ORDERS, NaT where it is no date. Times with a zone become UTC."""
    column = pc.replace_substring_regex(pc.utf8_slice_codeunits(column.fill_null(""), 0, 100), r"[\s\p{Zs}]+", " ")
    clock = pc.extract_regex(column, _CLOCK)

    def number(field: str) -> np.ndarray:
        return cells.trimmed(pc.struct_field(clock, field)).cast(pa.float64()).fill_null(0).to_numpy()

    half, hour = pc.struct_field(clock, "half"), number("hour")
    hour = np.where(cells.matches(half, ".+"), hour % 12 + 12 * cells.matches(half, "p.*"), hour)
    sign = np.where(cells.matches(pc.struct_field(clock, "sign"), "-"), -1, 1)
    minutes = 60 * hour + number("minute") - sign * (60 * number("zone_hour") + number("zone_minute"))
    time_of_day = np.round((60 * minutes + number("second")) * 1e6).astype("timedelta64[us]")

    # Without their times, millions of cells are a few thousand days.
    without_time = pc.binary_join_element_wise(pc.struct_field(clock, "before"), pc.struct_field(clock, "after"), "")
    is_number = cells.matches(column, r"\d{5}([.,]\d+)?|\d{9,19}(\.\d+)?")
    days = pc.if_else(is_number, "", pc.coalesce(without_time, column)).dictionary_encode()
    parsed = np.array([_parse_day(day) for day in days.dictionary.to_pylist()], TIME).reshape(-1, 2)
    dates = parsed[days.indices.to_numpy()] + time_of_day[:, None]
    numbers = pc.replace_substring(column.filter(is_number), ",", ".").cast(pa.float64()).to_numpy()
    dates[is_number] = _from_numbers(numbers)[:, None]
    return dates


def _from_numbers(numbers: np.ndarray) -> np.ndarray:
    """Excel's days since 1900, and Unix time in seconds or finer. From 1980 to 2100 their ranges do not meet."""
    dates = np.full(len(numbers), "NaT", TIME)
    excel = (numbers >= 29_221) & (numbers < 73_051)
    dates[excel] = _EXCEL_EPOCH + np.round(numbers[excel] * 86_400).astype("timedelta64[s]")
    for per_second in (1, 1e3, 1e6, 1e9):
        unix = (numbers >= 315_532_800 * per_second) & (numbers < 4_102_444_800 * per_second)
        dates[unix] = np.round(numbers[unix] * (1e6 / per_second)).astype(np.int64).astype(TIME)
    return dates


@lru_cache(maxsize=100_000)
def _parse_day(cell: str) -> tuple[Day, Day]:
    text = cell.lower().strip("' ")
    if found := _THREE_NUMBERS.fullmatch(text) or re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
        first, second, third = map(int, found.groups())
        if len(found[1]) == 4:
            return (_day(first, second, third),) * 2
        if len(found[3]) not in (2, 4):
            return None, None
        year = third if len(found[3]) == 4 else third + (2000 if third < 69 else 1900)
        return _day(year, second, first), _day(year, first, second)
    if found := re.fullmatch(r"(?P<year>\d{4})[-/](?P<month>\d\d?)", text) or re.fullmatch(
        r"(?P<month>\d\d?)[-/](?P<year>\d{4})", text
    ):
        return (_day(int(found["year"]), int(found["month"]), 1),) * 2
    return (_named_month_day(text),) * 2


def _named_month_day(text: str) -> Day:
    if not re.search(english.MONTH, text) or re.search(english.RELATIVE_DATE, text):
        return None
    # dateutil takes what is missing from a default, so a year or month that follows the default was not written.
    try:
        one, other = (
            parser.parse(text, default=default, fuzzy=True, ignoretz=True, dayfirst=True)
            for default in (dt.datetime(2000, 1, 1), dt.datetime(2004, 3, 1))
        )
    except (ValueError, OverflowError):
        return None
    return _day(one.year, one.month, one.day) if one == other else None


def _day(year: int, month: int, day: int) -> Day:
    try:
        return dt.date(year, month, day) if 1900 < year < 2200 else None
    except ValueError:
        return None


def is_relative(column: pa.Array) -> np.ndarray:
    return cells.flags(pc.match_substring_regex(column, english.RELATIVE_DATE, ignore_case=True))


def orders_differ(dates: np.ndarray) -> np.ndarray:
    return dates[:, 0].view(np.int64) != dates[:, 1].view(np.int64)


def find_order(dates: np.ndarray) -> str | None:
    """The order that the dates show, or None if they show neither or both."""
    if not orders_differ(dates).any():
        return ORDERS[0]
    missing = np.isnat(dates)
    only = (~missing & missing[:, ::-1]).sum(axis=0)
    return ORDERS[int(only.argmax())] if only.min() < SLIP_SHARE * only.sum() else None


def settle_dates(dates: np.ndarray, stated: str | None, header: str) -> np.ndarray:
    """Read a whole column in one order."""
    order = stated or find_order(dates)
    if order is not None:
        return dates[:, ORDERS.index(order)].copy()
    missing = np.isnat(dates)
    if (missing[:, 0] != missing[:, 1]).any():
        day_first, month_first = (int((~missing[:, side] & missing[:, 1 - side]).argmax()) + 1 for side in (0, 1))
        cause = f'The dates in "{header}" have the day first in row {day_first:,} and the month in row {month_first:,}.'
    else:
        row = int(orders_differ(dates).argmax())
        one, other = (f"{date.day} {date:%B %Y}" for date in dates[row].tolist())
        cause = f'The dates in "{header}" can be read two ways: row {row + 1:,} is {one} or {other}.'
    raise InputError(f"{cause} Say --date-order dmy if the day comes first, or --date-order mdy if the month does.")
