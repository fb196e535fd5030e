"""What someone with no mouse must be able to see and reach."""

import pygame
import pytest

from tests.support import solution


def focused(player):
    player.words()
    return player.scene._focused().box.center


def test_shift_and_tab_go_back(player):
    first = focused(player)
    player.tap("tab")
    assert focused(player) != first
    player.tap("tab", mod=pygame.KMOD_LSHIFT)
    assert focused(player) == first


def test_a_button_with_only_an_icon_is_named_when_it_has_the_focus(player):
    def namings():
        return sum(words.startswith("Open a file") for words, _at in player.words())

    player.tap("tab")
    assert namings() == 1
    place = dict(player.words())["Open a file"]
    player.until(lambda: player.tap("tab") or player.scene.page.to_pixels(focused(player)) == place)
    assert namings() == 2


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


@pytest.mark.parametrize("door", ["Settings", "Journey", "Today"])
def test_f1_opens_the_help_anywhere_and_closes_it(player, door):
    player.press(door)
    screen = player.scene
    player.tap("f1")
    assert player.screen == "Help"
    player.tap("f1")
    assert player.scene is screen


@pytest.mark.parametrize("key", ["space", "return"])
def test_show_me_names_its_keys_and_pauses_as_a_replay_does(player, key):
    game = player.start("slide1-4x4-A")
    player.tap("g")
    player.until(lambda: game.state.length)
    assert {"G", "F", "Esc"} <= {words for words, _at in player.words()}
    player.tap(key)
    made = game.state.length
    player.wait(3, 0.1)
    assert game.state.length == made


def test_buttons_that_come_and_go_name_their_keys(player):
    game = player.start("slide1-2x2-speed-A")
    player.tap(*solution(game.rules).moves)
    assert "V" in [words for words, _at in player.words()]


def test_the_focus_goes_to_the_next_level_when_the_maps_arrow_is_gone(player):
    player.press("Journey")
    first = focused(player)
    player.press("Woodland")
    player.press("Harbour")
    assert focused(player) == first


def test_a_match_hint_by_key_brings_the_cursor_to_it(player):
    game = player.start("match1-8x8-A")
    player.tap("h")
    player.until(lambda: player.view.hint)
    player.wait(0.1)
    hinted = player.view.hint[0]
    player.tap("space", hinted[-1])
    assert game.record.moves == [hinted]
