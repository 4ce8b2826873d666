"""One JSON object as a row: nested fields become columns such as `style.size`."""

from collections.abc import Iterator
from typing import Any

from whystars.languages import english_files as english
from whystars.reading import cells, limits, names

Record = dict[str, str | None]


def flatten(item: Any) -> Record:
    """Take an object, a list of cells or a bare text, and return its cells by column."""
    if isinstance(item, list):
        item = {f"column {number}": value for number, value in enumerate(item, 1)}
    return dict(_fields(item if isinstance(item, dict) else {"text": item}, "", 1))


def _fields(item: dict[str, Any], prefix: str, depth: int) -> Iterator[tuple[str, str | None]]:
    if depth > limits.JSON_DEPTH:
        raise limits.too_deep()
    for key, value in item.items():
        if isinstance(value, list):
            value = _unlisted(key, value)
        if isinstance(value, dict):
            yield from _fields(value, f"{prefix}{key}.", depth + 1)
        else:
            yield prefix + key, cells.cell_text(value)


def _unlisted(key: str, items: list[Any]) -> Any:
    """Pros and cons may come as lists of lines, and a form's answers as a list of questions. Other lists stay."""
    if key.lower() in english.SIDE_WORDS and all(isinstance(item, str) for item in items):
        return "\n".join(items)
    if key.lower() in english.ANSWER_LISTS and items:
        pairs = [_question_and_answer(item) for item in items]
        if len(answers := dict(filter(None, pairs))) == len(items):
            return answers
    return items


def _question_and_answer(item: Any) -> tuple[str, Any] | None:
    if not isinstance(item, dict):
        return None
    flat = flatten(item)
    question = next((flat[key] for key in english.QUESTION_KEYS if flat.get(key)), None)
    answer = next((flat[key] for key in english.ANSWER_KEYS if key in flat), None)
    return (question, answer) if question else None


def has_text_key(item: Any) -> bool:
    """Whether an object has a review's text under a usual name, such as `comment` or `content.label`."""

    def is_text(value: Any) -> bool:
        return isinstance(value, str) or (isinstance(value, dict) and any(isinstance(v, str) for v in value.values()))

    return isinstance(item, dict) and any(names.is_usual_text(key) and is_text(value) for key, value in item.items())
