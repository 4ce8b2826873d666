import shutil

import pandas as pd
import pyarrow.parquet as pq
import pytest

from whystars.core.errors import InputError
from whystars.reading import cache, limits
from whystars.reading.api import check_dataset
from whystars.reading.settings import ReadSettings


def with_ids(frame, start=0):
    return frame.assign(id=[f"r{number}" for number in range(start, start + len(frame))])


def test_overlapping_exports_count_once_and_old_parts_stay(workspace, reviews, monkeypatch):
    monkeypatch.setattr(limits, "PART_ROWS", 20)
    workspace.add("1.csv", reviews(30))
    before = [part.fresh() for part in workspace.ingest().parts()]
    workspace.add("2.csv", reviews(30, start=10))
    dataset = workspace.ingest()
    assert [(part.file, len(part.fresh())) for part in dataset.parts()] == [("1.csv", 20), ("1.csv", 10), ("2.csv", 10)]
    assert all(old.equals(part.fresh()) for old, part in zip(before, dataset.parts(), strict=False))
    assert dataset.reviews(["text"]).text.tolist() == reviews(40).text.tolist()
    assert (dataset.summary["rows"], dataset.summary["skipped"]) == (60, {"repeat": 20})


def test_an_edit_replaces_the_old_review_until_its_file_is_taken_out(workspace, reviews):
    workspace.add("1.csv", with_ids(reviews(30)))
    workspace.add("2.csv", pd.DataFrame({"id": ["r3", "r4"], "text": ["It went cold.", ""], "rating": [1, 2]}))
    dataset = workspace.ingest()
    old, new = dataset.parts()
    assert (len(old.fresh()), old.replaced(), new.replaced()) == (30, {"r3", "r4"}, set())
    texts = dataset.reviews(["review_id", "text"]).set_index("review_id").text
    assert (len(texts), texts["r3"]) == (29, "It went cold.")
    assert dataset.textless().rating.tolist() == [2]
    (workspace.paths.raw / "2.csv").unlink()
    assert workspace.ingest().reviews(["text"]).text.tolist() == reviews(30).text.tolist()


def test_an_edit_can_be_undone_by_a_third_file(workspace, reviews):
    first = with_ids(reviews(30))
    for name, frame in {"1.csv": first, "2.csv": first[:1].assign(text="Cold"), "3.csv": first[:1]}.items():
        workspace.add(name, frame)
    assert sorted(workspace.ingest().reviews(["text"]).text) == sorted(first.text)


def test_skipped_rows_are_written_and_rated_ones_count_once(workspace, reviews, tmp_path):
    frame = pd.concat([reviews(20), pd.DataFrame({"text": ["", "N/A", "👍"], "rating": [1, 2, None]})])
    workspace.add("1.csv", frame)
    workspace.add("2.csv", frame[20:21])
    dataset = workspace.ingest()
    dataset.write_skipped(tmp_path / "skipped.parquet")
    assert pd.read_parquet(tmp_path / "skipped.parquet")[["file", "row", "reason"]].values.tolist() == [
        ["1.csv", 21, "empty"],
        ["1.csv", 22, "non_answer"],
        ["1.csv", 23, "no_letters"],
        ["2.csv", 1, "repeat"],
    ]
    assert dataset.textless().rating.tolist() == [1, 2]


def test_other_columns_of_all_files_make_one_table(workspace, reviews, tmp_path):
    workspace.add("1.csv", reviews(20).assign(age=30, price=4, zip="01234", Group="x", size=9, paid=True))
    workspace.add("2.csv", reviews(1, 20).assign(Price=4.5, size="XL", row=1, key="k", born="1990-02-03"))
    workspace.ingest(group="none", date="none").write_reviews(tmp_path / "reviews.parquet")
    table = pq.read_table(tmp_path / "reviews.parquet").drop_columns(["review_id", "text", "rating", "date", "group"])
    assert table.drop_columns("language").to_pylist()[19:] == [
        {"age": 30, "price": 4, "zip": "01234", "Group_original": "x", "size": "9", "paid": True}
        | dict.fromkeys(["key", "born"]),
        dict.fromkeys(["age", "zip", "Group_original", "paid"])
        | {"price": 4.5, "size": "XL", "key": "k", "born": pd.Timestamp("1990-02-03")},
    ]


