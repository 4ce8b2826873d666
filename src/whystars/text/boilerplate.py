"""Finding text that is pasted into many reviews, such as a disclaimer or a signature."""

from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from whystars.text.passages import Passages
from whystars.text.settings import TokenizeSettings


def find_boilerplate(
    split: Passages, is_opinion: Callable[[list[str]], np.ndarray]
) -> dict[str, tuple[int, list[str]]]:
    """Map each pasted sentence to the number of reviews that have it and the wording of its passages.

    An opinion that many people word alike also recurs, so a sentence that voices one is kept.
    """
    wordings, edges = split.wordings(), np.flatnonzero(np.diff(split.sentence, prepend=-1, append=-1))
    reviews = split.review[edges[:-1]]
    from_start, from_end = (
        np.arange(len(reviews)) - np.searchsorted(reviews, reviews, side) for side in ("left", "right")
    )
    places: defaultdict[str, Counter[int]] = defaultdict(Counter)
    first_seen: dict[str, tuple[int, int]] = {}
    for number, (first, stop) in enumerate(pairwise(edges.tolist())):
        if (key := " ".join(wordings[first:stop])).count(" ") + 1 >= TokenizeSettings.pasted_words:
            places[key].update((from_start[number], from_end[number]))
            first_seen.setdefault(key, (first, stop))

    needed, candidates = max(TokenizeSettings.pasted_reviews, TokenizeSettings.pasted_share * len(split.texts)), {}
    for key, seen in places.items():
        if (count := seen.total() // 2) >= needed and max(seen.values()) >= TokenizeSettings.same_place * count:
            first, stop = first_seen[key]
            text = split.texts[split.review[first]][split.start[first] : split.end[stop - 1]]
            candidates[text] = count, wordings[first:stop]
    opinions = is_opinion(list(candidates)) if candidates else np.zeros(0, bool)
    return {text: found for (text, found), opinion in zip(candidates.items(), opinions, strict=True) if not opinion}
