"""HAABSA++ (Truşcă, Wassenberg, Frasincar and Dekker, ICWE 2020): ontology rules first, and then a network."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import torch

from whystars.core.errors import InputError
from whystars.core.settings import Device
from whystars.core.storage import load_model, save_model
from whystars.core.tables import SENTIMENTS
from whystars.languages import DEFAULT_LANGUAGE, get_language
from whystars.pretrained.hub import ENCODER, Pretrained, describe, locate
from whystars.supervised import training
from whystars.supervised.lcr_rot import LcrRot
from whystars.supervised.ontology import Ontology
from whystars.supervised.piece_vectors import Parts, PieceVectors
from whystars.supervised.settings import HaabsaSettings, SupervisedSettings

ROWS_AT_A_TIME = 4000


class Haabsa:
    """Judges targets that are already found. They are rows with `text`, `start`, `end` and `aspect`.

    `encoder` is a Hugging Face name or a folder. Its vectors of every text are kept in `cache`, if given.
    """

    def __init__(
        self,
        ontology: Ontology | None = None,
        settings: HaabsaSettings | None = None,
        encoder: Pretrained = ENCODER,
        seed: int = 0,
        cache: Path | None = None,
        device: Device = "auto",
        language: str = DEFAULT_LANGUAGE,
    ) -> None:
        self.ontology, self.settings = ontology or Ontology(), settings or HaabsaSettings()
        self.encoder, self.seed, self.cache = encoder, seed, cache
        self.device, self.language = device, get_language(language)

    def fit(self, targets: pd.DataFrame, sentiments: Sequence[str], checkpoint: Path | None = None) -> Self:
        """The network learns from all rows. Its epoch is chosen on a tenth of the texts, which are held out."""
        if unknown := set(sentiments) - set(SENTIMENTS):
            raise InputError(f"`{min(unknown)}` is not a sentiment. Use {', '.join(SENTIMENTS)}.")
        self._open(describe(self.encoder))
        rows, gold = self._parts(targets), np.array([SENTIMENTS.index(name) for name in sentiments])
        codes, distinct = pd.factorize(targets["text"])
        held = training.hold_out(len(distinct), SupervisedSettings.validation, self.seed)[codes]
        taught, checked = np.flatnonzero(~held), np.flatnonzero(held)

        def loss(batch: np.ndarray) -> torch.Tensor:
            logits = self.network_([rows[row] for row in taught[batch]]).float()
            return torch.nn.functional.cross_entropy(logits, torch.tensor(gold[taught[batch]], device=logits.device))

        def accuracy() -> float:
            return float((self._chances([rows[row] for row in checked]).argmax(1) == gold[checked]).mean())

        schedule = training.Schedule(self.settings.epochs, self.settings.rate, self.settings.batch_size, self.seed)
        lengths = _sizes(rows)[taught]
        training.train(self.network_, lengths, loss, accuracy if held.any() else None, schedule, checkpoint)
        return self

    def predict_proba(self, targets: pd.DataFrame) -> np.ndarray:
        """The network's chances of negative, neutral and positive."""
        pieces = [targets.iloc[start : start + ROWS_AT_A_TIME] for start in range(0, len(targets), ROWS_AT_A_TIME)]
        return np.concatenate([np.zeros((0, 3)), *(self._chances(self._parts(piece)) for piece in pieces)])

    def judge(self, targets: pd.DataFrame) -> tuple[np.ndarray, list[str | None]]:
        """The chances by the rules, or where they are silent by the network, and the rule of each row."""
        rows = zip(targets["text"], _spans(targets), targets["aspect"], strict=True)
        answers = [self.ontology.judge(*row, self.language) or (None, None) for row in rows]
        chances = np.array([[side == name for name in SENTIMENTS] for side, _ in answers], float).reshape(-1, 3)
        open_rows = ~chances.any(1)
        chances[open_rows] = self.predict_proba(targets[open_rows])
        return chances, [rule for _, rule in answers]

    def predict(self, targets: pd.DataFrame) -> pd.DataFrame:
        """`sentiment`, its `score` from -1 to 1, `judged_by` (`rule` or `network`), and the `rule`."""
        chances, rules = self.judge(targets)
        columns = {
            "sentiment": np.array(SENTIMENTS)[chances.argmax(1)],
            "score": (chances[:, 2] - chances[:, 0]).round(3),
            "judged_by": ["rule" if rule else "network" for rule in rules],
            "rule": rules,
        }
        return pd.DataFrame(columns, targets.index)

    def save(self, folder: Path) -> None:
        """Write the network and the ontology into a folder that `load` opens on any machine."""
        config = {"settings": self.settings.model_dump(), "encoder": self._pretrained, "language": self.language.code}
        save_model(folder, config, training.learned_arrays(self.network_))
        self.ontology.write(folder / "ontology.yaml")

    @classmethod
    def load(cls, folder: Path, device: Device = "auto") -> Self:
        """The model that `save` wrote, in this or any earlier release."""
        config, arrays = load_model(folder)
        ontology = Ontology.read(folder / "ontology.yaml")
        settings, language = HaabsaSettings(**config["settings"]), config.get("language", DEFAULT_LANGUAGE)
        model = cls(ontology, settings, config["encoder"]["name"], device=device, language=language)
        model._open(config["encoder"])
        training.load_arrays(model.network_, arrays)
        return model

    def _open(self, pretrained: dict[str, str]) -> None:
        self._pretrained = pretrained
        self._vectors = PieceVectors(locate(pretrained), self.settings.embeddings == "contextual", self.device)
        torch.manual_seed(self.seed)
        self.network_ = LcrRot(self._vectors.width, len(SENTIMENTS), self.settings).to(self._vectors.device)

    def _parts(self, targets: pd.DataFrame) -> list[Parts]:
        return self._vectors.around(targets["text"].tolist(), _spans(targets), self.cache)

    def _chances(self, rows: list[Parts]) -> np.ndarray:
        batches = training.batches_by_length(_sizes(rows), self.settings.batch_size)
        with torch.no_grad():
            chances = [self.network_([rows[row] for row in batch]).softmax(1).cpu().numpy() for batch in batches]
        return np.concatenate(chances)[np.argsort(np.concatenate(batches))].astype(float)


def _sizes(rows: list[Parts]) -> np.ndarray:
    """An order in which neighbours have both contexts of about one length."""
    return np.array([len(left) // 8 * 1000 + len(right) for left, _, right in rows], int)


def _spans(targets: pd.DataFrame) -> list[tuple[int, int]]:
    return list(zip(targets["start"].tolist(), targets["end"].tolist(), strict=True))
