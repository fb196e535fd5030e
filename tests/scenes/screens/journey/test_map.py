"""Journey's map, and the way from it to the ending."""

import math

import pygame
import pytest

from scenes.screens.journey import map as map_screen
from scenes.screens.journey.island import Stop
from tests.support.menus import tour_of_worlds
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


def covers(body, medal):
    nearest = pygame.FRect(medal.center, (0, 0)).clamp(body).center
    return math.dist(nearest, medal.center) < medal.width / 2 - 1


@pytest.mark.parametrize("percent", [100, 150, 200])
@pytest.mark.parametrize("size", [(1200, 750), (750, 1100)])
def test_pip_covers_no_stop_but_the_one_that_he_stands_on(player, monkeypatch, size, percent):
    bodies = []

    def watched(_page, feet, height, _pose):
        bodies.append(pygame.FRect(0, 0, height * 0.6, height * 0.8).move_to(midbottom=feet))

    monkeypatch.setattr(map_screen, "place_hero", watched)
    player.resize(*size)
    player.data.change(text_size=percent)
    covered = []
    for _world in tour_of_worlds(player):
        screen = player.scene
        for stop in screen.island.stops:
            screen.walk.jump_to(stop)
            player.words()
            frame = map_screen.IslandFrame(screen.page, screen.island)
            others = [frame.medal_box(other) for other in screen.island.stops if other != stop]
            if any(covers(bodies[-1], medal) for medal in others):
                covered.append(str(stop.level))
    assert covered == []
