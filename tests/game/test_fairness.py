from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from game import catalog
from game.core.fairness import Aid
from game.files.gamefile import Entry
from game.match.scoring import zen_level
from game.player import daily, records
from game.slide.averages import DNF, solve_times
from game.store import Store, store_path
from game.store.summary import Summary
from tests.support import session, solution


@pytest.fixture
def store():
    with closing(Store(store_path())) as store:
        yield store


def result(kind="match1-8x8", status="over", score=2000, stars=1, aids=Aid.NONE, **others):
    game = Summary.of(session("match1-8x8-A"))._replace(kind=kind, status=status, score=score)
    return game._replace(stars=stars, aids=aids, assisted=bool(aids), **others)


@pytest.mark.parametrize(
    ("game", "counts"),
    [
        (result(), True),
        (result(stars=0), True),
        (result(stars=None), False),
        (result("match1-8x8-blitz", stars=None), False),
        (result("match1-8x8-zen", stars=None), True),
        (result("match1-8x8-zen", "playing", stars=None), False),
        (result("match1-level3", stars=0), False),
        (result("match1-level3", stars=None), False),
        (result("match1-level3", "won"), True),
        (result("slide1-4x4", score=None, stars=None), False),
        (result("slide1-4x4", "won", None, 0, Aid.SHOW_ME), False),
    ],
)
def test_only_a_game_played_to_its_end_can_be_a_best(game, counts):
    assert (records.best([game], bool(game.assisted)) == game) is counts


def test_an_equal_score_is_no_new_best_and_help_does_not_make_it_one():
    earlier = [result(score=5000), result(score=100, aids=Aid.HINT)]
    tries = [result(score=s, aids=a) for a in (Aid.NONE, Aid.KNOWN_DEAL) for s in (5000, 5001)]
    assert [records.is_new_best(game, earlier) for game in tries] == [False, True, False, True]


def test_assisted_solves_stay_out_of_averages_but_a_pause_hides_no_dnf():
    ways = ("won", Aid.NONE), ("won", Aid.PAUSE), ("won", Aid.HINT), ("over", Aid.PAUSE)
    games = [result("slide1-4x4-speed", s, None, None, aids, elapsed_ms=9) for s, aids in ways]
    assert solve_times(games) == [9, DNF]


def test_moves_from_a_file_are_help():
    assert Entry(1, "1 2/0 3").open().record.aids == Aid.NONE
    assert Entry(1, "1 2 3/4 5 6/0 7 8 | L").open().record.aids == Aid.FILE


@pytest.mark.parametrize(
    ("played", "then", "known"),
    [
        ("slide1-4x4-A", "slide1-4x4-speed-A", True),
        ("slide1-4x4-speed-A", "slide1-4x4-A", True),
        ("match1-8x8-zen-A", "match1-8x8-blitz-A", True),
        ("maze1-6x6-prim-A", "maze1-6x6-prim-fog-gems-A", True),
        ("maze1-6x6-prim-A", "maze1-6x6-A", False),
        ("slide1-4x4-swap-A", "slide1-4x4-A", False),
        ("slide1-4x4-A", "slide1-4x4-B", False),
    ],
)
def test_a_deal_is_known_under_any_option(store, played, then, known):
    first = session(played)
    first.play(first.rules.legal(first.state)[:1])
    store.save(first)
    records.mark_if_known(second := session(then), store)
    assert second.record.assisted is known


@pytest.mark.parametrize("code", ["slide1-5x3-A", "match1-6x7-blitz-A", "maze1-9x4-kruskal-fog-A"])
def test_twins_really_share_their_deal(code):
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
def test_playing_on_after_a_pause_is_help_in_speed_alone(code, aids):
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
    game = daily.daily_game("maze", date(2027, 1, 1))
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


def test_each_zen_level_takes_a_thousand_more_than_the_last():
    assert [zen_level(score)[0] for score in (1999, 2000, 4999, 5000, 9000)] == [1, 2, 2, 3, 4]
