"""Two windows on one store."""

import sqlite3
import sys
from contextlib import closing

import pytest

from game.core.fairness import Aid
from game.store import Store, store_path
from tests.game.store.helpers import ZEN, commit, move, resumed, saved, sql, window, won
from tests.support import session, solution


def test_two_windows_on_one_save_never_mix_their_moves(store):
    saved(move(session("match1-8x8-A")))
    with closing(Store(store_path())) as other:
        games = [(s, s.load(s.latest("match").id).loaded()) for s in (store, other)]
        while games[0][1].playing:
            for index, (its_store, game) in enumerate(games):
                its_store.save(move(game, -index))
                its_store.latest("match")
    stored = [store.load(result.id).loaded() for result in store.results()]
    assert sorted(game.record.moves for game in stored) == sorted(g.record.moves for _, g in games)


def test_a_write_waits_out_another_windows_lock(store):
    store.results()
    with closing(sqlite3.connect(store_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        store.save(won())
        assert not store.results()
    assert (len(store.results()), list(store.notices)) == (1, [])


@pytest.mark.parametrize("finishes", [False, True])
def test_an_idle_window_changes_nothing_of_a_game_played_elsewhere(store, finishes):
    played = move(session("maze1-6x6-A"))
    commit(store, played)
    with window() as other:
        idle = resumed(other, "maze")
        commit(other, idle)
        played.play(solution(played.rules, played.state).moves[: None if finishes else 2])
        commit(store, played)
        before = sql("SELECT * FROM games"), sql("SELECT * FROM turns")
        idle.record.elapsed_ms, idle.record.picture = 99_000, "koi"
        other.save(idle)
    assert (sql("SELECT * FROM games"), sql("SELECT * FROM turns")) == before
    assert sql("SELECT id, length FROM games") == [(played.record.id, played.state.length)]


def test_resuming_keeps_the_clock_and_par_but_only_play_makes_a_game_current(store):
    saved(older := move(session("slide1-3x3-A")), newer := move(session("slide1-4x4-A")))
    game = store.load(older.record.id).loaded()
    game.record.elapsed_ms, game.record.par = 9000, 20
    store.save(game)
    kept = store.in_progress("slide1-3x3")
    assert (store.latest("slide").id, kept.elapsed_ms, kept.par) == (newer.record.id, 9000, 20)
    game.record.assist(Aid.HINT)
    store.save(game)
    assert store.latest("slide").id == older.record.id


@pytest.mark.parametrize("moves", [0, 1])
def test_an_idle_window_does_not_bring_back_a_replaced_game(store, moves):
    idle = move(session(ZEN)) if moves else session(ZEN)
    commit(store, idle)
    saved(new := move(session("match1-8x8-zen-B")))
    store.save(idle)
    assert [game.id for game in store.unfinished()] == [new.record.id]
    assert len(store.results()) == moves


@pytest.mark.parametrize("played_on", [False, True])
def test_blitz_running_out_is_a_result_unless_it_was_played_on_elsewhere(store, played_on):
    commit(store, played := move(session("match1-8x8-blitz-A")))
    with window() as other:
        idle = resumed(other)
        if played_on:
            commit(store, move(played))
        idle.record.elapsed_ms = 60_000
        idle.tick()
        other.save(idle)
    assert sql("SELECT status FROM games") == [("playing" if played_on else "over",)]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows cannot rename an open file")
def test_a_damaged_store_is_rebuilt_once_either_window_has_let_go():
    with window() as second:
        with window() as first:
            commit(first, game := move(session(ZEN)))
            sql("DROP TABLE settings")
            second.settings()
            assert "not being saved" in second.notices[0]
            commit(first, move(game))
        second.settings()
    assert "set aside" in " ".join([*first.notices, *second.notices])
    assert sql("SELECT turns FROM games") == [(2,)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot rename an open file")
def test_a_window_follows_the_store_that_another_has_rebuilt(store):
    commit(store, game := move(session(ZEN)))
    sql("DROP TABLE settings")
    with window() as other:
        other.settings()
    assert "set aside" in other.notices[0]
    commit(store, move(game))
    assert (sql("SELECT turns FROM games"), list(store.notices)) == ([(2,)], [])
