import pytest
from llm_mock import MockServer

from whystars.llm import server as server_module
from whystars.llm.consultation import Consultation
from whystars.llm.settings import KEY_VARIABLE, LlmSettings
from whystars.llm.store import Store


@pytest.fixture
def key(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "sk-made-up-for-the-tests")
    return "sk-made-up-for-the-tests"


@pytest.fixture
def server(monkeypatch, key):
    monkeypatch.setattr(server_module, "FIRST_PAUSE", 0.001)
    mock = MockServer()
    yield mock
    mock.stop()


@pytest.fixture
def consult(server, tmp_path):
    """Open a consultation of the mock, on the test's one store."""

    def open_one(calls=100, is_new=True, basis="reviews", **settings):
        settings = LlmSettings(**{"url": server.url, "model": "small", "parallel": 1} | settings)
        return Consultation(settings, Store(tmp_path / "teach", basis), calls, is_new)

    return open_one
