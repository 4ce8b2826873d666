"""How one file would be read."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from whystars.reading.dataset import Part
from whystars.reading.language_choice import describe_languages
from whystars.reading.reasons import MEANINGS, Reason

PREVIEW_ROWS = 20


@dataclass(frozen=True)
class Inspection:
    """`rows` is `usable` plus all of `skipped`. `columns` maps text, rating, date, group and id to a header or None.

    `texts` lists every column that is read as text, and `preview` holds the first usable rows. `languages` counts
    the usable rows by language, and `language` is the commonest.
    """

    rows: int
    usable: int
    skipped: dict[str, int]
    columns: dict[str, str | None]
    title: str | None
    headers: list[str]
    scale: list[float] | None
    language: str
    mean_rating: float | None
    skipped_mean_rating: dict[str, float | None]
    notices: list[str]
    texts: list[str] = field(default_factory=list)
    preview: list[dict[str, Any]] = field(default_factory=list)
    languages: dict[str, int] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        """What `whystars inspect --json` prints."""
        return asdict(self)

    def describe(self) -> str:
        """What `whystars inspect` prints."""
        roles = [("text", header) for header in self.texts] + [("title", self.title)]
        roles += [(role, header) for role, header in self.columns.items() if role != "text"]
        lines = ["Columns", *(f"  {role:<8}{header or '(none)'}" for role, header in roles)]
        if others := [header for header in self.headers if header not in {header for _, header in roles}]:
            lines.append(f"  {'others':<8}{', '.join(others)}")
        lines += ["", "Rows", _count(self.rows, "read", None), _count(self.usable, "usable", self.mean_rating)]
        for label, count in self.skipped.items():
            lines.append(_count(count, f"skipped: {MEANINGS[label]}", self.skipped_mean_rating[label]))
        lines += ["", f"Language: {describe_languages(self.languages)}"]
        if self.scale:
            lines.append(f"Ratings: {self.scale[0]:g} to {self.scale[1]:g}")
        lines += [f"Note: {notice}" for notice in self.notices]
        # Headers and examples are the user's text, and must not steer the terminal.
        return "\n".join("".join(sign if sign.isprintable() else " " for sign in line) for line in lines)


def preview_of(parts: Iterable[Part]) -> list[dict[str, Any]]:
    """The `text`, `rating`, `date` (ISO) and `group` of the first usable rows."""
    rows: list[dict[str, Any]] = []
    for part in parts:
        usable = part.read(["text", "rating", "date", "group"]).filter(part.reasons() == Reason.USABLE)
        rows += usable.slice(0, PREVIEW_ROWS - len(rows)).to_pylist()
        if len(rows) == PREVIEW_ROWS:
            break
    return [row | {"date": row["date"] and row["date"].isoformat()} for row in rows]


def _count(count: int, what: str, mean_rating: float | None) -> str:
    return f"  {count:>9,}  {what}" + ("" if mean_rating is None else f" (mean rating {mean_rating:.2f})")