def test_a_file_can_have_options_of_its_own(workspace, reviews):
    workspace.add("1.csv", reviews(20))
    workspace.add("2.csv", pd.DataFrame({"pros": ["Good view"], "cons": ["Hard bed"]}))
    dataset = workspace.ingest(text="text", by_file={"2.csv": {"text": "cons"}})
    assert dataset.reviews(["text"]).text.iloc[-1] == "Hard bed"


def test_ids_that_are_row_numbers_are_refused(workspace, reviews):
    workspace.add("1.csv", with_ids(reviews(30)))
    workspace.add("2.csv", with_ids(reviews(30, start=30)))
    with pytest.raises(InputError, match=r"row numbers.*--id none"):
        workspace.ingest()
    assert workspace.ingest(id="none").summary["usable"] == 60


def test_scales_clash_only_when_both_are_clear(workspace, reviews):
    workspace.add("1.csv", reviews(40).assign(rating=lambda frame: 2 * frame.rating))
    workspace.add("2.csv", reviews(3, start=40))
    assert workspace.ingest().summary["scale"] == [1, 10]
    workspace.add("2.csv", reviews(40, start=40))
    with pytest.raises(InputError, match=r"2.csv is rated from 1 to 5, and 1.csv from 1 to 10"):
        workspace.ingest()


@pytest.mark.parametrize("count", [0, 1, 12])
def test_too_few_reviews_get_the_counts_and_a_way_forward(count, workspace, reviews):
    workspace.add("1.csv", reviews(count))
    with pytest.raises(InputError, match=f"found {count} usable, and at least 20 .* Give more"):
        workspace.ingest()


@pytest.mark.parametrize(("count", "thin"), [(200, True), (300, False)])
def test_few_reviews_are_marked_as_thin(count, thin, workspace, reviews):
    workspace.add("1.csv", reviews(count))
    assert any("thin" in notice for notice in workspace.ingest().summary["notices"]) == thin


def test_a_file_is_read_once_and_the_cache_changes_nothing(workspace, reviews, save, tmp_path, monkeypatch):
    read_files, read_file = [], cache.read_file
    monkeypatch.setattr(cache, "read_file", lambda path, *rest: (read_files.append(path.name), read_file(path, *rest)))
    export = save(reviews(30).to_csv(index=False), "export.csv")
    summary = check_dataset({"1.csv": export}, ReadSettings(), tmp_path / "scratch")
    shutil.move(tmp_path / "scratch", workspace.paths.cache / "read")
    shutil.copy(export, workspace.paths.raw / "1.csv")
    assert workspace.ingest().summary == summary
    workspace.add("2.csv", reviews(5, start=28))
    workspace.ingest()
    assert read_files == ["export.csv", "2.csv"]

    cached = workspace.contents(workspace.paths.ingested)
    shutil.rmtree(workspace.paths.cache)
    workspace.ingest()
    assert workspace.contents(workspace.paths.ingested) == cached


@pytest.mark.parametrize("name", ["00000.parquet", "file.json", "checksums.json"])
@pytest.mark.parametrize("damage", [lambda old: old[: len(old) // 2], lambda old: old.replace(b"1", b"2"), None])
def test_a_damaged_cache_is_rebuilt(name, damage, workspace, reviews):
    workspace.add("1.csv", reviews(30).assign(visits=1))
    workspace.ingest()
    before = workspace.contents(workspace.paths.ingested)
    [path] = workspace.paths.cache.glob(f"read/*/{name}")
    path.write_bytes(damage(path.read_bytes())) if damage else path.unlink()
    workspace.ingest()
    assert workspace.contents(workspace.paths.ingested) == before
