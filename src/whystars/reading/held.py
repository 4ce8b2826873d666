"""Files that a workspace held before an upgrade keep the columns and the review ids that they were read with."""

import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow.parquet as pq

from whystars.core.errors import InputError
from whystars.core.storage import read_json
from whystars.reading import former_ids, names
from whystars.reading.cache import read_cached
from whystars.reading.dataset import Dataset
from whystars.reading.row_buffer import RowBuffer
from whystars.reading.settings import NO_COLUMN, FileOptions

# The headers that are read as text, title, rating and so on.
Roles = dict[str, list[str]]


@dataclass(frozen=True)
class KeptReading:
    """The `options` that read a file as before, what to tell the user, and the files to `write` so that ids stay."""

    options: FileOptions
    notices: list[str] = field(default_factory=list)
    write: dict[Path, bytes] = field(default_factory=dict)


def keep_reading(path: Path, name: str, ingested: Path, options: FileOptions, cache: Path) -> KeptReading:
    """Compare today's reading of a held file, under its `options`, with the one in the folder `ingested`."""
    dataset = Dataset(ingested)
    if (facts := dataset.summary["files"].get(name)) is None:
        return KeptReading(options)
    earlier = _rows(part.path for part in dataset.stored_parts if part.file == name)
    before, today = _roles(facts), _roles_today(path, options, cache)
    if today != before:
        before = _renamed(before, facts["headers"], path, options)
    pinned = options if today == before else options.model_copy(update=_pins(before, today))

    # A column of dates that was read without asking may be ambiguous now.
    if not (entries := _readings(path, [pinned], cache)):
        entries = _readings(path, [pinned.model_copy(update={"date_order": order}) for order in ("dmy", "mdy")], cache)
    if not entries:
        return KeptReading(options)
    readings = [(kept, _rows(sorted(entry.glob("*.parquet")))) for kept, entry in entries]
    kept, rows = max(readings, key=lambda reading: reading[1]["review_id"].isin(earlier["review_id"]).sum())

    notices = [_what_is_new(name, before, today)] if kept != options else []
    former = _changed_ids(earlier, rows)
    if former:
        notices.append(
            f"{name}: rows whose text, rating or date is read better now, and that keep their ids: {len(former):,}."
        )
    return KeptReading(kept, notices, {former_ids.path_beside(path): former_ids.as_bytes(former)} if former else {})


def like_held(path: Path, pinned: Mapping[str, tuple[Path, FileOptions]], cache: Path) -> str | None:
    """The name of the last `pinned` file that has the headers of a new one, and whose options fit it, or None."""
    for name, (held, options) in reversed(list(pinned.items())):
        with suppress(InputError):
            its_headers = _facts(read_cached(held, options, cache))["headers"]
            headers = _facts(read_cached(path, options, cache))["headers"]
            if set(map(names.folded, headers)) == set(map(names.folded, its_headers)):
                return name
    return None


def _facts(entry: Path) -> dict[str, Any]:
    return read_json(entry / "file.json")


def _roles(facts: Mapping[str, Any]) -> Roles:
    single = facts["columns"] | {"title": facts["title"]}
    roles = {role: [header] if header else [] for role, header in single.items()}
    return roles | {"text": facts.get("texts", roles["text"])}


def _roles_today(path: Path, options: FileOptions, cache: Path) -> Roles:
    """Empty if the file would now be refused."""
    return next((_roles(_facts(entry)) for _, entry in _readings(path, [options], cache)), {})


def _readings(path: Path, choices: list[FileOptions], cache: Path) -> list[tuple[FileOptions, Path]]:
    entries = []
    for options in choices:
        with suppress(InputError):
            entries.append((options, read_cached(path, options, cache)))
    return entries


def _renamed(roles: Roles, earlier: list[str], path: Path, options: FileOptions) -> Roles:
    """A row that is now known to be a review, or the second of a header, gave the columns their `earlier` names."""
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch, suppress(InputError):
        headers = RowBuffer(path, options, Path(scratch)).headers
        now = dict(zip(earlier, headers, strict=False)) | {header: header for header in headers}
        return {role: [now.get(header, header) for header in own] for role, own in roles.items()}
    return roles


def _pins(before: Roles, today: Roles) -> dict[str, str | list[str]]:
    """Every role by name, since fixing one frees a column for another. Naming the id would change what is skipped."""
    pins = {role: own or [NO_COLUMN] for role, own in before.items() if role != "id" or today.get(role) != own}
    return {role: own[0] if len(own) == 1 else own for role, own in pins.items()}


def _what_is_new(name: str, before: Roles, today: Roles) -> str:
    notice = f"{name} keeps the columns and review ids that it was read with (`read.by_file`)."
    flags = [
        names.as_flags(role, *headers or [NO_COLUMN]) for role, headers in today.items() if headers != before[role]
    ]
    if flags:
        return f"{notice} More could now be read, with {' '.join(flags)}. That changes ids made from content."
    return f"{notice} `whystars inspect` shows what a new workspace would ask about it."


def _rows(parts: Iterable[Path]) -> pd.DataFrame:
    """Each row's id, and a `likeness` that neither its encoding nor its date changes."""
    frames = [pd.DataFrame({"review_id": [], "likeness": []}, dtype="str")]
    for part in parts:
        frame = pq.read_table(part, columns=["review_id", "text"]).to_pandas()
        likeness = frame.pop("text").str.replace(r"[^A-Za-z0-9]+", "", regex=True).str[:100]
        frames.append(frame.assign(likeness=likeness))
    return pd.concat(frames, ignore_index=True)


def _changed_ids(earlier: pd.DataFrame, now: pd.DataFrame) -> dict[str, str]:
    """Pair the ids that are gone with those that are new, by their texts and in their order."""
    gone, new = (
        rows[~rows["review_id"].isin(other["review_id"])].drop_duplicates("review_id")
        for rows, other in ((earlier, now), (now, earlier))
    )
    gone, new = (rows.assign(turn=rows.groupby("likeness").cumcount()) for rows in (gone, new))
    pairs = new.merge(gone, on=["likeness", "turn"], suffixes=("", "_former"))
    return dict(zip(pairs["review_id"], pairs["review_id_former"], strict=True))
