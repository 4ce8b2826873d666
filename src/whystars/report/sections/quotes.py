"""All chosen quotes, to filter and search."""

from typing import Any

from whystars.report.results import Results

PAGE = 12


def build(results: Results) -> dict[str, Any] | None:
    quotes = results.quotes
    if quotes.empty:
        return None
    groups = sorted(quotes.group.dropna().unique(), key=str.casefold)
    return {
        "quotes": quotes.to_dict("records"),
        "group_keys": {group: key for key, group in enumerate(groups)},
        "page": PAGE,
    }
