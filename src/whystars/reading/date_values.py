"""Dates as people write them. Each is read in every order of day, month and year, and the whole column decides."""

import datetime as dt
import re
import unicodedata
from functools import cache, lru_cache
from itertools import permutations
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from whystars.core.errors import InputError
from whystars.languages import english_files as english
from whystars.languages.file_words import plain
from whystars.languages.names import FIRST_CLASS
from whystars.reading import cells

if TYPE_CHECKING:
    from dateparser.date import DateDataParser

ORDERS = ("dmy", "mdy", "ymd")
YEAR_FIRST = ORDERS.index("ymd")
TIME = "datetime64[us]"
# The languages whose months are known. Among all, some word is a month in nearly any text.
MONTH_LANGUAGES = (
    *("en", "fr", "de", "es", "it", "pt", "nl", "sv", "da", "nb", "fi", "pl", "cs", "tr", "ru", "id"),
    *("uk", "el", "he", "ar", "hi"),
)
# Dates that fit only the rarer order are slips, up to this share of those that fit only one.
SLIP_SHARE = 0.02
# Days mistaken for years scatter a column over decades: at least this long, and this many times its true span.
SCATTERED_DAYS, SCATTERED_RATIO = 5 * 365, 4
_CLOCK = (
    r"(?i)^(?P<before>.*?)(?:t|[ ,_]+(?:at )?)(?P<hour>\d{1,2}):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?"
    r" ?(?P<half>[ap]\.?m\.?)? ?(?:z|utc|gmt)? ?(?:(?P<sign>[+-])(?P<zone_hour>\d\d?):?(?P<zone_minute>\d\d)?)?"
    r"(?P<after>(?: .*)?)$"
)
_THREE_NUMBERS = re.compile(r"(\d{1,4})[-/., ]+(\d{1,2})[-/., ]+(\d{1,4})\.?(?: [^\W\d]{1,5}\.?| ?\([^\W\d]{1,3}\))?")
# Chinese, Japanese and Korean name each number, so the date shows among any other words.
_NAMED_NUMBERS = re.compile(r"(?<!\d)(\d{4}|\d\d) ?[年년] ?(\d\d?) ?[月월](?: ?(\d\d?) ?[日일号號])?")
# Python's `\w` lacks the vowel signs of Hindi.
_DAY, _MONTH = r"\d\d?(?:st|nd|rd|th|er)?", r"(?:[^\W\d_]|[\u0900-\u0963]){3,12}"
_GAP = r"[-/., '،]*(?:(?:de|of) )?"
# The date within a cell such as "Reviewed in Canada on March 25, 2024".
_WITH_MONTH_NAME = re.compile(
    rf"\b(?:{_DAY}{_GAP}{_MONTH}{_GAP}(?:\d\d){{1,2}}|{_MONTH}{_GAP}{_DAY}[-/., ']+(?:\d\d){{1,2}}"
    rf"|\d{{4}}{_GAP}{_MONTH}{_GAP}{_DAY}|{_MONTH}{_GAP}\d{{4}})\b"
)
_EXCEL_EPOCH = np.datetime64("1899-12-30", "us")
Day = dt.date | None


def parse_dates(column: pa.Array, stated: str | None = None) -> np.ndarray:
    """Shape (rows, 3): each trimmed cell in the ORDERS, NaT where it is no date. Times with a zone become UTC.

    `24-Mar-05` starts with its day, unless the `stated` order is ymd.
    """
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
    readings = [_parse_day(day, stated == ORDERS[YEAR_FIRST]) for day in days.dictionary.to_pylist()]
    parsed = np.array(readings, TIME).reshape(-1, len(ORDERS))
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
def _parse_day(cell: str, year_first: bool) -> tuple[Day, ...]:
    text = unicodedata.normalize("NFKC", cell.replace("º", "").replace("İ", "I")).lower().strip("' ")
    if found := _NAMED_NUMBERS.search(text):
        layout = "%Y %m %d" if len(found[1]) == 4 else "%y %m %d"
        return (_day(f"{found[1]} {found[2]} {found[3] or 1}", layout),) * len(ORDERS)
    if found := _THREE_NUMBERS.fullmatch(text) or re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
        # Digits of other scripts become Latin ones, and keep their leading zeros.
        numbers = " ".join(f"{int(number):0{len(number)}}" for number in found.groups())
        if len(found[1]) == 4:
            return (_day(numbers, "%Y %m %d"),) * len(ORDERS)
        year = "%Y" if len(found[3]) == 4 else "%y"
        return _day(numbers, f"%d %m {year}"), _day(numbers, f"%m %d {year}"), _day(numbers, "%y %m %d")
    if re.fullmatch(r"\d+[-/]\d+", text):
        month = text.replace("/", "-")
        return (_day(month, "%Y-%m") or _day(month, "%m-%Y"),) * len(ORDERS)
    return (_named_month_day(text, year_first),) * len(ORDERS)


def _day(text: str, layout: str) -> Day:
    try:
        return _plausible(dt.datetime.strptime(text, layout))
    except ValueError:
        return None


def _named_month_day(text: str, year_first: bool) -> Day:
    found = _WITH_MONTH_NAME.search(text)
    if not found or re.search(english.RELATIVE_DATE, text):
        return None
    date = re.sub(_MONTH, lambda word: _in_english(word[0]), re.sub("'| de ", " ", found[0]))
    return _plausible(_parser(year_first).get_date_data(date).date_obj)


