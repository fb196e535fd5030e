"""A session's clock, undo, redo and restart."""

import pytest

from game import catalog
from game.core.errors import IllegalMove
from game.core.session import Session
from tests.support import session


class Clock:
    seconds = 100.0

    def __call__(self):
        return self.seconds


def timed(game):
    """A session of that code or board, and the fake clock that it reads."""
    clock = Clock()
    return Session(catalog.open_game(game), now=clock), clock


def test_the_clock_runs_from_the_first_move_to_the_end_and_stops_on_pause():
    game, clock = timed("1 2 3/4 5 6/0 7 8")
    game.resume()
    clock.seconds += 50
    game.play(["L"])
    clock.seconds += 2
    game.pause()
    clock.seconds += 50
    game.resume()
    clock.seconds += 1
    game.play(["L"])
    game.resume()
    clock.seconds += 50
    assert (game.state.status, game.elapsed_ms) == ("won", 3000)
    assert [turn.ms for turn in game.record.turns] == [0, 3000]


def test_a_gesture_is_one_undo_and_all_or_nothing():
    game = session("0 1 2/4 5 3/7 8 6")
    with pytest.raises(IllegalMove):
        game.play(["L", "L", "L"])
    assert game.state.length == 0
    game.play(["L", "L"])
    game.undo()
    assert (game.state.length, game.record.assisted) == (0, True)
    game.redo()
    assert game.state.length == 2


def test_redo_sees_the_same_refills_and_a_new_move_forgets_it():
    game = session("match1-8x8-X")
    first, second, *_ = game.rules.legal(game.state)
    game.play([first])
    after = game.state
    game.undo()
    game.redo()
    assert game.state == after
    game.undo()
    game.play([second])
    assert (game.can_redo, game.record.moves) == (False, [second])


def test_a_restart_of_a_played_deal_is_assisted():
    assert not session("slide1-3x3-A").restarted().record.assisted
    again = session("1 2 3/4 5 6/0 7 8", "L").restarted()
    assert (again.record.assisted, again.state.length, again.elapsed_ms) == (True, 0, 0)


def test_tick_ends_a_game_whose_time_has_run_out():
    game, clock = timed("match1-8x8-blitz-X")
    game.play(game.rules.legal(game.state)[:1])
    clock.seconds += 59.9
    assert not game.tick()
    assert not game.can_undo
    clock.seconds += 5
    assert game.tick()
    assert (game.state.status, game.elapsed_ms) == ("over", 60_000)
