"""The help screen."""

import pytest

from game.catalog import PUZZLES
from scenes.puzzles import ui_of
from tests.support.menus import read_every_leaf


def test_help_has_the_scoring_table(player):
    player.start("match1-8x8-X")
    player.tap("f1")
    assert (player.shows("Keys"), player.shows("Maze")) == (True, False)
    assert "20 points" in read_every_leaf(player)


@pytest.mark.parametrize("mode", PUZZLES)
def test_every_topic_is_on_a_leaf_of_its_puzzles_tab(player, mode):
    player.press("Help")
    player.press(PUZZLES[mode].title)
    words = read_every_leaf(player)
    chapters = ui_of(mode).help_chapters(player.data.keys).values()
    assert [topic.title for topics in chapters for topic in topics if topic.text not in words] == []


@pytest.mark.parametrize("menu", ["Settings", "Journey", "Today"])
def test_f1_opens_the_help_anywhere_and_closes_it(player, menu):
    player.press(menu)
    screen = player.scene
    player.tap("f1")
    assert player.screen == "Help"
    player.tap("f1")
    assert player.scene is screen
