import importlib
import shutil

from whystars import BUNDLE
from whystars.layout import Layout
from whystars.ratings.schemas import SCHEMAS
from whystars.reading.api import ingest
from whystars.reading.settings import ReadSettings
from whystars.stage import Stage
from whystars.storage import write_json
from whystars.tables import MENTIONS, write_table


def write_workspace(paths, results, reviews, mentions):
    """Two files, so that the quotes come from two parts."""
    files = {}
    for number, part in enumerate((reviews[:200], reviews[200:])):
        files[f"{number}.csv"] = paths.root / f"{number}.csv"
        part.to_csv(files[f"{number}.csv"], index=False)
        own = mentions[mentions.review_id.isin(part.review_id)].reindex(columns=MENTIONS.names)
        write_table(own.assign(kind=None, issue=None), paths.scored / "mentions" / f"{number:05}.parquet", MENTIONS)
    read = ingest(files, ReadSettings(id="review_id"), paths.cache / "read", paths.ingested)
    write_json(paths.ingested / "summary.json", read)
    folders = {"sample": paths.sample, "resolve": paths.resolved, "lrr": paths.rating_model}
    for name, folder in (folders | {"summarize": paths.summary, "evaluate": paths.evaluation}).items():
        write_json(folder / "summary.json", results.summaries[name])
    write_json(paths.passages / "summary.json", {"notices": ["Left out as boilerplate"]})
    write_json(paths.resolved / "details.json", results.details)
    write_json(paths.pretrained / "teacher.json", {"name": "someone/teacher", "revision": "0123456789abcdef"})
    for name, table in results.tables.items():
        write_table(table, paths.summary / f"{name}.parquet", SCHEMAS[name])
    shutil.copy(BUNDLE / "dvc.yaml", paths.root)
    paths.params.write_text("report: {title: Spring survey}")


def test_the_stage_writes_the_same_page_twice_from_a_workspace(tmp_path, make_results, planted):
    paths, pages = Layout(tmp_path), []
    write_workspace(paths, make_results(), *planted)
    for _ in range(2):
        importlib.import_module("whystars.stages.report").run(Stage.open("report", tmp_path))
        pages.append((paths.report / "report.html").read_text("utf-8"))

    assert pages[0] == pages[1]
    assert str(tmp_path) not in pages[0]
    for expected in ("<h1>Spring survey</h1>", "Left out as boilerplate", "someone/teacher, revision 0123456789."):
        assert expected in pages[0]
    for passage in planted[1].text.iloc[[0, -1]]:
        assert f">{passage}</mark>" in pages[0]
    assert "1 Jan 2025 to 27 Oct 2025" in pages[0]
