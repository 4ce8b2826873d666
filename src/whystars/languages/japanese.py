"""Japanese, by Sudachi. Particles and auxiliaries are no words, but for the one that denies."""

import threading
from functools import cache
from typing import Any

from whystars.languages.language import NOUN, PAUSE, PREDICATE, QUALITY, THING, TURN, Token
from whystars.languages.speech import Speech

_PARTS = {"名詞": NOUN | THING, "動詞": PREDICATE, "形容詞": QUALITY, "形状詞": QUALITY}
_OTHER_WORDS = ("副詞", "接続詞", "連体詞", "代名詞")
_DENIALS, _TURNS = ("ない", "無い", "ず"), ("が", "けれど")
_POLITE = "おご御"
# A tokenizer serves one thread at a time, and the app has several.
_LOCK = threading.Lock()


class JapaneseSpeech(Speech):
    """Words are given in their dictionary forms."""

    scripts = ("Kana", "Han")

    def split(self, run: str) -> list[Token]:
        """A noun keeps its suffix, as in 駐車場, and any word its prefix of denial, as in 不親切."""
        tokens: list[Token] = []
        prefix = ""
        for piece in _morphemes(run):
            (part, kind, *_), form = piece.part_of_speech(), piece.normalized_form()
            start, end = piece.begin(), piece.end()
            if form in _DENIALS:
                tokens.append((_DENIALS[0], start, end))
            elif kind == "接続助詞" and form in (*_TURNS, "し"):
                tokens.append((TURN if form in _TURNS else PAUSE, end, end))
            elif part == "接尾辞" and kind == "名詞的" and form[0] >= "一" and tokens and tokens[-1][2] == start:
                if tokens[-1][0].isalpha() and tokens[-1][0] != _DENIALS[0]:
                    tokens[-1] = (tokens[-1][0] + form, tokens[-1][1], end)
            elif (part in _PARTS or part in _OTHER_WORDS) and start < end and piece.surface()[0].isalnum():
                # The normal form unites spellings, but writes common small words in kanji that nobody uses.
                word = piece.dictionary_form() if self._is_small(piece.dictionary_form(), part) else form
                tokens.append((prefix.lstrip(_POLITE) + word.lower().replace(" ", ""), start - len(prefix), end))
            prefix = piece.surface() if part == "接頭辞" else ""
        return tokens

    def part(self, word: str) -> int:
        """By the tag of the word alone. A noun that can describe, as 親切 can, is taken for an adjective."""
        part, _, use, *_ = _morphemes(word)[-1].part_of_speech()
        return QUALITY if "形状詞" in use else _PARTS.get(part, 0 if part in _OTHER_WORDS else NOUN | THING)

    def _is_small(self, word: str, part: str) -> bool:
        return part in _OTHER_WORDS or word in self.stop_words


def _morphemes(text: str) -> list[Any]:
    with _LOCK:
        return list(_sudachi().tokenize(text))


@cache
def _sudachi() -> Any:
    from sudachipy import Dictionary

    return Dictionary(dict="small").tokenizer()
