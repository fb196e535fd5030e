"""Choosing one's own keys and buttons, on the Keys screen."""

import pygame
import pytest

from scenes.devices import gamepad
from scenes.screens.menus.keys import KeysScreen
from tests.support.menus import press_on_any_tab
from tests.support.recorder import push_button


@pytest.fixture
def keys(player):
    player.nav.push(KeysScreen(player.nav, player.data))
    return player


@pytest.mark.parametrize(
    ("label", "name"), [("Esc", "escape"), ("Enter", "return"), ("Space", "space"), ("F11", "f11")]
)
def test_a_rebound_key_can_be_bound_back(keys, label, name):
    press_on_any_tab(keys, label)
    keys.tap("x")
    assert keys.data.settings.keys[label] == "X"
    keys.press("X")
    keys.tap(name)
    assert (keys.screen, keys.data.settings.keys) == ("Keys", {})


@pytest.mark.parametrize("button", sorted(set(gamepad.BUTTONS) - {pygame.CONTROLLER_BUTTON_START}))
def test_an_exchanged_gamepad_button_can_be_bound_back(keys, button):
    name = gamepad.BUTTONS[button]
    keys.data.change(keys={name: "Pad LT", "Pad LT": name})
    keys.wait(0.1)
    press_on_any_tab(keys, "Pad LT")
    push_button(keys, button)
    keys.press("Yes")
    assert (keys.screen, keys.data.settings.keys) == ("Keys", {})


@pytest.mark.parametrize(("label", "cancel_key"), [("X", "X"), ("H", "Esc"), ("Pad B", "Esc")])
@pytest.mark.parametrize("device", ["keyboard", "gamepad", "mouse"])
def test_listening_for_a_key_can_be_cancelled(keys, label, cancel_key, device):
    keys.data.change(keys=(own := {"Esc": "X", "X": "Esc"}))
    keys.wait(0.1)
    press_on_any_tab(keys, label)
    assert keys.reads("Start to cancel" if label == "Pad B" else f"{cancel_key} to cancel")
    if device == "keyboard":
        keys.tap({"X": "x", "Esc": "escape"}[cancel_key])
    elif device == "gamepad":
        push_button(keys, pygame.CONTROLLER_BUTTON_START)
    else:
        keys.press("Cancel")
    assert (keys.screen, keys.data.settings.keys) == ("Keys", own)
