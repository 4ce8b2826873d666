import hashlib
import io
import tarfile
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from whystars.benchmarks import registry
from whystars.core.errors import InputError, WhystarsError

ORIGIN = registry.Origin("owner/project", "abc123", "Credit")
CONTENT = b"soup\n"
DIGEST = hashlib.sha256(CONTENT).hexdigest()
PACKED_DIGEST = hashlib.sha256(f"Texts/2.txt {DIGEST}\n".encode()).hexdigest()


@pytest.fixture
def served(tmp_path, monkeypatch):
    """The folder from which a local server answers for the pinned commit."""
    folder = tmp_path / "site/owner/project/abc123"
    folder.mkdir(parents=True)
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "site"))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    base = f"http://127.0.0.1:{server.server_port}/{{repository}}/{{commit}}"
    sources = {
        "set/a.txt": registry.Source(ORIGIN, "a.txt", DIGEST),
        "set/Texts.tar.xz": registry.PackedSource(ORIGIN, "Data/Texts", PACKED_DIGEST, names=r"[02468]\.txt"),
    }
    monkeypatch.setattr(registry, "SOURCES", sources)
    monkeypatch.setattr(registry, "FILE_ADDRESS", base + "/{path}")
    monkeypatch.setattr(registry, "REPOSITORY_ADDRESS", base + "/all.tar.gz")
    monkeypatch.setattr(registry, "user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("WHYSTARS_DATA", raising=False)
    yield folder
    server.shutdown()
    server.server_close()


def test_a_file_is_downloaded_once_and_again_if_damaged(served):
    (served / "a.txt").write_bytes(CONTENT)
    registry.fetch("set/a.txt").write_bytes(b"damaged")
    assert registry.fetch("set/a.txt").read_bytes() == CONTENT
    (served / "a.txt").unlink()
    assert registry.fetch("set/a.txt").read_bytes() == CONTENT


def test_a_failed_download_names_the_cause_and_leaves_nothing(served, tmp_path):
    with pytest.raises(WhystarsError, match=r"404.*WHYSTARS_DATA"):
        registry.fetch("set/a.txt")
    (served / "a.txt").write_bytes(b"another file")
    with pytest.raises(WhystarsError, match="wrong checksum"):
        registry.fetch("set/a.txt")
    assert not [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]


def test_an_archive_is_packed_from_the_matching_files_of_the_repository(served):
    with tarfile.open(served / "all.tar.gz", "w:gz") as archive:
        for name in ("Data/Texts/1.txt", "Data/Texts/2.txt", "Data/Other/4.txt"):
            entry = tarfile.TarInfo(f"project-abc123/{name}")
            entry.size = len(CONTENT)
            archive.addfile(entry, io.BytesIO(CONTENT))
    with tarfile.open(registry.fetch("set/Texts.tar.xz")) as packed:
        assert packed.getnames() == ["Texts/2.txt"]


def test_a_named_folder_replaces_downloading(served, tmp_path, monkeypatch, caplog):
    (served / "a.txt").write_bytes(CONTENT)
    monkeypatch.setenv("WHYSTARS_DATA", str(tmp_path))
    with pytest.raises(InputError, match="WHYSTARS_DATA has no"):
        registry.fetch("set/a.txt")

    (tmp_path / "set").mkdir()
    (tmp_path / "set/a.txt").write_bytes(CONTENT)
    assert registry.fetch("set/a.txt") == tmp_path / "set/a.txt"
    assert "differs" not in caplog.text
    (tmp_path / "set/a.txt").write_bytes(b"edited")
    registry.fetch("set/a.txt")
    assert "differs from the pinned file" in caplog.text
