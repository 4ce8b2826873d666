"""Reviews to a table of passages with their tokens: lemmas and learned phrases, less stop words and boilerplate."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from whystars.core.errors import InputError
from whystars.core.escalation import text_keys
from whystars.core.storage import load_model, save_model
from whystars.languages import DEFAULT_LANGUAGE, get_language
from whystars.languages.language import Language
from whystars.text.passages import Passages, split_passages
from whystars.text.scan import Scan, as_lists

CURRENCY_SIGNS = frozenset("$€£₹¥₩₽₺")


@dataclass(frozen=True)
class Tokenizer:
    """`phrases` are pairs of lemmas joined by `_`; `boilerplate` holds the wording of passages to leave out."""

    language: Language
    phrases: frozenset[str] = frozenset()
    boilerplate: frozenset[str] = frozenset()

    def passages(self, reviews: pd.DataFrame, edges: Sequence[Sequence[int]] = ()) -> pd.DataFrame:
        """One row per passage of `review_id, text`. `sentence` numbers the sentences across all the reviews.

        `fold` splits the reviews in two by their text, for models that must not see a review's own stars. `edges` are
        those of `split_passages`.
        """
        return self.table(reviews, split_passages(reviews["text"], self.language, edges))

    def table(self, reviews: pd.DataFrame, split: Passages) -> pd.DataFrame:
        """As `passages`, for reviews that are already split."""
        tokens = self._join_phrases(*content_words(split))
        lists = {
            "tokens": tokens.lists(),
            "token_starts": as_lists(tokens.start, tokens.row, tokens.rows),
            "token_ends": as_lists(tokens.end, tokens.row, tokens.rows),
        }
        table = pd.DataFrame(
            {
                "review_id": reviews["review_id"].astype("str").array.take(split.review),
                "sentence": split.sentence,
                "fold": (text_keys(split.texts) % 2).astype(np.int8)[split.review],
                "start": split.start,
                "end": split.end,
                "text": pd.array(split.cut(), "str"),
                "wording": pd.array(split.wordings(), "str"),
                **{name: pd.arrays.ArrowExtensionArray(column) for name, column in lists.items()},
            }
        )
        if self.boilerplate:
            table = table[~table["wording"].isin(self.boilerplate)].reset_index(drop=True)
        return table

    def _join_phrases(self, words: Scan, adjacent: np.ndarray) -> Scan:
        """Join in one greedy pass from the left, as gensim does."""
        code = {name: number for number, name in enumerate(words.names)}
        pairs = [pair for phrase in sorted(self.phrases) if set(pair := phrase.split("_")) <= code.keys()]
        keys = pd.Index([code[first] * len(code) + code[second] for first, second in pairs], dtype=int)
        phrase = np.where(adjacent, keys.get_indexer(np.roll(words.name, 1) * len(code) + words.name), -1)
        place = np.arange(len(phrase))
        joins = np.flatnonzero((place - np.maximum.accumulate(np.where(phrase < 0, place, 0))) % 2)
        name, end = words.name.copy(), words.end.copy()
        name[joins - 1], end[joins - 1] = len(code) + phrase[joins], end[joins]
        joined = replace(words, names=[*words.names, *map("_".join, pairs)], name=name, end=end)
        return joined.take(np.delete(place, joins))

    def save(self, folder: Path) -> None:
        """Write the phrases, the boilerplate and the language into a folder."""
        config = {"phrases": sorted(self.phrases), "boilerplate": sorted(self.boilerplate)}
        save_model(folder, config | {"language": self.language.code})

    @classmethod
    def load(cls, folder: Path) -> "Tokenizer":
        """The tokenizer that `save` wrote."""
        config, _ = load_model(folder)
        language = get_language(config.get("language", DEFAULT_LANGUAGE))
        return cls(language, frozenset(config["phrases"]), frozenset(config["boilerplate"]))


def as_reviews(texts: Iterable[str], ratings: Sequence[float] | None = None) -> pd.DataFrame:
    """Plain texts as a table. Their ids are their positions, and a missing text is an empty one."""
    listed = [texts] if isinstance(texts, str) else list(texts)
    if wrong := [text for text in listed if not isinstance(text, str) and pd.isna(text) is not True]:
        raise InputError(f"Expected texts, and got {wrong[0]!r}.")
    reviews = pd.DataFrame({"review_id": list(map(str, range(len(listed)))), "text": listed}, dtype="str").fillna("")
    return reviews.assign(rating=np.nan if ratings is None else np.asarray(ratings, float))


def _with_amounts(split: Passages) -> Scan:
    """The words, with each number that follows a currency sign read as a word for money."""
    words = split.words
    numbers = np.flatnonzero(words.map(lambda word: word[0].isdigit()))
    places = zip(split.review[words.row[numbers]].tolist(), words.start[numbers].tolist(), strict=True)
    signed = [split.texts[review][start - 1 : start] in CURRENCY_SIGNS for review, start in places]
    name = words.name.copy()
    name[numbers[np.array(signed, bool)]] = len(words.names)
    return replace(words, names=[*words.names, split.language.amount], name=name)


def _is_word(word: str) -> bool:
    """No number, nor a single letter. One wide character, such as 방, can be a word."""
    return not word[0].isdigit() and (len(word) > 1 or unicodedata.east_asian_width(word) == "W")


def content_words(split: Passages) -> tuple[Scan, np.ndarray]:
    """The lemmas of the words that carry meaning, and whether nothing but a space parts each from the one before."""
    words = _with_amounts(split)
    words = words.take(words.map(lambda word: word not in split.language.stop_words and _is_word(word)))
    code, lemmas = pd.factorize(np.array(list(map(split.language.lemma, words.names)), object))
    adjacent = (words.start - np.roll(words.end, 1) <= 1) & (np.diff(words.row, prepend=-1) == 0)
    return replace(words, names=lemmas.tolist(), name=code[words.name]), adjacent
