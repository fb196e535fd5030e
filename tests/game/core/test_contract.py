"""The contract of `Rules`, checked against every puzzle."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import catalog
from game.core.errors import IllegalMove, MalformedMove
from game.core.steps import apply, between

KINDS = [
    "slide1-2x2",
    "slide1-5x3",
    "slide1-3x3-swap",
    "slide1-level19",
    "match1-8x8",
    "match1-5x5-zen",
    "match2-8x8",
    "match2-level40",
    "match2-level57",
    "maze1-2x2",
    "maze1-6x4-prim-loops-gems",
    "maze2-2x2",
    "maze2-level29",
    "maze2-12x10-heart-doors-bridges-wind-ice-portals-gems",
    "roads1-3x3",
    "roads1-level16",
    "roads1-level19",
    "roads1-level23",
    "relay1-level3",
    "relay1-flight",
    "slide1-4x4-nails",
    "match2-7x8-lilies",
    "roads1-3x3-gems",
]
seeds = st.from_regex(r"[0-9][A-Z0-9]{0,15}", fullmatch=True)


def replayed(grid, steps):
    """The grid after those steps."""
    for step in steps:
        grid = apply(grid, step)
    return grid


@pytest.mark.parametrize("kind", KINDS)
@given(seed=seeds)
def test_steps_applied_to_the_old_grid_give_the_new_grid(kind, seed):
    rules, choices = catalog.open_game(f"{kind}-{seed}"), random.Random(seed)
    state, steps = rules.deal()
    assert replayed(state.grid.with_pieces({}), steps) == state.grid
    for _ in range(31):
        if not (legal := rules.legal(state)):
            assert state.status != "playing"
            break
        after, steps = rules.play(state, choices.choice(legal))
        assert replayed(state.grid, steps) == after.grid
        assert apply(after.grid, between(after.grid, state.grid)) == state.grid
        assert all(travel.move_count > 0 for step in steps for travel in step.travels)
        state = after


@pytest.mark.parametrize("kind", KINDS)
def test_a_code_deals_the_same_game_in_any_case(kind):
    rules = catalog.open_game(f"{kind}-abc".upper())
    assert rules.code == f"{kind}-ABC"
    assert catalog.open_game(rules.code).deal() == rules.deal()


@pytest.mark.parametrize(
    ("code", "illegal"),
    [("1 2/0 3", "U"), ("match1-8x8-X", "a1L"), ("maze1-4x4-X", "U"), ("roads1-3x3-A", "U")],
)
def test_malformed_and_illegal_moves_are_different_errors(code, illegal):
    rules = catalog.open_game(code)
    with pytest.raises(MalformedMove):
        rules.parse_moves("?")
    with pytest.raises(IllegalMove, match="move 1"):
        rules.after(rules.deal()[0], rules.parse_moves(illegal))
