"""A new piece type is one entry in a version's table, with no other change to the engine."""

import pytest

from game.catalog import open_game
from game.core.errors import BadInput, IllegalMove
from game.core.session import Session
from game.match.bot import best_move
from game.match.level_files import read_level
from tests.support.gems import RulesWithTripleCrates, board_with, play_at_random

BOARD = board_with(a4=1, b4=1, c3=1, b5="xxx*")
B5 = (1, 4)


def test_a_new_piece_type_is_parsed_drawn_and_described():
    rules = RulesWithTripleCrates.from_board(BOARD)
    state, _ = rules.deal()
    assert rules.code == BOARD
    assert rules.draw(state).splitlines()[4].split()[1] == "xxx*"
    assert rules.describe(state)["kinds"][4][1] == "triple_crate"


def test_the_released_version_does_not_know_it():
    with pytest.raises(BadInput, match="at b5 is not"):
        open_game(BOARD)


def test_it_refuses_a_swap_and_loses_a_layer_to_a_match_beside_it():
    game = Session(RulesWithTripleCrates.from_board(BOARD))
    with pytest.raises(IllegalMove, match="a triple crate cannot be swapped"):
        game.play(["b5R"])
    _swap, clear, *_ = game.play(["c3D"])
    assert [(cell, piece.type) for cell, piece in clear.placed] == [(B5, "strong_crate")]


def test_random_moves_never_break_its_board():
    assert play_at_random(RulesWithTripleCrates.from_board(BOARD), 30) == 30


def test_the_bot_wins_a_level_of_it_with_three_hits_and_the_game_is_reviewed(tmp_path):
    path = tmp_path / "triple.toml"
    board = ". . . . ./. . . . ./. . xxx . ./. . . . ./. . . . ."
    path.write_text(
        'name = "Triple"\nmoves = 40\ncolours = 5\nstars = [100, 200]\n'
        f'goals = {{ crates = 1 }}\nboard = "{board}"',
        encoding="utf-8",
    )
    level = read_level(path, RulesWithTripleCrates.table)
    game = Session(RulesWithTripleCrates(level, "journey", "match1-level1", "A"))
    placed = []
    while game.playing:
        for step in game.play([best_move(level, game.state)]):
            placed += [piece.type for _cell, piece in step.placed if "crate" in piece.type]
    assert placed == ["strong_crate", "crate"]
    assert game.state.status == "won"
    assert list(game.rules.review(game.record))[-1] == 1
