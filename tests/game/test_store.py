import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date

import pytest

from game import daily, records
from game.core.errors import BadInput
from game.store import Store, database, store_path
from tests.support import ROOT, session, solution


@pytest.fixture
def store():
    with closing(Store(store_path())) as store:
        yield store


def move(game, index=0):
    game.play([game.rules.legal(game.state)[index]])
    return game


def won(code="maze1-4x4-A"):
    game = session(code)
    game.play(solution(game.rules).moves)
    return game


def saved(*games):
    with closing(Store(store_path())) as store:
        for game in games:
            store.save(game)
    return list(store.notices)


def sql(statement):
    with closing(sqlite3.connect(store_path())) as db, db:
        return db.execute(statement).fetchall()


def test_a_game_comes_back_exactly_with_its_undo_history(store):
    game, choices = session("match1-8x8-zen-A"), random.Random(1)
    game.record.picture = "'); DROP TABLE games; --"
    for _ in range(60):
        choices.choice([game.undo, game.redo, lambda: move(game, -1), lambda: move(game)])()
        store.save(game)
        store.latest("match")
    game.undo()
    game.pause()
    store.save(game)
    again = store.load(store.latest("match").id).loaded()
    assert (again.record, again.states) == (game.record, game.states)


def test_each_kind_keeps_one_game_and_a_replaced_one_is_over(store):
    zen, blitz = move(session("match1-8x8-zen-A")), move(session("match1-8x8-blitz-A"))
    for game in zen, blitz, session("match1-8x8-blitz-B"), session("match1-8x8-blitz-C"):
        store.save(game)
    assert store.in_progress("match1-8x8-zen").id == zen.record.id
    assert [(game.code, game.status) for game in store.results()] == [(blitz.rules.code, "over")]


def test_a_daily_is_kept_apart_and_counts_toward_the_streak(store):
    plain, today = move(session("maze1-20x16-gems-A")), daily.daily_game("maze", date(2027, 1, 1))
    today.play(solution(today.rules).moves)
    for game in plain, today, move(daily.daily_game("slide", date(2027, 1, 2))):
        store.save(game)
    assert today.rules.code == "maze1-20x16-gems-D20270101"
    assert store.in_progress(plain.rules.kind).id == plain.record.id
    done = store.dailies_done() | {("2026-12-31", "match"), ("2026-12-29", "match")}
    assert [daily.streak(done, date(2027, 1, day)) for day in (1, 2, 3)] == [2, 2, 0]


def test_two_windows_on_one_save_never_mix_their_moves(store):
    saved(move(session("match1-8x8-A")))
    with closing(Store(store_path())) as other:
        games = [(s, s.load(s.latest("match").id).loaded()) for s in (store, other)]
        while games[0][1].playing:
            for index, (window, game) in enumerate(games):
                window.save(move(game, -index))
                window.latest("match")
    stored = [store.load(result.id).loaded() for result in store.results()]
    assert sorted(game.record.moves for game in stored) == sorted(g.record.moves for _, g in games)


def test_a_write_waits_out_another_windows_lock(store):
    store.results()
    with closing(sqlite3.connect(store_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        store.save(won())
        assert not store.results()
    assert (len(store.results()), list(store.notices)) == (1, [])


def test_a_folder_that_cannot_be_written_gives_one_notice(home):
    home.write_text("a file")
    (notice,) = saved(won(), won())
    assert "not being saved" in notice


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_gives_one_notice_and_saving_catches_up():
    script = """
import resource
from tests.game.test_store import *
store, game = Store(store_path()), session("match1-8x8-zen-A")
store.results()
resource.setrlimit(resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
for _ in range(5):
    store.save(move(game))
    store.results()
resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
store.close()
print(*store.notices, sep="\\n")"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.count("not being saved") == 1, done.stderr
    assert sql("SELECT count(*) FROM turns") == [(5,)]


@pytest.mark.parametrize("start", [0, 4096])
def test_a_damaged_store_is_set_aside_whole(home, start):
    saved(won())
    data = store_path().read_bytes()
    store_path().write_bytes(
        damaged := data[:start] + random.Random(1).randbytes(len(data) - start)
    )
    (notice,) = saved(won("maze1-4x4-B"))
    (aside,) = home.glob("damaged-*.db")
    assert str(aside) in notice
    assert aside.read_bytes() == damaged
    assert sql("SELECT code FROM games") == [("maze1-4x4-B",)]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET length = 'many' WHERE mode = 'match'",
        "UPDATE games SET code = x'ff00' WHERE mode = 'match'",
        "UPDATE turns SET moves = '?' WHERE moves GLOB '[a-h]*'",
        "DELETE FROM turns WHERE moves GLOB '[a-h]*'",
    ],
)
def test_one_bad_record_does_not_take_the_others(cli, damage):
    saved(won(), bad := move(session("match1-8x8-A")), move(session("slide1-4x4-A")))
    sql(damage)
    with closing(Store(store_path())) as store, pytest.raises(BadInput):
        store.load(bad.record.id)
    assert len(cli.json("scores")) == len(cli.json("show", "slide")) == 1


def test_a_ruined_page_costs_only_its_own_games():
    saved(*(won(f"maze1-4x4-{seed}") for seed in range(200)))
    data = bytearray(store_path().read_bytes())
    leaves = [
        at
        for at in range(0, len(data), 4096)
        if data[at] == 13 and b"4x4-99" in data[at : at + 4096]
    ]
    data[leaves[0] : leaves[0] + 4096] = bytes(4096)
    store_path().write_bytes(data)
    with closing(Store(store_path())) as store:
        results = store.results()
        assert 150 < len(results) < 200
        assert all(store.load(game.id).loaded().state.status == "won" for game in results)
    assert "set aside" in store.notices[0]


def test_a_store_from_a_newer_version_is_left_untouched(cli, home):
    saved(won())
    sql("PRAGMA user_version = 99")
    before = store_path().read_bytes()
    assert "newer Gridfall" in saved(won("maze1-4x4-B"))[0]
    assert "newer Gridfall" in cli.complaint("scores")
    assert ([path.name for path in home.iterdir()], store_path().read_bytes()) == (
        ["gridfall.db"],
        before,
    )


def test_a_later_migration_keeps_what_is_stored(monkeypatch):
    saved(won())
    later = ["ALTER TABLE games ADD COLUMN note TEXT"]
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, later])
    assert saved(won("maze1-4x4-B")) == []
    assert sql("SELECT count(*), max(note) FROM games") == [(2, None)]


def test_bests_keep_assisted_games_apart(store, cli):
    games = [won(f"maze1-4x4-{seed}") for seed in "ABC"]
    for game, ms, assisted in zip(games, (9000, 1000, 7000), (False, True, False), strict=True):
        game.record.elapsed_ms, game.record.assisted = ms, assisted
        store.save(game)
    results = store.results()
    assert [records.best(results, assisted).elapsed_ms for assisted in (False, True)] == [
        7000,
        1000,
    ]
    assert [records.is_new_best(game, results) for game in results] == [False, False, True]
    assert "7.000" in cli("scores")[1]
    first = cli.json("scores")[0]
    assert date.fromisoformat(first.pop("finished")[:10])
    assert first == {
        "code": "maze1-4x4-A",
        "mode": "maze",
        "status": "won",
        "moves": " ".join(games[0].record.moves),
        "length": games[0].state.length,
        "score": None,
        "seconds": 9.0,
        "assisted": False,
    }


def test_looking_at_scores_makes_no_files(cli, home):
    assert cli.json("scores") == []
    assert not home.exists()
