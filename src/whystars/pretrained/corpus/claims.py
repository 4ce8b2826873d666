"""Pairs of a passage and a claim, drawn from the corpus, that teach whether the one says the other."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from whystars.core.vectors import unit
from whystars.pretrained.corpus import ENGLISH, read_passages, read_problems, read_translations
from whystars.pretrained.protocols import Encoder

# A wrong claim is mostly one of this many nearest problems. The very nearest is left out: it may well be true too.
NEAR_PROBLEMS = 30

Claim = tuple[str, str, bool]


def draw_claims(encoder: Encoder, code: str, count: int) -> pd.DataFrame:
    """About `count` rows of `text, claim, holds`, with texts in one language and claims in it or in English."""
    random = np.random.default_rng(list(code.encode()))
    rows = [*_of_problems(encoder, code, count // 3, random), *_of_praise(code, count // 9, random)]
    return pd.DataFrame(rows, columns=["text", "claim", "holds"])


def _of_problems(encoder: Encoder, code: str, count: int, random: np.random.Generator) -> Iterator[Claim]:
    """A wording says its problem's name and its other wordings. It says no other problem's, and praise says none."""
    english, passages = read_problems(), read_passages(code)
    centres = (
        pd.DataFrame(encoder.encode(english["text"].tolist())).groupby(english["name"].to_numpy(), sort=False).mean()
    )
    names, nearest = centres.index, np.argsort(-unit(centres.to_numpy()) @ unit(centres.to_numpy()).T)
    wordings = {own: read_problems(own).groupby("name")["text"].agg(list) for own in {ENGLISH, code}}
    headings = english.groupby("name")["heading"].first()
    praise = passages[passages["kind"] == "praise"].groupby("heading")["text"].agg(list)

    def claim(name: str) -> str:
        return str(random.choice([name, name, random.choice(wordings[ENGLISH][name]), wordings[code][name][0]]))

    for row in np.resize(random.permutation(len(names)), count):
        name, sort = names[row], random.random()
        text = str(random.choice(wordings[code][name][1:]))
        yield text, claim(name), True
        if sort < 0.25 and headings[name] in praise:
            yield str(random.choice(praise[headings[name]])), claim(name), False
        else:
            rank = random.integers(2, NEAR_PROBLEMS if sort < 0.8 else len(names))
            yield text, claim(names[nearest[row, rank]]), False


def _of_praise(code: str, count: int, random: np.random.Generator) -> Iterator[Claim]:
    """Praise says that its heading is good. It says that of no other, and a complaint does not say it."""
    passages = read_passages(code).query("heading != '' and kind != ''")
    praise, complaints = (passages[(passages["kind"] == "praise") == side] for side in (True, False))
    titles = {name: own for name, (own, *_) in read_translations(code, "headings").items()}
    for text, heading in praise.sample(min(count, len(praise)), random_state=random)[["text", "heading"]].to_numpy():
        alike = [other for other in praise["text"][praise["heading"] == heading] if len(other) < len(text)]
        claim = min(alike, key=len) if alike and random.random() < 0.3 else f"good {titles.get(heading, heading)}"
        claim = f"good {heading}" if claim.startswith("good ") and random.random() < 0.6 else claim
        yield text, claim, True
        opposite = complaints["text"][complaints["heading"] == heading]
        others = opposite if len(opposite) and random.random() < 0.5 else praise["text"][praise["heading"] != heading]
        yield str(random.choice(others)), claim, False
