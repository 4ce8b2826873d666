"""HAABSA++'s experiment: the polarity of given targets in SemEval-2015 and 2016 restaurant reviews."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd

from whystars.benchmarks.in_memory import Pipeline, pretrained_models
from whystars.benchmarks.registry import fetch
from whystars.benchmarks.runs import Figures, Run, Runs
from whystars.benchmarks.semeval import CORPORA
from whystars.core.settings import Device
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
    "published": {
        ("2015", "rules alone"): 65.8,
        ("2016", "rules alone"): 78.3,
        ("2015", "rules, then network"): 81.7,
        ("2016", "rules, then network"): 87.0,
    }
}


def run(
    runs: Runs, embeddings: Sequence[str], ontologies: Sequence[str], epochs: int, encoder: str, device: Device
) -> pd.DataFrame:
    """Train each method on each kind of vectors, and measure it alone and behind each ontology's rules."""
    networks = {
        f"method {method}{'' if kind == 'contextual' else f', {kind}'}": {"attention": int(method), "embeddings": kind}
        for kind in embeddings
        for method in runs.methods
    }

    @cache
    def load(year: str) -> tuple[pd.DataFrame, pd.DataFrame, dict[str, np.ndarray]]:
        train, test = (read_targets(FILES[year].format(split)) for split in ("Train_Data", "Test_Gold"))
        rules = {name: Ontology.read() if name == "written" else _induced(train) for name in ontologies}
        return train, test, {name: _ruled(ontology, test) for name, ontology in rules.items()}

    def measure(run: Run) -> Figures:
        train, test, ruled = load(run.dataset)
        settings = HaabsaSettings.model_validate({"epochs": epochs, **networks[run.method]})
        model = Haabsa(None, settings, encoder, run.seed, runs.folder / "vectors", device)
        model.fit(train, train["sentiment"], run.checkpoints / "network.safetensors")
        network = np.array(SENTIMENTS)[model.predict_proba(test).argmax(1)]
        return accuracies(test["sentiment"].to_numpy(object), network, ruled)

    settings = {"epochs": epochs, "encoder": encoder, "ontologies": sorted(ontologies)}
    return replace(runs, methods=list(networks)).collect(__name__, settings, measure)


def accuracies(gold: np.ndarray, network: np.ndarray, ruled: dict[str, np.ndarray]) -> Figures:
    """In percent. `ruled` has each ontology's answers, which are empty where its rules are silent."""
    figures = {"network alone": (network == gold).mean()}
    for ontology, answers in ruled.items():
        answered, name = answers != "", "" if ontology == "written" else f"{ontology} "
        figures |= {
            f"{name}rules' coverage": answered.mean(),
            f"{name}rules where they answer": (answers == gold)[answered].mean(),
            f"{name}rules alone": (np.where(answered, answers, "positive") == gold).mean(),
            f"{name}rules, then network": (np.where(answered, answers, network) == gold).mean(),
        }
    return {name: 100 * value for name, value in figures.items()}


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
