"""How one file would be read."""

from dataclasses import asdict, dataclass
from typing import Any

from whystars.reading.language import language_name
from whystars.reading.reasons import MEANINGS


@dataclass(frozen=True)
class Inspection:
    """`rows` is `usable` plus all of `skipped`. `columns` maps text, rating, date, group and id to a header or None."""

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

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def describe(self) -> str:
        roles = {"text": self.columns["text"], "title": self.title, **self.columns}
        lines = ["Columns", *(f"  {role:<8}{header or '(none)'}" for role, header in roles.items())]
        if others := [header for header in self.headers if header not in roles.values()]:
            lines.append(f"  {'others':<8}{', '.join(others)}")
        lines += ["", "Rows", _count(self.rows, "read", None), _count(self.usable, "usable", self.mean_rating)]
        for label, count in self.skipped.items():
            lines.append(_count(count, f"skipped: {MEANINGS[label]}", self.skipped_mean_rating[label]))
        lines += ["", f"Language: {language_name(self.language)}"]
        if self.scale:
            lines.append(f"Ratings: {self.scale[0]:g} to {self.scale[1]:g}")
        lines += [f"Note: {notice}" for notice in self.notices]
        # Headers and examples are the user's text, and must not steer the terminal.
        return "\n".join("".join(sign if sign.isprintable() else " " for sign in line) for line in lines)


def _count(count: int, what: str, mean_rating: float | None) -> str:
    return f"  {count:>9,}  {what}" + ("" if mean_rating is None else f" (mean rating {mean_rating:.2f})")
