"""Reviews to a table of passages with their tokens: lemmas and learned phrases, less stop words and boilerplate."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import pandas as pd

from whystars.storage import load_model, save_model
from whystars.text import english
from whystars.text.passages import Passage, split_passages

PASSAGE_COLUMNS = ["review_id", "sentence", "start", "end", "text", "tokens", "token_starts", "token_ends"]

Token = tuple[str, int, int]


@dataclass(frozen=True)
class Tokenizer:
    """`phrases` are pairs of lemmas joined by `_`; `boilerplate` holds the wording of passages to leave out."""

    phrases: frozenset[str] = frozenset()
    boilerplate: frozenset[str] = frozenset()

    def passages(self, reviews: pd.DataFrame) -> pd.DataFrame:
        """One row per passage of `review_id, text`. `sentence` numbers the sentences across all the reviews."""
        return self.table(reviews, map(split_passages, reviews["text"]))

    def table(self, reviews: pd.DataFrame, split: Iterable[list[Passage]]) -> pd.DataFrame:
        rows, sentence = [], 0
        for review_id, text, passages in zip(reviews["review_id"], reviews["text"], split, strict=True):
            for _, clauses in groupby(passages, lambda passage: passage.sentence):
                sentence += 1
                for clause in clauses:
                    if not self.boilerplate or wording(clause) not in self.boilerplate:
                        tokens = self.tokens(clause)
                        columns = [[token[field] for token in tokens] for field in range(3)]
                        span = clause.start, clause.end
                        rows.append((review_id, sentence, *span, text[slice(*span)], *columns))
        return pd.DataFrame(rows, columns=PASSAGE_COLUMNS)

    def tokens(self, passage: Passage) -> list[Token]:
        """Join phrases in one greedy pass from the left, as gensim does."""
        tokens: list[Token] = []
        for run in content_runs(passage):
            joined = True
            for word, start, end in run:
                if not joined and (phrase := f"{tokens[-1][0]}_{word}") in self.phrases:
                    tokens[-1], joined = (phrase, tokens[-1][1], end), True
                else:
                    tokens.append((word, start, end))
                    joined = False
        return tokens

    def save(self, folder: Path) -> None:
        save_model(folder, {"phrases": sorted(self.phrases), "boilerplate": sorted(self.boilerplate)})

    @classmethod
    def load(cls, folder: Path) -> "Tokenizer":
        config, _ = load_model(folder)
        return cls(frozenset(config["phrases"]), frozenset(config["boilerplate"]))


def wording(passage: Passage) -> str:
    return " ".join(word for word, _, _ in passage.words)


def content_runs(passage: Passage) -> list[list[Token]]:
    """The lemmas of words that carry meaning, in runs with nothing but a space between them."""
    runs: list[list[Token]] = []
    last_end = -2
    for word, start, end in passage.words:
        if word not in english.STOP_WORDS and len(word) > 1 and not word[0].isdigit():
            if start - last_end > 1:
                runs.append([])
            runs[-1].append((english.lemma(word), start, end))
            last_end = end
    return runs
