"""Reviewing a sliding game by the taught method."""

import random

import pytest

from game.core.grid import OPPOSITE
from game.core.review import run_review
from game.core.search import best_solution
from game.slide.method import finished_tiles, stages
from game.slide.steering import can_steer, grid_after
from tests.support import session
from tests.support.slide_bots import finish_by_method, play_moves

ROW_1_DONE = "1 2 3 4/9 0 12 7/14 5 11 8/13 15 6 10"


def review(game):
    return run_review(game.rules.review_by_method(game.record))


@pytest.mark.parametrize("size", ["2x2", "2x5", "5x2", "3x3", "4x4", "5x4"])
def test_a_game_that_follows_the_method_has_no_moment(size):
    for seed in range(25):
        game = finish_by_method(session(f"slide1-{size}-{seed}"))
        found = review(game)
        assert (found.moments, sum(found.lost), found.par) == ([], 0, game.state.length), seed


@pytest.mark.parametrize("seed", range(12))
def test_any_shortest_way_through_each_stage_follows_the_method(seed):
    game, chance = session(f"slide1-4x4-{seed}"), random.Random(seed)
    while game.playing:
        grid = game.state.grid
        stage = next(filter(None, stages(grid)))
        kept = {tile: grid.cells_by_id()[tile] for tile in stage.kept}
        for left in reversed(range(len(stage.moves))):
            moves = game.rules.legal(game.state)
            chance.shuffle(moves)
            for move in moves:
                after = grid_after(game.state.grid, move)
                is_tidy = kept.items() <= after.cells_by_id().items()
                if is_tidy and can_steer(after, stage.goals, kept, left):
                    game.play([move])
                    break
            if not stage.describe(game.state.grid):
                break
    assert review(game).moments == []


@pytest.mark.parametrize(
    ("board", "moves", "words", "skill"),
    [
        (ROW_1_DONE, "DLU", "This broke row 1,", "Row ends"),
        ("1 2 3 4/5 6 7 8/9 0 15 12/13 14 10 11", "DLU", "This broke row 2,", "Columns"),
        ("1 2 3 4/5 6 7 8/9 0 15 12/13 14 10 11", "RUL", "This broke column 1,", "Columns"),
    ],
)
def test_a_broken_line_is_named_first(board, moves, words, skill):
    game = finish_by_method(session(board, moves))
    moment = review(game).moments[0]
    assert (moment.move, moment.skill) == (1, skill) and moment.text.startswith(words)
    start = game.states[0].grid
    assert finished_tiles(grid_after(start, moment.better)) == finished_tiles(start)


def test_a_broken_row_comes_before_longer_detours_and_is_found_inside_one():
    game = session(ROW_1_DONE, "UD" * 20 + "DU")
    first, second = review(finish_by_method(game)).moments
    assert (first.move, first.cost) == (41, 2) and "row 1" in first.text
    assert second.cost == 40


def test_each_row_that_is_broken_is_named_even_if_it_is_never_mended():
    found = review(session("1 2 3 4/5 6 7 8/9 0 15 12/13 14 10 11", "DDL"))
    assert [moment.text for moment in found.moments] == [
        "This broke row 2, which was finished.",
        "This broke row 1, which was finished.",
    ]


@pytest.mark.parametrize(
    ("board", "skill"),
    [
        ("7 12 9 4/14 5 1 10/3 0 13 2/11 6 8 15", "Steer a tile"),
        ("1 2 9 12/14 5 3 10/7 0 13 4/11 6 8 15", "Row ends"),
        ("1 2 4 3/14 5 9 0/7 10 13 12/11 6 15 8", "Traps"),
        ("1 2 3 4/5 6 7 8/14 12 9 11/10 0 15 13", "Columns"),
    ],
)
def test_a_detour_has_its_stages_advice_and_skill(board, skill):
    game = session(board)
    stage = next(filter(None, stages(game.state.grid)))
    astray = next(move for move in "URL" if move in game.rules.legal(game.state))
    play_moves(game, (astray + OPPOSITE[astray]) * 3)
    (moment,) = review(finish_by_method(game)).moments
    assert (moment.skill, moment.text) == (skill, f"{stage.text} The detour cost 6 moves.")
    assert moment.move <= 2 and moment.better != game.record.moves[moment.move - 1]


def test_a_much_shorter_way_of_ones_own_is_praised():
    game = session("slide1-3x3-A")
    play_moves(game, best_solution(game.rules.solve(game.state)).moves)
    found = review(game)
    assert (found.moments, found.verdict) == ([], "You found a shorter way than the method.")


@pytest.mark.parametrize("size", ["2x3", "3x3", "4x4"])
def test_every_moment_of_a_wandering_game_offers_another_legal_move(size):
    for seed in range(15):
        game, chance = session(f"slide1-{size}-{seed}"), random.Random(seed)
        while game.playing and game.state.length < 120:
            planned = next(filter(None, stages(game.state.grid))).moves[0]
            astray = chance.choice(game.rules.legal(game.state))
            game.play([astray if chance.random() < 0.35 else planned])
        found, moves = review(game), game.record.moves
        assert len(found.moments) <= 5 and len(found.curve) == len(found.lost) + 1 == len(moves) + 1
        for moment in found.moments:
            before = game.rules.after(game.states[0], moves[: moment.move - 1])
            game.rules.after(before, [moment.better])
            assert moment.better != moves[moment.move - 1] and moment.cost > 0
