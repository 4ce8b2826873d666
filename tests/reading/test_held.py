import json

import pandas as pd
import pyarrow.parquet as pq
import pytest

from whystars.reading.dataset import Dataset
from whystars.reading.held import keep_reading, like_held
from whystars.reading.settings import FileOptions

HEADLINE_ONLY = {"text": "text", "rating": "none"}


@pytest.fixture
def export(reviews):
    frame = reviews(30).drop(columns="rating")
    cons = [f"We waited {minutes} minutes for our bill." for minutes in range(30)]
    return frame.assign(cons=cons, recommended=["Yes", "No"] * 15)


def ingest_in_format_1(workspace, **options):
    """Ingest, and take out what format 2 added. Returns the ids."""
    ids = workspace.ingest(**options).reviews().review_id.tolist()
    folder = workspace.paths.ingested
    for part in folder.glob("parts/*"):
        pq.write_table(pq.read_table(part).drop_columns("fields"), part)
    index, summary = (json.loads((folder / name).read_text()) for name in ("dataset.json", "summary.json"))
    for facts in summary["files"].values():
        del facts["texts"]
    (folder / "dataset.json").write_text(json.dumps(index | {"format": 1}))
    (folder / "summary.json").write_text(json.dumps(summary))
    return ids


def upgrade(workspace):
    paths = workspace.paths
    kept = keep_reading(paths.raw / "1.csv", "1.csv", paths.ingested, FileOptions(), paths.cache / "read")
    for path, content in kept.write.items():
        path.write_bytes(content)
    return kept, workspace.ingest(by_file={"1.csv": kept.options.model_dump()})


def test_format_1_opens(workspace, export, tmp_path):
    workspace.add("1.csv", export)
    ids = ingest_in_format_1(workspace, **HEADLINE_ONLY)
    dataset = Dataset(workspace.paths.ingested)
    dataset.write_reviews(tmp_path / "reviews.parquet")
    assert (dataset.format, pd.read_parquet(tmp_path / "reviews.parquet").review_id.tolist()) == (1, ids)
    assert dataset.parts()[0].fresh().fields.isna().all()
    assert workspace.sample().review_id.tolist() == ids


def test_a_held_file_keeps_its_columns_and_ids_and_says_what_more_could_be_read(workspace, export):
    workspace.add("1.csv", export)
    ids = ingest_in_format_1(workspace, **HEADLINE_ONLY)
    kept, dataset = upgrade(workspace)
    assert dataset.reviews().review_id.tolist() == ids
    assert dataset.reviews().text.tolist() == export.text.tolist()
    [notice] = kept.notices
    assert '--text "text" --text "cons" --rating "recommended"' in notice


def test_a_file_that_reads_as_before_is_left_alone(workspace, reviews):
    workspace.add("1.csv", reviews(30))
    ingest_in_format_1(workspace)
    kept, _ = upgrade(workspace)
    assert (kept.options, kept.notices, kept.write) == (FileOptions(), [], {})


def test_rows_that_are_read_better_keep_their_ids_in_later_exports_too(workspace, reviews):
    frame = reviews(30).assign(text=lambda frame: frame.text + " I can’t recommend it.")
    workspace.add("1.csv", frame)
    ids = ingest_in_format_1(workspace, encoding="cp1252")
    workspace.add("2.csv", frame[20:])
    _, dataset = upgrade(workspace)
    assert dataset.reviews(["review_id", "text"]).values.tolist() == list(map(list, zip(ids, frame.text, strict=True)))


def test_dates_that_are_now_ambiguous_keep_their_order(workspace, reviews):
    workspace.add("1.csv", reviews(30).assign(date="24.03.05"))
    ids = ingest_in_format_1(workspace, date_order="dmy")
    kept, dataset = upgrade(workspace)
    assert (kept.options.date_order, dataset.reviews().review_id.tolist()) == ("dmy", ids)


def test_a_new_export_is_like_the_held_file_that_has_its_headers(export, save, tmp_path):
    pinned = {"1.csv": (save(export.to_csv(index=False), "1.csv"), FileOptions(**HEADLINE_ONLY))}
    assert like_held(save(export[:3].to_csv(index=False)), pinned, tmp_path / "cache") == "1.csv"
    assert like_held(save(export.assign(pros="Good").to_csv(index=False)), pinned, tmp_path / "cache") is None
