"""Who may use the server: only a page of its own, opened with the token."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HOST = "127.0.0.1"
TOKEN_HEADER = "x-whystars-token"
# Scripts and styles are the same for everyone, and a browser cannot add a header when it imports a module.
PUBLIC = "/static/"
HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


class Guard:
    """Middleware that refuses a request without the token, for another host's name, or from another site's page.

    The token is never a cookie, which a browser would also send to every other port of this machine.
    """

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Refuse a request or pass it on, and add HEADERS to the answer."""

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        reason = self._refusal(HTTPConnection(scope)) if scope["type"] != "lifespan" else None
        await (PlainTextResponse(reason, 403) if reason else self._app)(scope, receive, send_guarded)

    def _refusal(self, request: HTTPConnection) -> str | None:
        host = request.headers.get("host", "")
        name, _, port = host.partition(":")
        # Any port will do, so that a tunnel can forward it under another number.
        if name not in (HOST, "localhost") or not (port or "80").isdecimal():
            return f"This server answers only at {HOST} and localhost."
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return "Pages of other sites may not use this server."
        token = request.headers.get(TOKEN_HEADER) or request.query_params.get("token", "")
        if not request.scope["path"].startswith(PUBLIC) and not secrets.compare_digest(token.encode(), self._token):
            return "Open the whole address that `whystars serve` printed. Its token changes with every start."
        return None
