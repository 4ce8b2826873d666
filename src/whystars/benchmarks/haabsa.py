"""HAABSA++'s experiment: the polarity of given targets in SemEval-2015 and 2016 restaurant reviews."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from platformdirs import user_cache_path

from whystars.benchmarks.in_memory import Pipeline, pretrained_models
from whystars.benchmarks.registry import fetch
from whystars.benchmarks.semeval import CORPORA
from whystars.core.progress import logger
from whystars.core.tables import SENTIMENTS
from whystars.labels.corpora import read_semeval
from whystars.supervised.haabsa import Haabsa
from whystars.supervised.induction import induce
from whystars.supervised.ontology import Ontology
from whystars.supervised.settings import HaabsaSettings

FILES = {"2015": "semeval/ABSA-15_Restaurants_{}.xml", "2016": "semeval/ABSA-16_SB1_Restaurants_{}.xml"}
SEEDS = CORPORA["restaurants"][1] | {"drinks": ["drinks", "wine", "beer"]}
# The network's figure is that of its best epoch on the test rows.
PUBLISHED = {
    ("2015", "rules alone"): 65.8,
    ("2016", "rules alone"): 78.3,
    ("2015", "rules, then network"): 81.7,
    ("2016", "rules, then network"): 87.0,
}


def run(years: Sequence[str], methods: Sequence[str], runs: int, epochs: int, encoder: str) -> pd.DataFrame:
    """Train each method `runs` times on each year's SemEval restaurants, and return the table of figures."""
    rows = []
    for year in years:
        train, test = (read_targets(FILES[year].format(split)) for split in ("Train_Data", "Test_Gold"))
        gold = test["sentiment"].to_numpy(object)
        ruled = {"": _ruled(Ontology.read(), test), "induced ": _ruled(_induced(train), test)}
        for method, seed in ((method, seed) for method in methods for seed in range(runs)):
            logger.info("Training method %s on %s", method, year)
            settings = HaabsaSettings(attention=int(method), epochs=epochs)
            model = Haabsa(None, settings, encoder, seed, user_cache_path("whystars") / "vectors")
            network = np.array(SENTIMENTS)[model.fit(train, train["sentiment"]).predict_proba(test).argmax(1)]
            figures = {"network alone": (network == gold).mean()}
            for name, answers in ruled.items():
                answered = answers != ""
                figures |= {
                    f"{name}rules' coverage": answered.mean(),
                    f"{name}rules where they answer": (answers == gold)[answered].mean(),
                    f"{name}rules alone": (np.where(answered, answers, "positive") == gold).mean(),
                    f"{name}rules, then network": (np.where(answered, answers, network) == gold).mean(),
                }
            rows += [(year, f"method {method}", name, 100 * value) for name, value in figures.items()]
    return pd.DataFrame(rows, columns=["dataset", "method", "measure", "value"])


def read_targets(name: str) -> pd.DataFrame:
    """Opinions with an explicit target. A category's aspect is its entity, or `price` for prices."""
    rows = read_semeval(fetch(name)).dropna(subset="start")
    rows = rows[rows["sentiment"].isin(SENTIMENTS)].reset_index(drop=True)
    return rows.assign(
        aspect=rows["aspect"].str.lower().str.replace(r".*#prices", "price", regex=True).str.split("#").str[0]
    )


def _ruled(ontology: Ontology, targets: pd.DataFrame) -> np.ndarray:
    answers = [ontology.judge(row.text, (row.start, row.end), row.aspect) for row in targets.itertuples()]
    return np.array([answer[0] if answer else "" for answer in answers], object)


def _induced(train: pd.DataFrame) -> Ontology:
    """From the label-free pipeline's mentions in the training sentences. No label is used."""
    encoder, teacher = pretrained_models()
    pipeline = Pipeline.learn(train[["review_id", "text"]].drop_duplicates(), encoder, teacher)
    return induce(SEEDS, pipeline.annotate(pipeline.candidates(SEEDS)), pipeline.vectors.language)
