"""The changes as the page tells them, each with the filters that open the reviews on its two sides."""

from collections.abc import Mapping

import pandas as pd

from whystars.report.fix_first import Row

MOST_CHANGES = 100
DAY = pd.Timedelta(days=1)


def list_changes(tables: Mapping[str, pd.DataFrame], tones: pd.Series) -> list[Row]:
    """The latest rows of `changes`, and then of `version_changes`. `tones` has each issue's.

    A row gains a `key`, its `tone`, the issues that it is `about`, the `filters` of the reviews that it counts, and
    the further filters of the stretch `earlier` and of the stretch `later`.
    """
    dated, of_versions = (tables[name].head(MOST_CHANGES).to_dict("records") for name in ("changes", "version_changes"))
    for row in dated:
        row["earlier"] = {"since": row["since"], "until": row["period"] - DAY}
        row["later"] = {"since": row["period"], "until": row["end"] - DAY}
    for row in of_versions:
        for side, values in (("earlier", row["previous_values"]), ("later", row["values"])):
            row[side] = {"column": row["column"], "first": values[0], "last": values[-1]}
    return [row | _described(row, tones) | {"key": key} for key, row in enumerate([*dated, *of_versions])]


def _described(change: Row, tones: pd.Series) -> Row:
    measure, issue, aspect = change["measure"], change["issue"], change["aspect"]
    filters, rise = {
        "rating": ({}, "positive"),
        "share": ({"aspect": aspect}, "neutral"),
        "negative_share": ({"aspect": aspect, "sentiment": "negative"}, "negative"),
        "issue_rate": ({"issue": issue}, tones.get(issue, "negative")),
    }[measure]
    fall = {"positive": "negative", "negative": "positive"}.get(rise, rise)
    others = [name for name in change.get("issues", ()) if name != issue]
    return {
        "filters": filters | {"group": change["group"]},
        "tone": rise if change["after"] > change["before"] else fall,
        "issues": others,
        "about": [issue, *others],
    }