def _in_english(word: str) -> str:
    """dateparser stops at the first language that knows a word, and takes Turkish `mart` for a Spanish Tuesday."""
    if any(month.startswith(word) for month in english.MONTHS):
        return word
    return _foreign_months().get(plain(word), word)


@cache
def _foreign_months() -> dict[str, str]:
    from babel.dates import get_month_names

    return {
        plain(name).rstrip("."): english.MONTHS[number - 1]
        for code in reversed(MONTH_LANGUAGES)
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
        for number, name in get_month_names(width, context, code).items()
    }


@cache
def _parser(year_first: bool) -> "DateDataParser":
    # Imported late: it takes half a second, and most files have no month names.
    from dateparser.date import DateDataParser

    settings = {
        "PARSERS": ["absolute-time"],
        "REQUIRE_PARTS": ["month", "year"],
        "PREFER_DAY_OF_MONTH": "first",
        "DATE_ORDER": "YMD" if year_first else "DMY",
    }
    return DateDataParser(list(MONTH_LANGUAGES), try_previous_locales=False, use_given_order=True, settings=settings)


def _plausible(time: dt.datetime | None) -> Day:
    return time.date() if time and 1900 < time.year < 2200 else None


def is_relative(column: pa.Array) -> np.ndarray:
    """Which cells are dates such as `a month ago`."""
    unspaced = pc.replace_substring_regex(column, r"[\s\p{Zs}]+", "")
    return cells.contains(column, f"(?i){english.RELATIVE_DATE}") | cells.contains(unspaced, _foreign_relative_dates())


@cache
def _foreign_relative_dates() -> str:
    """A pattern for how the first-class languages say `3 days ago`, without spaces."""
    from babel.dates import format_timedelta

    # Languages have up to three plural forms, which 1, 2 and 5 show.
    spans = [dt.timedelta(-days * count) for days in (1 / 1440, 1 / 24, 1, 7, 30, 365) for count in (1, 2, 5)]
    written = {
        format_timedelta(span, threshold=0.99, add_direction=True, locale=code)
        for span in spans
        for code in FIRST_CLASS
    }
    return "(?i)" + "|".join(sorted({re.sub(r"\d+", r"\\d+", "".join(phrase.split())) for phrase in written}))


def possible_orders(dates: np.ndarray) -> list[int]:
    """The ORDERS, by position, that the column leaves open. Of those that give the same dates, only the first."""
    possible = set(range(len(ORDERS)))
    for one, other in permutations(range(len(ORDERS)), 2):
        only_one, only_other = _only(dates, one, other).sum(), _only(dates, other, one).sum()
        is_same = one > other and not _differ(dates, one, other).any()
        if is_same or only_one < SLIP_SHARE * (only_one + only_other):
            possible.discard(one)
    if YEAR_FIRST in possible and len(possible) > 1:
        spans = {order: _span_in_days(dates[:, order]) for order in possible}
        year_first = spans.pop(YEAR_FIRST)
        if year_first >= max(SCATTERED_DAYS, SCATTERED_RATIO * min(spans.values())):
            possible.discard(YEAR_FIRST)
        elif min(spans.values()) >= max(SCATTERED_DAYS, SCATTERED_RATIO * year_first):
            possible = {YEAR_FIRST}
    return sorted(possible)


def _only(dates: np.ndarray, one: int, other: int) -> np.ndarray:
    return ~np.isnat(dates[:, one]) & np.isnat(dates[:, other])


def _differ(dates: np.ndarray, one: int, other: int) -> np.ndarray:
    return dates[:, one].view(np.int64) != dates[:, other].view(np.int64)


def _span_in_days(dates: np.ndarray) -> float:
    known = dates[~np.isnat(dates)]
    return float(np.ptp(known) / np.timedelta64(1, "D")) if len(known) else 0.0


def settle_dates(dates: np.ndarray, stated: str | None, header: str) -> tuple[np.ndarray, list[str]]:
    """Read a whole column of `parse_dates` in one order. Return its dates and any notice, or ask for the order."""
    orders = [ORDERS.index(stated)] if stated else possible_orders(dates)
    if len(orders) > 1:
        flags = " or ".join(f"--date-order {ORDERS[order]} if the {_first_part(order)} comes first" for order in orders)
        raise InputError(f'The dates in "{header}" {_ambiguity(dates, orders)}. Say {flags}.')
    notices = []
    if orders == [YEAR_FIRST] and not stated:
        notices.append(f'The dates in "{header}" are read with the year first. If that is wrong, give --date-order.')
    return dates[:, orders[0]].copy(), notices


def _first_part(order: int) -> str:
    return ("day", "month", "year")[order]


def _ambiguity(dates: np.ndarray, orders: list[int]) -> str:
    one, other = orders[:2]
    if _only(dates, one, other).any():
        first, second = (int(_only(dates, *pair).argmax()) + 1 for pair in ((one, other), (other, one)))
        return f"have the {_first_part(one)} first in row {first:,} and the {_first_part(other)} in row {second:,}"
    row = int(_differ(dates, one, other).argmax())
    readings = dict.fromkeys(f"{date.day} {date:%B %Y}" for date in dates[row, orders].tolist() if date)
    return f"can be read in more than one way: row {row + 1:,} is {' or '.join(readings)}"
