import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from whystars.aspects import wordnet
from whystars.aspects.need import is_needed, note_needs
from whystars.aspects.settings import DiscoverySettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.core.layout import Layout

LINE = 60


def archive():
    """A WordNet of four nouns, each a kind of the one before."""
    nouns = ["entity", "physical_entity", "food", "pizza"]
    senses, index = [], []
    for number, noun in enumerate(nouns):
        pointers = f"001 @ {(number - 1) * LINE:08} n 0000" if number else "000"
        senses.append(f"{number * LINE:08} 03 n 01 {noun} 0 {pointers} |".ljust(LINE - 1)[: LINE - 1] + "\n")
        index.append(f"{noun} n 1 1 @ 1 0 {number * LINE:08}\n")
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as file:
        file.writestr("wordnet/index.noun", "".join(sorted(index)))
        file.writestr("wordnet/data.noun", "".join(senses))
    return content.getvalue()


@pytest.fixture
def proxy(tmp_path, monkeypatch):
    """A machine without WordNet, whose proxy answers every request with `content`, and lists them in `asked`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(server.content)

        def log_message(self, *args):
            pass

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.content = [], archive()
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}"
    for name in ("no_proxy", "NO_PROXY", "http_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HTTP_PROXY", address)
    monkeypatch.setattr(wordnet, "ADDRESS", f"{address}/wordnet.zip")
    monkeypatch.setattr(wordnet.Path, "home", lambda: tmp_path)
    monkeypatch.setattr(wordnet, "_data_folders", lambda: [tmp_path / "nltk_data"])
    yield server
    server.shutdown()
    server.server_close()


def has_wordnet(root, **settings):
    paths = Layout(root)
    paths.user_aspects.touch()
    paths.known_aspects.touch()
    note_needs(paths, DiscoverySettings(**settings))
    return is_needed(paths, "wordnet")


def test_the_download_goes_through_the_proxy_once_and_replaces_a_cut_off_archive(tmp_path, proxy):
    copy = tmp_path / "nltk_data/corpora/wordnet.zip"
    copy.parent.mkdir(parents=True)
    copy.write_bytes(archive()[:200])
    assert not Taxonomy.local()

    assert Taxonomy.open().is_kind_of("pizza", "food")
    assert Taxonomy.open().path("pizza", []) == ["entity", "physical entity", "food", "pizza"]
    # Only a proxy is sent the whole address.
    assert proxy.asked == [wordnet.ADDRESS]


def test_a_cut_off_download_leaves_nothing_and_a_later_copy_is_noticed(tmp_path, proxy):
    proxy.content = archive()[:200]
    assert not has_wordnet(tmp_path)
    assert not has_wordnet(tmp_path)
    assert len(proxy.asked) == 1
    assert not list((tmp_path / "nltk_data/corpora").iterdir())

    (tmp_path / "nltk_data/corpora/wordnet.zip").write_bytes(archive())
    assert has_wordnet(tmp_path)


def test_wordnet_can_be_turned_off(tmp_path, proxy):
    assert not has_wordnet(tmp_path, wordnet=False)
    assert proxy.asked == []


def test_the_real_wordnet_gives_kinds_and_paths():
    taxonomy = Taxonomy.local()
    if not taxonomy:
        pytest.skip("WordNet is not installed")
    assert taxonomy.is_kind_of("pizza", "food")
    assert not taxonomy.is_kind_of("price", "quality")
    assert taxonomy.path("mouse", ["keyboard", "screen"])[-2:] == ["electronic device", "mouse"]
