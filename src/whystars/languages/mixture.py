"""The `Language` of reviews that are not all in English.

No review needs to say which language it is in. A run of letters goes to the tools of its script, and among languages
that share a script, a word goes to the first that knows it. English comes last if it is not named, for the seed words.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import regex

from whystars.core.errors import WhystarsError
from whystars.languages import english
from whystars.languages.chinese import ChineseSpeech
from whystars.languages.extras import WITHOUT_EXTRA, missing_extra
from whystars.languages.general import GeneralSpeech, GermanSpeech
from whystars.languages.japanese import JapaneseSpeech
from whystars.languages.korean import KoreanSpeech
from whystars.languages.language import (
    ADJECTIVE,
    CONTRAST,
    DETERMINER,
    END,
    ENTITY,
    FINITE,
    JOINER,
    LONGEST_CACHED,
    LOOSE,
    MARKS,
    NOUN,
    PAUSE,
    POINTER,
    SOLID,
    SUBJECT,
    THING,
    UNSPACED,
    UNTAGGED,
    Language,
    Token,
)
from whystars.languages.marks import find_marks, in_order
from whystars.languages.speech import Speech

SPEECHES: dict[str, type[Speech]] = {"de": GermanSpeech, "ja": JapaneseSpeech, "ko": KoreanSpeech, "zh": ChineseSpeech}

_CJK = r"\p{Han}\p{Hiragana}\p{Katakana}ーｰﾞﾟ"
_SPACED = rf"--[{_CJK}\p{{Hangul}}\ufe0f]"
_LETTERS = rf"[[\p{{L}}\p{{N}}]{_SPACED}][[\p{{L}}\p{{N}}\p{{M}}\u200c\u200d]{_SPACED}]*"
# The bound keeps a run within what the segmenters take at once.
_RUN = regex.compile(
    rf"(?V1){ENTITY}|(?P<run>[{_CJK}]{{1,500}}|\p{{Hangul}}{{1,500}}|{_LETTERS}(?:(?:{english.APOSTROPHE}|-){_LETTERS})*)"
)
_SCRIPTS = {"Hangul": r"\p{Hangul}", "Kana": r"[\p{Hiragana}\p{Katakana}]", "Han": r"\p{Han}"}
_SCRIPT = regex.compile("|".join(f"(?=.*?{letters})(?P<{name}>)" for name, letters in _SCRIPTS.items()))
# Stops and commas of other scripts, and Latin stops where no space follows them.
_OTHER_MARKS = regex.compile(
    rf"(?V1)(?P<end>[\p{{Sentence_Terminal}}--\p{{ASCII}}]+[」』）”]*|(?<=[{_CJK}\p{{Hangul}}])[.!?~～♪]+)|[、，；،؛]"
)
_TRAITS = {
    "contrasts": CONTRAST,
    "loose": LOOSE,
    "joiners": JOINER,
    "leaders": POINTER,
    "subjects": SUBJECT,
    "determiners": DETERMINER,
    "copulas": FINITE,
}
CACHED_WORDS = 200_000


class EnglishSpeech(Speech):
    """English among other languages."""

    def split(self, run: str) -> list[Token]:
        """As in English reviews."""
        return english.find_words(run)

    def part(self, word: str) -> int:
        """As in English reviews."""
        return english.traits(word)

    def knows(self, word: str) -> bool:
        """Whether the lexicon has the word."""
        return english.is_known(word)

    def doubts(self, word: str) -> bool:
        """Whether it has not."""
        return not self.knows(word)

    def lemma(self, word: str) -> str:
        """The singular of a plural."""
        return english.lemma(word)

    def stem(self, word: str) -> str:
        """The dictionary form."""
        return english.stem(word)

    def words(self, kind: str) -> frozenset[str]:
        """The class of that name."""
        others = {"leaders": english.BACK_REFERENCES, "abbreviations": english.ABBREVIATIONS}
        return others.get(kind) or getattr(english.ENGLISH, kind, frozenset())

    @cached_property
    def stop_words(self) -> frozenset[str]:
        """As in English reviews."""
        return english.STOP_WORDS


class Mixture:
    """`codes` start with the main language."""

    def __init__(self, codes: Sequence[str]) -> None:
        self.codes = codes
        self.speeches = [_speech(code) for code in dict.fromkeys([*codes, "en"])]
        self._general = GeneralSpeech("und")
        self._lettered = [speech for speech in self.speeches if not speech.scripts]
        self._read_short = lru_cache(CACHED_WORDS)(self._read)
        self._split = lru_cache(CACHED_WORDS)(self._split_run)
        self.owner = lru_cache(CACHED_WORDS)(self._find_owner)
        self.traits = lru_cache(CACHED_WORDS)(self._find_traits)

    def language(self) -> Language:
        """All that the models ask."""
        remember = lru_cache(CACHED_WORDS)
        return Language(
            code="+".join(self.codes),
            find_words=self.find_words,
            words_and_marks=lambda chunk: (self._read_short if len(chunk) <= LONGEST_CACHED else self._read)(chunk),
            traits=self.traits,
            lemma=remember(lambda word: self.owner(word).lemma(word)),
            stem=remember(lambda word: self.owner(word).stem(word)),
            cased=lambda word: self.owner(word).cased(word),
            is_known=lambda token: not self.owner(word := token.rpartition("_")[2]).doubts(word),
            language_of=lambda word: self.owner(word).code,
            is_compound=english.is_compound,
            is_noun=lambda token: bool(self.traits(token.rpartition("_")[2]) & NOUN),
            is_adjective=lambda word: bool(self.traits(word) & ADJECTIVE),
            polarities=english.polarities,
            stop_words=self.stop_words,
            negators=self._class("negators"),
            late_negators=self._class("late_negators"),
            contrasts=self._class("contrasts"),
            joiners=self._class("joiners"),
            determiners=self._class("determiners"),
            back_references=self._class("leaders"),
            subjects=self._class("subjects"),
            copulas=self._class("copulas"),
            pointers=self._class("pointers"),
            unfinished=self._class("determiners") | self._class("joiners"),
            background=english.ENGLISH.background,
            filler=english.ENGLISH.filler,
            generic=english.ENGLISH.generic,
            vague=english.ENGLISH.vague,
            definite_article=english.ENGLISH.definite_article,
            amount=english.ENGLISH.amount,
        )

    def find_words(self, text: str) -> list[Token]:
        """Each word with its span."""
        return [token for token in self._words(text) if token[0][0].isalnum()]

    @cached_property
    def stop_words(self) -> frozenset[str]:
        """Each language's own, and those of the others that it does not know as words."""
        return frozenset(word for speech in self.speeches for word in speech.stop_words if self.owner(word) is speech)

    def _class(self, kind: str) -> frozenset[str]:
        """A word of a closed class is common, so it keeps its class even if an earlier language has it as a noun."""
        found: set[str] = set()
        for number, speech in enumerate(self.speeches):
            found |= speech.words(kind).difference(*(earlier.stop_words for earlier in self.speeches[:number]))
        return frozenset(found)

    def _words(self, text: str) -> list[Token]:
        runs = [(match["run"], match.start()) for match in _RUN.finditer(text) if match["run"]]
        return [
            (name, at + start, at + end)
            for run, at in runs
            for name, start, end in (self._split if len(run) <= LONGEST_CACHED else self._split_run)(run)
        ]

    def _read(self, chunk: str) -> tuple[Token, ...]:
        words = self._words(chunk)
        tokens = words + find_marks(chunk, self._abbreviations)
        if not chunk.isascii():
            tokens += [(END if mark["end"] else PAUSE, mark.end(), mark.end()) for mark in _OTHER_MARKS.finditer(chunk)]
            if words and UNSPACED.match(chunk[-1]) and self._ends_a_clause(in_order(tokens)):
                tokens.append((PAUSE, len(chunk), len(chunk)))
        return in_order(tokens)

    def _ends_a_clause(self, tokens: Sequence[Token]) -> bool:
        """Where words are not spaced, a space parts clauses, unless it follows a lone word or what is surely a noun."""
        is_lone = len(tokens) < 2 or tokens[-2][0] in MARKS
        return not is_lone and self.traits(tokens[-1][0]) & (NOUN | UNTAGGED) != NOUN

    @cached_property
    def _abbreviations(self) -> frozenset[str]:
        return frozenset().union(*(speech.words("abbreviations") for speech in self.speeches))

    def _split_run(self, run: str) -> list[Token]:
        word = run.lower().replace("’", "'")
        is_contraction = word.endswith(("n't", "'s", "'m", "'re", "'ve", "'ll", "'d")) and word.isascii()
        return (_speech("en") if is_contraction else self.owner(word)).split(run)

    def _find_owner(self, word: str) -> Speech:
        if not word.isascii() and (script := _SCRIPT.match(word)):
            return next((speech for speech in self.speeches if script.lastgroup in speech.scripts), self._general)
        # English would strip the accents and vowel signs of a word that is not its own.
        fitting = [speech for speech in self._lettered if word.isascii() or speech.code != "en"]
        # Every dictionary has borrowed `the`. Other stop lists hold words such as `car`, which must not outrank one.
        is_grammar = word in english.STOP_WORDS
        knowing = (speech for speech in fitting if word in speech.stop_words or (not is_grammar and speech.knows(word)))
        return next(knowing, fitting[0] if fitting else self._general)

    def _find_traits(self, word: str) -> int:
        if not word[:1].isalnum() or word[0].isdigit():
            return 0
        owner = self.owner(word)
        closed = sum(trait for kind, trait in _TRAITS.items() if word in owner.words(kind))
        if word in owner.stop_words and owner.code != "en":
            return closed | owner.part(word) & ~(NOUN | THING | UNTAGGED | ADJECTIVE)
        part = owner.part(word)
        return closed | part | SOLID * bool(part & NOUN and owner.code != "en")


@lru_cache
def _speech(code: str) -> Speech:
    if code == "en":
        return EnglishSpeech(code)
    plain = code.removesuffix(WITHOUT_EXTRA)
    if plain == code and (extra := missing_extra(code)):
        raise WhystarsError(
            f"These models were learned with an extra that is not installed. Install whystars[{extra}]."
        )
    speech = SPEECHES.get(code, GeneralSpeech)(plain)
    speech.scripts = SPEECHES.get(plain, GeneralSpeech).scripts
    return speech
