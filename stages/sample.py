"""Draw the reviews that the models learn from."""

from whystars.core.tables import write_table
from whystars.labels.files import read_labels
from whystars.reading.dataset import Dataset
from whystars.reading.fields import REVIEWS_WITH_FIELDS
from whystars.reading.sampling import draw_sample
from whystars.reading.settings import SampleSettings
from whystars.runner.stage import Stage


def run(stage: Stage) -> None:
    """Write derived/sample."""
    paths = stage.paths
    settings = stage.settings("sample", SampleSettings)
    labelled = set(read_labels(paths.labels)["review_id"]) if paths.has_labels() else set()
    sample = draw_sample(Dataset(paths.ingested), settings, stage.seed, labelled)
    write_table(sample.reviews.to_pandas(), paths.sample / "reviews.parquet", REVIEWS_WITH_FIELDS)
    figures = {"reviews": len(sample.reviews), "population": sample.population, "scale": sample.scale}
    languages = {"language": sample.languages[0], "languages": sample.languages}
    stage.summarize(paths.sample, sample.notices, **figures, files=sample.files, **languages)
