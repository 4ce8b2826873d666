"""JSON Lines, and JSON documents that hold reviews at any depth. A single list is streamed."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice
from typing import Any, TextIO

import ijson
import pyarrow as pa

from whystars.core.errors import InputError
from whystars.reading import cells, limits
from whystars.reading.delimited import CODE_FENCE, bounded_lines
from whystars.reading.json_lists import RIVAL_SHARE, document_records, is_alike, item_records
from whystars.reading.json_records import Record

CHUNK_CHARACTERS = 1 << 18
_NAN = re.compile(r'(?<=[^\\])(": ?)NaN')
# Items are judged so many at a time, since one review with a long reply looks like a place with one review.
ITEMS_AT_ONCE = 200


@dataclass
class _Outline:
    """What a list holds that lies in no other: the `characters` of its strings, and its objects' `fields`."""

    characters: int = 0
    fields: set[str] = field(default_factory=set)


class _BrokenLine(str):
    """A line that is not JSON."""


def json_tables(stream: TextIO) -> Iterator[pa.Table]:
    """Read JSON or JSON Lines as tables of strings."""
    records = _line_records(stream) if _has_object_lines(stream) else _document_records(stream)
    sized = ((record, sum(len(cell or "") + 1 for cell in record.values())) for record in records)
    for batch in cells.batches(sized):
        keys = list(dict.fromkeys(key for record in batch for key in record if key != cells.BROKEN))
        table = cells.typed_table(keys, (cells.strings([record.get(key) for record in batch]) for key in keys))
        broken = cells.strings([record.get(cells.BROKEN) for record in batch])
        yield pa.table([*table.columns, broken], [*table.column_names, cells.BROKEN])


def _has_object_lines(stream: TextIO) -> bool:
    lines = (line.strip() for line in iter(lambda: stream.readline(limits.LINE_CHARACTERS), ""))
    lines = (line for line in lines if line and not line.startswith(("//", "#", CODE_FENCE)))
    first, second = next(lines, ""), next(lines, "")
    stream.seek(0)
    return first.startswith("{") and first.endswith("}") and second.startswith("{")


def _line_records(stream: TextIO) -> Iterator[Record]:
    lines = (line for line in bounded_lines(stream) if line.strip() and not line.startswith(CODE_FENCE))
    items = map(_parse_line, lines)
    for is_broken, run in groupby(items, key=lambda item: isinstance(item, _BrokenLine)):
        read = _broken_records if is_broken else _streamed
        yield from read(run)


def _broken_records(lines: Iterable[Any]) -> Iterator[Record]:
    return ({cells.BROKEN: str(line)} for line in lines)


def _parse_line(line: str) -> Any:
    try:
        return json.loads(line.rstrip().removesuffix(","), strict=False)
    except RecursionError as error:
        raise limits.too_deep() from error
    except ValueError:
        return _BrokenLine(line.strip())


def _streamed(items: Iterable[Any]) -> Iterator[Record]:
    items = iter(items)
    while batch := list(islice(items, ITEMS_AT_ONCE)):
        yield from item_records(batch)


def _document_records(stream: TextIO) -> Iterator[Record]:
    try:
        prefix = _only_list(_outlines(stream))
        if prefix is None and stream.buffer.tell() > limits.JSON_BYTES:
            raise InputError(
                f"Its reviews are not in one list, and it is larger than the limit of {limits.JSON_BYTES / 1e6:,.0f} "
                "MB for such JSON. Export them as one list, or as JSON Lines."
            )
        stream.seek(0)
        items = ijson.items(ijson.from_iter(_chunks(stream)), prefix or "", multiple_values=True)
        if prefix:
            yield from _streamed(items)
        else:
            for document in items:
                yield from document_records(document)
    except ijson.JSONError as error:
        cause = str(error).splitlines()[0].rstrip(".")
        raise InputError(f"It is not valid JSON ({cause}). Export it again, as JSON, JSON Lines or CSV.") from error


def _chunks(stream: TextIO) -> Iterator[bytes]:
    """The document in pieces, with null for the NaN that Python writes for a missing value."""
    rest = ""
    while chunk := stream.read(CHUNK_CHARACTERS):
        text = _NAN.sub(r"\1null", rest + chunk)
        rest = text[-10:]
        yield text[:-10].encode() or b" "
    yield rest.encode() or b" "


def _events(stream: TextIO) -> Iterator[tuple[str, Any]]:
    """The parser's events, stopping at a value that is too long before it is held in memory."""
    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events, multiple_values=True)
    silent = 0
    for chunk in _chunks(stream):
        parser.send(chunk)
        silent = 0 if events else silent + len(chunk)
        if silent > limits.LINE_CHARACTERS:
            raise limits.too_long("A value")
        yield from events
        events.clear()
    parser.close()


def _only_list(outlines: dict[tuple[str, ...], _Outline]) -> str | None:
    """The ijson prefix of the items of the list that holds the text, or None if there is no such list, or several."""
    path = max(outlines, key=lambda path: outlines[path].characters)
    best = outlines.pop(path)
    if not path or (len(path) > 1 and not best.fields) or any("." in key or not key for key in path):
        return None
    rivals = [other for key, other in outlines.items() if key]
    if any(is_alike(best.fields, other.fields) for other in rivals):
        return None
    return None if sum(other.characters for other in rivals) > RIVAL_SHARE * best.characters else ".".join(path)


def _outlines(stream: TextIO) -> dict[tuple[str, ...], _Outline]:
    """The outermost lists by their paths. What lies outside them all has the empty path."""
    path: list[str] = []
    outlines: dict[tuple[str, ...], _Outline] = {(): _Outline()}
    list_depth = 0
    current = outlines[()]
    for event, value in _events(stream):
        if event == "string":
            current.characters += len(value)
        elif event == "map_key":
            path[-1] = value
            if list_depth and len(path) == list_depth + 1 and len(current.fields) <= limits.COLUMNS:
                current.fields.add(value)
        elif event in ("start_map", "start_array"):
            path.append("item")
            if len(path) > limits.JSON_DEPTH:
                raise limits.too_deep()
            if event == "start_array" and not list_depth:
                list_depth, current = len(path), outlines.setdefault(tuple(path), _Outline())
        elif event in ("end_map", "end_array"):
            if len(path) == list_depth:
                list_depth, current = 0, outlines[()]
            path.pop()
    return outlines
