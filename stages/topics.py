"""Train ABAE or AATM on the sample's sentences."""

from whystars.aspects.need import is_needed
from whystars.runner.stage import Stage

TOP_WORDS = 50


def run(stage: Stage) -> None:
    """Write the topic model, or that discovery was skipped."""
    if is_needed(stage.paths):
        _train(stage)
    else:
        stage.summarize(stage.paths.topics, [], skipped=True)


def _train(stage: Stage) -> None:
    import numpy as np
    import pandas as pd

    from whystars.aspects.autoencoder import AspectAutoencoder
    from whystars.aspects.topic_settings import TopicSettings
    from whystars.aspects.topic_words import rank_words, topical_rows, topical_sentences
    from whystars.core.tables import write_table
    from whystars.text.vectors import WordVectors

    paths = stage.paths
    vectors = WordVectors.load(paths.vectors)
    passages = pd.read_parquet(paths.passages / "passages.parquet", columns=["sentence", "tokens"])
    sentences = topical_sentences(passages, vectors)
    documents = [rows for rows in sentences if rows]
    centroids = np.stack(pd.read_parquet(paths.centroids / "centroids.parquet")["vector"].tolist())

    model = AspectAutoencoder(stage.settings("topics", TopicSettings), stage.seed, stage.device)
    model.fit(documents, vectors.matrix, vectors.counts, centroids)

    model.save(paths.topics)
    topical = topical_rows(vectors)
    words = rank_words(model.topics_, [vectors.words[row] for row in topical], model.embeddings_[topical], TOP_WORDS)
    write_table(words, paths.topics / "words.parquet")
    left_out = len(sentences) - len(documents)
    stage.summarize(paths.topics, [], sentences=len(documents), without_topical_words=left_out, losses=model.losses_)
