"""Split the sample into passages and tokens, and learn its phrases and boilerplate."""

import numpy as np
import pandas as pd

from whystars.core.errors import InputError
from whystars.core.storage import read_json
from whystars.core.tables import write_table
from whystars.pretrained.protocols import READING
from whystars.reading.fields import field_edges, place_in_fields
from whystars.runner.stage import Stage
from whystars.text.boilerplate import find_boilerplate
from whystars.text.markup import plain
from whystars.text.passages import split_passages
from whystars.text.phrases import learn_phrases
from whystars.text.settings import TokenizeSettings
from whystars.text.tokenizer import Tokenizer


def run(stage: Stage) -> None:
    def is_opinion(texts: list[str]) -> np.ndarray:
        return stage.teacher().read(list(map(plain, texts)))[:, READING.index("opinion")] > 0

    paths = stage.paths
    reviews = pd.read_parquet(paths.sample / "reviews.parquet")
    split = split_passages(reviews["text"], stage.language, field_edges(reviews))
    pasted = find_boilerplate(split, is_opinion)
    tokenizer = Tokenizer(
        stage.language,
        learn_phrases(split, stage.settings("tokenize", TokenizeSettings)),
        frozenset(wording for _, wordings in pasted.values() for wording in wordings),
    )
    passages = place_in_fields(tokenizer.table(reviews, split), reviews).reset_index(drop=True)
    if not passages["tokens"].list.len().any():
        raise InputError("The reviews hold no words to learn from. Check the text column with `whystars inspect`.")
    sample = read_json(paths.sample / "summary.json")
    low, high = sample["scale"] or (0, 1)
    ratings = passages["review_id"].map(reviews.set_index("review_id")["rating"])
    passages["stars"] = (ratings - low) / ((high - low) or 1)
    tokenizer.save(paths.text_model)
    write_table(passages, paths.passages / "passages.parquet")
    stage.summarize(
        paths.passages,
        [f"Left out as boilerplate, in {count:,} sampled reviews: “{text}”" for text, (count, _) in pasted.items()],
        passages=len(passages),
        growth=sample["population"] / len(reviews),
    )
