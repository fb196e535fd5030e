"""The title, Pause and a result show few buttons. The rest are under More, for every device."""

import pygame
import pytest

from tests.support.journey import know_the_story
from tests.support.menus import type_in
from tests.support.winning import win


def button_count(player):
    player.words()
    return sum(spot.focusable for spot in player.scene.page.hotspots)


def labels(player):
    return [words for words, _at in player.words()]


def test_the_first_launch_offers_large_text_and_high_contrast_and_later_ones_do_not(player):
    player.press("Large text")
    player.press("High contrast")
    assert (player.data.settings.text_size, player.data.settings.theme) == (150, "contrast")
    player.press("Large text")
    player.press("High contrast")
    assert (player.data.settings.text_size, player.data.settings.theme) == (100, "night")
    win(player, "slide1-level1-A")
    player.nav.go_home()
    assert (player.shows("Large text"), button_count(player)) == (False, 8)


@pytest.mark.parametrize(
    ("code", "way_out"), [("match2-level1-A", "Map"), ("slide1-4x4-A", "Title menu")]
)
def test_pause_has_five_buttons(player, code, way_out):
    player.start(code)
    player.press("Pause")
    assert labels(player) == ["Paused", "Restart", way_out, "Settings", "Resume", "More"]


def test_a_win_offers_next_again_and_more(player):
    know_the_story(player)
    win(player, "slide1-level1-A")
    assert {"Next level", "Try again", "More"} < set(labels(player))
    assert button_count(player) == 3


def test_a_loss_offers_a_review(player):
    game = player.start("match2-level60-A")
    while game.playing:
        player.move(player.legal[0])
    player.until(lambda: player.screen == "Result")
    assert {"Try again", "Review", "More"} < set(labels(player))
    assert button_count(player) == 3


def test_one_share_offers_a_code_a_file_and_paper_to_the_keyboard_alone(player):
    game = player.start("maze2-9x9-A")
    player.move(player.legal[0])
    player.tap("escape", "D", "return")
    while player.scene.caption != "Share":
        at = dict(player.words())["Share"]
        if player.scene.page.rect(player.scene._focused_spot().box).collidepoint(at):
            player.tap("return")
        else:
            player.tap("tab")
    assert labels(player) == ["Back", "Share", "Copy code", "Save replay", "Print"]
    player.tap("return")
    assert (pygame.scrap.get_text(), player.screen) == (game.rules.code, "Pause")


def test_a_typed_code_opens_its_game_and_a_mistake_can_be_mended(player):
    player.press("Type a code")
    type_in(player, "maze2-5x")
    assert (player.screen, player.scene.value, bool(player.notices)) == ("Code", "maze2-5x", True)
    type_in(player, "5-a")
    assert player.session.rules.code == "maze2-5x5-A"


@pytest.mark.parametrize("code", ["slide1-level1-A", "slide1-3x3-A", "maze2-level1-A"])
def test_share_is_first_under_more_both_in_a_game_and_after_it(player, code):
    player.start(code)
    player.through_pause("More")
    during = labels(player)
    player.tap("escape", "escape")
    win(player)
    player.press("More")
    assert during[:3] == labels(player)[:3] == ["Back", "More", "Share"]
