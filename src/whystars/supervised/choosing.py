"""Which model scores the reviews, by its figure on held-out labels."""

from collections.abc import Mapping

from whystars.supervised.settings import LABEL_FREE

# A 95% interval is about this many standard errors wide.
INTERVAL_IN_ERRORS = 3.92


def choose_method(figures: Mapping[str, Mapping[str, float]]) -> str:
    """Take each method's `value`, `low` and `high`, and return the name of the one to use.

    BERT-pair corrects the label-free answers by the labels, and seldom does harm. A few hundred held-out reviews are
    too noisy to show that, so the label-free model must beat it by one standard error.
    """
    best = max(figures, key=lambda name: (figures[name]["value"], name == LABEL_FREE))
    if best != LABEL_FREE or "bert-pair" not in figures:
        return best
    trained = figures["bert-pair"]
    shortfall = figures[best]["value"] - trained["value"]
    return "bert-pair" if shortfall < (trained["high"] - trained["low"]) / INTERVAL_IN_ERRORS else best
