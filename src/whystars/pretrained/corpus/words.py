"""The English words of the corpus, in which those of other languages are glossed."""

from functools import cache

from scipy import sparse

from whystars.languages import get_language
from whystars.pretrained.corpus import read_passages, read_problems

# The meaning of a rarer word cannot be told from that of its passages.
FEWEST_USES = 3


@cache
def english_words() -> tuple[list[str], sparse.csr_array]:
    """Stems, and which of them each of the passages and then of the problems' wordings has."""
    from sklearn.feature_extraction.text import CountVectorizer

    english = get_language()

    def stems(text: str) -> list[str]:
        found = (english.stem(word) for word, _, _ in english.find_words(text))
        return [stem for stem in found if stem.isalpha() and english.is_known(stem)]

    counter = CountVectorizer(analyzer=stems, min_df=FEWEST_USES, binary=True, dtype="float32")
    counts = counter.fit_transform([*read_passages()["text"], *read_problems()["text"]])
    return counter.get_feature_names_out().tolist(), sparse.csr_array(counts)
