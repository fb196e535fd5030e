"""Steps through the menus that several tests take."""

import pygame

from game.core.language import _
from tests.support import solution


def type_in(player, text):
    """Type into the open text field, and press Enter."""
    player.post(pygame.TEXTINPUT, text=text)
    player.tap("return")


def add_player(player, name):
    """Add a player through the menus, which also switches to them."""
    player.nav.go_home()
    player.press("Players")
    player.press("Add a player")
    type_in(player, name)


def tour(player):
    """Visit the menus and the playing screens one by one, and yield at each."""

    def press(*labels):
        for label in labels:
            player.press(*(_(part) if isinstance(part, str) else part for part in label))
            player.wait(0.2, 0.1)
            yield

    paths = [
        [("Settings",), ("Keys",)],
        [("Help",), ("Pairings",), ("Tricks",), ("Keys",)],
        [("Album",), ("Use my photo",)],
        [("Journey",), ("Hats",)],
        [("Today",)],
        [("Open a file",)],
        [("Players",), ("Add a player",)],
        [("More ways", 0), ("Learn",)],
        *([("More ways", n), ("Your way",)] for n in range(3)),
        [("More ways", 2), ("Worksheets",)],
    ]
    for labels in paths:
        player.nav.go_home()
        yield
        yield from press(*labels)
    for code in "match1-level29-A", "maze2-level30-A", "slide1-4x4-speed-A", "slide1-level2-A":
        game = player.start(code)
        player.wait(4, 0.5)
        yield
        yield from press(("Pause",), ("Resume",))
    player.move(*solution(game.rules).moves)
    player.until(lambda: player.screen == "Result")
    player.wait(3, 0.5)
    yield
    yield from press(("Watch",), ("Review",))
    player.nav.go_home()
    yield from press(("Records",), ("Slide",))
    player.nav.go_home()
    yield from press(("Records",))
