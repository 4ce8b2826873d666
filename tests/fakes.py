"""An encoder and a teacher that need no download. Both go by the words of a text."""

import re
import zlib

import numpy as np

from whystars.pretrained.protocols import READING

PRAISE = {"good", "great", "lovely", "crisp", "friendly", "tasty", "cheap", "clean"}
COMPLAINTS = {"bad", "awful", "soggy", "rude", "cold", "slow", "dirty", "dear"}
FAULTS = {"broken", "crashes"}
REQUESTS = {"please"}


def words(text):
    return set(re.findall(r"\w+", text.lower()))


class FakeEncoder:
    """The sum of a fixed random vector for each word. `asked` lists the texts that it was given."""

    revision = "fake"

    def __init__(self, dimensions=32):
        self.dimensions, self.asked = dimensions, []

    def encode(self, texts):
        self.asked.extend(texts)
        vectors = np.zeros((len(texts), self.dimensions), np.float32)
        for row, text in enumerate(texts):
            for word in sorted(words(text)) or [""]:
                vectors[row] += np.random.default_rng(zlib.crc32(word.encode())).normal(size=self.dimensions)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class FakeTeacher:
    """Knows a few opinion words, and `not`. A text implies a claim if it has the claim's last word."""

    def __init__(self):
        self.asked = []

    def read(self, texts):
        self.asked.extend(texts)
        return np.array([self._reading(words(text)) for text in texts], np.float32).reshape(-1, len(READING))

    def entails(self, texts, claims):
        self.asked.extend(texts)
        last_words = [re.findall(r"\w+", claim.lower())[-1] for claim in claims]
        return np.array([4 if last in words(text) else -4 for text, last in zip(texts, last_words, strict=True)], "f")

    @staticmethod
    def _reading(said):
        good, bad = bool(said & PRAISE), bool(said & (COMPLAINTS | FAULTS | REQUESTS))
        if "not" in said:
            good, bad = bad, good
        answers = [good or bad, good, good and bad, said & REQUESTS, said & FAULTS, len(said) > 2]
        return [5 if answer else -5 for answer in answers]
