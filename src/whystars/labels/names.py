"""The names in a file of labels, which may be in any language and script."""

import unicodedata

_SENTIMENTS = {
    "positive": "positiv positif positivo positiva positief olumlu pozitif позитивный положительный положительно "
    "긍정 긍정적 ポジティブ 肯定 肯定的 正面 积极 積極",
    "neutral": "neutre neutro neutra neutraal nötr tarafsız нейтральный нейтрально "
    "중립 중립적 ニュートラル 中立 中立的 中性",
    "negative": "negativ negatif négatif négative negativo negativa negatief olumsuz негативный отрицательный "
    "отрицательно 부정 부정적 ネガティブ 否定 否定的 负面 負面 消极 消極",
    "conflict": "mixed gemischt mitigé mixto misto gemengd karışık смешанный 혼합 混合",
}


def folded(name: str) -> str:
    """The same for spellings that differ only in letter case, width or the way that letters are composed."""
    # Turkish has two letters I, and a capital typed elsewhere does not tell which it is.
    return unicodedata.normalize("NFKC", name).casefold().replace("ı", "i").replace("i\u0307", "i")


_ENGLISH = {folded(word): name for name, words in _SENTIMENTS.items() for word in [name, *words.split()]}


def sentiment_named(word: str) -> str:
    """The English name of a sentiment. An unknown word comes back as it is."""
    return _ENGLISH.get(folded(word), word)
