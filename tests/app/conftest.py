"""A workspace with planted results, and a real server for it in a thread."""

import math
import threading
from dataclasses import dataclass

import httpx
import numpy as np
import pandas as pd
import pytest
from fakes import FakeEncoder, FakeTeacher

from whystars.app.explore import meaning
from whystars.app.served import Served
from whystars.app.server import listen, make_app, make_server
from whystars.aspects.listing import write_aspects
from whystars.core.tables import write_table
from whystars.workspace.folder import Workspace
from whystars.workspace.git import History

TOKEN = "the-token"
MARKUP = "<img src=x onerror=alert(1)>"
ODD_COLUMN = 'plan"; DROP TABLE reviews; --'
SEEDS = {"food": ["soup", "bread", "pie"], "service": ["waiter", "staff"], "price": ["bill", "cheap"]}
# The text, aspect, sentiment, kind, issue and sub-issue of each passage that a review may have.
SAID = [
    ("The soup was cold.", "food", "negative", "complaint", "cold food", "soup"),
    ("Our pie came cold 🥶 again.", "food", "negative", "complaint", "cold food", None),
    ("Lovely bread at the Café.", "food", "positive", "praise", None, None),
    ("We waited an hour for the waiter.", "service", "negative", "complaint", "long wait", None),
    ("The staff were kind.", "service", "positive", "praise", "kind staff", None),
    ("Please add a vegan pie.", "food", "negative", "request", "vegan dishes", None),
    ("The bill was wrong.", "price", "negative", "fault", MARKUP, None),
    ("The lift is broken.", None, None, "fault", None, None),
    ("We came for a birthday.", None, None, None, None, None),
]


@dataclass
class Planted:
    """The tables that were written. `passages` has every passage with its labels."""

    workspace: Workspace
    reviews: pd.DataFrame
    passages: pd.DataFrame

    def having(self, **labels):
        """The ids of the reviews with a passage that has these labels."""
        rows = self.passages[(self.passages[list(labels)] == pd.Series(labels)).all(axis=1)]
        return set(rows["review_id"])


def compose(size):
    random, reviews, passages = np.random.default_rng(0), [], []
    for number in range(size):
        text = "=SUM(A1) " if number == 1 else f"{MARKUP} " if number == size - 1 else ""
        for choice in random.choice(len(SAID), random.integers(1, 4), replace=False):
            passages.append((f"r{number}", len(text), len(text) + len(SAID[choice][0]), *SAID[choice]))
            text += SAID[choice][0] + " "
        date = pd.Timestamp("2025-01-01 12:00") + pd.Timedelta(days=3 * number) if number else None
        group = ["North", "O'Hare; --", MARKUP, None][number % 4]
        rating = float(random.integers(1, 6)) if number % 11 else None
        reviews.append(
            (f"r{number}", text, rating, date, group, 20 + number % 5 * 10, ["free", "paid"][number % 3 == 0])
        )
    labels = ["review_id", "start", "end", "text", "aspect", "sentiment", "kind", "issue", "subissue"]
    return (
        pd.DataFrame(reviews, columns=["review_id", "text", "rating", "date", "group", "age", ODD_COLUMN]),
        pd.DataFrame(passages, columns=labels).assign(confidence=0.9),
    )


def plant_results(root, size=150):
    workspace, (reviews, passages) = Workspace(root), compose(size)
    workspace.write_record({"format": 1, "pretrained": {"encoder": {"name": "words", "revision": "1"}}})
    workspace.furnish()
    workspace.scratch.mkdir(parents=True, exist_ok=True)
    write_aspects(workspace.discovered / "aspects.yaml", SEEDS)
    mentions = passages.dropna(subset="aspect")
    remarks = passages[passages["kind"].isin(["complaint", "fault", "request"]) | passages["issue"].notna()]
    tables = {
        "reviews": reviews.astype({"rating": float, "date": "datetime64[us]"}),
        "mentions": mentions.assign(score=np.where(mentions["sentiment"] == "positive", 0.8, -0.9)),
        "remarks": remarks.assign(watch=remarks["text"].map({"The lift is broken.": "safety"})),
        "issue_passages": passages.dropna(subset="issue"),
        "issues": passages.dropna(subset="issue").drop_duplicates("issue")[["issue", "aspect", "kind"]],
        "aspects": pd.DataFrame({"aspect": list(SEEDS), "words": list(SEEDS.values())}),
    }
    for name, table in tables.items():
        write_table(table, workspace.results / f"{name}.parquet")
    (workspace.results / "report.html").write_text("<title>The report</title>")
    History(root).start()
    History(root).commit("Start from reviews.csv")
    return Planted(workspace, reviews, passages)


class App:
    """A running server, with a `client` that has its token."""

    def __init__(self, root, scratch):
        self.served = Served(root, scratch)
        self.served.open_models = lambda models: (FakeEncoder(512), FakeTeacher())
        self._listener = listen(0)
        self.origin = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.address = f"{self.origin}/?token={TOKEN}"
        self.client = httpx.Client(
            base_url=self.origin, headers={"x-whystars-token": TOKEN}, trust_env=False, verify=False, timeout=120
        )
        self._server = make_server(make_app(self.served, TOKEN))
        self._thread = threading.Thread(target=self._server.run, args=[[self._listener]])
        self._thread.start()

    def ask(self, path, /, status=200, **values):
        return _content(self.client.get(f"/api/{path}", params=values), status)

    def tell(self, path, /, status=200, **values):
        return _content(self.client.post(f"/api/{path}", json=values), status)

    def close(self):
        self.served.runs.stop()
        self.client.close()
        self._server.should_exit = True
        self._thread.join()


def _content(response, status):
    assert response.status_code == status, response.text
    return response.json() if status == 200 else response.json()["error"]


@pytest.fixture(autouse=True)
def patient_reading(monkeypatch):
    """How much a search by meaning covers must not depend on the machine."""
    monkeypatch.setattr(meaning, "SECONDS_AT_A_TIME", math.inf)


@pytest.fixture(scope="session")
def plant():
    return plant_results


@pytest.fixture(scope="session")
def odd():
    """The awkward names among the planted ones."""
    return {"markup": MARKUP, "column": ODD_COLUMN}


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return plant_results(tmp_path_factory.mktemp("planted"))


@pytest.fixture(scope="module")
def planted_app(planted, tmp_path_factory):
    running = App(planted.workspace.root, tmp_path_factory.mktemp("scratch"))
    yield running
    running.close()


@pytest.fixture
def app(planted_app):
    """The module's server. What a test has edited is taken back after it."""
    workspace = planted_app.served.workspace
    files = {path: path.read_bytes() for path in (workspace.user_aspects, workspace.user_issues, workspace.labels)}
    yield planted_app
    for path, content in files.items():
        path.write_bytes(content)
    for path in [workspace.unfinished, *workspace.root.glob(".app/*/*.json")]:
        path.unlink(missing_ok=True)
    planted_app.served.runs.latest = None


@pytest.fixture
def start_app(tmp_path_factory):
    """Start a server of the test's own on a folder."""
    started = []

    def start(root):
        started.append(App(root, tmp_path_factory.mktemp("scratch")))
        return started[-1]

    yield start
    for running in started:
        running.close()
