"""From a plain function to a route. Its annotations check what the page sends."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError, validate_call
from pydantic_core import from_json, to_json
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from whystars.core.errors import InputError
from whystars.core.progress import logger
from whystars.runner.messages import as_user_error

JSON = "application/json"


def route(method: str, path: str, answer: Callable[..., Any]) -> Route:
    """`answer` takes the `Served` workspace, and then the query of a GET or the JSON object of a POST by its keys.

    It runs in a thread, and returns a response or something to send as JSON.
    """
    checked = validate_call(answer, config={"arbitrary_types_allowed": True})  # type: ignore[call-overload]

    async def endpoint(request: Request) -> Response:
        try:
            given = _object(await request.body()) if method == "POST" else dict(request.query_params)
            given.pop("token", None)
            result = await run_in_threadpool(checked, request.app.state.served, **given)
        except Exception as error:
            return failure(error)
        return result if isinstance(result, Response) else as_json(result)

    return Route(path, endpoint, methods=[method])


def as_json(content: Any, status: int = 200) -> Response:
    """A response with dates as ISO text, and null for a number that is missing."""
    return Response(to_json(content, inf_nan_mode="null"), status, media_type=JSON)


def failure(error: Exception) -> Response:
    """An error as the page shows it. Bad input has status 400."""
    if isinstance(error, ValidationError):
        problem = error.errors()[0]
        field = next((str(place) for place in reversed(problem["loc"]) if isinstance(place, str)), "request")
        error = InputError(f"`{field}`: {problem['msg'].removeprefix('Value error, ')}.")
    if not isinstance(error, InputError):
        logger.debug("Traceback:", exc_info=error)
    return as_json({"error": str(as_user_error(error, "The app"))}, 400 if isinstance(error, InputError) else 500)


def _object(body: bytes) -> dict[str, Any]:
    try:
        given = from_json(body)
    except ValueError as error:
        raise InputError(f"The request is not JSON: {error}.") from error
    if not isinstance(given, dict):
        raise InputError("The request must be a JSON object.")
    return given
