"""What the report says of each aspect beside its name: its sub-aspects and its place in WordNet."""

import numpy as np

from whystars.aspects.lexicon import as_term, embed, find_anchors
from whystars.aspects.listing import Seeds
from whystars.aspects.naming import name_words
from whystars.aspects.settings import NamingSettings, SegmentSettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.pretrained.protocols import Encoder
from whystars.text.vectors import WordVectors


def describe_aspects(aspects: Seeds, vectors: WordVectors, encoder: Encoder, taxonomy: Taxonomy) -> dict[str, dict]:
    """For each aspect its `words`, its `is_a` path, and its `subaspects` with their words as reviewers spell them."""
    rows = np.flatnonzero(vectors.topical & (vectors.counts >= NamingSettings.fewest_uses))
    words = embed([vectors.words[row] for row in rows], vectors, encoder)
    affinity = find_anchors(aspects, vectors, encoder).affinity(words)
    owners = np.where(affinity.max(1) >= SegmentSettings.target_affinity, affinity.argmax(1), -1)
    details = {}
    for column, (name, seeds) in enumerate(aspects.items()):
        term, *others = (as_term(word, vectors.language) for word in (name, *seeds))
        own = [row for row in rows[owners == column].tolist() if vectors.words[row] != term]
        subaspects = {
            vectors.spellings[name_words(part, vectors, taxonomy)]: [vectors.spellings[row] for row in part]
            for part in _group(own, vectors)
        }
        details[name] = {"words": seeds, "is_a": taxonomy.path(term, others), "subaspects": subaspects}
    return details


def _group(rows: list[int], vectors: WordVectors) -> list[list[int]]:
    """The largest groups of words. The most frequent word that is left takes those that are near it."""
    settings, left, parts = NamingSettings, np.array(rows, int), []
    while len(left):
        is_near = vectors.matrix[left] @ vectors.matrix[left[0]] >= settings.same_part
        is_near[0] = True
        parts.append(left[is_near][: settings.most_part_words].tolist())
        left = left[~is_near]
    return sorted(parts, key=lambda part: -vectors.counts[part].sum())[: settings.most_parts]
