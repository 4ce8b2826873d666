"""Groups that draw more complaints about an aspect than the others do."""

import pandas as pd

from whystars.report.fix_first import excess


def find_standouts(groups: pd.DataFrame, totals: pd.DataFrame) -> pd.DataFrame:
    """Group, aspect, `negative` of its `total` reviews, and the share `elsewhere`; the largest excess first.

    `groups` and `totals` are the tables groups and group_totals.
    """
    sizes = totals.set_index("group").reviews
    table = groups[["group", "aspect", "negative"]].assign(total=sizes.loc[groups.group].to_numpy())
    complaints, everyone = table.groupby("aspect").negative.transform("sum"), sizes.sum()
    table["elsewhere"] = (complaints - table.negative) / (everyone - table.total)
    table["excess"] = excess(table.negative, table.total, complaints, everyone, len(sizes))
    return table[table.excess > 0].sort_values("excess", ascending=False, kind="stable")
