"""The reviews and their marks, as the JSON that the page's scripts read."""

import json
from collections.abc import Iterator
from typing import Any

import pandas as pd

from whystars.report.gathering import Evidence
from whystars.report.issue_list import tones_of
from whystars.report.links import key_of
from whystars.sentiment.verdicts import verdict_names
from whystars.summary.opinions import without_sides

_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def as_json(value: Any) -> str:
    """JSON that can stand inside a script element: no text in it can close that element."""
    return _ENCODER.encode(value).replace("<", "\\u003c")


def reviews_json(evidence: Evidence, issues: pd.DataFrame, room: int) -> str:
    """As many of the reviews, in their order, as fit in `room` bytes. `issues` is the table of that name.

    The object has `tags`, `columns` (the name of each column of versions, and its versions in order) and `reviews`.
    A review is its id, text, rating, day, group, marks, language, and its position in each column's versions or -1.
    Its marks are a start, an end and a position in `tags`, over and over.
    """
    held, kinds = evidence.held, issues.set_index("issue").kind
    marks = pd.concat(
        [_on_aspects(held.mentions), _on_issues(held.issue_passages, kinds), _remarked(held.remarks, kinds)]
    )
    described = marks.drop(columns=["review_id", "start", "end"])
    marks["tag"] = described.groupby(list(described), dropna=False, sort=False).ngroup()
    tags = [
        {field: key_of(value) for field, value in tag.items() if isinstance(value, str)}
        for tag in described.drop_duplicates().to_dict("records")
    ]
    columns = [[key_of(name), list(map(key_of, values.categories))] for name, values in evidence.versions.items()]
    opening = f'{{"tags":{as_json(tags)},"columns":{as_json(columns)},"reviews":['
    room -= len(opening.encode()) + len("]}")
    kept = []
    for review in map(as_json, _records(evidence, marks)):
        if (size := len(review.encode()) + 1) <= room:
            kept.append(review)
            room -= size
    return f"{opening}{','.join(kept)}]}}"


def _on_aspects(mentions: pd.DataFrame) -> pd.DataFrame:
    """`tone` is the passage's own sentiment. The two others are the review's, which the summary tables count."""
    marks = mentions.assign(tone=mentions.sentiment.mask(mentions.kind == "request", "request"))
    sided = without_sides(mentions)
    for name, by in (("verdict", ["review_id", "aspect"]), ("partSentiment", ["review_id", "aspect", "subaspect"])):
        marks = marks.join(verdict_names(sided, by).rename(name), on=by)
    marks = marks[["review_id", "start", "end", "tone", "aspect", "verdict", "subaspect", "partSentiment"]]
    return marks.rename(columns={"verdict": "sentiment", "subaspect": "part"})


def _on_issues(passages: pd.DataFrame, kinds: pd.Series) -> pd.DataFrame:
    """An issue that only the peers of a group in focus voice has no known kind, and is no problem here."""
    kind = kinds.reindex(passages.issue)
    tone = tones_of(kind).where(kind.notna(), "neutral").array
    return passages[["review_id", "start", "end", "issue", "subissue"]].assign(tone=tone)


def _remarked(remarks: pd.DataFrame, kinds: pd.Series) -> pd.DataFrame:
    """`other` is set for a remark that is in no issue of its own kind: to its aspect, or to nothing."""
    other = remarks.aspect.fillna("").where(remarks.kind != kinds.reindex(remarks.issue).array)
    return remarks[["review_id", "start", "end", "kind", "watch"]].assign(tone=tones_of(remarks.kind), other=other)


def _records(evidence: Evidence, marks: pd.DataFrame) -> Iterator[list]:
    triples = marks[["start", "end", "tag"]].to_numpy(int)
    places = marks.groupby(marks.review_id.to_numpy(object)).indices
    rows = evidence.held.rows
    table = rows[["review_id", "text", "rating"]].assign(
        day=rows.date.dt.strftime("%Y-%m-%d"),
        group=rows.group.astype(object).map(key_of, "ignore"),
        language=rows.language,
        **{f"version {at}": values.codes for at, values in enumerate(evidence.versions.values())},
    )
    for review_id, text, rating, day, group, *rest in table.astype(object).where(table.notna(), None).to_numpy():
        own = triples[places[review_id]].ravel().tolist() if review_id in places else []
        yield [key_of(review_id), text, rating, day, group, own, *rest]
