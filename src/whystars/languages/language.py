"""What the analysis needs to know of a language. Each language's module fills in one `Language`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import regex

# A normalized word or a mark, and its span in the text that it came from.
Token = tuple[str, int, int]

# An HTML entity, which is neither a word nor punctuation.
ENTITY = r"&(?:amp;)?#?\w{2,8};"

# A longer run of text without spaces, such as a whole Chinese review, does not recur and is not remembered.
LONGEST_CACHED = 30

# Marks between words. A BREAK ends a sentence unless the word before it is unfinished. No word starts with these.
# A TURN is a word's ending that says `but`.
MARKS = BREAK, END, END_BEFORE_CAPITAL, PAUSE, TURN = "|", ".", ":", ",", "~"

# A word's traits, as bits, from which clauses are cut. THING is a noun or any word used as one, and SOLID a noun
# other than those of idioms, such as `joke`. A POINTER refers back, as `it` does.
NOUN, THING, ADJECTIVE, FINITE, PARTICIPLE, VERB, ARTICLE, CONTRAST, JOINER, POINTER, SUBJECT, DETERMINER, SOLID = (
    1 << bit for bit in range(13)
)
# An UNTAGGED word is taken for a noun, and may as well be an adjective.
UNTAGGED = SOLID << 1
# A LOOSE contrast may also stand inside its clause, after the verb, as `aber` does.
LOOSE = UNTAGGED << 1
# In Korean, Japanese and Chinese a verb can end a clause, and an adjective needs no verb.
PREDICATE = VERB | FINITE | PARTICIPLE
QUALITY = ADJECTIVE | FINITE | PARTICIPLE


UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]")


def join_words(words: Sequence[str]) -> str:
    """With spaces, except within a script that has none."""
    spaces = [" " * (not (UNSPACED.match(a[-1:]) and UNSPACED.match(b))) for a, b in pairwise(words)]
    return "".join(word + space for word, space in zip(words, [*spaces, ""], strict=False))


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    """A language's cuts and words. Models are handed one, and import none.

    The functions take one normalized word unless a comment says otherwise. A set that a language has no use for
    may be empty.
    """

    # An ISO 639-1 code, or several joined by `+`, the main one first.
    code: str

    # From any text to its normalized words.
    find_words: Callable[[str], list[Token]]
    # From a run of text without spaces to its words and its marks, in order.
    words_and_marks: Callable[[str], tuple[Token, ...]]
    traits: Callable[[str], int]

    # The form that is counted as a token, and the dictionary form.
    lemma: Callable[[str], str]
    stem: Callable[[str], str]
    # As a word is written inside a sentence, and the code of the language that it is taken for.
    cased: Callable[[str], str]
    language_of: Callable[[str], str]
    is_known: Callable[[str], bool]
    is_compound: Callable[[str], bool]
    is_noun: Callable[[str], bool]
    is_adjective: Callable[[str], bool]
    # Opinion words, from -1 to 1.
    polarities: Callable[[], Mapping[str, float]]

    stop_words: frozenset[str]
    negators: frozenset[str]
    # These deny the word before them.
    late_negators: frozenset[str]
    contrasts: frozenset[str]
    joiners: frozenset[str]
    determiners: frozenset[str]
    back_references: frozenset[str]
    subjects: frozenset[str]
    copulas: frozenset[str]
    unfinished: frozenset[str]
    # Words that name no aspect: what any review says, nouns of time and of idiom, plain verdicts, and wide nouns.
    background: frozenset[str]
    filler: frozenset[str]
    generic: frozenset[str]
    vague: frozenset[str]
    # The words before the thing reviewed and before a known thing, and the token of a sum of money.
    pointers: frozenset[str]
    definite_article: str
    amount: str
    # The English for other languages' lemmas, as learned from one file. `glossed` sets it.
    glosses: Mapping[str, str] = field(default_factory=dict)

    @property
    def codes(self) -> list[str]:
        """The ISO 639-1 code of each language, the main one first."""
        return [code.partition("-")[0] for code in self.code.split("+")]

    @property
    def is_english(self) -> bool:
        """Whether there is no other language."""
        return self.code == "en"

    def spelled(self, token: str) -> str:
        """A token, which may be a phrase, as it would be written."""
        return join_words(list(map(self.cased, token.split("_"))))

    def is_in_english(self, word: str) -> bool:
        """Whether it is taken for an English word."""
        return self.language_of(word) == "en"

    def is_unsure(self, word: str) -> bool:
        """Whether no tool tells a word's part of speech."""
        return bool(self.traits(word) & UNTAGGED)

    def is_evaluative(self, word: str) -> bool:
        """Whether a word can carry an opinion."""
        return word in self.polarities() or self.is_adjective(word)

    def __repr__(self) -> str:
        return f"Language({self.code!r})"
