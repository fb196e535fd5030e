"""The help screen."""

import pytest


def test_help_has_the_scoring_table(player):
    player.start("match1-8x8-X")
    player.tap("f1")
    player.press("Scoring")
    assert player.reads("20 points")


@pytest.mark.parametrize("menu", ["Settings", "Journey", "Today"])
def test_f1_opens_the_help_anywhere_and_closes_it(player, menu):
    player.press(menu)
    screen = player.scene
    player.tap("f1")
    assert player.screen == "Help"
    player.tap("f1")
    assert player.scene is screen
