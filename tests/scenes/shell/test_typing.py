"""Typing a line of text."""

import pygame

from game.player import players
from tests.support.menus import type_in


def test_a_name_is_typed_with_an_input_method_and_its_keys_do_nothing_else(player):
    player.press("Players")
    player.press("Rename")
    player.tap("m")
    player.post(pygame.TEXTINPUT, text="mx")
    player.tap("backspace")
    player.post(pygame.TEXTEDITING, text="xiao", start=4, length=0)
    player.tap("return", "escape")
    assert (player.screen, player.reads("mxiao")) == ("Typing", True)
    type_in(player, "小")
    assert (players.latest().name, player.data.settings.muted) == ("m小", False)
