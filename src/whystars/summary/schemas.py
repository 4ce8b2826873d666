"""The columns of the summary tables. docs/results.md explains each."""

import pyarrow as pa


def of_type(kind: pa.DataType, *names: str) -> list[tuple[str, pa.DataType]]:
    """Fields of one type, for a schema."""
    return [(name, kind) for name in names]


def estimates(*names: str) -> list[tuple[str, pa.DataType]]:
    """Fields for each name and for the two ends of its interval."""
    return of_type(pa.float64(), *(name + end for name in names for end in ("", "_low", "_high")))


_ASPECT, _GROUP = of_type(pa.string(), "aspect"), of_type(pa.string(), "group")
_WORDS = of_type(pa.list_(pa.string()), "words")
_PERIOD = [("period", pa.timestamp("us")), ("label", pa.string())]
_REVIEWS = of_type(pa.int64(), "reviews")
_SENTIMENTS = of_type(pa.int64(), "positive", "neutral", "negative")
_RANK = of_type(pa.int64(), "rank")
_SHARES = of_type(pa.int64(), "total") + _REVIEWS + _SENTIMENTS + estimates("share", "negative_share")
_MEASURE, _ISSUE = of_type(pa.string(), "measure"), of_type(pa.string(), "issue")
_SHIFT = (
    of_type(pa.float64(), "before", "after")
    + of_type(pa.int64(), "reviews_before", "reviews_after")
    + of_type(pa.float64(), "q_value")
    + of_type(pa.string(), "description")
    + of_type(pa.int64(), "cases_before", "cases_after")
)
GAP = (
    of_type(pa.int64(), "reviews", "total", "peer_reviews", "peer_total")
    + of_type(pa.float64(), "rate", "peer_rate")
    + estimates("gap")
)

SCHEMAS = {
    "aspects": pa.schema(_ASPECT + _WORDS + _REVIEWS + _SENTIMENTS + estimates("effect", "gain")),
    "subaspects": pa.schema(_ASPECT + of_type(pa.string(), "subaspect") + _WORDS + _REVIEWS + _SENTIMENTS),
    "aspect_words": pa.schema(
        _ASPECT + of_type(pa.string(), "sentiment", "word") + of_type(pa.float64(), "weight") + _REVIEWS
    ),
    "groups": pa.schema(
        _GROUP
        + _ASPECT
        + _REVIEWS
        + estimates("rating")
        + _RANK
        + _SENTIMENTS
        + [("standing", pa.string()), ("other_negative_rate", pa.float64()), ("stands_out", pa.bool_())]
    ),
    "group_totals": pa.schema(
        _GROUP
        + _REVIEWS
        + of_type(pa.int64(), "rated")
        + of_type(pa.float64(), "average")
        + estimates("rating")
        + _RANK
        + of_type(pa.timestamp("us"), "first_date", "last_date")
    ),
    "aspect_gaps": pa.schema(_ASPECT + GAP),
    "bursts": pa.schema(
        _GROUP
        + of_type(pa.timestamp("us"), "first_date", "last_date")
        + of_type(pa.int64(), "reviews", "top_ratings")
        + of_type(pa.float64(), "average", "average_without")
    ),
    "weights": pa.schema(of_type(pa.string(), "by", "segment") + _ASPECT + _REVIEWS + of_type(pa.float64(), "weight")),
    "periods": pa.schema(_PERIOD + _ASPECT + _SHARES + of_type(pa.float64(), "share_within", "negative_share_within")),
    "group_periods": pa.schema(_GROUP + _PERIOD + _ASPECT + _SHARES),
    "period_totals": pa.schema(
        _PERIOD + _REVIEWS + of_type(pa.int64(), "rated") + estimates("rating") + of_type(pa.float64(), "rating_within")
    ),
    "changes": pa.schema(
        _ASPECT
        + _GROUP
        + _PERIOD
        + _MEASURE
        + _SHIFT
        + _ISSUE
        + of_type(pa.list_(pa.string()), "issues")
        + of_type(pa.bool_(), "volume_jump")
        + of_type(pa.float64(), "volume_ratio")
        + of_type(pa.timestamp("us"), "until", "since", "end")
    ),
    "version_changes": pa.schema(
        of_type(pa.string(), "column", "value", "previous")
        + _MEASURE
        + _ASPECT
        + _ISSUE
        + _SHIFT
        + _GROUP
        + of_type(pa.list_(pa.string()), "values", "previous_values")
    ),
    "version_totals": pa.schema(
        of_type(pa.string(), "column", "value")
        + of_type(pa.int64(), "order", "reviews", "rated")
        + of_type(pa.float64(), "rating")
    ),
}
