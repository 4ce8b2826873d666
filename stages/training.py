"""What the stages that train on labels share: their input, their checkpoints, and their trial on held-out reviews."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from whystars.core.storage import read_json
from whystars.core.tables import SENTIMENTS, write_table
from whystars.labels.measuring import VERDICT, load_labels
from whystars.runner.stage import Stage
from whystars.scoring.label_free import LabelFree
from whystars.supervised.revising import Reviser
from whystars.supervised.sentences import UNKNOWN, Sentences
from whystars.supervised.settings import SupervisedSettings


@dataclass(frozen=True)
class Training:
    """`imitated` and `given` are sentences × aspects. Neither tells anything of a held-out review."""

    stage: Stage
    sentences: Sentences
    imitated: np.ndarray
    given: np.ndarray
    held_out: pd.Series

    @classmethod
    def of(cls, stage: Stage) -> "Training":
        """Read the sample's sentences, and place the labels and the sure answers in them."""
        settings = stage.settings("supervised", SupervisedSettings)
        passages = pd.read_parquet(stage.paths.passages / "passages.parquet")
        sentences = LabelFree.load(stage.paths, stage.device).read(passages)
        labels = load_labels(stage.paths, settings.held_out, settings.most_held_out)
        imitated = sentences.sure_labels(settings.imitated, without=labels["review_id"])
        given = sentences.given_labels(labels[~labels["held_out"]])
        return cls(stage, sentences, imitated, given, labels["review_id"][labels["held_out"]])

    @property
    def labelled(self) -> int:
        """How many sentences have a label to learn from."""
        return int((self.given != UNKNOWN).any(1).sum())

    def labelled_mentions(self) -> pd.DataFrame:
        """A mention for each label of either kind that has a `sentiment`. Given labels count twice."""
        tables = []
        for labels in (self.imitated, self.given, self.given):
            mentions = self.sentences.mentions_at(labels >= 0)
            tables.append(mentions.assign(sentiment=np.array(SENTIMENTS)[labels[self.sentences.cells(mentions)]]))
        return pd.concat(tables, ignore_index=True)

    @contextmanager
    def checkpoints(self, *inputs: object) -> Iterator[Path]:
        """A folder that outlives an interruption, and that only the same training finds again."""
        stage, texts = self.stage, self.sentences.table["text"].tolist()
        facts = repr((stage.fingerprint, stage.params, self.sentences.aspects, texts, inputs)).encode()
        parent = stage.paths.cache / stage.name
        yield parent / hashlib.sha256(facts + self.imitated.tobytes() + self.given.tobytes()).hexdigest()
        shutil.rmtree(parent, ignore_errors=True)

    def give_up(self, kind: type[Reviser]) -> None:
        """Record that there was nothing to train on."""
        notice = f"{kind.name} was not trained: there is no label and no sure mention to learn from."
        self.stage.summarize(self.stage.paths.trained[kind.name], [notice], trained=False)

    def finish(self, kind: type[Reviser]) -> None:
        """Teach the saved model's student, and keep what the two find in the held-out reviews."""
        stage, folder = self.stage, self.stage.paths.trained[kind.name]
        settings = stage.settings("supervised", SupervisedSettings)
        budget = max(stage.budget(settings.budget), min(settings.budget, settings.least_budget))
        growth = read_json(stage.paths.passages / "summary.json")["growth"]
        reviser = kind.fit(folder, self.sentences, budget, growth, stage.device)
        mentions = reviser.revise(self.sentences)
        write_table(mentions.loc[mentions["review_id"].isin(self.held_out), VERDICT], folder / "held_out.parquet")
        stage.summarize(folder, [], trained=True, labelled=self.labelled, student_agreement=reviser.cascade.agreement)
