"""The Explore screen: facts, counts, reviews and downloads."""

import secrets
from typing import Annotated, Any

from pydantic import Field
from starlette.background import BackgroundTask
from starlette.responses import FileResponse, Response

from whystars.app.explore.counts import count
from whystars.app.explore.filters import Filter
from whystars.app.explore.meaning import Progress
from whystars.app.explore.reviews import Order, page_of, write_selection
from whystars.app.routes.answering import route
from whystars.app.served import Served

Skip = Annotated[int, Field(ge=0, lt=2**31)]
EVERY_REVIEW = Filter()


def facts(served: Served) -> dict[str, Any]:
    """What the results hold, whatever the filter."""
    index = served.index()
    return {
        **index.facts,
        "stamp": index.stamp,
        "columns": [{"name": column.name, "kind": column.kind} for column in index.columns.values()],
        "issue_kinds": [(name, issue["kind"]) for name, issue in index.issues.items()],
    }


def explore(
    served: Served, where: Filter = EVERY_REVIEW, order: Order | None = None, column: str | None = None
) -> dict[str, Any]:
    """The counts of a filter, with the values of one `column`, and the first `page` of its reviews."""
    with served.select(where, column) as selection:
        meaning = served.meaning(selection.index).progress if where.meaning else None
        side = selection.found.side if selection.found else 0
        return {**count(selection), "page": page_of(selection, order), "meaning": meaning, "side": side}


def reviews(served: Served, where: Filter = EVERY_REVIEW, order: Order | None = None, skip: Skip = 0) -> list[dict]:
    """A further page of reviews."""
    with served.select(where) as selection:
        return page_of(selection, order, skip)


def read_on(served: Served) -> Progress:
    """Let the search by meaning cover more reviews."""
    index = served.index()
    return served.meaning(index).read_on(index)


def download(served: Served, where: Filter = EVERY_REVIEW) -> Response:
    """All of a filter's reviews as a CSV file."""
    path = served.scratch / f"{secrets.token_hex(8)}.csv"
    with served.select(where) as selection:
        write_selection(selection, path)
    return FileResponse(path, filename="reviews.csv", background=BackgroundTask(path.unlink))


ROUTES = [
    route("GET", "/api/facts", facts),
    route("GET", "/api/explore", explore),
    route("GET", "/api/reviews", reviews),
    route("GET", "/api/reviews.csv", download),
    route("POST", "/api/meaning", read_on),
]
