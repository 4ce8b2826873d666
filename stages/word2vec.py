"""Train word vectors on the sample, starting from the pretrained encoder's vector of each word."""

import pandas as pd

from whystars.runner.stage import Stage
from whystars.text.settings import Word2VecSettings
from whystars.text.word2vec import learn_vectors


def run(stage: Stage) -> None:
    """Write the vocabulary with its vectors."""
    passages = pd.read_parquet(stage.paths.passages / "passages.parquet")
    settings = stage.settings("word2vec", Word2VecSettings)
    learn_vectors(passages, stage.encoder(), stage.language, settings, stage.seed).save(stage.paths.vectors)
