"""Addresses inside the page, as in `#reviews?issue=cold+food&group=North`. templates/filters.js reads them.

They hold names and not positions, so a link that was mailed still opens the same thing after the next run.
"""

import hashlib
import re
from datetime import datetime
from functools import lru_cache

from whystars.report.wording import LONGEST_NAME, short

# Letters of other scripts stay as they are: escaped, each would take nine bytes of the page.
_RESERVED = re.compile(r"[^\w .,:/()\-\u00a1-\U0010ffff]")


@lru_cache(maxsize=10_000)
def key_of(name: str) -> str:
    """What stands for a name in addresses and in the page's data: itself, unless it is very long."""
    if len(name) <= LONGEST_NAME:
        return name
    return f"{short(name)} {hashlib.sha256(name.encode()).hexdigest()[:6]}"


def address(view: str, **filters: str | datetime | None) -> str:
    """The link to a view ("reviews", "issue" or "group") with these filters. One that is None or NaN is left out."""
    given = {name: value for name, value in filters.items() if value is not None and value == value}
    query = "&".join(f"{name}={_escaped(value)}" for name, value in given.items())
    return f"#{view}?{query}" if query else f"#{view}"


def _escaped(value: str | datetime) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    escaped = _RESERVED.sub(lambda found: "%" + found[0].encode().hex("%").upper(), key_of(value))
    return escaped.replace(" ", "+")
