import pytest

from whystars.workspace import inbox
from whystars.workspace.folder import Workspace


@pytest.fixture
def look(monkeypatch):
    """Look into a desk's inbox. Files are taken in, and no stage runs. Returns the delivery and what was told."""
    monkeypatch.setattr(Workspace, "furnish", lambda _: None)

    def finish(workspace):
        workspace.unfinished.unlink()
        return "outcome"

    def call(desk, settle=0, builder=finish):
        told = []
        return inbox.take_in(desk.workspace, desk.folder / "inbox", settle, builder, told.append), told

    return call


def test_a_bad_file_is_told_once_and_does_not_stop_the_others(look, new_desk, january):
    desk = new_desk(january)
    desk.reviews("inbox/january again.csv", range(300))
    desk.reviews("inbox/good.csv", range(300, 310))
    (desk.folder / "inbox/bad.csv").write_text("")
    delivery, told = look(desk)
    assert (delivery.taken, list(delivery.rejected), len(told)) == (["good.csv"], ["bad.csv"], 2)
    assert list(Workspace(desk.workspace).files()) == ["0001_january.csv", "0002_good.csv"]
    assert look(desk) == (inbox.Delivery(), [])

    desk.reviews("inbox/bad.csv", range(310, 320))
    assert look(desk)[0].taken == ["bad.csv"]


def test_a_file_that_was_removed_does_not_come_back(look, new_desk, january):
    desk = new_desk(january)
    desk.reviews("inbox/good.csv", range(300, 310))
    assert look(desk)[0].taken == ["good.csv"]
    (desk.workspace / "data/raw/0002_good.csv").unlink()
    assert look(desk) == (inbox.Delivery(), [])


def test_files_that_are_still_being_written_wait(look, new_desk, january, monkeypatch):
    desk = new_desk(january)
    names = ["download.csv.part", "growing.csv", "open.csv"]
    paths = [desk.reviews(f"inbox/{name}", range(300 + 10 * n, 310 + 10 * n)) for n, name in enumerate(names)]
    with monkeypatch.context() as patch, paths[2].open("a"):
        patch.setattr(inbox.time, "sleep", lambda _: desk.reviews("inbox/growing.csv", range(400, 420)))
        delivery, _ = look(desk, settle=60)
    assert (delivery.unfinished, delivery.outcome) == (names, None)
    assert sorted(look(desk)[0].taken) == names[1:]


def test_a_run_that_failed_is_resumed_though_no_file_is_new(look, new_desk, january):
    def fail(_):
        raise OSError("no luck")

    desk = new_desk(january)
    desk.reviews("inbox/good.csv", range(300, 310))
    with pytest.raises(OSError, match="no luck"):
        look(desk, builder=fail)
    assert look(desk)[0].outcome == "outcome"
    assert look(desk)[0].outcome is None
    assert len(Workspace(desk.workspace).files()) == 2
