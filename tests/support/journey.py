"""Puts a player part of the way through Journey."""

from game.player.progress import Progress, levels_in
from scenes.screens.journey.map import MapScreen
from scenes.screens.journey.news import earned_news
from tests.support.results import levels_won, put, result

EVERYTHING = {"slide": 30, "match": 60, "maze": 30, "roads": 24, "relay": 6}
"""How many levels each trail has."""


def see_all_news(player, progress=None):
    """Have the player know the story and the things of that progress, or else of their own."""
    for world in range(6):
        for news in earned_news(progress or Progress.of(player.store), world):
            player.data.mark_taught(news.key)


def know_the_story(player):
    """Have no win lead to the map for news."""
    see_all_news(player, Progress(levels_won(slide=1)))
    see_all_news(player, Progress(levels_won(**EVERYTHING)))


def win_worlds(player, count):
    """Give the player every star of the first worlds."""
    put(player.store, [result(str(level), 3) for n in range(count) for level in levels_in(n)])


def open_map(player, level=None):
    """Open the map from the title, with no news to show."""
    see_all_news(player)
    player.nav.go_home(MapScreen(player.nav, player.data, level))
    player.painted()
    return player.scene
