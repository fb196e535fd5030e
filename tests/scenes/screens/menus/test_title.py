"""What the title's buttons open."""

import pygame
import pytest

from tests.support.results import TRAILS
from tests.support.winning import win


def one_move(player):
    player.move(player.legal[0])


def test_enter_on_the_title_starts_a_first_game(player):
    player.tap("return")
    assert player.session.rules.kind == "slide1-level1"


def test_the_title_works_by_keyboard_alone(player):
    player.tap("R", "R", "return")
    assert player.session.rules.mode == "maze"


def test_enter_on_the_title_continues_the_latest_game(player):
    player.start("slide1-4x4-A")
    player.move(player.legal[0])
    game = player.start("maze1-9x9-A")
    player.move(player.legal[0])
    player.nav.go_home()
    player.wait(0.5, 0.1)
    player.tap("return")
    player.until(lambda: player.screen == "Play")
    assert player.session.record.id == game.record.id


def test_a_code_is_pasted_from_the_title_by_mouse(player):
    pygame.scrap.put_text("maze2-5x5-A")
    player.press("Type a code")
    player.press("Paste code")
    assert player.session.rules.code == "maze2-5x5-A"


@pytest.mark.parametrize(("index", "mode"), list(enumerate(["slide", "match", "maze"])))
def test_one_click_on_the_title_plays_each_trail_on_its_own(player, index, mode):
    player.wait(0.3, 0.1)
    player.press("Level 1", index)
    assert win(player).rules.typed_kind == TRAILS[mode][0]
    assert player.shows("To the map")
    player.press("Title menu")
    player.wait(0.3, 0.1)
    assert [words for words, _ in player.words()].count("Level 1") == 2
    player.press("Level 2")
    assert player.session.rules.typed_kind == TRAILS[mode][1]


def test_the_title_names_the_game_that_it_continues_and_a_timed_game_opens_paused(player):
    player.start("match1-8x8-blitz-A")
    one_move(player)
    player.through_pause("Title menu")
    player.until(lambda: player.reads("8×8 Blitz"))
    player.press("Continue")
    assert (player.screen, player.session.running) == ("Pause", False)


def test_a_card_plays_itself_while_it_is_pointed_at(player):
    player.until(lambda: player.scene.is_loaded)
    x, y = dict(player.words())["Maze"]
    player.point((x, y - 100))
    player.until(lambda: player.scene.demo.view.game.record.cursor)
    assert player.scene.demo.view.rules.mode == "maze"
    player.point((5, 400))
    assert player.scene.demo is None
