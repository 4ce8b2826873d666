"""The words of many texts, with the ends of their sentences and the pauses inside them."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from whystars.languages.language import BREAK, END, END_BEFORE_CAPITAL, MARKS, PAUSE, TURN, Language
from whystars.text.scan import Scan, scan


@dataclass(frozen=True)
class Sentences:
    """For each of the `words`: whether it `opens` a sentence or follows a pause or a turn, and its sentence's span."""

    words: Scan
    opens: np.ndarray
    after_pause: np.ndarray
    after_turn: np.ndarray
    start: np.ndarray
    end: np.ndarray


def split_sentences(texts: pa.Array, language: Language) -> Sentences:
    """Find the words and sentences of texts that have their markup masked."""
    tokens, plain = scan(texts, language.words_and_marks), texts.to_pylist()
    is_word = tokens.map(lambda name: name not in MARKS)
    # A break after a word that cannot end a sentence comes from hard-wrapped text.
    wrapped = np.roll(tokens.map(language.unfinished.__contains__), 1) & (np.diff(tokens.row, prepend=-1) == 0)
    ends = tokens.map(END.__eq__) | (tokens.map(BREAK.__eq__) & ~wrapped)
    for at in np.flatnonzero(tokens.map(END_BEFORE_CAPITAL.__eq__)).tolist():
        ends[at] = not plain[tokens.row[at]][tokens.end[at] + 1 :][:1].islower()

    words, marks = tokens.take(is_word), tokens.take(ends)
    before = np.cumsum(ends)[is_word]
    row, edge = np.r_[-1, marks.row, -1], np.r_[0, marks.end, 0]
    start = np.where(row[before] == words.row, edge[before], 0)
    end = np.where(row[before + 1] == words.row, edge[before + 1], np.array(list(map(len, plain)), int)[words.row])
    opens = np.diff(before + words.row, prepend=-1) > 0
    after_pause, after_turn = (np.diff(np.cumsum(tokens.map(m.__eq__))[is_word], prepend=0) > 0 for m in (PAUSE, TURN))
    return Sentences(words, opens, after_pause, after_turn & ~opens, start, end)
