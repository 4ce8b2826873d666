import pytest

from whystars.app.routes import check, curate, explore, files, versions
from whystars.app.server import listen, serve
from whystars.app.uploads import safe_name
from whystars.core.errors import InputError

ROUTES = [route for module in (check, curate, explore, files, versions) for route in module.ROUTES]


@pytest.mark.parametrize("token", ["", "the-toke", "the-token2"])
def test_nothing_of_the_workspace_is_given_or_done_without_the_token(app, token):
    asked = [(max(route.methods - {"HEAD"}), route.path) for route in ROUTES] + [("GET", "/"), ("GET", "/report")]
    for method, path in asked:
        assert app.client.request(method, path, headers={"x-whystars-token": token}).status_code == 403, path


def test_the_token_may_be_in_the_address_and_is_never_a_cookie(app):
    response = app.client.get(app.address, headers={"x-whystars-token": ""})
    assert response.status_code == 200
    assert "set-cookie" not in response.headers
    assert "default-src 'self'" in response.headers["content-security-policy"]
    assert app.client.get("/", params={"token": "é"}, headers={"x-whystars-token": ""}).status_code == 403


# Only the header differs: each request goes to the test's own server.
@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost:9000"}, 200),
        ({"host": "localhost:9000", "origin": "http://localhost:9000"}, 200),
        ({"host": "other.invalid"}, 403),
        ({"host": "127.0.0.1.other.invalid:80"}, 403),
        ({"origin": "http://other.invalid"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_other_names_and_other_sites_are_refused_even_with_the_token(app, headers, status):
    assert app.client.get("/api/state", headers=headers).status_code == status


def test_the_open_folder_holds_the_scripts_and_no_more(app):
    def status(path):
        return app.client.get(path, headers={"x-whystars-token": ""}).status_code

    assert status("/static/main.js") == status("/static/shared/look.css") == 200
    assert status("/static/%2e%2e/guard.py") == status("/static/%2e%2e/api/state") == 404


def test_it_listens_on_this_machine_alone_and_says_when_a_port_is_taken():
    with listen(0) as taken:
        host, port = taken.getsockname()
        assert host == "127.0.0.1"
        with pytest.raises(InputError, match=f"port {port}.*--port"):
            listen(port)


def test_a_folder_of_other_things_is_not_served(tmp_path):
    (tmp_path / "thesis.txt").touch()
    with pytest.raises(InputError, match="not a workspace"):
        serve(tmp_path, open_browser=False)


@pytest.mark.parametrize("body", [b"", b"[1]", b'{"ids": 1}', b'{"ids": [], "served": 1}', b'{"ids": ["\\ud800"]}'])
def test_a_malformed_request_gets_a_reason(app, body):
    response = app.client.post("/api/discard", content=body)
    assert response.status_code == 400
    assert response.json()["error"]


@pytest.mark.parametrize(
    ("name", "kept"),
    [("../../a.csv", "a.csv"), ("C:\\x\\Q1: é.csv", "Q1_ é.csv"), (".hidden.csv", "hidden.csv"), ("..", "reviews")],
)
def test_a_file_keeps_its_name_but_no_folder(name, kept):
    assert safe_name(name) == kept
    assert len(safe_name("é" * 300 + ".csv").encode()) <= 200
