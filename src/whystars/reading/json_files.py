"""JSON Lines, and JSON documents that hold a list of reviews at any depth."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Any, TextIO

import ijson
import pyarrow as pa

from whystars.core.errors import InputError
from whystars.reading import cells, limits
from whystars.reading.delimited import bounded_lines

CHUNK_CHARACTERS = 1 << 18
_NAN = re.compile(r'(?<=[^\\])(": ?)NaN')
Record = dict[str, str | None]


def json_tables(stream: TextIO) -> Iterator[pa.Table]:
    records = _line_records(stream) if _has_object_lines(stream) else _document_records(stream)
    sized = ((record, sum(len(cell or "") + 1 for cell in record.values())) for record in records)
    for batch in cells.batches(sized):
        keys = list(dict.fromkeys(key for record in batch for key in record if key != cells.BROKEN))
        table = cells.typed_table(keys, (cells.strings([record.get(key) for record in batch]) for key in keys))
        broken = cells.strings([record.get(cells.BROKEN) for record in batch])
        yield pa.table([*table.columns, broken], [*table.column_names, cells.BROKEN])


def _has_object_lines(stream: TextIO) -> bool:
    lines = (line.strip() for line in iter(lambda: stream.readline(limits.LINE_CHARACTERS), ""))
    lines = (line for line in lines if line and not line.startswith(("//", "#", "```")))
    first, second = next(lines, ""), next(lines, "")
    stream.seek(0)
    return first.startswith("{") and first.endswith("}") and second.startswith("{")


def _line_records(stream: TextIO) -> Iterator[Record]:
    for line in filter(str.strip, bounded_lines(stream)):
        try:
            yield _flatten(json.loads(line, strict=False))
        except RecursionError as error:
            raise limits.too_deep() from error
        except ValueError:
            yield {cells.BROKEN: line.strip()}


def _document_records(stream: TextIO) -> Iterator[Record]:
    try:
        prefix = _find_reviews(stream)
        stream.seek(0)
        for item in ijson.items(ijson.from_iter(_chunks(stream)), prefix, multiple_values=True):
            yield from map(_flatten, [item] if prefix else _unfold(item))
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


def _unfold(document: Any) -> Iterable[Any]:
    """The rows of an object with no list of reviews: one review, reviews by key, or a table as pandas saves it."""
    values = list(document.values()) if isinstance(document, dict) else []
    if values and all(isinstance(value, list) for value in values):
        if {"columns", "data"} <= document.keys() and all(isinstance(row, list) for row in document["data"]):
            return (dict(zip(map(str, document["columns"]), row, strict=False)) for row in document["data"])
        return (dict(zip(document, row, strict=True)) for row in zip_longest(*values))
    if values and all(isinstance(value, dict) for value in values):
        if all(key.isdigit() for key in values[0]):
            rows = dict.fromkeys(key for column in values for key in column)
            return ({name: column.get(row) for name, column in document.items()} for row in rows)
        return values
    return [document]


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


def _find_reviews(stream: TextIO) -> str:
    """The ijson prefix of the items of the list of objects that holds the text, or "" if there is no such list."""
    characters = _characters_by_list(stream)
    likely = [prefix for prefix, count in characters.most_common() if 4 * count >= max(characters.values())]
    if len(lists := [prefix.removesuffix(".item") for prefix in likely if prefix]) > 1:
        raise InputError(f"It holds several lists of reviews: {', '.join(lists[:5])}. Export them as one list.")
    return next((prefix for prefix in likely if prefix), "" if likely else "item")


def _characters_by_list(stream: TextIO) -> Counter[str]:
    """How much text lies under each outermost list. Lists within its items are cells, and count with it."""
    path: list[str] = []
    list_depth, prefix = 0, ""
    characters: Counter[str] = Counter()
    for event, value in _events(stream):
        if event == "string":
            characters[prefix] += len(value)
        elif event == "map_key":
            path[-1] = value
        elif event in ("start_map", "start_array"):
            if event == "start_map" and len(path) == list_depth:
                prefix = ".".join(path)
            path.append("item")
            if len(path) > limits.JSON_DEPTH:
                raise limits.too_deep()
            if event == "start_array" and not list_depth:
                list_depth, prefix = len(path), "item" if len(path) == 1 else ""
        elif event in ("end_map", "end_array"):
            if len(path) == list_depth:
                list_depth, prefix = 0, ""
            path.pop()
    return characters


def _flatten(item: Any) -> Record:
    if isinstance(item, list):
        item = {f"column {number}": value for number, value in enumerate(item, 1)}
    return dict(_fields(item if isinstance(item, dict) else {"text": item}, "", 1))


def _fields(item: dict[str, Any], prefix: str, depth: int) -> Iterable[tuple[str, str | None]]:
    if depth > limits.JSON_DEPTH:
        raise limits.too_deep()
    for key, value in item.items():
        if isinstance(value, dict):
            yield from _fields(value, f"{prefix}{key}.", depth + 1)
        else:
            yield prefix + key, cells.cell_text(value)
