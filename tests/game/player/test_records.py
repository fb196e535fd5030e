"""Which results count as bests and in averages, and which deals are known."""

from contextlib import closing

import pytest

from game.core.fairness import Aid
from game.player import records
from game.slide.averages import DNF, solve_times
from game.store import Store, store_path
from game.store.summary import Summary
from tests.support import session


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
    endings = ("won", Aid.NONE), ("won", Aid.PAUSE), ("won", Aid.HINT), ("over", Aid.PAUSE)
    games = [result("slide1-4x4-speed", s, None, None, aids, elapsed_ms=9) for s, aids in endings]
    assert solve_times(games) == [9, DNF]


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
    records.mark_if_deal_known(second := session(then), store)
    assert second.record.assisted is known
