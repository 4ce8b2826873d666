"""The words of a corpus, and what their use says of them: a thing, a name, or the subject of the reviews."""

from collections import Counter, defaultdict

import pandas as pd

from whystars.text import english

# A word after a determiner and at the end of its phrase (`the fit is`) this often is a noun, whatever the lexicon says.
NOUN_SHARE = 0.1
# A word capitalised this often in mid-sentence is a name.
NAME_SHARE = 0.7
# The subject follows `this` in a large share of its own uses, and makes up a share of all that follows `this`.
SUBJECT_OWN_SHARE, SUBJECT_SHARE = 0.08, 0.02


def build_vocabulary(passages: pd.DataFrame, size: int) -> pd.DataFrame:
    """The `size` most frequent tokens, as `word, count, spelling, topical, subject`."""
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row in passages.itertuples():
        mixed_case = not (row.text.islower() or row.text.isupper() or row.text.istitle())
        for token, start, end in zip(row.tokens, row.token_starts - row.start, row.token_ends - row.start, strict=True):
            written = row.text[start:end]
            before = row.text[max(start - 12, 0) : start].lower().split()[-1:]
            after = row.text[end : end + 12].lower().split()[:1]
            spellings[token][written.lower()] += 1
            if before and mixed_case:
                uses["inside"][token] += 1
                uses["capital"][token] += written.istitle()
            if before == [english.POINTER]:
                uses["pointed"][token] += 1
            elif before == ["the"] and (not after or not after[0][0].isalnum() or after[0] in english.STOP_WORDS):
                uses["noun"][token] += 1

    table = pd.DataFrame(
        [(word, forms.total(), forms.most_common(1)[0][0]) for word, forms in spellings.items()],
        columns=["word", "count", "spelling"],
    )
    table = table.sort_values(["count", "word"], ascending=[False, True], ignore_index=True).head(size)
    inside, capital, pointed, as_noun = (table["word"].map(uses[use]) for use in ("inside", "capital", "pointed", "noun"))
    nominal = table["word"].map(english.is_noun).astype(bool) | (
        (as_noun >= 2) & (as_noun >= NOUN_SHARE * table["count"]) & ~table["word"].map(english.is_adjective).astype(bool)
    )
    nominal &= ~table["word"].isin(english.BACKGROUND)
    table["subject"] = (
        nominal
        & (pointed >= max(3, SUBJECT_SHARE * pointed.sum()))
        & (pointed >= SUBJECT_OWN_SHARE * table["count"])
    )
    named = (inside >= 2) & (capital >= NAME_SHARE * inside)
    table["topical"] = nominal & ~named & ~table["subject"] & (table["count"] >= 2) & (table["word"].str.len() > 1)
    return table
