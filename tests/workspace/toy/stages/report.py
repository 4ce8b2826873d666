import pyarrow.parquet as pq
from whystars.faults import strike

from whystars.core.storage import write_json


def run(stage):
    paths, title = stage.paths, stage.params["report"]["title"]
    mentions = pq.read_metadata(paths.scored / "mentions/0.parquet").num_rows
    write_json(paths.metrics / "metrics.json", {"mentions": mentions})
    strike(stage)
    write_json(paths.report / "report.html", f"{title}: {mentions} mentions")
