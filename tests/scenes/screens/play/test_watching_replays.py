"""Saving a replay, opening it and moving through it."""

from pathlib import Path

import pygame
import pytest

from tests.support import session, solution
from tests.support.winning import solve_slowly


def test_a_replay_names_its_keys_only_to_a_player_at_the_keyboard(player):
    game = session("maze1-4x4-A")
    player.open(session("maze1-4x4-A", " ".join(solution(game.rules).moves)))
    assert (player.screen, player.reads("Space")) == ("Replay", False)
    player.tap("R")
    assert player.reads("Space")


@pytest.mark.parametrize("game", ["slide1-3x3-A", "match1-6x6-A", "maze1-6x6-fog-gems-A"])
def test_a_replay_is_saved_dropped_stepped_and_scrubbed(player, cli, game):
    played = player.start(game)
    solve_slowly(player)
    player.press("Watch")
    player.press("Save replay")
    player.until(lambda: player.screen == "Saved")
    player.press("Done")
    (path,) = (Path.home() / "Documents").iterdir()
    assert cli.json("show", path)[0]["moves"] == " ".join(played.record.moves)
    player.drop(path)
    player.until(lambda: player.screen == "Challenge")
    player.press("Watch")
    player.tap("R", "R", "L")
    player.wait(1)
    assert player.session.state == played.states[1]
    bar = player.scene.page.rect(player.scene.bar)
    player.drag(bar.center, (9999, 0), bar.midleft, (9999, 0))
    player.settle()
    assert player.drawn_pieces() == played.state.grid.pieces
    player.tap("space", "U")
    player.wait(played.elapsed_ms / 4000)
    assert 0 < player.session.state.length < played.state.length
    player.until(lambda: player.session.at_end)
    assert (player.session.state, len(player.store.results())) == (played.state, 1)


def test_a_replay_is_shared_by_the_keyboard_alone(player):
    game = session("maze1-4x4-A")
    player.open(session("maze1-4x4-A", " ".join(solution(game.rules).moves)))
    player.tap("return", "R", "space")
    assert (player.screen, pygame.scrap.get_text()) == ("Replay", "maze1-4x4-A")
