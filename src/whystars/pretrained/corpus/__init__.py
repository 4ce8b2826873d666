"""Model-written, model-labelled review passages, and a catalogue of common problems. README.md describes both."""

from pathlib import Path

import pandas as pd
import yaml

FOLDER = Path(__file__).parent


def read_passages() -> pd.DataFrame:
    """`domain, sentiment, kind, specific, heading, text`. A missing kind or heading is empty."""
    return pd.read_csv(FOLDER / "passages.csv", keep_default_na=False).astype({"specific": bool})


def read_problems() -> pd.DataFrame:
    """One row for each wording of a problem: `name, part, kind, heading, text`."""
    problems = yaml.load((FOLDER / "problems.yaml").read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    table = pd.DataFrame.from_dict(problems, "index").reset_index(names="name")
    return table.explode("wordings", ignore_index=True).rename(columns={"wordings": "text"}).astype("str")
