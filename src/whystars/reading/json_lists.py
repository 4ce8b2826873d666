"""Where the reviews lie in JSON values. Lists of one shape make one table, with the keys that lead to them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import Any

from whystars.core.errors import InputError
from whystars.languages import english_files as english
from whystars.reading import cells, limits, names
from whystars.reading.json_records import Record, flatten, has_text_key

# So many of a list's items show its shape.
SHAPE_ITEMS = 50
# A list of another shape is passed over if it has less than this share of the reviews' words.
RIVAL_SHARE = 0.25


@dataclass
class ItemList:
    """The `items` of a list, or of an object that has them by `keys`. `around` holds the fields on the `path` to it."""

    path: tuple[str, ...]
    items: Sequence[Any]
    keys: Sequence[str] = ()
    around: Record = field(default_factory=dict)

    @cached_property
    def shape(self) -> set[str]:
        """The fields of its first items."""
        return {key for item in self.items[:SHAPE_ITEMS] for key in _fields_of(item)}

    @cached_property
    def words(self) -> float:
        """About how much prose it holds."""
        first = self.items[:SHAPE_ITEMS]
        return _words(first) * len(self.items) / max(len(first), 1)


def is_alike(one: set[str], other: set[str]) -> bool:
    """Whether two sets of fields are those of one kind of item."""
    return 2 * len(one & other) > min(len(one), len(other))


def document_records(document: Any) -> Iterator[Record]:
    """The rows of a whole document."""
    if (rows := _rows_of_columns(document)) is not None:
        yield from map(flatten, rows)
    elif lists := list(_lists_in(document, (), {})):
        yield from _joined(_likeliest(lists))
    elif isinstance(document, dict):
        yield flatten(document)


def item_records(items: Sequence[Any]) -> Iterator[Record]:
    """The rows of a list's items. Each is a review, unless they are places or pages that hold lists of reviews."""
    return _joined(_likeliest(_innermost(ItemList((), items))))


def _rows_of_columns(document: Any) -> Iterator[dict[str, Any]] | None:
    """The rows of a table that is saved column by column, or as pandas' `split`."""
    values = list(document.values()) if isinstance(document, dict) else []
    if values and all(isinstance(value, list) for value in values):
        if {"columns", "data"} <= document.keys() and all(isinstance(row, list) for row in document["data"]):
            return (dict(zip(map(str, document["columns"]), row, strict=False)) for row in document["data"])
        if all(map(_is_column, values)) and not _are_lists_of_texts(document):
            return (dict(zip(document, row, strict=True)) for row in zip_longest(*values))
    if values and all(isinstance(value, dict) for value in values):
        is_indexed = all(key.isdigit() for key in values[0]) or any(map(names.is_usual_text, document))
        if (
            is_indexed
            and values[0]
            and _is_column(list(values[0].values()))
            and is_alike(*map(set, (values[0], values[-1])))
        ):
            rows = dict.fromkeys(key for column in values for key in column)
            return ({name: column.get(row) for name, column in document.items()} for row in rows)
    return None


def _is_column(values: list[Any]) -> bool:
    return not any(isinstance(value, dict | list) for value in values[:SHAPE_ITEMS])


def _are_lists_of_texts(document: dict[str, list[Any]]) -> bool:
    """`{"North": [...], "South": [...]}` holds each shop's reviews, which are no answers of one person."""
    is_named = any(names.is_usual_text(key) or names.is_question(key) for key in document)
    return not is_named and all(_words(texts) >= len(texts) for texts in document.values())


def _lists_in(value: Any, path: tuple[str, ...], around: Record) -> Iterator[ItemList]:
    if len(path) > limits.JSON_DEPTH:
        raise limits.too_deep()
    if isinstance(value, list):
        if value:
            yield from _innermost(ItemList(path, value, (), around))
    elif isinstance(value, dict) and not has_text_key(value):
        if _is_keyed(value):
            yield from _innermost(ItemList(path, list(value.values()), list(value), around))
            return
        own = {
            names.PARENT + key: cells.cell_text(cell)
            for key, cell in value.items()
            if not isinstance(cell, dict | list)
        }
        for key, child in value.items():
            if isinstance(child, dict | list):
                yield from _lists_in(child, (*path, key), around | own if path else around)
    elif isinstance(value, dict) and path:
        # A place may have a text of its own beside its reviews.
        for key in filter(_says_reviews, value):
            yield from _lists_in(value[key], (*path, key), around)


