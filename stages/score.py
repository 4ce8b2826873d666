"""Find and rate the opinions in every review, part by part."""

from functools import cache

import pandas as pd

from whystars.part_cache import TABLES, PartCache, store
from whystars.progress import logger, track
from whystars.reading.dataset import Dataset
from whystars.scoring import Scorer
from whystars.stage import Stage
from whystars.tables import write_table


def run(stage: Stage) -> None:
    paths = stage.paths
    models = [paths.text_model, paths.vectors, paths.resolved, paths.segmenter, paths.sentiment, paths.rating_model]
    scored = PartCache.open(paths.cache / "scored", stage.fingerprint, models)
    parts = Dataset(paths.ingested).parts()
    entries = [scored.entry(part.fresh()) for part in parts]
    missing = {entry: part for entry, part in zip(entries, parts, strict=True) if not entry.exists()}
    logger.info("Scoring %d of %d parts", len(missing), len(parts))

    scorer = cache(lambda: Scorer.load(paths))
    for entry, part in track(missing.items(), "Scoring"):
        store(entry, *scorer().score(part.fresh()))

    for number, (part, entry) in enumerate(zip(parts, entries, strict=True)):
        replaced = part.replaced()
        for name, schema in TABLES.items():
            table = pd.read_parquet(entry / f"{name}.parquet", dtype_backend="pyarrow")
            write_table(table[~table["review_id"].isin(replaced)], paths.scored / name / f"{number:05}.parquet", schema)
    scored.keep_only(entries)
