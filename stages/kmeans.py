"""Cluster the word vectors, to start the topics from."""

from whystars.aspects.need import is_needed
from whystars.runner.stage import Stage


def run(stage: Stage) -> None:
    """Write the centroids, or that discovery was skipped."""
    if is_needed(stage.paths):
        _cluster(stage)
    else:
        stage.summarize(stage.paths.centroids, [], skipped=True)


def _cluster(stage: Stage) -> None:
    import pandas as pd

    from whystars.aspects.centroids import topic_starts
    from whystars.aspects.topic_settings import KMeansSettings
    from whystars.aspects.topic_words import topical_rows
    from whystars.core.tables import write_table
    from whystars.text.vectors import WordVectors

    settings = stage.settings("kmeans", KMeansSettings)
    vectors = WordVectors.load(stage.paths.vectors)
    rows, centroids = topical_rows(vectors), topic_starts(vectors, settings.clusters, stage.seed)

    table = pd.DataFrame({"topic": range(len(centroids)), "vector": list(centroids)})
    write_table(table, stage.paths.centroids / "centroids.parquet")
    notices = []
    if len(centroids) < settings.clusters:
        notices.append(f"With {len(rows)} words to group, there are {len(centroids)} topics, not {settings.clusters}.")
    stage.summarize(stage.paths.centroids, notices, clusters=len(centroids), words=len(rows))
