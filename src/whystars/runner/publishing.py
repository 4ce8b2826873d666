"""Assembling results/ from what the stages derived."""

import hashlib
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

from whystars.core.atomic import swap_in, write_file
from whystars.core.layout import Layout
from whystars.core.storage import read_json

if TYPE_CHECKING:
    import pyarrow as pa


def publish(paths: Layout, code: str) -> None:
    """Swap in a complete results folder, unless the one there was built from these inputs by this code."""
    stamp = paths.cache / "published"
    if stamp.exists() and stamp.read_text("utf-8") == _stamp(paths, code):
        return
    draft = paths.root / ".results-next"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        _assemble(paths, draft)
        swap_in(draft, paths.results)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    write_file(stamp, _stamp(paths, code))


def _stamp(paths: Layout, code: str) -> str:
    """Sizes and times stand in for content: a false alarm costs only a copy."""
    folders = (paths.ingested, paths.scored, paths.summary, paths.report, paths.results)
    files = sorted(path for folder in folders for path in folder.rglob("*") if path.is_file())
    facts = [(path.relative_to(paths.root).as_posix(), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    return hashlib.sha256(repr((code, facts)).encode()).hexdigest()


def _assemble(paths: Layout, folder: Path) -> None:
    # Imported late, because most runs of this stage end at the stamp.
    from whystars.core.tables import SCORED
    from whystars.reading.dataset import Dataset

    dataset = Dataset(paths.ingested)
    dataset.write_reviews(folder / "reviews.parquet", read_json(paths.summary / "summary.json")["by"])
    dataset.write_skipped(folder / "skipped.parquet")
    # A version of an earlier release lacks the tables that came later.
    for name in filter(lambda name: (paths.scored / name).exists(), SCORED):
        _join(sorted((paths.scored / name).glob("*.parquet")), folder / f"{name}.parquet", SCORED[name])
    for path in [*paths.summary.glob("*.parquet"), paths.report / "report.html"]:
        shutil.copyfile(path, folder / path.name)


def _join(parts: list[Path], path: Path, schema: "pa.Schema") -> None:
    import pyarrow.parquet as pq

    # A restored version keeps the columns that it was written with.
    with pq.ParquetWriter(path, pq.read_schema(parts[0]) if parts else schema) as writer:
        for part in parts:
            writer.write_table(pq.read_table(part))
