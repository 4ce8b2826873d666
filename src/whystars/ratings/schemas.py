"""The columns of the summary tables. docs/ratings.md explains each."""

import pyarrow as pa


def _of(kind: pa.DataType, *names: str) -> list[tuple[str, pa.DataType]]:
    return [(name, kind) for name in names]


def _estimates(*names: str) -> list[tuple[str, pa.DataType]]:
    return _of(pa.float64(), *(name + end for name in names for end in ("", "_low", "_high")))


_ASPECT, _GROUP = _of(pa.string(), "aspect"), _of(pa.string(), "group")
_WORDS = _of(pa.list_(pa.string()), "words")
_PERIOD = [("period", pa.timestamp("us")), ("label", pa.string())]
_REVIEWS = _of(pa.int64(), "reviews")
_SENTIMENTS = _of(pa.int64(), "positive", "neutral", "negative")
_RANK = _of(pa.int64(), "rank")
_SHARES = _of(pa.int64(), "total") + _REVIEWS + _SENTIMENTS + _estimates("share", "negative_share")

SCHEMAS = {
    "aspects": pa.schema(_ASPECT + _WORDS + _REVIEWS + _SENTIMENTS + _estimates("effect", "gain")),
    "subaspects": pa.schema(_ASPECT + _of(pa.string(), "subaspect") + _WORDS + _REVIEWS + _SENTIMENTS),
    "aspect_words": pa.schema(_ASPECT + _of(pa.string(), "sentiment", "word") + _of(pa.float64(), "weight") + _REVIEWS),
    "groups": pa.schema(_GROUP + _ASPECT + _REVIEWS + _estimates("rating") + _RANK + _SENTIMENTS),
    "group_totals": pa.schema(
        _GROUP
        + _REVIEWS
        + _of(pa.int64(), "rated")
        + _of(pa.float64(), "average")
        + _estimates("rating")
        + _RANK
        + _of(pa.timestamp("us"), "first_date", "last_date")
    ),
    "weights": pa.schema(_of(pa.string(), "by", "segment") + _ASPECT + _REVIEWS + _of(pa.float64(), "weight")),
    "periods": pa.schema(_PERIOD + _ASPECT + _SHARES + _of(pa.float64(), "share_within", "negative_share_within")),
    "group_periods": pa.schema(_GROUP + _PERIOD + _ASPECT + _SHARES),
    "period_totals": pa.schema(
        _PERIOD + _REVIEWS + _of(pa.int64(), "rated") + _estimates("rating") + _of(pa.float64(), "rating_within")
    ),
    "changes": pa.schema(
        _ASPECT
        + _GROUP
        + _PERIOD
        + _of(pa.string(), "measure")
        + _of(pa.float64(), "before", "after")
        + _of(pa.int64(), "reviews_before", "reviews_after")
        + _of(pa.float64(), "q_value")
        + _of(pa.string(), "description")
    ),
}
