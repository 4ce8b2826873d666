"""A passage's profile: its meaning by the encoder, and its words. Issues are directions among profiles.

The encoder's vectors go mostly by the thing spoken of, so that `cold rice` lies nearer to `oily rice` than to
`cold soup`. Whitening damps the things that the reviews keep naming, and the words keep the fault in view.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from whystars.core.escalation import text_keys
from whystars.core.linear import fit_ridge
from whystars.core.vectors import unit
from whystars.issues.settings import TUNING
from whystars.languages.language import Language
from whystars.text.scan import NEGATED, sentiment_words

# Words are hashed into this many columns, and pairs of words into as many more. So a user's example may hold any word.
COLUMNS = 2**19
_MIXER = 1_000_003


@dataclass(frozen=True)
class Profiles:
    """One row for each text or prototype. `meanings` and `words` are each of about unit length."""

    meanings: np.ndarray
    words: sparse.csr_array

    @classmethod
    def stack(cls, parts: Sequence["Profiles"]) -> "Profiles":
        """The rows of at least one part, in order."""
        words = sparse.vstack([part.words for part in parts], "csr")
        return cls(np.vstack([part.meanings for part in parts]), sparse.csr_array(words))

    def __len__(self) -> int:
        return len(self.meanings)

    def __getitem__(self, rows: np.ndarray) -> "Profiles":
        return Profiles(self.meanings[rows], self.words[rows])

    def likeness(self, others: "Profiles") -> np.ndarray:
        """These rows × the others: a blend of the two cosines, which is 1 for equal texts."""
        blend = self.meanings @ ((1 - TUNING.word_share) * others.meanings.T)
        blend += (self.words @ others._by_word).toarray()
        return blend

    @cached_property
    def _by_word(self) -> sparse.csr_array:
        """Turning a million columns into rows is slow, and prototypes are compared many times."""
        return (TUNING.word_share * self.words.T).tocsr()

    def centres(self, groups: Sequence[np.ndarray]) -> "Profiles":
        """The mean direction of each group of rows."""
        members = _members(groups, len(self))
        return Profiles(unit(members @ self.meanings), unit_rows(members @ self.words))

    def blend(self, others: "Profiles", weight: float) -> "Profiles":
        """Each row plus `weight` times the same row of the others, at unit length."""
        return Profiles(unit(self.meanings + weight * others.meanings), unit_rows(self.words + weight * others.words))

    def scaled(self, factor: float) -> "Profiles":
        """Profiles whose likeness to any other is `factor` times that of these."""
        return Profiles(factor * self.meanings, factor * self.words)

    def contrasted(self, others: "Profiles") -> "Profiles":
        """These prototypes, less some of what the `others` that are nearest to each have too.

        Praise of the service is near `slow service`. Taking it off leaves `slow`, and leaves little of a mere topic.
        """
        count = TUNING.contrast_neighbours
        if len(others) <= count:
            return self
        neighbours = np.argpartition(-self.likeness(others), count, axis=1)[:, :count]
        shares = _members(list(neighbours), len(others)) * np.float32(TUNING.contrast / count)
        words = (self.words - shares @ others.words).maximum(0)
        return Profiles(self.meanings - shares @ others.meanings, words)

    def arrays(self, name: str) -> dict[str, np.ndarray]:
        """What `from_arrays` restores, under keys that start with `name`."""
        parts = {"meanings": self.meanings, "weights": self.words.data}
        parts |= {"columns": self.words.indices, "edges": self.words.indptr}
        return {f"{name}.{part}": array for part, array in parts.items()}

    @classmethod
    def from_arrays(cls, arrays: dict[str, np.ndarray], name: str) -> "Profiles":
        """The profiles that `arrays` gave under this name."""
        meanings, *words = (arrays[f"{name}.{part}"] for part in ("meanings", "weights", "columns", "edges"))
        return cls(meanings, sparse.csr_array(tuple(words), (len(meanings), 2 * COLUMNS)))


@dataclass(frozen=True)
class Profiler:
    """Makes profiles, from the encoder's vectors or, hundreds of times faster, from the words alone.

    `columns` are those seen in learning, with their `weights`. `projection` whitens the encoder's vectors.
    The student gives each of `known_words` a row of `word_meanings`; a text's meaning is guessed as their sum.
    """

    columns: np.ndarray
    weights: np.ndarray
    projection: np.ndarray
    known_words: np.ndarray
    word_meanings: np.ndarray

    @classmethod
    def learn(cls, counts: sparse.csr_array, vectors: np.ndarray, floor: float = TUNING.whitening_floor) -> "Profiler":
        """From the `count_words` of passages, and the vectors of some of them. It has no student yet."""
        uses = np.bincount(counts.indices, minlength=2 * COLUMNS)
        columns = np.flatnonzero(uses > 1)
        weights = np.log1p(counts.shape[0] / uses[columns])
        weights *= np.where(columns < COLUMNS, 1, TUNING.pair_weight)

        spreads, axes = np.linalg.eigh(vectors.T.astype(float) @ vectors)
        projection = axes / np.sqrt(spreads + floor * spreads.mean())
        projection = projection[:, ::-1][:, : TUNING.dimensions].astype(np.float32)
        no_meanings = np.zeros((0, projection.shape[1]), np.float32)
        return cls(columns, weights.astype(np.float32), projection, np.zeros(0, int), no_meanings)

    def taught(self, counts: sparse.csr_array, vectors: np.ndarray) -> "Profiler":
        """With a student that has learned these passages' vectors from their words, by ridge regression."""
        known = np.unique(counts.indices[counts.indices < COLUMNS])
        word_meanings = fit_ridge(
            unit_rows(counts[:, known]), self.project(vectors), TUNING.student_penalty, TUNING.student_steps
        )
        return replace(self, known_words=known, word_meanings=word_meanings)

    def project(self, vectors: np.ndarray) -> np.ndarray:
        """The meanings of the encoder's vectors."""
        return unit(vectors @ self.projection)

    def read(self, counts: sparse.csr_array, vectors: np.ndarray) -> Profiles:
        """The profiles of texts that the encoder has read."""
        return Profiles(self.project(vectors), self.weigh(counts))

    def glance(self, counts: sparse.csr_array) -> Profiles:
        """The student's profiles."""
        meanings = unit(unit_rows(counts[:, self.known_words]) @ self.word_meanings)
        return Profiles(TUNING.student_length * meanings, self.weigh(counts))

    def doubts(self, counts: sparse.csr_array) -> np.ndarray:
        """The share of each text's words that the student has never seen."""
        return 1 - counts[:, self.known_words].sum(axis=1) / counts[:, :COLUMNS].sum(axis=1).clip(1)

    def weigh(self, counts: sparse.csr_array) -> sparse.csr_array:
        """The words of profiles. An unseen word counts as a common one does, and an unseen pair hardly at all."""
        return unit_rows(sparse.csr_array((self._table[counts.indices], counts.indices, counts.indptr), counts.shape))

    @cached_property
    def _table(self) -> np.ndarray:
        table = np.repeat(np.array([TUNING.unseen_word, TUNING.unseen_pair], np.float32), COLUMNS)
        table[self.columns] = self.weights
        return table


