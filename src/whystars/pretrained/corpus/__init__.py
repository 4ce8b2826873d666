"""Model-written, model-labelled review passages, and a catalogue of common problems. README.md describes both."""

from pathlib import Path

import numpy as np
import pandas as pd
import yaml

from whystars.pretrained.protocols import READING

FOLDER = Path(__file__).parent


def read_passages() -> pd.DataFrame:
    """`domain, sentiment, kind, specific, heading, text`. A missing kind or heading is empty."""
    return pd.read_csv(FOLDER / "passages.csv", keep_default_na=False).astype({"specific": bool})


def read_examples() -> pd.DataFrame:
    """`sentiment, kind, specific, text` of the passages and of the fragments: all that teaches how to read."""
    fragments = pd.read_csv(FOLDER / "fragments.csv", keep_default_na=False).astype({"specific": bool})
    return pd.concat([read_passages()[fragments.columns], fragments], ignore_index=True)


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


def read_problems() -> pd.DataFrame:
    """One row for each wording of a problem: `name, part, kind, heading, text`."""
    problems = yaml.load((FOLDER / "problems.yaml").read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    table = pd.DataFrame.from_dict(problems, "index").reset_index(names="name")
    return table.explode("wordings", ignore_index=True).rename(columns={"wordings": "text"}).astype("str")
