"""Train word vectors on the sample, starting from the pretrained encoder's vector of each word."""

import pandas as pd

from whystars.pretrained import locate
from whystars.stage import Stage
from whystars.text.encoder import Encoder
from whystars.text.settings import Word2VecSettings
from whystars.text.word2vec import learn_vectors


def run(stage: Stage) -> None:
    passages = pd.read_parquet(stage.paths.passages / "passages.parquet")
    encode = Encoder(locate(stage.pretrained("encoder"))).encode
    learn_vectors(passages, encode, stage.settings("word2vec", Word2VecSettings), stage.seed).save(stage.paths.vectors)
