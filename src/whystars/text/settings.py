"""The `tokenize` and `word2vec` sections of params.yaml."""

from typing import ClassVar

from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt

from whystars.core.settings import Settings


class TokenizeSettings(Settings):
    """Two words become a phrase when seen together `phrase_count` times and scoring above `phrase_score`."""

    phrase_count: PositiveInt = 5
    phrase_score: PositiveFloat = 10.0

    # In words. A longer run holds several opinions, and a longer afterthought or idiom is a statement of its own.
    longest_passage: ClassVar = 40
    longest_afterthought: ClassVar = 8
    longest_idiom: ClassVar = 4
    # A sentence of so many words, in so many reviews and such a share of them, is no coincidence.
    pasted_words: ClassVar = 5
    pasted_reviews: ClassVar = 10
    pasted_share: ClassVar = 0.01
    # Pasted text keeps its place, counted from the start or from the end, in this share of the reviews that have it.
    same_place: ClassVar = 0.9


class Word2VecSettings(Settings):
    """`anchor` is the length of the pretrained vectors: the longer, the less the user's text turns them.

    The result is the trained vector plus `pretrained_weight` times the pretrained one.
    """

    words: PositiveInt = 6000
    window: PositiveInt = 5
    epochs: PositiveInt = 5
    anchor: PositiveFloat = 2.0
    pretrained_weight: NonNegativeFloat = 0.7

    # Vectors that start from pretrained ones have settled after so many tokens, so a large sample gets fewer epochs.
    most_tokens: ClassVar = 400_000
    negatives: ClassVar = 5


class VocabularySettings:
    """What a word's uses say of it. Each share is of those uses."""

    # Shares are steady well before this many passages, and reading each use is slow.
    passages: ClassVar = 10_000
    # A word that ends a phrase with `the` is a noun, whatever the lexicon says.
    noun_share: ClassVar = 0.1
    # Words of another language, and most verbs, seldom follow a determiner or an adjective.
    headed_share: ClassVar = 0.2
    # A name is capitalised in mid-sentence, or is in no dictionary and takes no determiner.
    name_share: ClassVar = 0.7
    determined_share: ClassVar = 0.06
    # A word that mostly follows one other is half of a term, as in `main course`, if it has enough uses to tell.
    fragment_share: ClassVar = 0.6
    fewest_uses: ClassVar = 20
    # Reviewers capitalise a product's name only now and then, and seldom judge it as they do its parts.
    product_share: ClassVar = 0.25
    judged_share: ClassVar = 0.05
    # The subject often follows `this`, and makes up a share of all that does.
    subject_share: ClassVar = 0.08
    subject_prominence: ClassVar = 0.02
    # `great staff` counts for less than `the staff were great`, since idioms mostly take the first form.
    described_weight: ClassVar = 0.4


class GlossarySettings:
    """How the words of other languages are matched with English ones."""

    passages: ClassVar = 6000
    # The regression starts each word at this share of its vector alone.
    prior: ClassVar = 0.3
    penalty: ClassVar = 0.5
    steps: ClassVar = 10
    # With so many uses, a word's vector in use counts as much as its vector alone.
    even_uses: ClassVar = 3
    # A gloss gains this much likeness for each factor e of its uses.
    commonness: ClassVar = 0.02
    least_likeness: ClassVar = 0.45
    gloss_weight: ClassVar = 0.5
