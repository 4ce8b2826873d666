"""Groups that draw more complaints about an aspect than the others do."""

import numpy as np
import pandas as pd
from scipy.special import bdtrc

from whystars.summary.intervals import q_values

FALSE_DISCOVERY_RATE = 0.05
# With enough reviews anything differs.
SMALLEST_RATIO = 1.5


def find_standouts(groups: pd.DataFrame, totals: pd.DataFrame) -> pd.DataFrame:
    """Group, aspect, `negative` of its `total` reviews, and the share `elsewhere`; the largest excess first.

    Each count gets a binomial test against the aspect's rate in all groups, and all tests are one family.
    """
    sizes = totals.set_index("group").reviews
    table = groups[["group", "aspect", "negative"]].assign(total=sizes.loc[groups.group].to_numpy())
    complaints, everyone = table.groupby("aspect").negative.transform("sum"), sizes.sum()
    table["elsewhere"] = (complaints - table.negative) / (everyone - table.total)
    chance = bdtrc(table.negative - 1, table.total, complaints / max(everyone, 1)).to_numpy()
    # A group that never mentions an aspect has no row, but was tested all the same.
    untested = np.ones(len(sizes) * groups.aspect.nunique() - len(table))
    real = q_values(np.concatenate([chance, untested]))[: len(table)] <= FALSE_DISCOVERY_RATE
    expected = table.elsewhere * table.total
    table = table.assign(excess=table.negative - expected)[real & (table.negative >= SMALLEST_RATIO * expected)]
    return table.sort_values("excess", ascending=False, kind="stable")
