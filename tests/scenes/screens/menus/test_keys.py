"""Rebinding keys and gamepad buttons."""

import pygame
import pytest

from tests.support.menus import press_on_any_tab


def rebind(player, usual, key):
    press_on_any_tab(player, usual)
    player.tap(key)


@pytest.fixture
def keys(player):
    player.press("Settings")
    player.press("Game")
    player.press("Keys")
    return player


def test_a_rebound_key_works_the_old_one_does_not_and_help_says_so(keys):
    rebind(keys, "U", "backspace")
    rebind(keys, "W", "i")
    game = keys.start("slide1-4x4-A")
    keys.tap("w", "i", "u")
    assert game.record.moves == ["U"]
    keys.tap("backspace")
    assert game.record.moves == []
    keys.tap("f1")
    assert keys.reads("IASD")
    keys.press("Keys")
    assert keys.reads("Backspace")


def test_a_clash_is_shown_and_exchanges_the_two_until_a_reset(keys):
    rebind(keys, "H", "m")
    assert (keys.reads("M is already for “Mute”"), keys.data.settings.keys) == (True, {})
    keys.press("Yes")
    keys.tap("h")
    assert (keys.screen, keys.data.settings.muted) == ("Keys", True)
    keys.press("Reset all")
    keys.tap("m")
    assert (keys.data.settings.keys, keys.data.settings.muted) == ({}, False)


def test_the_arrows_cannot_be_taken(keys):
    rebind(keys, "H", "up")
    assert (keys.screen, keys.data.settings.keys) == ("Listening", {})
    assert "cannot be changed" in keys.notices


def test_a_gamepad_button_is_rebound(keys):
    def push(button):
        for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
            keys.post(kind, instance_id=0, button=button)

    press_on_any_tab(keys, "Pad X")
    push(pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    keys.press("Yes")
    game = keys.start("slide1-4x4-A", "U")
    push(pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    assert game.record.moves == []


def test_damaged_keys_are_passed_over(player):
    player.data.change(keys={"H": "M"})
    player.wait(0.1)
    player.tap("m")
    assert player.data.settings.muted


def test_a_key_that_two_puzzles_share_says_what_it_does_in_each(keys):
    keys.press("Puzzles")
    assert keys.shows("Slide: Numbers") and keys.shows("Maze: See all")
