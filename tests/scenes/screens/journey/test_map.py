"""Journey's map, and the way from it to the ending."""

import math
from itertools import combinations, pairwise

import pygame
import pytest

from assets import ASSETS
from game.catalog import PUZZLES
from game.core.levels import level_path
from scenes.screens.journey import map as map_screen
from scenes.screens.journey.frame import IslandFrame
from scenes.screens.journey.island import Stop
from scenes.shell.focus import nearest_box
from scenes.ui.layout import box_at
from tests.support.menus import tour_of_worlds
from tests.support.results import TRAILS, levels_won, put
from tests.support.winning import win


def focused(player):
    player.words()
    return player.scene._focused_spot().box.center


def test_the_focus_goes_to_the_next_level_when_the_maps_arrow_is_gone(player):
    player.press("Journey")
    first = focused(player)
    player.press("Woodland")
    player.press("Harbour")
    assert focused(player) == first


@pytest.mark.parametrize(("index", "mode"), list(enumerate(TRAILS)))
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
    assert (
        player.painted() and player.reads("Other trails are still dark") and player.reads("2/144")
    )
    player.press("Title menu")
    put(player.store, levels_won(slide=30, match=60, maze=30, roads=24))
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
            frame = IslandFrame(screen.page, screen.island)
            others = [frame.medal_box(other) for other in screen.island.stops if other != stop]
            if any(covers(bodies[-1], medal) for medal in others):
                covered.append(str(stop.level))
    assert covered == []


LAYOUTS = [
    ((1200, 750), 100),
    ((1200, 750), 150),
    ((1200, 750), 200),
    ((2000, 500), 100),
    ((2000, 500), 200),
    ((750, 1100), 100),
    ((750, 1100), 200),
    ((320, 240), 100),
    ((320, 240), 200),
]


def frames_of_worlds(player, size, percent):
    player.resize(*size)
    player.data.change(text_size=percent)
    player.nav.push(map_screen.MapScreen(player.nav, player.data, "match"))
    for world in range(6):
        player.scene._show_world(world)
        player.words()
        yield IslandFrame(player.scene.page, player.scene.island)


@pytest.mark.parametrize(("size", "percent"), LAYOUTS)
def test_no_medal_row_of_stars_or_sign_overlaps_another(player, size, percent):
    for frame in frames_of_worlds(player, size, percent):
        medals, labels = {}, []
        for stop in player.scene.island.stops:
            medal = medals[stop] = frame.medal_box(stop)
            star = frame.star_side(stop)
            labels.append((stop, box_at(medal.move(0, -2).midbottom, 2.84 * star, star)))
            if stop.place == 1:
                labels.append((None, frame.sign_box(stop)))
        assert len(medals) == 24
        assert min(medal.width for medal in medals.values()) >= 30
        for one, other in combinations(medals.values(), 2):
            assert not one.inflate(-0.1, -0.1).colliderect(other)
        for (stop, one), (_stop, other) in combinations(labels, 2):
            assert not one.inflate(-2, -2).colliderect(other), stop
        for owner, label in labels:
            assert [stop for stop in medals if stop != owner and covers(label, medals[stop])] == []


@pytest.mark.parametrize(("size", "percent"), LAYOUTS)
def test_left_and_right_walk_each_trail_stop_by_stop(player, size, percent):
    for frame in frames_of_worlds(player, size, percent):
        boxes = [spot.box for spot in player.scene.page.hotspots if spot.focusable]
        for stop, following in pairwise(player.scene.island.stops):
            if stop.trail == following.trail:
                here, there = frame.medal_box(stop), frame.medal_box(following)
                assert nearest_box(here, "R", boxes) == there, stop
                assert nearest_box(there, "L", boxes) == here, stop


def test_a_hard_level_says_so_in_the_footer(player):
    hard = [
        level
        for level in TRAILS["match"]
        if "hard = true" in level_path("match2", level.level).read_text()
    ]
    assert hard and hard == [level for level in TRAILS["match"] if PUZZLES["match"].is_hard(level)]
    put(player.store, levels_won(match=hard[0].level - 1))
    player.press("Journey")
    assert player.shows(f"Match · Level {hard[0].level} · Hard")


def test_each_world_of_match_ends_with_a_boss_that_has_a_picture():
    bosses = {level.level: PUZZLES["match"].boss_of(level) for level in TRAILS["match"]}
    assert [number for number, boss in bosses.items() if boss] == [10, 20, 30, 40, 50, 60]
    assert all((ASSETS / "bosses" / f"{boss}.webp").exists() for boss in bosses.values() if boss)