def _is_keyed(value: dict[str, Any]) -> bool:
    """Whether an object's keys are data, such as ids, and its values all items of one kind."""
    items = list(value.values())
    if not items or not all(isinstance(item, dict) for item in items):
        return False
    if len(items) == 1:
        return has_text_key(items[0]) and not names.is_usual_text(next(iter(value)))
    return all(is_alike(set(items[0]), set(item)) for item in items[1:SHAPE_ITEMS]) or has_text_key(items[0])


def _innermost(outer: ItemList) -> list[ItemList]:
    """The list itself, or else the lists within its items, if those hold the reviews."""
    first = ItemList(outer.path, outer.items[:SHAPE_ITEMS], outer.keys[:SHAPE_ITEMS])
    is_mostly_within = 2 * sum(inner.words for inner in _within(first)) > first.words
    return _within(outer) if is_mostly_within or any(map(_is_place, first.items)) else [outer]


def _is_place(item: Any) -> bool:
    """Whether an item has no text of its own, and a list of reviews, even an empty one."""
    if not isinstance(item, dict) or has_text_key(item):
        return False
    lists = [value for key, value in item.items() if isinstance(value, list) and _says_reviews(key)]
    return any(all(isinstance(review, dict) for review in reviews[:1]) for reviews in lists)


def _within(outer: ItemList) -> list[ItemList]:
    return [
        inner
        for key, item in zip_longest(outer.keys, outer.items, fillvalue="")
        for inner in _lists_in(item, (*outer.path, key), outer.around)
        if _could_be_reviews(inner, item)
    ]


def _could_be_reviews(inner: ItemList, item: Any) -> bool:
    """A review's own replies, comments and answers are not."""
    key = inner.path[-1]
    if _says_reviews(key):
        return True
    if names.words_of(key) & (english.REPLY_WORDS | {"replies"}) or key.lower() in english.ANSWER_LISTS:
        return False
    is_rated = isinstance(item, dict) and any(names.words_of(name) & english.RATING_WORDS for name in item)
    if is_rated and "comment" in names.words_of(key):
        return False
    first = inner.items[:SHAPE_ITEMS]
    return any(map(has_text_key, first)) if inner.keys else any(isinstance(item, dict) for item in first)


def _says_reviews(key: str) -> bool:
    return names.spoken(key).endswith(english.REVIEW_LISTS)


def _likeliest(lists: list[ItemList]) -> list[ItemList]:
    """The lists of the shape that has most prose."""
    if len(lists) < 2:
        return lists
    kinds: list[list[ItemList]] = []
    for found in sorted(lists, key=lambda found: -len(found.shape)):
        kind = next((kind for kind in kinds if is_alike(kind[0].shape, found.shape)), None)
        if kind is None:
            limits.check_width(len(kinds))
            kinds.append(kind := [])
        kind.append(found)
    words = Counter({number: sum(found.words for found in kind) for number, kind in enumerate(kinds)})
    (best, most), *others = words.most_common()
    if rivals := [number for number, count in others if count > RIVAL_SHARE * most]:
        paths = ", ".join(".".join(filter(None, kinds[number][0].path)) for number in [best, *rivals][:5])
        raise InputError(f"It holds several lists of text with different fields: {paths}. Export the reviews alone.")
    chosen = set(map(id, kinds[best]))
    return [found for found in lists if id(found) in chosen]


def _joined(lists: list[ItemList]) -> Iterator[Record]:
    steps = zip_longest(*(found.path for found in lists))
    varying = [depth for depth, keys in enumerate(steps) if len(set(keys)) > 1]
    headers = [names.LIST_KEY + (f" {number}" if number > 1 else "") for number in range(1, len(varying) + 1)]
    key_header = _key_header([key for found in lists for key in found.keys])
    for found in lists:
        shared: Record = {
            header: found.path[depth] for header, depth in zip(headers, varying, strict=True) if depth < len(found.path)
        }
        if len(lists) > 1 or "" in found.path:
            shared |= found.around
        for key, item in zip_longest(found.keys, found.items):
            yield flatten(item) | shared | ({key_header: key} if key_header else {})


def _key_header(keys: list[str]) -> str | None:
    """Keys identify their records, unless they repeat or only count the rows."""
    if all(key.isdigit() and len(key) < 10 and int(key) <= 10 * len(keys) for key in keys):
        return None
    return names.RECORD_KEY if len(set(keys)) == len(keys) else "key"


def _fields_of(item: Any) -> list[str]:
    return list(item) if isinstance(item, dict) else [f"({type(item).__name__})"]


def _words(value: Any, depth: int = 0) -> int:
    if isinstance(value, str):
        return value.count(" ") + (not value.isascii()) * len(value) // 4
    if depth > limits.JSON_DEPTH:
        raise limits.too_deep()
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return sum(_words(child, depth + 1) for child in children)
