"""Finding a vocabulary's terms, of one token or several, in passages."""

from typing import Any

import numpy as np
from scipy import sparse

from whystars.text.scan import Tokens

LONGEST_TERM = 3


def match_terms(tokens: Tokens, index: dict[str, int]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The longest known term at each place: its row in `index`, and its first and last token."""
    term = tokens.map(lambda name: index.get(name, -1), int)
    first = np.arange(len(term))
    last = first.copy()
    compounds = [name for name in index if "_" in name]
    openings = {name[:at] for name in compounds for at, letter in enumerate(name) if letter == "_"}
    sequels = {word for name in compounds for word in name.split("_")[1:]}
    follows = tokens.map(lambda name: name.partition("_")[0] in sequels)
    reached = 0
    for at in np.flatnonzero(tokens.map(openings.__contains__)[:-1] & follows[1:]).tolist():
        for stop in range(min(at + LONGEST_TERM, len(term)), at + 1, -1) if at >= reached else ():
            name = "_".join(tokens.names[code] for code in tokens.name[at:stop])
            if name in index and tokens.row[stop - 1] == tokens.row[at]:
                term[at], term[at + 1 : stop], last[at], reached = index[name], -1, stop - 1, stop
                break
    return term[term >= 0], first[term >= 0], last[term >= 0]


def count_terms(passages: Any, index: dict[str, int]) -> sparse.csr_array:
    """Passages × terms, from a column or a list of each passage's tokens."""
    tokens = Tokens.of_lists(passages)
    term, first, _ = match_terms(tokens, index)
    return sparse.csr_array((np.ones(len(term), np.float32), (tokens.row[first], term)), (tokens.rows, len(index)))
