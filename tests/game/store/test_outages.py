"""A store that cannot be written for a while."""

import subprocess
import sys

import pytest

from game.store import Store, database, store_path, writer
from tests.game.store.helpers import ZEN, commit, locked, move, resumed, saved, sql, window, won
from tests.support import ROOT, session


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(writer, "LOCK_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.001)
    monkeypatch.setattr(database, "OPENING_ATTEMPTS", 1)


def abridged(notices):
    """The notices, with each notice of an outage replaced by the word `out`."""
    return ["out" if "not being saved" in notice else notice for notice in notices]


SAVING_AGAIN = "Games are being saved again."


def test_a_folder_that_cannot_be_written_gives_one_notice(home):
    home.write_text("a file")
    (notice,) = saved(won(), won())
    assert "not being saved" in notice


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
@pytest.mark.parametrize("before_it", ["", "store = Store(store_path()); store.results()"])
def test_a_full_disk_gives_one_notice_and_saving_catches_up(before_it):
    saved(won())
    script = f"""
import resource
from tests.game.store.helpers import *
store, game = None, session(ZEN)
{before_it}
resource.setrlimit(resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
store = store or Store(store_path())
for _ in range(5):
    store.save(move(game))
    assert len(store.results()) == 1
resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
store.close()
print(*store.notices, sep="\\n")"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert abridged(done.stdout.splitlines()) == ["out", SAVING_AGAIN], done.stderr
    assert sql("SELECT turns FROM games ORDER BY updated") == [(1,), (5,)]


@pytest.mark.parametrize("how", ["NORMAL", "EXCLUSIVE"])
def test_a_run_that_starts_locked_out_sees_its_games_and_catches_up(how):
    with window() as store:
        store.save_settings({"music": 1})
    saved(won("maze1-4x4-A"), move(session(ZEN)))
    with locked(how):
        store = Store(store_path())
        store.save_settings({"effects": 2})
        store.save(won("maze1-4x4-B"))
        for _ in range(3):
            store.save(move(resumed(store)))
        assert (len(store.results()), store.settings()) == (2, {"music": 1, "effects": 2})
    store.close()
    assert abridged(store.notices) == ["out", SAVING_AGAIN]
    with window() as store:
        assert [game.code for game in store.results()] == ["maze1-4x4-A", "maze1-4x4-B"]
        assert (resumed(store).state.length, store.settings()) == (4, {"music": 1, "effects": 2})


def test_each_outage_and_its_end_is_announced_and_quitting_tries_again(store):
    commit(store, game := session(ZEN))
    for then in store.results, store.close:
        with locked():
            commit(store, move(game))
            commit(store, game)
        then()
    assert abridged(store.notices) == ["out", SAVING_AGAIN, "out", SAVING_AGAIN]
    assert sql("SELECT count(*) FROM turns") == [(2,)]


def test_quitting_unsaved_leaves_a_notice(store):
    commit(store, game := session(ZEN))
    with locked():
        commit(store, move(game))
        store.notices.clear()
        store.close()
    assert abridged(store.notices) == ["out"]


def test_a_store_from_a_newer_version_is_left_untouched(cli, home):
    saved(won())
    sql("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in home.iterdir()}
    assert "newer Gridfall" in saved(won("maze1-4x4-B"))[0]
    assert "newer Gridfall" in cli.complaint("scores")
    assert {path: path.read_bytes() for path in home.iterdir()} == before
