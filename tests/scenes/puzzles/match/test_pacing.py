from functools import reduce

import pytest

from game import catalog
from game.core.steps import apply
from game.match.events import Blast, Cleared
from scenes.puzzles.match.pacing import (
    CatchUp,
    Earned,
    Praise,
    Ripple,
    SpareMoveFlight,
    WindUp,
    in_beats,
)
from tests.support import solution
from tests.support.gems import PAIRING_BOARDS, events_of_type


def blasts_in_order(steps):
    """Every blast of the rules' steps, whether it is an event of its own or part of a wave."""
    blasts = []
    for event in events_of_type(steps, Blast | Cleared):
        if isinstance(event, Cleared):
            blasts += [blast for wave in event.waves for blast in wave.blasts]
        else:
            blasts.append(event)
    return blasts


@pytest.mark.parametrize(
    "code", [*(f"match1-level{n}-B" for n in (5, 19, 30)), "match1-7x7-C", *PAIRING_BOARDS]
)
def test_beats_change_the_board_just_as_the_rules_steps_do(code):
    rules = catalog.open_game(code)
    state = rules.deal()[0]
    moves = ["d5R"] if code in PAIRING_BOARDS else solution(rules).moves
    for move in moves:
        grid = state.grid
        state, steps = rules.play(state, move)
        beats = list(in_beats(steps))
        assert reduce(apply, beats, grid) == state.grid
        assert events_of_type(beats, Blast) == blasts_in_order(steps)
        added = CatchUp | Earned | Praise | WindUp | SpareMoveFlight | Ripple | Blast
        kept = [e for beat in beats for e in beat.events if not isinstance(e, added)]
        assert kept == [e for step in steps for e in step.events if not isinstance(e, Blast)]
