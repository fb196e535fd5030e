import random

import pytest

from game import catalog
from game.core.errors import BadInput, IllegalMove
from game.match.events import Reshuffled, Scored
from tests.support import session
from tests.support.gems import events_of_type, every_legal_swap, has_run, play_at_random

BOARD_WITH_NO_MOVE = "match:1 2 3 4/3 4 1 2/1 2 3 4/3 4 1 2"


@pytest.mark.parametrize("size", ["5x5", "8x8", "12x5"])
def test_legal_moves_are_those_found_by_trying_every_swap(size):
    for seed in range(6):
        game = session(f"match1-{size}-{seed}")
        choices = random.Random(seed)
        assert not has_run(game.state.grid.pieces)
        while game.playing:
            legal = game.rules.legal(game.state)
            assert sorted(legal) == sorted(every_legal_swap(game.state.grid.pieces))
            game.play([choices.choice(legal)])
        assert (game.state.length, game.state.status) == (30, "over")


def test_a_swap_that_matches_nothing_costs_nothing():
    game = session("match:1 2 1/3 1 4/2 4 3")
    with pytest.raises(IllegalMove, match="matches nothing"):
        game.play(["a3R"])
    assert game.state.length == 0


def test_gems_fall_by_their_move_count_and_new_ones_enter_from_above():
    _, cleared, fall, *_ = session("match:4 2 3/1 3 2/2 1 4/1 4 3").play(["b3L"])
    assert sorted(cell for cell, _ in cleared.removed) == [(0, 1), (0, 2), (0, 3)]
    assert [(t.destination, t.move_count, t.is_new) for t in fall.travels] == [
        ((0, y), 3, y < 3) for y in (3, 2, 1, 0)
    ]


def test_a_cascade_scores_more():
    steps = session("match:4 5 6/1 6 5/2 1 7/1 4 4").play(["b3L"])
    assert [(s.points, s.multiplier) for s in events_of_type(steps, Scored)][:2] == [
        (60, 1),
        (120, 2),
    ]


def test_typed_matches_settle_for_no_score():
    game = session("match:1 1 1 2/2 3 4 1/3 2 2 4")
    assert not has_run(game.state.grid.pieces)
    assert (game.state.tally.score, game.state.length) == (0, 0)


def test_a_dead_typed_board_is_reshuffled_with_the_same_gems():
    state, steps = catalog.open_game(BOARD_WITH_NO_MOVE).deal()
    typed = {travel.destination: travel.piece for travel in steps[0].travels}
    assert not every_legal_swap(typed)
    assert events_of_type(steps, Reshuffled)
    assert sorted(state.grid.pieces.values()) == sorted(typed.values())
    assert every_legal_swap(state.grid.pieces)


def test_a_board_is_reshuffled_after_a_move_just_when_it_is_dead():
    game = session("match1-5x5-zen-X")
    reshuffles = 0
    for _ in range(150):
        steps = game.play(game.rules.legal(game.state)[:1])
        if events_of_type(steps, Reshuffled):
            reshuffles += 1
            before = dict(game.state.grid.pieces)
            before.update((travel.origin, travel.piece) for travel in steps[-1].travels)
            assert steps[-1].placed or not every_legal_swap(before)
        assert every_legal_swap(game.state.grid.pieces)
    assert reshuffles


def test_a_board_that_no_reshuffle_can_mend_is_dealt_new_colours():
    pieces = session("match:1 2 3/4 5 6/7 1 2").state.grid.pieces
    assert every_legal_swap(pieces)
    assert not has_run(pieces)


@pytest.mark.parametrize("board", ["1 - 2/- 3 -/4 - 1", "1 2 3/- - -/- - -", "x x x/x x x/x x x"])
def test_a_board_with_no_room_for_a_move_is_refused(board):
    with pytest.raises(BadInput, match="no move can ever exist"):
        catalog.open_game(f"match:{board}")


def test_even_a_huge_board_of_four_colours_comes_to_rest():
    rules = catalog.open_game("match:" + "/".join(["1 " * 12] * 12))
    assert play_at_random(rules, 5) == 5
