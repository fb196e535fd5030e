"""What a thing will do is shown beforehand, and it keeps to that."""

import pytest

from game.core.grid import DIRECTIONS, toward
from game.match.acts import FEWEST_GEMS, MOST_CLOUDS
from game.match.events import Acted
from tests.support.gems import events_of_type
from tests.support.match_bots import play_to_the_end, random_move
from tests.support.sketches import blank_board, level_rules

LAIR = ("c4", "d4", "c5", "d5")
BOSS_ACTS = [
    ("oc", "throw", 3),
    ("st", "sow", 2),
    ("ca", "dive", 4),
    ("sm", "puff", 3),
    ("pe", "lock", 2),
    ("sa", "drop", 2),
]


def boss_rules(token, seed="A"):
    return level_rules(blank_board(**dict.fromkeys(LAIR, token)), seed, goals={"boss": 999})


@pytest.mark.parametrize(("token", "act", "count"), BOSS_ACTS)
def test_a_boss_has_aimed_at_gems_before_the_first_move(token, act, count):
    state, _ = boss_rules(token).deal()
    assert [state.grid.pieces[cell].type for cell in set(state.aims[act])] == ["gem"] * count


@pytest.mark.parametrize(("token", "act", "_count"), BOSS_ACTS)
def test_a_boss_keeps_its_aim_until_it_acts_and_strikes_nowhere_else(token, act, _count):
    (before, _), *turns = play_to_the_end(boss_rules(token), random_move)
    strikes = 0
    for state, steps in turns:
        struck = [
            c for event in events_of_type(steps, Acted) if event.act == act for c in event.cells
        ]
        assert set(struck) <= set(before.aims[act])
        if state.length % 2 and before.aims[act]:
            assert (struck, state.aims[act]) == ([], before.aims[act])
        strikes += bool(struck)
        before = state
    assert strikes >= 3


def test_ivy_aims_beside_itself_and_grows_only_there():
    rules = level_rules(blank_board(a7="i", b7="i", g7="i", a6="i"), goals={"red": 999})
    (before, _), *turns = play_to_the_end(rules, random_move)
    growths = 0
    for state, steps in turns:
        ivy = {cell for cell, piece in before.grid.pieces.items() if piece.type == "ivy"}
        beside = {toward(cell, direction) for cell in ivy for direction in DIRECTIONS}
        assert set(before.aims["spread"]) <= beside
        for event in events_of_type(steps, Acted):
            assert tuple(event.cells) == before.aims["spread"]
            growths += 1
        before = state
    assert growths >= 3


def test_the_seed_decides_the_aims():
    aims = [boss_rules("oc", seed).deal()[0].aims for seed in "AAB"]
    assert aims[0] == aims[1] != aims[2]


def test_nothing_aims_at_the_last_gems_of_a_board():
    board = "oc oc . . . / oc oc . . . / . . . . . / . . . . ."
    state, _ = level_rules(board, goals={"boss": 9}).deal()
    assert (board.count("."), state.aims) == (FEWEST_GEMS, {"throw": ()})


def test_the_storm_never_fills_the_sky():
    turns = play_to_the_end(boss_rules("sm"), random_move)
    assert max(len(state.grid.cover) for state, _steps in turns) == MOST_CLOUDS
