"""A session's states, of which only a few are held."""

import gc
import random
from dataclasses import replace

import pytest

from game.core.history import RECENT_STATES, TURNS_BETWEEN_CHECKPOINTS
from game.core.playback import Playback
from game.core.rules import State
from game.core.session import Session
from tests.support import session


def wandered(count, code="slide1-4x4-A"):
    """A game after that many random moves, and a plain list of its states."""
    game, choices = session(code), random.Random(1)
    states = [game.state]
    for _ in range(count):
        game.play([choices.choice(game.rules.legal(game.state))])
        states.append(game.state)
    return game, states


def test_states_read_like_a_list():
    game, states = wandered(300, "match1-6x6-zen-A")
    assert list(game.states) == states
    for index in 0, 1, 64, 200, -1, -301:
        assert game.states[index] == states[index]
    for index in 301, -302:
        with pytest.raises(IndexError):
            game.states[index]
    copy = game.states.copy()
    game.undo()
    assert list(copy) == states
    assert list(game.states) == states[:-1]


def test_a_last_state_that_is_replaced_stays_so_and_changes_no_other():
    game, states = wandered(300)
    states[-1] = states[0]
    game.states.replace_last(states[0])
    assert list(game.states) == states


def test_undo_reaches_the_start_and_never_plays_much_again(monkeypatch):
    game, states = wandered(500)
    after, replayed = game.rules.after, []
    monkeypatch.setattr(game.rules, "after", lambda *args: replayed.append(1) or after(*args))
    for state in states[-2::-1]:
        before = len(replayed)
        game.undo()
        assert game.state == state
        assert len(replayed) - before < TURNS_BETWEEN_CHECKPOINTS
    assert len(replayed) < len(states)


def test_a_new_move_after_undo_forgets_the_old_states():
    game, states = wandered(200)
    for _ in range(150):
        game.undo()
    del states[51:]
    for _ in range(300):
        game.play(game.rules.legal(game.state)[:1])
        states.append(game.state)
    assert list(game.states) == states


def test_a_long_game_and_its_replay_hold_few_states():
    def held():
        gc.collect()
        return sum(type(thing) is State for thing in gc.get_objects())

    played = wandered(2000)[0]
    middle, before = played.states[1000], held()
    game = Session(played.rules, replace(played.record))
    assert len(list(game.load())) == 2000
    playback = Playback(game)
    playback.seek_turn(999)
    playback.step_forward()
    assert playback.state == middle
    assert held() - before < 4 * RECENT_STATES
