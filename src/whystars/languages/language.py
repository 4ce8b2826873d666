"""What the analysis needs to know of a language. Each language's module fills in one `Language`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

# A normalized word or a mark, and its span in the text that it came from.
Token = tuple[str, int, int]

# An HTML entity, which is neither a word nor punctuation.
ENTITY = r"&(?:amp;)?#?\w{2,8};"

# Marks between words. A BREAK ends a sentence unless the word before it is unfinished. No word starts with these.
BREAK, END, END_BEFORE_CAPITAL, PAUSE = "|", ".", ":", ","

# A word's traits, as bits, from which clauses are cut. THING is a noun or any word used as one, and SOLID a noun
# other than those of idioms, such as `joke`. A POINTER refers back, as `it` does.
NOUN, THING, ADJECTIVE, FINITE, PARTICIPLE, VERB, ARTICLE, CONTRAST, JOINER, POINTER, SUBJECT, DETERMINER, SOLID = (
    1 << bit for bit in range(13)
)


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    """A language's cuts and words. Models are handed one, and import none.

    The functions take one normalized word unless a comment says otherwise. A set that a language has no use for
    may be empty.
    """

    code: str
    name: str

    # From any text to its words. `word_pattern` matches one written word in its group `word`, and `normalize`
    # turns that into lower-case words.
    find_words: Callable[[str], list[Token]]
    word_pattern: re.Pattern[str]
    normalize: Callable[[str], tuple[str, ...]]
    # From a run of text without spaces to its words and its marks, in order.
    words_and_marks: Callable[[str], tuple[Token, ...]]
    traits: Callable[[str], int]

    # The form that is counted as a token, and the dictionary form.
    lemma: Callable[[str], str]
    stem: Callable[[str], str]
    is_known: Callable[[str], bool]
    is_compound: Callable[[str], bool]
    is_noun: Callable[[str], bool]
    is_adjective: Callable[[str], bool]
    # Opinion words, from -1 to 1.
    polarities: Callable[[], Mapping[str, float]]

    stop_words: frozenset[str]
    negators: frozenset[str]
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
    pointer: str
    definite_article: str
    amount: str

    def is_evaluative(self, word: str) -> bool:
        """Whether a word can carry an opinion."""
        return word in self.polarities() or self.is_adjective(word)

    def __repr__(self) -> str:
        return f"Language({self.code!r})"
