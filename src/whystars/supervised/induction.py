"""An ontology for any domain, from its aspects and the weight of each word for each of them."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from whystars.languages.language import Language
from whystars.supervised.ontology import Concept, Ontology, Polar
from whystars.supervised.settings import HaabsaSettings
from whystars.text.scan import sentiment_words

SIDES = {"positive": 1, "negative": -1}


def induce(
    aspects: Mapping[str, list[str]], mentions: pd.DataFrame, language: Language, by_stars: pd.DataFrame | None = None
) -> Ontology:
    """`mentions` has `text, aspect, sentiment`. `by_stars` has the rating regression's `aspect, sentiment, word`.

    A word is generic if it leans one way in several aspects, contextual if it leans both ways, and else specific.
    """
    uses = _uses(mentions, language)
    leans = _leans(uses, ["word", "aspect"])
    if by_stars is not None:
        # The stars vouch for a word that is too rare to vote, if its few uses agree with them.
        seen = uses.groupby(["word", "aspect"])["sign"].mean()
        vouched = by_stars.set_index(["word", "aspect"])["sentiment"].map(SIDES)
        leans = leans.combine_first(vouched[vouched == seen.reindex(vouched.index)])
    disputed = leans[leans.groupby("word").transform("nunique") > 1]
    overall = _leans(uses, ["word"]).drop(disputed.index.unique("word"), errors="ignore")
    generic = overall[uses.groupby("word")["aspect"].nunique().reindex(overall.index) > 1]
    specific = leans.drop(disputed.index).reset_index(name="sign")
    specific = specific[~specific["word"].isin(generic.index)]

    def sides(signs: pd.Series) -> dict:
        return {side: sorted(signs.index[signs == sign]) for side, sign in SIDES.items()}

    contextual: dict[str, dict] = {}
    for (word, aspect), sign in disputed.items():
        contextual.setdefault(word, {})[aspect] = "positive" if sign > 0 else "negative"
    own = {name: specific[specific["aspect"] == name].set_index("word")["sign"] for name in aspects}
    concepts = {name: Concept(aspects=[name], words=words, **sides(own[name])) for name, words in aspects.items()}
    return Ontology(generic=Polar(**sides(generic)), concepts=concepts, contextual=contextual)


def _uses(mentions: pd.DataFrame, language: Language) -> pd.DataFrame:
    """One row per evaluative word of a polar mention. A negated word takes the other side."""
    polar = mentions[mentions["sentiment"].isin(SIDES)].drop_duplicates(["text", "aspect"])
    lists = sentiment_words(polar["text"], language).lists().to_pylist()
    rows = [
        (word.removeprefix("not_"), aspect, SIDES[sentiment] * (-1 if word.startswith("not_") else 1))
        for words, aspect, sentiment in zip(lists, polar["aspect"], polar["sentiment"], strict=True)
        for word in sorted(set(words))
        if word[0].isalpha() and language.is_evaluative(word.removeprefix("not_"))
    ]
    uses = pd.DataFrame(rows, columns=["word", "aspect", "sign"]).astype({"sign": float})
    return uses[~uses["word"].isin(language.stop_words)]


def _leans(uses: pd.DataFrame, by: list[str]) -> pd.Series:
    """1 or -1 for each value of `by` that leans clearly, and further than words do in general."""
    totals = uses.groupby(by)["sign"].agg(["sum", "count"])
    usual = uses["sign"].mean()
    lean = (totals["sum"] + HaabsaSettings.added_uses * usual) / (totals["count"] + HaabsaSettings.added_uses)
    # The bar lies most of the way from the usual lean to either end.
    clear = (lean >= usual + HaabsaSettings.purity * (1 - usual)) | (
        lean <= usual - HaabsaSettings.purity**2 * (1 + usual)
    )
    return np.sign(lean)[clear & (totals["count"] >= HaabsaSettings.fewest_uses)]
