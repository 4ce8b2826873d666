"""The words of a corpus, and what their use says of them: a thing, a name, or the subject of the reviews."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np
import pandas as pd

from whystars.languages import get_language
from whystars.languages.language import Language
from whystars.text.settings import VocabularySettings

USES = ["any", "inside", "capital", "pointed", "headed", "determined", "noun", "described", "judged", "trailing"]


def count_tokens(passages: pd.DataFrame, size: int) -> pd.DataFrame:
    """The `size` most frequent tokens, as `word, count`."""
    counts = passages["tokens"].explode().dropna().astype("str").value_counts()
    table = pd.DataFrame({"word": counts.index, "count": counts.to_numpy()})
    return table.sort_values(["count", "word"], ascending=[False, True], ignore_index=True).head(size)


def describe_words(table: pd.DataFrame, passages: pd.DataFrame, language: Language) -> pd.DataFrame:
    """The counted tokens with their `spelling, topical, subject, judged`."""
    every = len(passages) // VocabularySettings.passages + 1
    spellings, uses = _read_uses(passages.iloc[::every], language)
    seen = {use: table["word"].map(uses[use]) for use in USES}
    roles = _roles(table["word"], seen["any"], seen, language)
    roles["judged"] *= table["count"] / seen["any"].clip(lower=1)
    # In English the commonest form reads best. Where words take cases, that of the dictionary does.
    spelled = [
        (language.is_in_english(word) and spellings.get(word)) or _in_dictionary(word, is_small, language)
        for word, is_small in zip(table["word"], _is_small(seen), strict=True)
    ]
    return table.assign(spelling=spelled, **roles)


def _is_small(seen: dict[str, pd.Series]) -> pd.Series:
    """Whether each word is mostly written without a capital. In German it is then no noun, though it could be."""
    return 2 * seen["capital"] < seen["inside"]


def _in_dictionary(token: str, is_small: bool, language: Language) -> str:
    return language.spelled(token).lower() if is_small else language.spelled(token)


def _read_uses(passages: pd.DataFrame, language: Language) -> tuple[dict[str, str], dict[str, Counter[str]]]:
    """Each token's commonest spelling, and how often it is used in each of the ways in USES."""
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
            before = plain_words[first - 1] if first else ""
            if before and before not in language.stop_words:
                leaders[token][before] += 1
            spelled = " ".join(plain_words[first : last + 1])
            spellings[token][spelled if spelled[:1].isalpha() else token] += 1
            if first and mixed_case:
                uses["inside"][token] += 1
                uses["capital"][token] += written.istitle()
            for use in ("any", *_uses(before, plain_words[last + 1 : last + 5], language)):
                uses[use][token] += 1
    uses["trailing"].update({token: max(before.values()) for token, before in leaders.items()})
    return {token: forms.most_common(1)[0][0] for token, forms in spellings.items()}, uses


def _uses(before: str, after: list[str], language: Language) -> Iterator[str]:
    ends_phrase = not after or not language.is_noun(after[0])
    judged = bool(after) and after[0] in language.copulas and any(map(language.is_adjective, after[1:]))
    if not language.is_english:
        # Elsewhere a verdict may follow its noun at once, with no copula.
        following = [language.lemma(word) for word in after[:2] if word not in language.stop_words][:1]
        judged |= any(word in language.polarities() and language.is_adjective(word) for word in following)
    if before in language.pointers:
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


def _may_name_a_thing(token: str, language: Language) -> bool:
    """In another language, a word with no gloss is mostly a brand, and one whose gloss is no noun is none itself."""
    gloss = language.glosses.get(token)
    return language.is_in_english(token) or (gloss is not None and get_language().is_noun(gloss))


def _roles(words: pd.Series, counts: pd.Series, seen: dict[str, pd.Series], language: Language) -> dict[str, pd.Series]:
    settings = VocabularySettings
    used_as_noun = (seen["noun"] >= 2) & (seen["noun"] >= settings.noun_share * counts)
    noun = words.map(language.is_noun).astype(bool) | (used_as_noun & ~words.map(language.is_adjective).astype(bool))
    noun &= ~words.map(
        lambda word: word.rpartition("_")[2] in language.filler and word.split("_")[0] in language.filler
    )
    noun &= ~words.isin(language.polarities().keys()) | used_as_noun
    takes_capital = words.map(lambda word: language.spelled(word) != language.spelled(word).lower()).astype(bool)
    noun &= ~(takes_capital & _is_small(seen))
    pointed = seen["pointed"]
    subject = (
        noun
        & (pointed >= max(3, settings.subject_prominence * pointed.sum()))
        & (pointed >= settings.subject_share * counts)
    )
    name = (seen["inside"] >= 2) & (seen["capital"] >= settings.name_share * seen["inside"])
    often_capital = seen["capital"] >= np.maximum(settings.product_share * seen["inside"], settings.fewest_uses)
    name |= often_capital & (seen["judged"] < settings.judged_share * counts)
    name &= ~takes_capital
    name |= ~words.map(language.is_known).astype(bool) & (seen["determined"] < settings.determined_share * counts)
    return {
        "subject": subject,
        "topical": noun
        & ~name
        & ~subject
        & ~words.isin(language.vague)
        & words.map(lambda word: _may_name_a_thing(word, language)).astype(bool)
        & (counts >= 2)
        & (seen["trailing"] < np.maximum(settings.fragment_share * counts, settings.fewest_uses))
        & (seen["headed"] >= settings.headed_share * counts),
        "judged": seen["judged"] + settings.described_weight * seen["described"],
    }
