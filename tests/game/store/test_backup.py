"""The backup: when it is made, and how a store that has lost results gets them back."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from game.store import database, store_path, writer
from game.store.backup import back_up
from tests.game.store.helpers import ZEN, commit, move, resumed, saved, sql, window, won
from tests.support import ROOT, session
from tests.support.desktop import eventually

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix files")


def backup():
    return database.backup_path(store_path())


def in_backup(query):
    with closing(database.open_existing(backup(), "immutable=1")) as db:
        return [row[0] for row in db.execute(query)]


def codes(store):
    return [game.code for game in store.results()]


def test_a_store_deleted_before_launch_is_restored_and_the_player_is_told():
    saved(won("maze1-4x4-A"), move(session(ZEN)))
    store_path().unlink()
    (notice,) = saved(won("maze1-4x4-B"))
    assert "restored" in notice and "set aside" not in notice
    with window() as store:
        assert (codes(store), resumed(store).state.length) == (["maze1-4x4-A", "maze1-4x4-B"], 1)
    assert len(in_backup("SELECT id FROM games")) == 3


def test_a_command_restores_a_deleted_store(cli):
    saved(won())
    store_path().unlink()
    status, out, err = cli("scores")
    assert (status, "games 1, won 1" in out, "restored" in err) == (0, True, True)


@posix_only
@pytest.mark.parametrize("deleted", ["gridfall.db", "gridfall.db*"])
@pytest.mark.parametrize("then", ["results", "check", "close"])
def test_a_store_deleted_during_play_keeps_even_what_the_backup_lacks(home, deleted, then):
    saved(won("maze1-4x4-A"))
    with window() as store:
        commit(store, won("maze1-4x4-B"))
        commit(store, move(move(session(ZEN))))
        for file in home.glob(deleted):
            file.unlink()
        getattr(store, then)()
    assert ["restored" in notice for notice in store.notices] == [True]
    with window() as store:
        assert (codes(store), resumed(store).state.length) == (["maze1-4x4-A", "maze1-4x4-B"], 2)


def test_a_store_that_has_lost_results_never_replaces_the_backup():
    saved(won("maze1-4x4-A"), won("maze1-4x4-B"))
    sql("DELETE FROM games WHERE code = 'maze1-4x4-A'")
    before = backup().read_bytes()
    with pytest.raises(sqlite3.DatabaseError):
        back_up(store_path())
    saved(won("maze1-4x4-C"))
    assert backup().read_bytes() == before
    with window() as store:
        store.check()
        assert sorted(codes(store)) == ["maze1-4x4-A", "maze1-4x4-B", "maze1-4x4-C"]


def test_a_game_that_was_given_up_and_taken_up_again_is_no_lost_result():
    saved(first := move(session(ZEN)), move(session("match1-8x8-zen-B")))
    with window() as store:
        commit(store, move(store.load(first.record.id).loaded()))
        store.check()
    assert list(store.notices) == []
    assert in_backup(f"SELECT status FROM games WHERE id = '{first.record.id}'") == ["playing"]


def test_deleting_the_store_with_its_backup_starts_afresh():
    saved(won())
    store_path().unlink()
    backup().unlink()
    with window() as store:
        assert (store.results(), list(store.notices)) == ([], [])


def test_the_backup_of_a_newer_gridfall_is_neither_restored_nor_replaced():
    saved(won())
    sql("PRAGMA user_version = 99")
    store_path().replace(backup())
    before = backup().read_bytes()
    assert "newer Gridfall" in saved(won("maze1-4x4-B"))[0]
    assert (backup().read_bytes(), store_path().exists()) == (before, False)


def test_a_finished_game_is_backed_up_while_the_window_stays_open(monkeypatch):
    monkeypatch.setattr(writer, "BACKUP_AFTER_SECONDS", 0)
    with window() as store:
        eventually(backup().exists)
        for count, seed in enumerate("AB", 1):
            store.save(won(f"maze1-4x4-{seed}"))
            eventually(lambda count=count: len(in_backup("SELECT id FROM games")) == count)


def test_a_store_is_backed_up_before_it_is_migrated(home, monkeypatch):
    home.mkdir()
    shutil.copy(ROOT / "tests" / "golden" / "format1" / "gridfall.db", home)
    monkeypatch.setattr(writer, "BACKUP_AFTER_SECONDS", 3600)
    with window() as store:
        assert len(store.results()) == 3
    assert in_backup("PRAGMA user_version") == [1]
    assert sql("PRAGMA user_version") == [(len(database.MIGRATIONS),)]


@posix_only
def test_a_path_that_begins_like_a_windows_share_is_not_taken_for_damage(home, monkeypatch):
    monkeypatch.setenv("GRIDFALL_HOME", f"/{home}/100% ?#")
    saved(won())
    with window() as store:
        store.check()
        assert (len(store.results()), list(store.notices), backup().exists()) == (1, [], True)
