"""Scrolling a menu in large text."""

import pygame
import pytest

from scenes.ui.page import PANEL_MARGIN
from tests.support.menus import open_more_ways


def test_a_menu_in_large_text_scrolls_by_key_wheel_and_button(player):
    player.resize(1200, 750)
    player.data.change(text_size=200)
    player.wait(0.1)
    player.press("More ways")
    player.wait(0.5, 0.1)
    player.tap(*"D" * 14)
    page = player.scene.page
    assert page.window.top > 100
    assert page.content_bounds.bottom - page.window.bottom < PANEL_MARGIN
    assert page.window.collidepoint(player.scene.focus)
    player.post(pygame.MOUSEWHEEL, y=50)
    assert player.scene.page.window.top == pytest.approx(0, abs=8)
    player.click((1165, 715))
    assert player.scene.page.window.top > 100


def test_page_down_scrolls_large_text(player):
    player.data.change(text_size=200)
    player.tap("f1")
    before = player.scene.page.window.top
    player.tap("pagedown")
    assert player.scene.page.window.top > before + 200


@pytest.mark.parametrize("key", ["tab", "D", "U", "L", "return"])
def test_the_first_key_brings_a_hidden_focus_into_view(player, key):
    player.resize(1200, 750)
    player.data.change(text_size=200)
    open_more_ways(player, "Slide", "Learn")
    assert dict(player.words())["Play"][1] > 750
    player.tap(key)
    assert 0 < dict(player.words())["Play"][1] < 750
    player.tap("return")
    player.until(lambda: player.screen == "Play")
