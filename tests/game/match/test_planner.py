"""The bot of `match2`: it plays for the goal, and sees only what a player can."""

from dataclasses import replace

import pytest

from game.catalog import open_game
from game.match.hiding import places_for_picture
from tests.support.match_bots import bots_move, play_to_the_end, random_move
from tests.support.sketches import Sketch, blank_board, level_rules

OCTOPUS = dict.fromkeys(["c6", "d6", "c7", "d7"], "oc")
PANES = " / ".join([". . . . . ."] * 3 + [".+ .+ .+ .+ .+ .+"] * 3)


def choice(board, **fields):
    sketch = Sketch(board, **fields)
    return bots_move(sketch.rules, sketch.state)


@pytest.mark.parametrize(
    "fields",
    [
        {"board": blank_board()},
        {"board": blank_board(**OCTOPUS), "goals": {"boss": 30}},
        {"board": blank_board(a7="i", g7="i", d4="d"), "goals": {"ivy": "all", "red": 30}},
    ],
    ids=["plain", "boss", "ivy"],
)
def test_it_cannot_see_the_coming_refills(fields):
    rules = level_rules(**fields)
    state, _ = rules.deal()
    for _move in range(5):
        moves = {bots_move(rules, replace(state, random=other)) for other in (state.random, 1, 2)}
        assert len(moves) == 1
        state, _ = rules.play(state, moves.pop())


@pytest.mark.parametrize("seed", "AB")
def test_it_cannot_see_the_hidden_picture(seed):
    rules = level_rules(PANES.replace(".", "d", 1), seed, picture="2x2", goals={"picture": "all"})
    state, _ = rules.deal()
    moves = []
    for place in places_for_picture(rules.level):
        rules.level = rules.level._replace(picture=place)
        moves.append(bots_move(rules, state))
    assert moves == [moves[0]] * 10


def test_it_makes_the_match_that_the_goal_asks_for():
    board = blank_board(a1=1, b1=1, c2=1, e1=2, f1=2, g2=2)
    assert choice(board, goals={"red": 30}) == "c1D"
    assert choice(board, goals={"orange": 30}) == "g1D"


def test_it_takes_a_win_at_once():
    board = blank_board(a1=1, b1=1, d1=1, e1=1, c2=1, e6=2, f6=2, g5=2, f7="x")
    assert choice(board, goals={"crates": 1}) == "g5D"


def test_it_thinks_in_slices_of_one_cascade_each():
    rules = open_game("match2-8x8-A")
    state, _ = rules.deal()
    *pauses, found = rules.suggest(state)
    assert set(pauses) == {None}
    assert len(pauses) > len(rules.legal(state))
    assert found.moves[0] in rules.legal(state)


def test_it_hits_a_boss_far_more_often_than_chance_does():
    def hits(choose_move):
        games = [level_rules(blank_board(**OCTOPUS), seed, goals={"boss": 99}) for seed in "AB"]
        ends = [list(play_to_the_end(rules, choose_move))[-1][0] for rules in games]
        return sum(end.tally.collected["boss"] for end in ends)

    assert hits(bots_move) > 1.5 * hits(random_move)
