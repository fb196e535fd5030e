"""A new piece type is one entry in a version's table, with no other change to the engine."""

from dataclasses import replace

import pytest

from game.core.errors import BadInput, IllegalMove
from game.core.review import run_review
from game.core.session import Session
from game.match.match1_pieces import CRATES_GOAL
from game.match.match2_pieces import BLOCKER, MATCH2_TABLE
from game.match.piece_types import PieceTable
from game.match.rules import Match2Rules
from tests.support.gems import play_at_random
from tests.support.match_bots import bots_move
from tests.support.sketches import Sketch, blank_board, level_rules

BARREL = replace(
    BLOCKER,
    name="barrel",
    letters="ba",
    swap_refusal="a barrel cannot be swapped",
    falls=True,
    counts_toward=CRATES_GOAL,
)
"""A crate that falls."""
BOARD = blank_board(b3="ba*", f2="ba")


class RulesWithBarrels(Match2Rules):
    table = PieceTable(
        [*MATCH2_TABLE, BARREL],
        MATCH2_TABLE.floors.values(),
        MATCH2_TABLE.cover,
        MATCH2_TABLE.acts,
        blockers_stop_gems=True,
    )


def test_a_new_piece_type_is_parsed_drawn_and_described():
    rules = level_rules(BOARD, rules_class=RulesWithBarrels)
    state, _ = rules.deal()
    assert rules.draw(state).splitlines()[2].split()[1] == "ba*"
    assert rules.describe(state)["kinds"][2][1] == "barrel"


def test_the_released_version_does_not_know_it():
    with pytest.raises(BadInput, match="at f2 is not"):
        level_rules(BOARD)


def test_it_refuses_a_swap_falls_and_is_broken_by_a_match_beside_it():
    sketch = Sketch("ba . . / . . . / . . 1 / 1 1 . / . ba .", rules_class=RulesWithBarrels)
    with pytest.raises(IllegalMove, match="a barrel cannot be swapped"):
        sketch.play("a1R")
    assert sketch.play("c3D").cells_of("barrel") == {"a2"}


def test_random_moves_never_break_its_board():
    assert play_at_random(level_rules(BOARD, rules_class=RulesWithBarrels), 20) == 20


def test_the_bot_wins_a_level_of_it_and_the_game_is_reviewed():
    game = Session(level_rules(BOARD, rules_class=RulesWithBarrels, goals={"crates": "all"}))
    while game.playing:
        game.play([bots_move(game.rules, game.state)])
    assert (game.state.status, game.state.tally.collected["crates"]) == ("won", 2)
    assert len(run_review(game.rules.review(game.record)).lost) == game.state.length
