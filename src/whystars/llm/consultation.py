"""One stage's dealings with the language model: stored answers first, then the server, and a count of both."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from whystars.core.progress import logger, track
from whystars.llm.questions import OVER_BUDGET, UNANSWERED, Answer, Question, Reply
from whystars.llm.settings import LlmSettings
from whystars.llm.store import Store

if TYPE_CHECKING:
    from whystars.llm.server import Server

# Of a question and its answer. llama.cpp counted 300 for single English sentences, which have no text around them.
TOKENS_PER_CALL = 350


class Consultation:
    """An `Asker` that makes at most `calls` calls. The client is loaded only for a question that is new.

    The server `is_new` if the workspace has never had an answer from it.
    """

    def __init__(self, settings: LlmSettings, store: Store, calls: int, is_new: bool = True) -> None:
        self._settings, self._store, self._calls, self._is_new = settings, store, calls, is_new
        self._replies: dict[str, Reply] = {}
        self._server: Server | None = None

    def ask(self, questions: Sequence[Question]) -> list[Answer | None]:
        """Each question's answer, or None where the local models must do. Equal questions are asked once."""
        keys = [question.key(self._settings.model or "") for question in questions]
        for key in keys:
            if stored := self._store.get(key):
                self._replies[key] = stored
        if new := {key: question for key, question in zip(keys, questions, strict=True) if key not in self._replies}:
            self._replies |= self._fetch(new) if self._calls else dict.fromkeys(new, Reply(fault=OVER_BUDGET))
        return [self._replies[key].answer for key in keys]

    def tally(self) -> dict:
        """How many `questions` were put, and the `faults` of those that fell back. Stored answers count alike."""
        faults = Counter(reply.fault for reply in self._replies.values() if reply.fault)
        return {"questions": len(self._replies), "faults": dict(sorted(faults.items()))}

    def close(self) -> None:
        """Tidy the store, and say what the calls came to."""
        self._store.close(all(reply.is_final for reply in self._replies.values()))
        if server := self._server:
            server.close()
            tokens = f", with {server.tokens:,} tokens" if server.tokens else ""
            logger.info("Made %s calls to %s%s.", f"{server.calls:,}", self._settings.host, tokens)
            if any(reply.fault == UNANSWERED for reply in self._replies.values()):
                logger.warning("%s The local models stand in, and the next run asks again.", server.trouble)

    def _fetch(self, questions: dict[str, Question]) -> dict[str, Reply]:
        def fetch(key: str) -> Reply:
            reply = server.reply(questions[key])
            if reply.is_final:
                self._store.put(key, self._settings.model or "", reply)
            return reply

        server, keys = self._connect(), list(questions)
        # One call alone shows a wrong key, and which options the server takes.
        replies = {} if server.calls else {keys[0]: fetch(keys[0])}
        pool = ThreadPoolExecutor(self._settings.parallel)
        try:
            waiting = {key: pool.submit(fetch, key) for key in keys if key not in replies}
            return replies | {key: waiting[key].result() for key in track(waiting, "Asking the language model")}
        except BaseException:
            server.stop()
            raise
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _connect(self) -> "Server":
        if not self._server:
            from whystars.llm.server import Server

            logger.warning("%s", announcement(self._settings))
            self._server = Server(self._settings, self._calls, self._is_new)
        return self._server


def announcement(settings: LlmSettings) -> str:
    """What the user is told before the first call of a run."""
    calls = settings.shares().total
    is_local = settings.host.rsplit(":", 1)[0] in ("localhost", "127.0.0.1", "[::1]")
    is_exposed = (settings.url or "").lower().startswith("http:") and not is_local
    return (
        f"Passages of the reviews go to {settings.host}{', unencrypted' * is_exposed}, for the model {settings.model}, "
        f"with e-mail addresses, phone and card numbers masked. The run plans up to {calls:,} calls of about "
        f"{calls * TOKENS_PER_CALL:,} tokens in all, fewer for a small file or where answers are stored. "
        f"`llm.budget` caps them at {settings.budget:,}."
    )
