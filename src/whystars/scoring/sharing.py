"""One encoder and one teacher for all scoring processes. Loaded, the two take more memory than all else in a worker."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.context import BaseContext
from multiprocessing.synchronize import Lock
from threading import Thread
from typing import Any, NamedTuple

from whystars.core.errors import WhystarsError


class Question(NamedTuple):
    """A call of a method of the `encoder` or the `teacher`."""

    role: str
    method: str
    arguments: tuple[Any, ...]
    options: dict[str, Any]


Answerer = Callable[[Question], Any]


class Forwarded:
    """Stands in for the model in a role. Its method calls go to `answer`, so `model` never loads its network."""

    def __init__(self, model: object, role: str, answer: Answerer) -> None:
        self._model, self._role, self._answer = model, role, answer

    def __getattr__(self, name: str) -> Any:
        if not callable(value := getattr(self._model, name)):
            return value
        return lambda *arguments, **options: self._answer(Question(self._role, name, arguments, options))


@dataclass(frozen=True)
class Line:
    """The helpers' end of the line to the process that has the models. They take turns."""

    connection: Connection
    turn: Lock

    def ask(self, question: Question) -> Any:
        """What the model returns or raises over there."""
        with self.turn:
            self.connection.send(question)
            answer = self.connection.recv()
        if isinstance(answer, Exception):
            raise answer
        return answer


@contextmanager
def open_line(context: BaseContext, answer: Answerer) -> Iterator[tuple[Line, Thread]]:
    """A line to hand to processes of this context, and the thread that answers on it. Start that after any fork."""
    ours, theirs = context.Pipe()
    with theirs:
        yield Line(theirs, context.Lock()), Thread(target=_serve, args=[ours, answer], daemon=True)


def _serve(connection: Connection, answer: Answerer) -> None:
    with connection, suppress(EOFError, OSError):
        while True:
            question = connection.recv()
            try:
                reply = answer(question)
            except (WhystarsError, OSError, MemoryError) as error:
                reply = error
            except Exception as error:
                # A library's own errors may not survive being sent.
                reply = RuntimeError(f"{type(error).__name__}: {error}")
            connection.send(reply)
