"""Which model scores the reviews, by its figure on held-out labels."""

from collections.abc import Mapping

# A 95% interval is about this many standard errors wide.
INTERVAL_IN_ERRORS = 3.92
# On fewer held-out reviews, the winner would be chosen by luck.
FEWEST_TO_CHOOSE = 20


def choose_method(figures: Mapping[str, Mapping[str, float]], favourite: str = "bert-pair") -> str:
    """Take each method's `value`, `low` and `high`, and return the name of the one to use.

    A few hundred held-out reviews are too noisy to show a gain of two points, so a rival must beat the `favourite`
    by one standard error.
    """
    best = max(figures, key=lambda name: figures[name]["value"])
    expected = figures[favourite]
    lead = figures[best]["value"] - expected["value"]
    return best if lead > (expected["high"] - expected["low"]) / INTERVAL_IN_ERRORS else favourite
