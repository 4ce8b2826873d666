"""`whystars serve`: the app, on this machine alone."""

import os
import secrets
import socket
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware

from whystars.app.guard import HOST, Guard
from whystars.app.routes import check, curate, explore, files, pages, versions
from whystars.app.served import Served
from whystars.core.errors import InputError
from whystars.core.progress import logger

SECONDS_TO_CLOSE = 3


def make_app(served: Served, token: str) -> Starlette:
    """The web application of a workspace, which answers only those who have the token."""
    routes = [route for module in (explore, curate, check, files, versions, pages) for route in module.ROUTES]
    app = Starlette(routes=routes, middleware=[Middleware(Guard, token=token)])
    app.state.served = served
    return app


def serve(root: Path, port: int | None = None, open_browser: bool = True) -> None:
    """Serve a workspace until Ctrl-C, on any free port unless one is named. `root` may be a folder yet to be made.

    The address, with its token, is the first line of standard output.
    """
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
        served, token = Served(root, Path(scratch)), secrets.token_urlsafe(24)
        if not served.workspace.exists():
            served.workspace.check_vacant()
        with listen(port or 0) as listener:
            address = f"http://{HOST}:{listener.getsockname()[1]}/?token={token}"
            sys.stdout.write(f"{address}\n")
            sys.stdout.flush()
            logger.info("Serving %s. Ctrl-C stops it.", served.workspace.root)
            if open_browser:
                # A text browser would not return until it is closed.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            try:
                with suppress(KeyboardInterrupt):
                    make_server(make_app(served, token)).run([listener])
            finally:
                served.runs.stop()


def make_server(app: Starlette) -> uvicorn.Server:
    """A server that keeps no log of requests, since an address may hold the token."""
    config = uvicorn.Config(
        app,
        access_log=False,
        log_config=None,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=SECONDS_TO_CLOSE,
    )
    return uvicorn.Server(config)


def listen(port: int) -> socket.socket:
    """A socket on a port of 127.0.0.1, or on any free one for 0. Raises InputError if it cannot be had."""
    if not 0 <= port < 2**16:
        raise InputError(f"There is no port {port}. Give --port a number from 1024 to 65535, or leave it out.")
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise InputError(f"Cannot use port {port}: {reason}. Name another with --port, or leave it out.") from error
    # Without this, a small answer on a kept connection waits 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
