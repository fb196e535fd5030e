"""What counts as an aid, and the stars that a game earns."""

from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from game import catalog
from game.core.fairness import Aid
from game.files.gamefile import Entry
from game.store import Store, store_path
from tests.support import daily_game, session, solution


@pytest.fixture
def store():
    with closing(Store(store_path())) as store:
        yield store


def test_moves_from_a_file_are_an_aid():
    assert Entry(1, "1 2/0 3").open().record.aids == Aid.NONE
    assert Entry(1, "1 2 3/4 5 6/0 7 8 | L").open().record.aids == Aid.FILE


@pytest.mark.parametrize("code", ["slide1-5x3-A", "match1-6x7-blitz-A", "maze1-9x4-kruskal-fog-A"])
def test_codes_with_the_same_deal_really_deal_the_same_board(code):
    rules = catalog.open_game(code)
    grid = rules.deal()[0].grid
    for twin in map(catalog.open_game, rules.codes_with_same_deal):
        other = twin.deal()[0].grid
        assert twin.code in rules.codes_with_same_deal
        if rules.mode == "maze":  # loops only open more doors
            assert all(a >= b for a, b in zip(grid.terrain, other.terrain, strict=True))
        else:
            assert other == grid


@pytest.mark.parametrize(("code", "aids"), [("4x4-speed", Aid.PAUSE), ("4x4", Aid.NONE)])
def test_playing_on_after_a_pause_is_an_aid_only_in_speed(code, aids):
    game = session(f"slide1-{code}-A")
    game.pause()
    game.play("U")
    game.pause()
    assert not game.record.assisted
    game.resume()
    game.play("D")
    assert game.record.aids == aids


@pytest.mark.parametrize(("aid", "earned"), [(Aid.HINT, True), (Aid.SHOW_ME, False)])
def test_a_game_that_the_solver_finished_earns_no_stars_and_no_daily(store, aid, earned):
    game = daily_game("maze", date(2027, 1, 1))
    game.play(moves := solution(game.rules).moves)
    game.record.par = len(moves)
    game.record.assist(aid)
    store.save(game)
    assert (store.results()[0].stars, len(store.dailies_done())) == (3 * earned, earned)


@pytest.mark.parametrize(
    ("code", "par", "lengths"),
    [("slide1-3x3-A", 20, (105, 106, 210, 211)), ("maze1-10x10-A", 40, (47, 48, 65, 66))],
)
def test_stars_fall_as_a_game_runs_over_par(code, par, lengths):
    game = session(code)
    stars = [game.rules.stars(replace(game.state, length=length), par) for length in lengths]
    assert stars == [3, 2, 2, 1]
