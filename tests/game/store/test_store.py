"""Saving and finding games in a healthy store."""

import random
import time
from contextlib import closing
from datetime import date

from game.core.fairness import Aid
from game.player import records
from game.player.streak import streak_length
from game.store import Store, database
from tests.game.store.helpers import commit, move, saved, sql, won
from tests.support import daily_game, session, solution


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
    assert (again.record, list(again.states)) == (game.record, list(game.states))


def test_each_kind_keeps_one_game_and_a_replaced_one_is_over(store):
    zen, blitz = move(session("match1-8x8-zen-A")), move(session("match1-8x8-blitz-A"))
    for game in zen, blitz, session("match1-8x8-blitz-B"), session("match1-8x8-blitz-C"):
        store.save(game)
    assert store.in_progress("match1-8x8-zen").id == zen.record.id
    assert [(game.code, game.status) for game in store.results()] == [(blitz.rules.code, "over")]


def test_a_daily_is_kept_apart_and_counts_toward_the_streak(store):
    plain, today = move(session("maze1-20x16-gems-A")), daily_game("maze", date(2027, 1, 1))
    today.play(solution(today.rules).moves)
    for game in plain, today, move(daily_game("slide", date(2027, 1, 2))):
        store.save(game)
    assert today.rules.code == "maze1-20x16-gems-D20270101"
    assert store.in_progress(plain.rules.kind).id == plain.record.id
    done = store.dailies_done() | {("2026-12-31", "match"), ("2026-12-29", "match")}
    assert [streak_length(done, date(2027, 1, day)) for day in (1, 2, 3)] == [2, 2, 0]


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
        "stars": None,
        "daily": None,
    }


def test_looking_at_scores_makes_no_files(cli, home):
    assert cli.json("scores") == []
    assert not home.exists()


def test_order_does_not_depend_on_the_clock(store):
    saved(won("maze1-4x4-A"), move(session("slide1-3x3-A")))
    sql("UPDATE games SET updated = updated + ?", time.time() + 10**6)  # it was days fast
    for game in won("maze1-4x4-B"), move(session("slide1-4x4-B")):
        store.save(game)
    assert store.latest("slide").code == "slide1-4x4-B"
    assert [game.code for game in store.results()] == ["maze1-4x4-A", "maze1-4x4-B"]


def test_a_late_par_neither_reorders_nor_repeats_a_result(store):
    games = [won(f"maze1-4x4-{seed}") for seed in range(12)]
    for game in games:
        commit(store, game)
    first = games[0]
    first.record.par = first.state.length
    commit(store, first)
    first.record.assist(Aid.HINT)
    store.save(first)
    results = store.results()
    assert [game.id for game in results] == [game.record.id for game in games]
    assert (results[0].par, results[0].stars) == (first.state.length, 3)


def test_a_stored_par_is_never_overwritten(store):
    game = move(session("slide1-4x4-A"))
    for par in 40, 50, None:
        game.record.par = par
        commit(store, game)
        commit(store, move(game))
    assert store.latest("slide").par == 40


def test_a_move_costs_the_same_however_much_is_stored(tmp_path):
    def instructions(count):
        with closing(Store(tmp_path / f"{count}.db")) as store:
            game, steps = session("slide1-4x4-A"), []
            for number in range(count):
                store.save(won(f"maze1-4x4-{number}"))
                store.save(move(game))
            store._writer.read(lambda db: db.set_progress_handler(lambda: steps.append(1), 1))
            commit(store, move(game))
            game.undo()
            commit(store, game)
            assert store.latest("slide").turns == count + 1
            return len(steps)

    assert instructions(200) < 1.1 * instructions(10)
