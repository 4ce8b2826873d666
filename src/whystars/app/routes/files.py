"""The screen that takes a file: its upload, how it would be read, and the run that adds it."""

import json
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from whystars.app.routes.answering import as_json, failure, route
from whystars.app.served import Served
from whystars.core.errors import InputError
from whystars.core.package import BUNDLE
from whystars.reading.api import inspect_file
from whystars.reading.column_profile import ColumnError
from whystars.reading.reasons import MEANINGS
from whystars.reading.settings import ReadingFlags


async def upload(request: Request) -> Response:
    """Receive the body as a file. Returns its `key`."""
    served: Served = request.app.state.served
    try:
        return as_json({"key": await served.uploads.receive(request.query_params.get("name", ""), request.stream())})
    except Exception as error:
        return failure(error)


def offer_sample(served: Served) -> dict[str, str]:
    """The `key` of the sample that ships with whystars."""
    return {"key": served.uploads.adopt(BUNDLE / "data/raw/sample.csv")}


def inspect(served: Served, key: str, options: ReadingFlags) -> dict[str, Any]:
    """How a file would be read, with the `options` that the user set on top of those that the workspace remembers.

    A file that cannot be read so has a `problem` in the place of its `inspection`, since other options may mend it.
    """
    path = served.uploads.path(key)
    reading = served.params().reading()
    merged = reading.with_flags(reading.for_file(""), options.model_dump(exclude_unset=True))
    known = {"name": path.name, "options": merged.model_dump(include=set(ReadingFlags.model_fields))}
    try:
        inspection = inspect_file(path, merged)
    except InputError as error:
        return known | {"problem": str(error), "headers": error.headers if isinstance(error, ColumnError) else []}
    skipped = [(MEANINGS[reason], count) for reason, count in inspection.skipped.items()]
    return known | {"inspection": inspection.as_json() | {"skipped": skipped}, "headers": inspection.headers}


def add_file(served: Served, key: str, options: ReadingFlags) -> None:
    """Start the run that adds a file to the workspace, and creates that if there is none."""
    path, given = served.uploads.path(key), options.model_dump(exclude_unset=True)
    # In quotes, a header such as `null` or `2024` stays text.
    settings = {f"read.{name}": json.dumps(value, ensure_ascii=False) for name, value in given.items()}
    served.runs.start(f"Analysing {path.name}", {"files": [str(path)], "settings": settings})


ROUTES = [
    Route("/api/uploads", upload, methods=["POST"]),
    route("POST", "/api/sample-file", offer_sample),
    route("POST", "/api/inspect", inspect),
    route("POST", "/api/files", add_file),
]
