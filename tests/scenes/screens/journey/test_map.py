"""Journey's map, and the way from it to the ending."""

import pygame
import pytest

from scenes.screens.journey.island import Stop
from tests.support.results import TRAILS, levels_won, put
from tests.support.winning import win

each_trail = pytest.mark.parametrize(("index", "mode"), list(enumerate(TRAILS)))


def focused(player):
    player.words()
    return player.scene._focused_spot().box.center


def test_the_focus_goes_to_the_next_level_when_the_maps_arrow_is_gone(player):
    player.press("Journey")
    first = focused(player)
    player.press("Woodland")
    player.press("Harbour")
    assert focused(player) == first


@each_trail
def test_a_stop_opens_when_the_one_before_it_is_won(player, index, mode):
    player.press("Journey")
    player.press("2", index)
    assert player.screen == "Map" and "level 1 first" in player.notices
    player.press("1", index)
    win(player)
    player.press("Map")
    player.until(lambda: player.scene.walk.is_at(Stop.of(TRAILS[mode][1])))
    player.tap("return")
    assert player.session.rules.typed_kind == TRAILS[mode][1]


def test_pip_walks_to_another_trail_by_way_of_the_plaza(player):
    put(player.store, levels_won(slide=3, maze=2))
    player.press("Journey")
    player.wait(2, 0.1)
    walk, places = player.scene.walk, []
    other = 2 - walk.trail
    player.point([at for words, at in player.words() if words == "2"][other])
    player.until(lambda: places.append(walk.place) or (walk.trail, walk.place) == (other, 2), 0.02)
    assert min(places) == 0


def test_each_level_won_makes_the_map_brighter(player):
    def brightness():
        player.press("Journey")
        player.wait(2, 0.5)
        colour = pygame.transform.average_color(player.painted())
        player.tap("escape")
        return sum(colour[:3])

    bare = brightness()
    put(player.store, levels_won(match=2))
    some = brightness()
    put(player.store, levels_won(match=4, slide=4, maze=4))
    assert bare < some < brightness()


def test_a_world_ends_on_its_map_and_the_last_on_the_ending(player):
    win(player, "slide1-level5-A")
    player.press("To the map")
    assert player.reads("Harbour")
    player.tap("return")
    assert player.reads("Woodland")
    player.tap("return")
    assert player.session.rules.kind == "slide1-level6"
    win(player, "maze2-level30-A")
    player.press("The end")
    player.wait(5, 0.25)
    assert player.painted() and player.reads("Other trails are still dark") and player.reads("2/90")
    player.press("Title menu")
    put(player.store, levels_won(slide=30, match=30, maze=30))
    player.press("Journey")
    assert player.reads("Every star!")
    player.press("The end")
    assert player.reads("Every light is lit")


def test_a_locked_level_answers_just_above_its_stop(player):
    player.press("Journey")
    stop = next(at for words, at in player.words() if words == "5")
    player.click(stop)
    (notice,) = (at for words, at in player.words() if words.startswith("Win Slide level 4"))
    assert notice == pytest.approx(stop, abs=80)
