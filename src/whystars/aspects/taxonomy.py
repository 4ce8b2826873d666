"""WordNet's is-a hierarchy of nouns."""

import contextlib
import io
import socket
from functools import cache
from typing import Any

# Rare senses relate anything to anything.
MAIN_SENSES = 3
# WordNet files one worker under persons and several under groups, so neither is a kind of the other.
STAFF = frozenset({"worker.n.01", "force.n.04", "team.n.01", "gang.n.03"})
DOWNLOAD_SECONDS = 20


class Taxonomy:
    """Answers about words, given NLTK's WordNet reader or None, which knows no word."""

    def __init__(self, wordnet: Any) -> None:
        self.wordnet = wordnet
        self.senses = cache(self._senses)
        self._ancestors = cache(lambda sense: frozenset(sense.closure(lambda s: s.hypernyms())))

    @classmethod
    def open(cls) -> "Taxonomy":
        """Use NLTK's copy of WordNet, downloading it if there is none."""
        import nltk
        from nltk.corpus import wordnet

        if not _loads(wordnet):
            socket.setdefaulttimeout(DOWNLOAD_SECONDS)
            with contextlib.redirect_stderr(io.StringIO()):
                nltk.download("wordnet", quiet=True)
            socket.setdefaulttimeout(None)
        return cls(wordnet if _loads(wordnet) else None)

    def _senses(self, word: str) -> list[Any]:
        if self.wordnet is None:
            return []
        senses = self.wordnet.synsets(word, "n") or self.wordnet.synsets(word.rpartition("_")[2], "n")
        return [sense for sense in senses if not sense.instance_hypernyms()]

    def is_kind_of(self, word: str, general: str, rare_senses: bool = False) -> bool:
        """Among physical things only: WordNet also has it that a drink is a quantity, and a price a quality."""
        above = [] if "_" in general else filter(self._is_physical, self.senses(general)[:MAIN_SENSES])
        below = self.senses(word)[: None if rare_senses else MAIN_SENSES]
        return not set(above).isdisjoint(ancestor for sense in below for ancestor in self._ancestors(sense))

    def is_staff(self, word: str) -> bool:
        """Whether the word's main sense is somebody at work, or a body of them."""
        return any(
            above.name() in STAFF for sense in self.senses(word)[:1] for above in (sense, *self._ancestors(sense))
        )

    def _is_physical(self, sense: Any) -> bool:
        return any(ancestor.name() == "physical_entity.n.01" for ancestor in self._ancestors(sense))

    def path(self, word: str, neighbours: list[str]) -> list[str]:
        """From the most general term down to the word, in the sense that is nearest to its neighbours."""

        def nearness(sense: Any) -> float:
            return sum(
                max(map(sense.wup_similarity, self.senses(other)[:MAIN_SENSES]), default=0) for other in neighbours
            )

        senses = self.wordnet.synsets(word, "n") if self.wordnet else []
        if not senses:
            return []
        steps = min(max(senses, key=nearness).hypernym_paths(), key=lambda path: (len(path), path))
        return [step.lemma_names()[0].replace("_", " ") for step in steps]


def _loads(wordnet: Any) -> bool:
    try:
        wordnet.ensure_loaded()
    except LookupError:
        return False
    return True
