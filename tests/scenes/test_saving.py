"""Games and settings outlast the window."""

import pygame

from game.launch import Launch
from scenes.puzzles.slide.settings import NUMBERS
from tests.support.player import Player
from tests.support.winning import solve_slowly


def one_move(player):
    player.move(player.legal[0])


def test_everything_is_as_it_was_after_a_restart():
    first = Player()
    before = first.start("slide1-4x4-A")
    one_move(first)
    one_move(first)
    first.tap("u", "t")
    first.resize(800, 600)
    first.close()
    second = Player()
    second.press("Continue")
    assert (second.session.record.turns, list(second.session.states)) == (
        before.record.turns,
        list(before.states),
    )
    assert second.session.record.elapsed_ms == before.elapsed_ms
    assert (second.data.settings.get(NUMBERS), second.app.canvas.size) == (False, (800, 600))
    second.app.launcher.open(Launch(mode="slide"))
    assert second.session.record.id == before.record.id
    second.close()


def test_closing_the_window_ends_the_loop_with_the_game_saved(player, cli):
    player.start("maze1-9x9-A")
    one_move(player)
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    player.app.loop()
    player.store.close()
    assert cli.json("show", "maze")[0]["length"] == 1


def test_play_goes_on_with_one_notice_when_nothing_can_be_saved(home):
    home.write_text("a file")
    player = Player()
    player.app.frame(0)
    assert player.notices.count("not being saved") == 1
    player.start("maze1-4x4-A")
    solve_slowly(player)
    player.close()
