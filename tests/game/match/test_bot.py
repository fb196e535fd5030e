from dataclasses import replace

import pytest

from game.catalog import open_game
from tests.support.gems import level_kind
from tests.support.match_bots import bots_move


@pytest.mark.parametrize("number", [1, 11, 30])
def test_the_bot_cannot_see_the_coming_refills(number):
    rules = open_game(f"{level_kind(number)}-1")
    state, _ = rules.deal()
    while state.status == "playing":
        move = bots_move(rules, state)
        for other in range(3):
            assert bots_move(rules, replace(state, random=other)) == move
        state, _ = rules.play(state, move)


@pytest.mark.parametrize("seed", range(3))
def test_the_bot_wins_the_first_level(seed):
    rules = open_game(f"{level_kind(1)}-{seed}")
    state, _ = rules.deal()
    while state.status == "playing":
        state, _ = rules.play(state, bots_move(rules, state))
    assert state.status == "won"


@pytest.mark.parametrize("variant", ["moves", "blitz", "zen"])
def test_show_plays_the_bots_game_to_the_same_end(cli, variant):
    (solved,) = cli.json("solve", f"match1-8x8-{variant}-X")
    (shown,) = cli.json("show", solved["code"], "--moves", solved["moves"])
    assert (shown["status"], shown["score"]) == (solved["status"], solved["score"])
    assert (shown["status"], shown["length"]) == (
        ("over", 30) if variant == "moves" else ("playing", 60)
    )
