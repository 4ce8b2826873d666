"""The words of a corpus, and what their use says of them: a thing, a name, or the subject of the reviews."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np
import pandas as pd

from whystars.languages.language import Language

USES = ["inside", "capital", "pointed", "headed", "determined", "noun", "described", "judged", "trailing"]

# Each is a share of a word's uses. A word that ends a phrase with `the` is a noun, whatever the lexicon says.
NOUN_SHARE = 0.1
# Words of another language, and most verbs, seldom follow a determiner or an adjective.
HEADED_SHARE = 0.2
# A name is capitalised in mid-sentence, or is in no dictionary and takes no determiner.
NAME_SHARE, DETERMINED_SHARE = 0.7, 0.06
# A word that mostly follows one other is half of a term, as in `main course`.
FRAGMENT_SHARE, FEWEST_USES = 0.6, 20
PRODUCT_SHARE, JUDGED_SHARE = 0.25, 0.05
SUBJECT_SHARE = 0.08
# The subject also makes up this share of everything that follows `this`.
SUBJECT_PROMINENCE = 0.02
# `great staff` counts for less than `the staff were great`, since idioms mostly take the first form.
DESCRIBED_WEIGHT = 0.4


def build_vocabulary(passages: pd.DataFrame, size: int, language: Language) -> pd.DataFrame:
    """The `size` most frequent tokens, as `word, count, spelling, topical, subject, judged`."""
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    leaders: defaultdict[str, Counter[str]] = defaultdict(Counter)
    uses: dict[str, Counter[str]] = {use: Counter() for use in USES}
    for row in passages.itertuples():
        words = language.find_words(row.text)
        plain_words = [word for word, _, _ in words]
        first_at = {start: at for at, (_, start, _) in reversed(list(enumerate(words)))}
        last_at = {end: at for at, (_, _, end) in enumerate(words)}
        mixed_case = not (row.text.islower() or row.text.isupper() or row.text.istitle())
        for token, start, end in zip(row.tokens, row.token_starts, row.token_ends, strict=True):
            written = row.text[start - row.start : end - row.start]
            first, last = first_at.get(start - row.start, 0), last_at.get(end - row.start, len(words))
            leaders[token][plain_words[first - 1] if first else ""] += 1
            spelled = " ".join(plain_words[first : last + 1])
            spellings[token][spelled if spelled[:1].isalpha() else token] += 1
            if first and mixed_case:
                uses["inside"][token] += 1
                uses["capital"][token] += written.istitle()
            for use in _uses(plain_words[first - 1] if first else "", plain_words[last + 1 : last + 5], language):
                uses[use][token] += 1

    for token, before in leaders.items():
        uses["trailing"][token] = max(
            (n for word, n in before.items() if word and word not in language.stop_words), default=0
        )

    table = pd.DataFrame(
        [(word, forms.total(), forms.most_common(1)[0][0]) for word, forms in spellings.items()],
        columns=["word", "count", "spelling"],
    )
    table = table.sort_values(["count", "word"], ascending=[False, True], ignore_index=True).head(size)
    seen = {use: table["word"].map(uses[use]) for use in USES}
    return table.assign(**_roles(table["word"], table["count"], seen, language))


def _uses(before: str, after: list[str], language: Language) -> Iterator[str]:
    ends_phrase = not after or not language.is_noun(after[0])
    judged = bool(after) and after[0] in language.copulas and any(map(language.is_adjective, after[1:]))
    if before == language.pointer:
        yield "pointed"
    if judged or before in language.determiners or (before and language.is_adjective(before)):
        yield "headed"
    if before in language.determiners:
        yield "determined"
    if before == language.definite_article and (not after or after[0] in language.stop_words):
        yield "noun"
    if judged:
        yield "judged"
    elif ends_phrase and before in language.polarities():
        yield "described"


def _roles(words: pd.Series, counts: pd.Series, seen: dict[str, pd.Series], language: Language) -> dict[str, pd.Series]:
    used_as_noun = (seen["noun"] >= 2) & (seen["noun"] >= NOUN_SHARE * counts)
    noun = words.map(language.is_noun).astype(bool) | (used_as_noun & ~words.map(language.is_adjective).astype(bool))
    noun &= ~words.map(
        lambda word: word.rpartition("_")[2] in language.filler and word.split("_")[0] in language.filler
    )
    noun &= ~words.isin(language.polarities().keys()) | used_as_noun
    pointed = seen["pointed"]
    subject = noun & (pointed >= max(3, SUBJECT_PROMINENCE * pointed.sum())) & (pointed >= SUBJECT_SHARE * counts)
    name = (seen["inside"] >= 2) & (seen["capital"] >= NAME_SHARE * seen["inside"])
    name |= ~words.map(language.is_known).astype(bool) & (seen["determined"] < DETERMINED_SHARE * counts)
    # Reviewers capitalise a product's name only now and then, and seldom judge it as they do its parts.
    often_capital = seen["capital"] >= np.maximum(PRODUCT_SHARE * seen["inside"], FEWEST_USES)
    name |= often_capital & (seen["judged"] < JUDGED_SHARE * counts)
    return {
        "subject": subject,
        "topical": noun
        & ~name
        & ~subject
        & ~words.isin(language.vague)
        & (counts >= 2)
        & (seen["trailing"] < np.maximum(FRAGMENT_SHARE * counts, FEWEST_USES))
        & (seen["headed"] >= HEADED_SHARE * counts),
        "judged": seen["judged"] + DESCRIBED_WEIGHT * seen["described"],
    }
