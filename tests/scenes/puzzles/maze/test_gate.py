"""The end of a maze, and the counting of what opens its gate."""

import pytest

from tests.support import solution


def test_a_gem_is_counted_when_it_reaches_its_counter(player):
    game = player.start("maze2-level1-A")
    player.wait(4, 0.1)
    moves = iter(solution(game.rules).moves)
    while len(game.state.gems) == 2:
        player.settle()
        player.tap(next(moves))
    player.wait(0.4)
    assert player.view.effects.flashes and player.seat.hud.goals[0].done == 0
    player.until(lambda: not player.view.effects.flashes, 0.02)
    assert player.seat.hud.goals[0].done == 1
    player.tap("u")
    player.settle()
    assert player.seat.hud.goals[0].done == 0


def test_the_gate_opens_with_the_last_gem_and_undo_shuts_it(player):
    game = player.start("maze2-level1-A")
    moves = iter(solution(game.rules).moves)
    while game.state.gems:
        assert not player.view.scene.gate.is_open
        player.tap(next(moves))
    player.settle()
    assert player.view.scene.gate.is_open
    player.tap("u")
    player.settle()
    assert not player.view.scene.gate.is_open


@pytest.mark.parametrize("code", ["maze2-level6-A", "maze2-level4-A"])
def test_pip_goes_in_and_the_world_answers_before_the_result(player, code):
    game = player.start(code)
    view = player.view
    *walk, last = solution(game.rules).moves
    player.tap(*walk)
    player.wait(4, 0.1)
    player.tap(last)
    player.until(lambda: view.scene.gate.entered, 0.02)
    assert not view.is_home and view.is_night == game.rules.fog
    player.until(lambda: view.is_home, 0.02)
    player.wait(0.7)
    assert len(view.effects.flashes) > 10 and not view.is_night and player.screen == "Play"
    player.until(lambda: player.screen == "Result")


def test_a_replay_that_is_wound_back_brings_pip_out_again(player):
    game = player.start("maze2-level6-A")
    player.move(*solution(game.rules).moves)
    player.until(lambda: player.screen == "Result" and game.stars)
    player.wait(4, 0.1)
    player.press("Watch")
    player.until(lambda: player.scene.playback.at_end and player.scene.view.is_home, 0.5)
    player.tap("left")
    player.wait(1, 0.1)
    assert not player.scene.view.scene.gate.entered
