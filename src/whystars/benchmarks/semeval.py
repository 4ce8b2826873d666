"""SemEval's sentences (Pontiki et al., 2014 and 2016), with their labelled aspects and sentiments."""

from collections.abc import Collection
from dataclasses import dataclass
from xml.etree import ElementTree

import pandas as pd
from sklearn.metrics import f1_score

from whystars.aspects.listing import Seeds
from whystars.benchmarks.registry import fetch

PAIR = ["review_id", "aspect"]

# Each corpus with its file and our seed words, which go by the categories' own names.
CORPORA: dict[str, tuple[str, Seeds]] = {
    "restaurants": (
        "semeval/ABSA-14_Restaurants_Train_Data.xml",
        {
            "food": ["food", "pasta", "steak", "salad"],
            "service": ["service", "staff", "server"],
            "ambience": ["atmosphere", "decor", "seating"],
            "price": ["price", "bill", "overpriced"],
        },
    ),
    "laptops": (
        "semeval/ABSA-16_SB1_Laptops_Train_Data.xml",
        {
            "display": ["display", "screen"],
            "battery": ["battery", "battery life"],
            "keyboard": ["keyboard", "keys"],
            "mouse": ["mouse", "touchpad"],
            "support": ["support", "technician", "repair"],
            "software": ["software", "applications", "operating system"],
            "price": ["price", "cost", "cheap"],
        },
    ),
}


@dataclass(frozen=True)
class Labelled:
    """`gold` has one row per sentence and aspect; where the labels disagree, its sentiment is `conflict`."""

    reviews: pd.DataFrame
    gold: pd.DataFrame
    seeds: Seeds

    @classmethod
    def load(cls, name: str, is_test: bool = False, others: Collection[str] = ()) -> "Labelled":
        """The training sentences of the corpus of this name in CORPORA, or its test sentences.

        The labels are those of its aspects, and of the categories in `others`.
        """
        path, seeds = CORPORA[name]
        path, prefix = (path.replace("Train_Data", "Test_Gold"), "test") if is_test else (path, "")
        texts, labels = {}, []
        for number, sentence in enumerate(ElementTree.parse(fetch(path)).iter("sentence")):
            texts[f"{prefix}{number}"] = sentence.findtext("text") or ""
            for label in sentence.iterfind(".//*[@category]"):
                parts = label.attrib["category"].lower().replace("os#", "software#").split("#")
                if aspect := next((part for part in reversed(parts) if part in seeds or part in others), None):
                    labels.append((f"{prefix}{number}", aspect, label.attrib["polarity"]))
        gold = pd.DataFrame(labels, columns=[*PAIR, "sentiment"]).drop_duplicates()
        gold.loc[gold.duplicated(PAIR, keep=False), "sentiment"] = "conflict"
        return cls(pd.DataFrame(texts.items(), columns=["review_id", "text"]), gold.drop_duplicates(), seeds)

    def opinion_f1(self, mentions: pd.DataFrame) -> tuple[float, float]:
        """Micro F1 of the aspects, and of aspect and sentiment together where the gold is no conflict."""
        found = _most_confident(mentions, PAIR)[[*PAIR, "sentiment"]]
        both = found.merge(self.gold, on=PAIR, how="outer", suffixes=("", "_gold"))
        clear = both[both["sentiment_gold"] != "conflict"]
        right = (clear["sentiment"] == clear["sentiment_gold"]).sum()
        return (
            2 * len(both.dropna()) / (len(found) + len(self.gold)),
            2 * right / (clear["sentiment"].count() + clear["sentiment_gold"].count()),
        )

    def discovery_f1(self, mentions: pd.DataFrame) -> float:
        """Macro F1 on sentences with one aspect. Half of them match the found aspects to labels; the rest score."""
        single = self.gold.drop_duplicates("review_id", keep=False)
        found = single["review_id"].map(_most_confident(mentions, ["review_id"]).set_index("review_id")["aspect"])
        meaning = pd.crosstab(found.iloc[::2], single["aspect"].iloc[::2]).idxmax(axis=1)
        predicted = found.iloc[1::2].map(meaning).fillna("")
        return float(f1_score(single["aspect"].iloc[1::2], predicted, labels=list(self.seeds), average="macro"))


def _most_confident(mentions: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    return mentions.loc[mentions.groupby(by)["confidence"].idxmax()]
