"""How long the app takes to answer a filter: over HTTP, with all its counts, its trend and a page of reviews."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlencode, urlsplit

import duckdb
import pandas as pd
import psutil

from whystars.core.errors import WhystarsError
from whystars.core.progress import logger
from whystars.workspace.folder import Workspace

REPEATS = 5
GROUPS = 200
BY_REVIEW = ("mentions", "remarks", "issue_passages")
WHYSTARS = [sys.executable, "-m", "whystars"]


@dataclass(frozen=True)
class Server:
    """A `whystars serve` of our own, and the address that it printed."""

    process: psutil.Process
    address: SplitResult

    def ask(self, name: str, **values: str) -> dict[str, Any]:
        """The answer to one request."""
        # Not urllib, which would go through a proxy that the environment names.
        with closing(HTTPConnection(self.address.netloc)) as connection:
            connection.request("GET", f"/api/{name}?{self.address.query}&{urlencode(values)}")
            answer = json.load(connection.getresponse())
        if "error" in answer:
            raise WhystarsError(answer["error"])
        return answer

    def time(self, repeats: int, name: str, **values: str) -> dict[str, float]:
        """The `reviews` of an answer, its `median` and `worst` seconds, and the server's mean `cpu` seconds for it."""
        seconds, cpu_before = [], self._cpu_seconds()
        for _ in range(repeats):
            start = time.perf_counter()
            reviews = self.ask(name, **values)["reviews"]
            seconds.append(time.perf_counter() - start)
        cpu = (self._cpu_seconds() - cpu_before) / repeats
        return {"reviews": reviews, "median": statistics.median(seconds), "worst": max(seconds), "cpu": cpu}

    def _cpu_seconds(self) -> float:
        used = self.process.cpu_times()
        return used.user + used.system


def run(sizes: Sequence[int], workspace: str | None = None) -> pd.DataFrame:
    """A row for each size and filter, with the figures of `Server.time`."""
    rows = []
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
        source = Path(workspace or Path(scratch, "demo"))
        if not workspace:
            subprocess.run([*WHYSTARS, "demo", "--workspace", str(source)], check=True, stdout=subprocess.DEVNULL)
        for size in sizes:
            logger.info("Filtering %s reviews", f"{size:,}")
            with tempfile.TemporaryDirectory(dir=scratch) as root:
                multiply(Workspace.open(source), Workspace(Path(root)), size)
                with _serving(Path(root)) as server:
                    rows += [{"size": size, **row} for row in measure(server)]
    return pd.DataFrame(rows)


def multiply(source: Workspace, target: Workspace, size: int) -> None:
    """Give an empty folder the results of `size` reviews, as copies of a workspace's own.

    Each copy has its own id and text, or a dictionary would hold them all. They spread over GROUPS and three years.
    """
    target.write_record(source.read_record())
    target.results.mkdir()
    for name in ("issues", "aspects"):
        (target.results / f"{name}.parquet").write_bytes((source.results / f"{name}.parquet").read_bytes())
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as database:
        database.read_parquet(str(source.results / "reviews.parquet")).create_view("given")
        database.execute("CREATE TABLE originals AS SELECT row_number() OVER () - 1 AS place, * FROM given")
        database.execute(
            """CREATE TABLE copies AS
            SELECT range AS copy, range % (SELECT count(*) FROM originals) AS place FROM range(?)""",
            [size],
        )
        database.sql(
            f"""SELECT md5(copy::TEXT)[:16] AS review_id, text || ' #' || copy AS text, rating,
                TIMESTAMP '2023-01-01' + to_hours((hash(copy, 1) % (3 * 365 * 24))::INT) AS date,
                'Branch ' || hash(copy, 2) % {GROUPS} AS "group", (18 + hash(copy, 3) % 60)::BIGINT AS age
            FROM copies JOIN originals USING (place)"""
        ).write_parquet(str(target.results / "reviews.parquet"))
        for name in BY_REVIEW:
            if (source.results / f"{name}.parquet").exists():
                database.read_parquet(str(source.results / f"{name}.parquet")).create_view("said")
                database.sql(
                    """SELECT said.* REPLACE (md5(copy::TEXT)[:16] AS review_id)
                    FROM copies JOIN originals USING (place) JOIN said USING (review_id)"""
                ).write_parquet(str(target.results / f"{name}.parquet"))


def measure(server: Server) -> Iterator[dict[str, Any]]:
    """Time the opening of the results, which happens once for each version, and then each filter."""
    yield {"filter": "(open the results)", **server.time(1, "facts")}
    everything = server.ask("explore")
    aspect = {"aspect": everything["aspects"][0]["name"], "sentiment": "negative"}
    issue = {"issue": everything["issues"][0]["name"]} if everything["issues"] else {}
    group = {"group": everything["groups"][0]["name"], "since": "2024-01-01", "until": "2024-12-31"}
    filters = {
        "none": {},
        "aspect and sentiment": aspect,
        "issue": issue,
        "kind": {"kind": "complaint"},
        "group and dates": group,
        "own column": {"min:age": 30, "max:age": 50},
        "a word": {"words": "good"},
        "a common phrase": {"words": '"it was"'},
        "all at once": aspect | group | {"kind": "complaint", "words": "the", "min:age": 30},
    }
    for name, wanted in filters.items():
        column = {"column": "age"} if "min:age" in wanted else {}
        yield {"filter": name, **server.time(REPEATS, "explore", where=urlencode(wanted), **column)}


@contextmanager
def _serving(root: Path) -> Iterator[Server]:
    command = [*WHYSTARS, "serve", "--workspace", str(root), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = urlsplit(next(iter(server.stdout or ()), "").strip())
            if not address.netloc:
                raise WhystarsError("`whystars serve` did not start.")
            yield Server(psutil.Process(server.pid), address)
        finally:
            server.terminate()
