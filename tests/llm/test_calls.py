"""The faults of a server, through the official client, against a mock."""

import logging
import threading
import traceback
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from llm_mock import MockServer, completion, failure

from whystars.core.errors import InputError, WhystarsError
from whystars.core.progress import logger
from whystars.llm import server as server_module
from whystars.llm.questions import Question, one_of, record
from whystars.llm.store import ANSWERS, UNFINISHED, reopen_unfinished

YES = {"issue": "cold"}


def questions(count=1):
    schema = record(issue=one_of(["cold", "none"]))
    return [Question("File it.", {"issues": ["cold"], "passage": f"cold soup {n}"}, schema, 50) for n in range(count)]


@pytest.fixture
def said(caplog, monkeypatch):
    monkeypatch.setattr(logger, "propagate", True)
    caplog.set_level(logging.DEBUG, logger.name)
    return caplog


def test_it_asks_for_json_by_schema_with_the_key_of_the_environment(server, consult, key):
    assert consult(url=f"http://{server.host}").ask(questions()) == [YES]
    (request,) = server.requests
    assert request["response_format"]["json_schema"] == {
        "name": "answer",
        "strict": True,
        "schema": questions()[0].schema,
    }
    assert (request["model"], request["temperature"], server.keys) == ("small", 0, {f"Bearer {key}"})


def test_host_calls_and_tokens_are_told_before_any_text_is_sent(server, consult, said):
    told = []
    server.script = [lambda _: told.append(said.text) or completion(YES)]
    consult().ask(questions())
    assert all(part in told[0] for part in (server.host, "803 calls", "tokens", "masked"))


@pytest.mark.parametrize(
    "fault",
    [
        failure(500),
        failure(503),
        failure(429),
        (200, {"content-type": "text/html"}, "<h1>Gateway</h1>"),
        (200, {}, {"choices": []}),
        completion("It is cold, I think."),
        completion({"issue": "DROP TABLE"}),
        completion({"issue": "cold", "count": 12}),
        completion(None),
        completion('{"iss', "length"),
    ],
)
def test_a_passing_fault_is_tried_again(server, consult, fault):
    server.script, consultation = [fault], consult()
    assert consultation.ask(questions()) == [YES]
    assert (len(server.requests), consultation.tally()["faults"]) == (2, {})


def test_json_in_a_fence_or_after_thoughts_is_an_answer(server, consult):
    server.script = [completion('<think>Hm.</think>\n```json\n{"issue": "none"}\n```')]
    assert consult().ask(questions()) == [{"issue": "none"}]


def test_a_timeout_is_tried_again(server, consult):
    released = threading.Event()
    server.script = [lambda _: released.wait(60) and completion({"issue": "none"})]
    assert consult(timeout=1).ask(questions()) == [YES]
    released.set()


@pytest.mark.parametrize("header", ["7", "date"])
def test_retry_after_is_waited_for(server, consult, monkeypatch, header):
    pauses = []
    monkeypatch.setattr(server_module.Server, "_pause", lambda _, seconds: pauses.append(seconds))
    date = format_datetime(datetime.now(UTC) + timedelta(seconds=250), usegmt=True)
    server.script = [failure(429, retry_after=date if header == "date" else header)]
    assert consult().ask(questions()) == [YES]
    assert max(pauses) == (pytest.approx(200, abs=50) if header == "date" else 7)


def test_a_pause_of_an_hour_is_not_waited_for(server, consult, said):
    server.script, consultation = [failure(429, retry_after=3600)], consult()
    assert consultation.ask(questions(3)) == [None] * 3
    consultation.close()
    assert len(server.requests) == 1
    assert "asks for a pause of 60 min" in said.text


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ([completion(None, refusal="I cannot help with that.")], "refused"),
        ([completion("", "content_filter")], "refused"),
        ([failure(400, code="content_filter")], "refused"),
        ([completion("{", "length")] * 2, "cut off"),
        ([completion("no")] * 2, "malformed"),
    ],
)
def test_an_answer_that_stays_unusable_is_counted_and_not_paid_for_again(server, consult, script, fault):
    server.script = list(script)
    for _ in range(2):
        consultation = consult()
        assert consultation.ask(questions(2)) == [None, YES]
        assert consultation.tally() == {"questions": 2, "faults": {fault: 1}}
        consultation.close()
    assert len(server.requests) == len(script) + 1


