"""How little and how much is read. docs/reading.md states the same figures."""

from whystars.core.errors import InputError

FEWEST_REVIEWS = 20
THIN_BELOW = 300

PART_ROWS = 5_000
PART_CHARACTERS = 20_000_000

CELL_CHARACTERS = 5_000_000
# JSON spends up to six characters on one, and a row has other cells.
LINE_CHARACTERS = 8 * CELL_CHARACTERS
COLUMNS = 2_000
JSON_DEPTH = 50
ARCHIVE_DEPTH = 2
# Reviews pack about 4 to 1. A small archive may always unpack to the allowance, however repetitive it is.
EXPANSION_RATIO = 100
EXPANSION_ALLOWANCE = 200_000_000
# Parquet stores a repeated value once, so honest files expand further than archives.
PARQUET_EXPANSION_RATIO = 1_000
# Rows times columns of a sheet, once its empty rows and columns are gone. Each takes 32 bytes while it is read.
SHEET_CELLS = 50_000_000
# JSON with more than one list of reviews is held in memory, at several times its size.
JSON_BYTES = 300_000_000


def too_long(where: str) -> InputError:
    """The error for a cell or line past its limit. `where` starts the sentence."""
    return InputError(
        f"{where} is longer than the limit of {CELL_CHARACTERS:,} characters for one review. "
        "Shorten or remove it, or close the quotation mark that was left open there."
    )


def too_deep() -> InputError:
    """The error for JSON past JSON_DEPTH."""
    return InputError(f"Its JSON is nested deeper than the limit of {JSON_DEPTH} levels. Export one object per review.")


def check_width(columns: int) -> None:
    """Raise InputError for more than COLUMNS."""
    if columns > COLUMNS:
        raise InputError(f"It has more than the limit of {COLUMNS:,} columns. Export one row per review.")
