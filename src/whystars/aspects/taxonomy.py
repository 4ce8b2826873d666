"""WordNet's is-a hierarchy of nouns.

Its two files are made for random access, so only the lines that are asked for are parsed. NLTK's reader first
parses every word of every part of speech, which takes longer than all of discovery.
"""

from bisect import bisect_left
from functools import cache

from whystars.aspects.wordnet import download_nouns, read_nouns

# Rare senses relate anything to anything.
MAIN_SENSES = 3
PHYSICAL = "physical entity"


class Taxonomy:
    """Answers about words, given what `read_nouns` returns. With None it knows no word.

    A word is singular and in lower case, and `_` joins a phrase. A sense is the offset of its line.
    """

    def __init__(self, nouns: tuple[bytes, bytes] | None) -> None:
        index, self._senses = nouns or (b"", b"")
        self._index = index.splitlines()
        self._sense = cache(self._parse)
        self.senses = cache(self._look_up)
        self._ancestors = cache(self._climb)

    @classmethod
    def open(cls) -> "Taxonomy":
        """From this machine's copy of WordNet. If there is none, one is fetched."""
        return cls(read_nouns() or download_nouns())

    @classmethod
    def local(cls, is_wanted: bool = True) -> "Taxonomy":
        """From this machine's copy of WordNet, if it is wanted and there is one."""
        return cls(read_nouns() if is_wanted else None)

    def __bool__(self) -> bool:
        return bool(self._index)

    def is_kind_of(self, word: str, general: str) -> bool:
        """Among physical things only: WordNet also has it that a drink is a quantity, and a price a quality."""
        above = set(filter(self._is_physical, self.senses(general)[:MAIN_SENSES]))
        below = self.senses(word) or self.senses(word.rpartition("_")[2])
        return any(above & self._ancestors(sense) for sense in below[:MAIN_SENSES])

    def is_ever_below(self, word: str, general: str) -> bool:
        """In any sense of either, however rare or abstract."""
        return any(not self._ancestors(sense).isdisjoint(self.senses(general)) for sense in self.senses(word))

    def path(self, word: str, neighbours: list[str]) -> list[str]:
        """From the most general term down to the word, in the sense that is nearest to its neighbours."""

        def likeness(sense: int, other: int) -> float:
            one, two = self._ancestors(sense) | {sense}, self._ancestors(other) | {other}
            return len(one & two) / len(one | two)

        def nearness(sense: int) -> float:
            others = (self.senses(neighbour)[:MAIN_SENSES] for neighbour in neighbours)
            return sum(max((likeness(sense, other) for other in senses), default=0) for senses in others)

        steps = sorted(self.senses(word), key=lambda sense: -nearness(sense))[:1]
        while steps and (parents := self._sense(steps[0])[1]):
            steps.insert(0, min(parents, key=lambda parent: len(self._ancestors(parent))))
        return [self._sense(step)[0] for step in steps]

    def _look_up(self, word: str) -> list[int]:
        """The word's senses, commonest first. A proper name has no parent, and is left out."""
        key = f"{word} n ".encode()
        at = bisect_left(self._index, key)
        if at == len(self._index) or not self._index[at].startswith(key):
            return []
        fields = self._index[at].split()
        return [sense for sense in map(int, fields[-int(fields[2]) :]) if self._sense(sense)[1]]

    def _parse(self, sense: int) -> tuple[str, list[int]]:
        """Its first name, and the senses that it is a kind of."""
        line = self._senses[sense : self._senses.find(b"|", sense)].decode(errors="replace").split()
        if len(line) < 5 or line[0] != f"{sense:08}":  # An unpacked copy may have been cut off.
            return "", []
        return line[4].replace("_", " "), [int(line[at + 1]) for at, field in enumerate(line[:-1]) if field == "@"]

    def _climb(self, sense: int) -> frozenset[int]:
        parents = self._sense(sense)[1]
        return frozenset(parents).union(*map(self._ancestors, parents))

    def _is_physical(self, sense: int) -> bool:
        return any(self._sense(ancestor)[0] == PHYSICAL for ancestor in self._ancestors(sense))