def test_a_cut_off_answer_gets_more_room_and_a_model_that_thinks_keeps_it(server, consult):
    server.script = [completion("{", "length"), completion(YES), completion("", "length")]
    consult().ask(questions(3))
    assert [request["max_tokens"] for request in server.requests] == [50, 100, 50, 4100, 4050]


def test_options_that_a_server_names_as_unsupported_are_left_out(server, consult):
    names = ("max_tokens", "temperature", "response_format")
    server.script = [failure(400, f"Unsupported parameter: '{name}'") for name in names]
    assert consult().ask(questions(2)) == [YES, YES]
    assert server.requests[-1].keys() == {"model", "messages", "max_completion_tokens"}


@pytest.mark.parametrize(
    ("status", "code", "error", "message"),
    [
        (401, None, InputError, "refused the key in OPENAI_API_KEY"),
        (404, "model_not_found", InputError, "no model `small`.* Its models are small, large"),
        (400, None, InputError, r"status 400: .*\[key\]"),
        (429, "insufficient_quota", WhystarsError, "out of credit"),
    ],
)
def test_what_no_try_can_mend_stops_at_once_and_shows_no_key(server, consult, said, key, status, code, error, message):
    server.script = [failure(status, f"You gave {key}.", code)]
    with pytest.raises(error, match=message) as caught:
        consult().ask(questions(5))
    assert len(server.requests) == 1
    assert key not in said.text + "".join(traceback.format_exception(caught.value))


def test_an_answer_that_repeats_the_key_is_not_stored(server, consult, key, tmp_path):
    server.script = [completion({"name": key})] * 2
    assert consult().ask([Question("Name it.", {}, record(name={"type": "string"}), 50)]) == [None]
    assert key not in (tmp_path / "teach" / ANSWERS).read_text()


def test_a_redirect_is_not_followed(server, consult):
    other = MockServer()
    server.script = [failure(307, location=f"{other.url}/chat/completions")]
    with pytest.raises(InputError, match="status 307"):
        consult().ask(questions())
    other.stop()
    assert not other.requests


def test_an_outage_falls_back_soon_and_the_next_run_asks_only_the_rest(server, consult, tmp_path, said):
    server.script, consultation = [completion(YES)] * 2 + [failure(502)] * 12, consult()
    assert consultation.ask(questions(20)) == [YES] * 2 + [None] * 18
    consultation.close()
    assert (len(server.requests), consultation.tally()["faults"]) == (14, {"unanswered": 18})
    assert "status 502" in said.text

    assert (tmp_path / "teach" / UNFINISHED).exists()
    reopen_unfinished(tmp_path)
    assert not (tmp_path / "teach" / UNFINISHED).exists()
    assert consult().ask(questions(20)) == [YES] * 20
    assert len(server.requests) == 14 + 18


def test_a_server_that_is_gone_is_an_error_only_if_it_never_answered(server, consult):
    server.script = [lambda _: 1 / 0] * 8
    with pytest.raises(InputError, match="cannot be reached"):
        consult().ask(questions())
    assert consult(is_new=False).ask(questions()) == [None]


def test_the_budget_caps_the_calls_with_their_second_tries(server, consult):
    server.script, consultation = [failure(500), completion("no")], consult(calls=6, parallel=4)
    assert consultation.ask(questions(10)).count(YES) == 4
    assert (len(server.requests), consultation.tally()["faults"]) == (6, {"over budget": 6})


def test_a_killed_run_does_not_pay_twice(server, consult, tmp_path):
    consult().ask(questions(3))
    with (tmp_path / "teach" / ANSWERS).open("a") as file:
        file.write('{"format": 1, "key": "12')
    consult().ask(questions(4))
    assert consult().ask(questions(4) * 2) == [YES] * 8
    assert len(server.requests) == 4
    consult(model="large").ask(questions())
    assert len(server.requests) == 5


def test_unused_answers_are_kept_until_the_reviews_change(server, consult, tmp_path):
    def stored(asked, **options):
        consultation = consult(**options)
        consultation.ask(asked)
        consultation.close()
        return (tmp_path / "teach" / ANSWERS).read_text()

    whole = stored(questions(6), parallel=4)
    assert "soup" not in whole
    assert stored(questions(2)) == whole
    assert len(stored(questions(2), basis="fewer reviews").splitlines()) == 2
    assert len(server.requests) == 6