def count_words(texts: Iterable[str], language: Language) -> sparse.csr_array:
    """Texts × hashed columns: 1 for each stem that a text has, negated or not, and for each pair of neighbours."""
    words = sentiment_words(texts, language)
    stems = [NEGATED * name.startswith(NEGATED) + language.stem(name.removeprefix(NEGATED)) for name in words.names]
    single = (text_keys(stems) % COLUMNS)[words.name]
    paired = words.row[:-1] == words.row[1:]
    pairs = COLUMNS + (single[:-1] * _MIXER + single[1:])[paired] % COLUMNS
    places = np.r_[words.row, words.row[1:][paired]], np.r_[single, pairs]
    counts = sparse.csr_array((np.ones(len(places[0]), np.float32), places), (words.rows, 2 * COLUMNS))
    counts.data[:] = 1
    return counts


def common_columns(profiles: Profiles) -> np.ndarray:
    """The columns of the words that so many passages have that they tell nothing."""
    uses = np.bincount(profiles.words.indices)
    return np.flatnonzero(uses > max(TUNING.common_word * len(profiles), TUNING.fewest_uses_of_common_word))


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    """The rows at unit length. An empty row stays empty."""
    row = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    lengths = np.sqrt(np.bincount(row, matrix.data**2)).astype(np.float32)
    return sparse.csr_array((matrix.data / lengths[row], matrix.indices, matrix.indptr), matrix.shape)


def _members(groups: Sequence[np.ndarray], total: int) -> sparse.csr_array:
    rows, edges = np.concatenate([np.zeros(0, int), *groups]), np.cumsum([0, *map(len, groups)])
    return sparse.csr_array((np.ones(len(rows), np.float32), rows, edges), (len(groups), total))
