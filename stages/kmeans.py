"""Cluster the word vectors, to start the topics from."""

import numpy as np
import pandas as pd

from whystars.aspects.centroids import find_centroids
from whystars.aspects.topic_settings import KMeansSettings
from whystars.aspects.topic_words import topical_rows
from whystars.stage import Stage
from whystars.tables import write_table
from whystars.text.vectors import WordVectors


def run(stage: Stage) -> None:
    settings = stage.settings("kmeans", KMeansSettings)
    vectors = WordVectors.load(stage.paths.vectors)
    rows = topical_rows(vectors)
    # Unweighted, the many rare words take the clusters; by plain counts, a few common words get one each.
    centroids = find_centroids(vectors.matrix[rows], settings.clusters, stage.seed, np.sqrt(vectors.counts[rows]))

    table = pd.DataFrame({"topic": range(len(centroids)), "vector": list(centroids)})
    write_table(table, stage.paths.centroids / "centroids.parquet")
    notices = []
    if len(centroids) < settings.clusters:
        notices.append(f"With {len(rows)} words to group, there are {len(centroids)} topics, not {settings.clusters}.")
    stage.summarize(stage.paths.centroids, notices, clusters=len(centroids), words=len(rows))
