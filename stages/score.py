"""Find and rate the opinions in every review, part by part."""

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from whystars.core.progress import logger
from whystars.core.tables import SCORED
from whystars.reading.dataset import Dataset
from whystars.runner.stage import Stage
from whystars.scoring.part_cache import PartCache
from whystars.scoring.scorer import model_folders
from whystars.scoring.settings import ScoreSettings
from whystars.scoring.workers import score_parts


def run(stage: Stage) -> None:
    paths = stage.paths
    scored = PartCache.open(paths.cache / "scored", stage.fingerprint, model_folders(paths))
    parts = Dataset(paths.ingested).parts()
    entries = [scored.entry(part.fresh()) for part in parts]
    missing = {entry: part for entry, part in zip(entries, parts, strict=True) if not entry.exists()}
    logger.info("Scoring %d of %d parts", len(missing), len(parts))
    score_parts(paths.root, scored.version.hex(), missing, stage.settings("score", ScoreSettings), stage.device)

    for name in SCORED:
        (paths.scored / name).mkdir(parents=True, exist_ok=True)
    for number, (part, entry) in enumerate(zip(parts, entries, strict=True)):
        current = ~pc.field("review_id").isin(pa.array(part.replaced(), pa.string()))
        for name in SCORED:
            pq.write_table(pq.read_table(entry / f"{name}.parquet").filter(current), paths.scored_part(name, number))
    scored.keep_only(entries)
