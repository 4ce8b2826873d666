"""Finding text that is pasted into many reviews, such as a disclaimer or a signature."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby

import numpy as np

from whystars.text.passages import Passage
from whystars.text.tokenizer import wording

FEWEST_REVIEWS, SMALLEST_SHARE = 10, 0.01
FEWEST_WORDS = 5
# Pasted text keeps its place, counted from the start or from the end, in this share of the reviews that have it.
SAME_PLACE = 0.9


def find_boilerplate(
    texts: Sequence[str], split: Sequence[list[Passage]], is_opinion: Callable[[list[str]], np.ndarray]
) -> dict[str, tuple[int, list[str]]]:
    """Map each pasted sentence to the number of reviews that have it and the wording of its passages.

    An opinion that many people word alike also recurs, so a sentence that voices one is kept.
    """
    places: defaultdict[str, Counter[int]] = defaultdict(Counter)
    first_seen: dict[str, tuple[str, list[str]]] = {}
    for text, passages in zip(texts, split, strict=True):
        sentences = [list(clauses) for _, clauses in groupby(passages, lambda passage: passage.sentence)]
        for place, clauses in enumerate(sentences):
            if sum(len(clause.words) for clause in clauses) >= FEWEST_WORDS:
                wordings = [wording(clause) for clause in clauses]
                key = " ".join(wordings)
                places[key].update((place, place - len(sentences)))
                first_seen.setdefault(key, (text[clauses[0].start : clauses[-1].end], wordings))

    needed = max(FEWEST_REVIEWS, SMALLEST_SHARE * len(texts))
    candidates = {
        first_seen[key][0]: (count, first_seen[key][1])
        for key, seen in places.items()
        if (count := seen.total() // 2) >= needed and max(seen.values()) >= SAME_PLACE * count
    }
    opinions = is_opinion(list(candidates)) if candidates else []
    return {text: found for (text, found), opinion in zip(candidates.items(), opinions, strict=True) if not opinion}
