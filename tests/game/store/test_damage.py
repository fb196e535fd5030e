"""Damage: proving it, the backup, and salvage."""

import random
import shutil
import sqlite3
import time
from contextlib import closing
from functools import partial

import pytest

from game.core.errors import BadInput
from game.store import Store, database, rows, store_path, writer
from game.store.writer import StoreWriter
from tests.bench import damage
from tests.game.store.helpers import ZEN, commit, move, resumed, saved, sql, window, won
from tests.support import ROOT, session


def backup():
    return database.backup_path(store_path())


def ruin_the_page_of(code):
    data = bytearray(store_path().read_bytes())
    pages = range(0, len(data), damage.PAGE)
    at = next(at for at in pages if data[at] == 13 and code in data[at : at + damage.PAGE])
    data[at : at + damage.PAGE] = bytes(damage.PAGE)
    store_path().write_bytes(data)


def test_random_damage_loses_no_result_and_no_move(tmp_path):
    kept = damage.experiment(tmp_path, 8, most_games=40)
    assert set(kept.values()) == {4}


@pytest.mark.parametrize("start", [0, 4096])
def test_a_damaged_store_is_set_aside_whole_and_the_backup_is_used(home, start):
    saved(won())
    data = store_path().read_bytes()
    damaged = data[:start] + random.Random(1).randbytes(len(data) - start)
    store_path().write_bytes(damaged)
    (notice,) = saved(won("maze1-4x4-B"))
    (aside,) = home.glob("damaged-*.db")
    assert str(aside) in notice
    assert aside.read_bytes() == damaged
    assert sql("SELECT code FROM games ORDER BY updated") == [("maze1-4x4-A",), ("maze1-4x4-B",)]


def test_an_emptied_store_is_not_taken_for_a_new_one():
    saved(won())
    store_path().write_bytes(b"")
    assert "set aside" in saved(won("maze1-4x4-B"))[0]
    assert sql("SELECT count(*) FROM games") == [(2,)]


@pytest.mark.parametrize("harm", [b"CREATE \xd4ABLE", b"CREATE TABLD"])
@pytest.mark.parametrize("command", [["scores"], ["show", "slide"]])
def test_every_command_recovers_a_store_of_format_1(cli, home, command, harm):
    home.mkdir()
    shutil.copy(ROOT / "tests" / "golden" / "format1" / "gridfall.db", home)
    data = store_path().read_bytes()
    healthy = cli(*command, "--json")[1]
    store_path().write_bytes(data.replace(b"CREATE TABLE", harm))
    status, out, err = cli(*command, "--json")
    assert (status, out, "set aside" in err) == (0, healthy, True)


@pytest.mark.parametrize(("at", "bit"), [(18, 1), (31, 1), (60, 128), (61, 1), (63, 1)])
def test_a_flipped_bit_in_the_header_is_repaired(home, at, bit):
    """The bit makes the header wrong about being writable, or about its length or its format."""
    home.mkdir()
    data = bytearray((ROOT / "tests" / "golden" / "format1" / "gridfall.db").read_bytes())
    data[at] ^= bit
    store_path().write_bytes(data)
    (notice,) = saved(won("maze1-4x4-NEW"))
    assert "set aside" in notice
    with window() as store:
        assert store.dailies_done() == {("2026-12-25", "maze")}
        assert store.results()[-1].code == "maze1-4x4-NEW"


def test_what_is_newer_than_the_backup_is_kept_even_from_the_log(home, tmp_path):
    saved(won(), move(session(ZEN)))
    with window() as store:
        store.mark_known("maze1-9x9-A")
        commit(store, move(resumed(store)))
        killed = shutil.copytree(home, tmp_path / "killed") / "gridfall.db"
    data = bytearray(killed.read_bytes())
    (page,) = sql("SELECT rootpage FROM sqlite_master WHERE name = 'settings'")[0]
    data[(page - 1) * damage.PAGE : page * damage.PAGE] = bytes(damage.PAGE)
    killed.write_bytes(data)
    with closing(Store(killed)) as store:
        store.check()
        assert (resumed(store).state.length, len(store.results())) == (2, 1)
        assert store.has_played("maze1-9x9-A")
    assert "set aside" in store.notices[0]


def test_an_open_game_goes_on_as_one_game_after_a_repair():
    saved(move(session(ZEN)))
    with window() as store:
        commit(store, game := move(resumed(store)))
        sql("DROP TABLE games")
        commit(store, move(game))
        assert (resumed(store).record.moves, store.results()) == (game.record.moves, [])


def test_with_no_backup_a_ruined_page_costs_only_its_own_results():
    saved(*(won(f"maze1-4x4-{seed}") for seed in range(100)))
    before, _moves = damage.contents(store_path())
    backup().unlink()
    ruin_the_page_of(b"4x4-50")
    after, _moves = damage.contents(store_path())
    assert 60 < len(after) < 100
    assert set(after) < set(before)


def test_a_game_that_lost_its_last_moves_goes_on_from_before_them():
    game = session("slide1-4x4-A")
    for _ in range(600):
        move(game)
    saved(game)
    backup().unlink()
    store_path().write_bytes(store_path().read_bytes()[: -damage.PAGE])
    with window() as store:
        turns = resumed(store, "slide").record.turns
    assert 400 < len(turns) < 600
    assert turns == game.record.turns[: len(turns)]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_soon_after_launch_the_store_is_checked_and_backed_up(monkeypatch, is_damaged):
    saved(won())
    if is_damaged:
        sql("DROP TABLE known_deals")
    else:
        backup().unlink()
    monkeypatch.setattr(writer, "BACKUP_AFTER_SECONDS", 0)
    with window() as store:
        for _ in range(3000):
            if store.notices if is_damaged else backup().exists():
                break
            time.sleep(0.01)
    assert len(store.notices) == is_damaged
    with closing(sqlite3.connect(backup())) as db:
        assert db.execute("SELECT count(*) FROM games LEFT JOIN known_deals").fetchone() == (1,)


@pytest.mark.parametrize(
    "mistake", [lambda db: db.execute("SELECT scoer FROM games"), lambda db: 1 / 0]
)
def test_a_faulty_query_is_not_damage_and_holds_up_nothing_else(home, mistake):
    saved(won())
    with closing(StoreWriter(store_path())) as store_writer:
        assert store_writer.read(mistake) == []
        store_writer.write("bad", mistake)
        store_writer.write("good", partial(rows.mark_known, "A"))
        assert store_writer.read(lambda db: db.execute("SELECT * FROM known_deals").fetchall()) == [
            ("A",)
        ]
    (notice,) = store_writer.notices
    assert "could not be saved or read" in notice
    assert not list(home.glob("damaged-*"))


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE games SET length = 'many' WHERE mode = 'match'",
        "UPDATE games SET code = x'ff00' WHERE mode = 'match'",
        "UPDATE turns SET moves = '?' WHERE moves GLOB '[a-h]*'",
        "DELETE FROM turns WHERE moves GLOB '[a-h]*'",
    ],
)
def test_one_damaged_record_leaves_the_others_readable(cli, harm):
    saved(won(), bad := move(session("match1-8x8-A")), move(session("slide1-4x4-A")))
    sql(harm)
    with closing(Store(store_path())) as store, pytest.raises(BadInput):
        store.load(bad.record.id)
    assert len(cli.json("scores")) == len(cli.json("show", "slide")) == 1
