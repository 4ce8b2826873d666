"""Find and rate the opinions in every review, part by part."""

import shutil
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from whystars.core.progress import logger
from whystars.core.tables import SCORED
from whystars.reading.dataset import Dataset
from whystars.runner.stage import Stage
from whystars.scoring.part_cache import PartCache, table_of
from whystars.scoring.scorer import model_folders
from whystars.scoring.settings import ScoreSettings
from whystars.scoring.workers import score_parts


def run(stage: Stage) -> None:
    """Score the parts that the cache lacks, and copy all of them out of it."""
    paths = stage.paths
    scored = PartCache.open(paths.cache / "scored", stage.fingerprint, model_folders(paths))
    parts = Dataset(paths.ingested).parts()
    entries = list(map(scored.entry, parts))
    scored.keep_only(entries)
    missing = {entry: part for entry, part in zip(entries, parts, strict=True) if not entry.exists()}
    logger.info("Scoring %d of %d parts", len(missing), len(parts))
    score_parts(paths.root, scored.version.hex(), missing, stage.settings("score", ScoreSettings), stage.device)

    for name in SCORED:
        (paths.scored / name).mkdir(parents=True, exist_ok=True)
    for number, (part, entry) in enumerate(zip(parts, entries, strict=True)):
        replaced = part.replaced()
        for name in SCORED:
            _copy_without(replaced, table_of(entry, name), paths.scored_part(name, number))


def _copy_without(review_ids: set[str], source: Path, target: Path) -> None:
    if review_ids:
        is_current = ~pc.field("review_id").isin(pa.array(review_ids, pa.string()))
        pq.write_table(pq.read_table(source).filter(is_current), target)
    else:
        shutil.copyfile(source, target)
