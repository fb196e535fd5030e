"""The names of keys, and the events that they become."""

import pygame

from scenes.devices.events import PointerDown, PointerUp, Press, Release, Steer
from scenes.devices.keyboard import name_of, steering
from scenes.devices.keymap import Action


def test_events_of_different_kinds_are_never_equal():
    assert Press(Action.HINT) != Release(Action.HINT)
    assert PointerDown((1, 1)) != PointerUp((1, 1))


def test_letters_are_physical_keys_and_shortcuts_follow_the_layout():
    assert steering(name_of(pygame.K_r, pygame.KSCAN_S, 0, "r")) == Steer(
        "D", secondary=True
    )  # Colemak
    assert name_of(pygame.K_z, pygame.KSCAN_Y, pygame.KMOD_LCTRL, "") == "Ctrl+Z"  # German
