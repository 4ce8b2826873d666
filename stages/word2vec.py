"""Train word vectors on the sample, starting from the pretrained encoder's vector of each word."""

import pandas as pd

from whystars.pretrained import locate
from whystars.stage import Stage
from whystars.text.encoder import Encoder
from whystars.text.settings import Word2VecSettings
from whystars.text.vectors import WordVectors
from whystars.text.vocabulary import build_vocabulary
from whystars.text.word2vec import train_word2vec


def run(stage: Stage) -> None:
    settings = stage.settings("word2vec", Word2VecSettings)
    passages = pd.read_parquet(stage.paths.passages / "passages.parquet")
    vocabulary = build_vocabulary(passages, settings.words)
    words = vocabulary["word"].tolist()
    start = Encoder(locate(stage.pretrained("encoder"))).encode([word.replace("_", " ") for word in words])
    sentences = passages.explode("tokens").groupby("sentence")["tokens"].agg(list).tolist()
    WordVectors(
        words=words,
        counts=vocabulary["count"].to_numpy(),
        topical=vocabulary["topical"].to_numpy(),
        matrix=train_word2vec(sentences, words, start, settings, stage.seed),
        origin=start.mean(0),
        subjects=vocabulary["word"][vocabulary["subject"]].tolist(),
        spellings=vocabulary["spelling"].tolist(),
        judged=vocabulary["judged"].to_numpy(),
    ).save(stage.paths.vectors)
