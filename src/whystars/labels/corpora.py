"""The files of SemEval (XML) and SentiHood (JSON), as one row per opinion."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd

from whystars.core.errors import InputError

COLUMNS = ["review_id", "text", "aspect", "sentiment", "start", "end"]


def read_semeval(path: Path) -> pd.DataFrame:
    """The categories of 2014, or the opinions of 2015 and 2016. A sentence with none has a row with no aspect."""
    try:
        sentences = list(ElementTree.parse(path).iter("sentence"))
    except ElementTree.ParseError as error:
        raise InputError(f"{path} is not valid XML: {error}.") from error
    rows = []
    for number, sentence in enumerate(sentences):
        own = (sentence.get("id") or str(number), sentence.findtext("text") or "")
        opinions = [
            (found.attrib["category"], found.get("polarity", "").lower(), *_target(found))
            for found in sentence.iterfind(".//*[@category]")
        ]
        rows += [(*own, *opinion) for opinion in opinions or [("", "", None, None)]]
    return _table(rows, path, "<sentence>")


def _target(opinion: ElementTree.Element) -> tuple[int, int] | tuple[None, None]:
    start, end = opinion.get("from", ""), opinion.get("to", "")
    implicit = opinion.get("target", "NULL") == "NULL" or not (start.isdecimal() and end.isdecimal())
    return (None, None) if implicit else (int(start), int(end))


def read_sentihood(path: Path) -> pd.DataFrame:
    """An opinion's span is the first place of its target, such as LOCATION1."""
    rows = []
    try:
        for record in json.loads(path.read_bytes()):
            text, opinions = record["text"], []
            for opinion in record["opinions"]:
                start = text.find(target := opinion["target_entity"])
                span = (start, start + len(target)) if start >= 0 else (None, None)
                opinions.append((opinion["aspect"], opinion["sentiment"].lower(), *span))
            rows += [(str(record["id"]), text, *opinion) for opinion in opinions or [("", "", None, None)]]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(
            f"{path} is not in SentiHood's form: a list of records with id, text and opinions ({error!r})."
        ) from error
    return _table(rows, path, "record")


def _table(rows: list[tuple], path: Path, unit: str) -> pd.DataFrame:
    if not rows:
        raise InputError(f"{path} holds no {unit}.")
    return pd.DataFrame(rows, columns=COLUMNS).astype({"start": "Int64", "end": "Int64"})
