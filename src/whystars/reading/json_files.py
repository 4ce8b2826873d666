"""JSON Lines, and JSON documents that hold a list of reviews at any depth."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

import ijson
import pyarrow as pa

from whystars.errors import InputError
from whystars.reading import cells, limits
from whystars.reading.delimited import bounded_lines

CHUNK_CHARACTERS = 1 << 18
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
    lines = (line for line in lines if line)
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
        items = ijson.from_iter(_chunks(stream))
        yield from map(_flatten, ijson.items(items, prefix, use_float=True, multiple_values=True))
    except ijson.JSONError as error:
        cause = str(error).splitlines()[0].rstrip(".")
        raise InputError(f"It is not valid JSON ({cause}). Export it again, as JSON, JSON Lines or CSV.") from error


def _chunks(stream: TextIO) -> Iterator[bytes]:
    return (chunk.encode() for chunk in iter(lambda: stream.read(CHUNK_CHARACTERS), ""))


def _events(stream: TextIO) -> Iterator[tuple[str, Any]]:
    """The parser's events, stopping at a value that is too long before it is held in memory."""
    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events, use_float=True, multiple_values=True)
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
    """The ijson prefix of the items of the list that holds the most text. Lists within its items are cells."""
    path: list[str] = []
    list_depth, prefix = 0, ""
    characters: Counter[str] = Counter()
    for event, value in _events(stream):
        if event == "string":
            characters[prefix] += len(value)
        elif event == "map_key":
            path[-1] = value
        elif event in ("start_map", "start_array"):
            path.append("item")
            if len(path) > limits.JSON_DEPTH:
                raise limits.too_deep()
            if event == "start_array" and not list_depth:
                list_depth, prefix = len(path), ".".join(path)
        elif event in ("end_map", "end_array"):
            if len(path) == list_depth:
                list_depth, prefix = 0, ""
            path.pop()
    return max(characters, key=lambda key: characters[key], default="item")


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
