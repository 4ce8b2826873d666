"""Calls to a server with the OpenAI chat API, and what each of its faults calls for.

The tries are ours and not the client's, because each of them counts against the budget.
"""

import json
import random
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

import openai

from whystars.core.errors import InputError, WhystarsError
from whystars.core.progress import duration, logger
from whystars.llm.questions import CUT_OFF, MALFORMED, OVER_BUDGET, REFUSED, UNANSWERED, Question, Reply
from whystars.llm.settings import KEY_VARIABLE, LlmSettings, api_key

TRIES, FIRST_PAUSE, LONGEST_PAUSE = 4, 0.5, 300
# After so many questions in a row without a reply, the server counts as down.
FAILURES_OF_AN_OUTAGE = 3
# Reasoning models spend tokens before they answer.
TOKENS_TO_THINK = 4000
REMINDER = "Your answer was not valid. Answer with JSON alone, which fits this schema: "
WITHOUT = "To go on without it, add `--llm=`."


class _GivenUp(Exception):
    """A question gets no reply, for the reason that is its argument."""


class Server:
    """Makes at most `calls` calls. Several threads may ask at once.

    A server that cannot be used is an error while it `is_new`. Later it is an outage, and `trouble` says why.
    """

    def __init__(self, settings: LlmSettings, calls: int, is_new: bool) -> None:
        self._settings, self._most_calls, self._is_new = settings, calls, is_new
        self.calls = self.tokens = 0
        self.trouble = ""
        self._lock, self._stopped = threading.Lock(), threading.Event()
        self._failures, self._resume_at, self._extra_tokens = 0, 0.0, 0
        # What this server has refused to take.
        self._unsupported: set[str] = set()
        if not (api_key().isascii() and api_key().isprintable()):
            raise InputError(f"{KEY_VARIABLE} holds a character that no key has. Set it again.")
        url = (settings.url or "").rstrip("/").removesuffix("/chat/completions")
        self._client = openai.OpenAI(
            base_url=url if urlsplit(url).path else f"{url}/v1",
            api_key=api_key() or "none",
            timeout=settings.timeout,
            max_retries=0,
            # A redirect would send the text to a host that the user was not told of.
            http_client=openai.DefaultHttpxClient(follow_redirects=False),
        )

    def reply(self, question: Question) -> Reply:
        """Ask, and once more if the answer is cut off or malformed. A refusal stands."""
        try:
            choice = self._call(question, question.messages, question.tokens)
            reply = self._read(question, choice)
            if reply.fault == CUT_OFF:
                content = choice["message"].get("content") or "<think>"
                if str(content).lstrip().startswith("<think>"):
                    self._extra_tokens = TOKENS_TO_THINK
                return self._read(question, self._call(question, question.messages, 2 * question.tokens))
            if reply.fault == MALFORMED:
                system, user = question.messages
                reminder = f"{system['content']}\n{REMINDER}{json.dumps(question.schema, ensure_ascii=False)}"
                return self._read(
                    question, self._call(question, [system | {"content": reminder}, user], question.tokens)
                )
            return reply
        except _GivenUp as reason:
            return Reply(fault=str(reason))

    def stop(self) -> None:
        """Make no further call, and wake those that wait."""
        self._stopped.set()

    def close(self) -> None:
        """Let go of the connections."""
        self._client.close()

    @staticmethod
    def _read(question: Question, choice: Mapping[str, Any]) -> Reply:
        content = choice["message"].get("content")
        if choice["message"].get("refusal") or choice.get("finish_reason") == "content_filter":
            return Reply(fault=REFUSED)
        if choice.get("finish_reason") == "length":
            return Reply(fault=CUT_OFF)
        is_text = isinstance(content, str) and _without_key(content) == content
        answer = question.read(content) if is_text else None
        return Reply(fault=MALFORMED) if answer is None else Reply(answer)

    def _call(self, question: Question, messages: list[dict[str, str]], tokens: int) -> Mapping[str, Any]:
        """The first choice of a completion."""
        tries = 0
        while True:
            self._take_turn()
            options = self._options(question, tokens)
            try:
                response = self._client.chat.completions.with_raw_response.create(messages=messages, **options)  # type: ignore[arg-type]
                return self._first_choice(response.content)
            except (openai.APIError, ValueError) as error:
                failure = error
            # Outside the handler, so that no traceback holds the server's words, which may repeat the key.
            if not self._adapt(failure, options):
                tries += 1
                self._prepare_retry(failure, tries)

    def _pause(self, seconds: float) -> None:
        self._stopped.wait(max(seconds, 0))

    def _take_turn(self) -> None:
        self._pause(self._resume_at - time.monotonic())
        with self._lock:
            if self._stopped.is_set():
                raise _GivenUp(UNANSWERED)
            if self.calls >= self._most_calls:
                raise _GivenUp(OVER_BUDGET)
            self.calls += 1

    def _options(self, question: Question, tokens: int) -> dict[str, Any]:
        # Local servers know only the older name of the limit, and reasoning models only the newer.
        limit = "max_completion_tokens" if "max_tokens" in self._unsupported else "max_tokens"
        options: dict[str, Any] = {"model": self._settings.model, limit: tokens + self._extra_tokens}
        if "temperature" not in self._unsupported:
            options["temperature"] = 0
        if "response_format" not in self._unsupported:
            schema = {"name": "answer", "strict": True, "schema": question.schema}
            options["response_format"] = {"type": "json_schema", "json_schema": schema}
        return options

    def _first_choice(self, body: bytes) -> Mapping[str, Any]:
        match completion := json.loads(body):
            case {"choices": [{"message": dict()} as choice, *_]}:
                used = completion.get("usage")
                used = used.get("total_tokens") if isinstance(used, dict) else 0
                with self._lock:
                    self._failures, self._is_new = 0, False
                    self.tokens += used if isinstance(used, int) else 0
                return choice
        raise ValueError

    def _adapt(self, error: Exception, options: Mapping[str, Any]) -> bool:
        """Whether the server named an option that it does not take, which is left out from now on."""
        if not isinstance(error, openai.BadRequestError | openai.UnprocessableEntityError):
            return False
        said = _said(error).replace("json_schema", "response_format")
        named = {name for name in ("max_tokens", "temperature", "response_format") if name in options and name in said}
        self._unsupported |= named
        return bool(named)

    def _prepare_retry(self, error: Exception, tries: int) -> None:
        """Wait before the next try, or raise if there is to be none."""
        pause, is_lasting = FIRST_PAUSE * 2 ** (tries - 1) * random.uniform(0.75, 1), False
        if isinstance(error, openai.APIStatusError):
            self._check_status(error)
            trouble = f"answered with status {error.status_code}: {_without_key(_said(error))[:200]}"
            is_lasting = error.status_code < 500 and error.status_code not in (408, 409, 429)
            if asked := _retry_after(error.response.headers):
                self._hold_all(pause := asked)
        elif isinstance(error, openai.APITimeoutError):
            trouble = f"did not answer within {self._settings.timeout:g} s (`llm.timeout`)"
        else:
            trouble = (
                "cannot be reached" if isinstance(error, openai.APIError) else "does not answer as a chat API does"
            )
        if is_lasting or tries >= TRIES:
            is_busy = not is_lasting and isinstance(error, openai.APIStatusError | openai.APITimeoutError)
            self._give_up(f"The language model at {self._settings.host} {trouble.rstrip('.')}.", is_busy)
        self._pause(pause)

    def _check_status(self, error: openai.APIStatusError) -> None:
        """Raise for what no further try can mend."""
        host, model, said = self._settings.host, self._settings.model, _said(error).lower()
        if error.status_code in (401, 403):
            problem = f"refused the key in {KEY_VARIABLE}" if api_key() else f"needs a key. Put it in {KEY_VARIABLE}"
            raise InputError(f"{host} {problem} (status {error.status_code}). {WITHOUT}")
        if error.status_code == 402 or "insufficient_quota" in said:
            raise WhystarsError(f"The account at {host} is out of credit. Add some and run again to resume. {WITHOUT}")
        is_unknown = "model" in said and any(sign in said for sign in ("not found", "not exist", "invalid model"))
        if error.status_code == 404 or (error.status_code in (400, 422) and is_unknown):
            raise InputError(f"{host} has no model `{model}`, or no chat API at that address. {self._offered()}")
        if error.status_code == 400 and any(sign in said for sign in ("content_filter", "content_policy")):
            raise _GivenUp(REFUSED)

    def _offered(self) -> str:
        with suppress(openai.APIError, ValueError, TypeError, AttributeError):
            if names := [str(model.id) for model in self._client.models.list().data]:
                return f"Its models are {_without_key(', '.join(names[:12]))}{' and more' * (len(names) > 12)}."
        return "Check --llm-model, and --llm, which mostly ends in /v1."

    def _hold_all(self, seconds: float) -> None:
        """A rate limit is the account's, so every thread waits."""
        if seconds > LONGEST_PAUSE:
            self.trouble = f"The language model at {self._settings.host} asks for a pause of {duration(seconds)}."
            self.stop()
        elif seconds >= 10:
            logger.info("%s asks for a pause of %s.", self._settings.host, duration(seconds))
        self._resume_at = max(self._resume_at, time.monotonic() + seconds)

    def _give_up(self, trouble: str, is_busy: bool) -> None:
        if self._is_new and not is_busy:
            raise InputError(f"{trouble} Check that it runs, and check --llm. {WITHOUT}")
        with self._lock:
            self.trouble, self._failures = trouble, self._failures + 1
            if self._failures >= FAILURES_OF_AN_OUTAGE:
                self.stop()
        raise _GivenUp(UNANSWERED)


def _said(error: openai.APIStatusError) -> str:
    """The server's own words, on one line."""
    body = error.body
    parts = [body.get(name) for name in ("message", "param", "code")] if isinstance(body, dict) else []
    return " ".join(" ".join(map(str, list(filter(None, parts)) or [body or ""])).split())


def _retry_after(headers: Mapping[str, str]) -> float:
    """The seconds that the server asks for, as a number or as a date; else 0."""
    with suppress(KeyError, ValueError):
        return max(0, float(headers["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0, float(headers["retry-after"]))
    with suppress(KeyError, ValueError):
        return max(0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    return 0


def _without_key(text: str) -> str:
    # A shorter key is a placeholder, such as `none`, which honest answers hold too.
    return text.replace(api_key(), "[key]") if len(api_key()) >= 12 else text
