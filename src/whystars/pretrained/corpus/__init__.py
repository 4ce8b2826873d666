"""Model-written, model-labelled review passages, and a catalogue of common problems. README.md describes both."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml

from whystars.pretrained.protocols import READING

FOLDER = Path(__file__).parent
ENGLISH = "en"


def corpus_languages(codes: Iterable[str] | None = None) -> list[str]:
    """Those of the languages, or of all, that the corpus has beside English."""
    written = sorted(path.name for path in (FOLDER / "languages").iterdir())
    return written if codes is None else [code for code in codes if code in written]


def read_passages(code: str = ENGLISH) -> pd.DataFrame:
    """`sentiment, kind, specific, heading, text`, and in English a `domain`. A missing kind or heading is empty."""
    return pd.read_csv(_folder(code) / "passages.csv", keep_default_na=False).astype({"specific": bool})


def read_examples(codes: Iterable[str] = (ENGLISH,)) -> pd.DataFrame:
    """`sentiment, kind, specific, text` of all that teaches how to read these languages. It may have no row."""
    fragments, codes = pd.read_csv(FOLDER / "fragments.csv", keep_default_na=False), list(codes)
    english = [read_passages(), fragments] if ENGLISH in codes else [fragments.head(0)]
    parts = [*english, *map(read_passages, corpus_languages(codes))]
    return pd.concat([part[fragments.columns] for part in parts], ignore_index=True).astype({"specific": bool})


def read_clauses(codes: Iterable[str]) -> pd.DataFrame:
    """As `read_examples`, the everyday clauses of these languages, each with its `english`. It may have no row."""
    parts = [pd.read_csv(_folder(code) / "clauses.csv", keep_default_na=False) for code in corpus_languages(codes)]
    nothing = read_examples(()).assign(english=pd.Series(dtype="str"))
    return pd.concat([nothing, *parts], ignore_index=True).astype({"specific": bool})


def reading_targets(passages: pd.DataFrame) -> np.ndarray:
    """Rows of `read_examples()` × READING: the right answers from 0 to 1, and NaN where a question does not arise."""
    sentiment, kind = passages["sentiment"], passages["kind"]
    targets = {
        "opinion": sentiment != "neutral",
        "polarity": sentiment.map({"negative": 0.0, "mixed": 0.5, "positive": 1.0}),
        "mixed": sentiment == "mixed",
        "request": (kind == "request").astype(float).where(sentiment != "mixed"),
        "fault": kind.map({"complaint": 0.0, "fault": 1.0}),
        "specific": (passages["specific"] | (sentiment == "mixed")).astype(float).where(sentiment != "neutral"),
    }
    return pd.DataFrame(targets)[list(READING)].to_numpy(np.float32)


def read_problems(code: str = ENGLISH) -> pd.DataFrame:
    """One row for each wording of a problem: `name, part, kind, heading, text`. The name is the English one."""
    table = pd.DataFrame.from_dict(_read_yaml(ENGLISH, "problems"), "index").reset_index(names="name")
    if code != ENGLISH:
        table["wordings"] = table["name"].map(_read_yaml(code, "problems"))
    return table.explode("wordings", ignore_index=True).rename(columns={"wordings": "text"}).astype("str")


def read_translations(code: str, catalogue: str) -> dict[str, list[str]]:
    """For each English name among the `problems` or `headings`: its name in a language, and then its wordings."""
    return _read_yaml(code, catalogue) if corpus_languages([code]) else {}


@cache
def _read_yaml(code: str, name: str) -> dict[str, Any]:
    return yaml.load((_folder(code) / f"{name}.yaml").read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def _folder(code: str) -> Path:
    return FOLDER if code == ENGLISH else FOLDER / "languages" / code
