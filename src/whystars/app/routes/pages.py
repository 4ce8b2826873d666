"""The page, its scripts and styles, and the workspace's report."""

from pathlib import Path

from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from whystars import report as report_package
from whystars.app.routes.answering import route
from whystars.app.served import Served
from whystars.core.errors import InputError

PAGES = Path(__file__).parents[1] / "pages"
SHARED = Path(report_package.__file__).parent / "templates"


def page(served: Served) -> Response:
    """The one page, which draws every screen."""
    return FileResponse(PAGES / "index.html")


def report(served: Served) -> Response:
    """The report, which brings its own policy for its inline script and styles."""
    try:
        content = (served.workspace.results / "report.html").read_bytes()
    except FileNotFoundError as error:
        raise InputError("There is no report yet. Let a run finish first.") from error
    return HTMLResponse(content, headers={"content-security-policy": "frame-ancestors 'none'"})


ROUTES = [
    route("GET", "/", page),
    route("GET", "/report", report),
    Mount("/static/shared", StaticFiles(directory=SHARED)),
    Mount("/static", StaticFiles(directory=PAGES)),
]
