"""Journey's map: its islands, stops, camera and life."""

import math
from itertools import combinations

import pygame
import pytest

from assets import ASSETS
from game.catalog import PUZZLES
from game.core.levels import level_path
from scenes.screens.journey import hud, stops
from scenes.screens.journey.island import Island
from scenes.shell.focus import nearest_box
from tests.support.journey import know_the_story, open_map, win_worlds
from tests.support.results import TRAILS, levels_won, put
from tests.support.winning import win

WORLDS = range(6)
LAYOUTS = [
    ((1200, 750), 100),
    ((1200, 750), 200),
    ((640, 480), 100),
    ((2000, 500), 100),
    ((750, 1100), 100),
    ((750, 1100), 200),
]


def pixel_of(player, point):
    """The pixel of the window at which a point of the island is."""
    screen = player.scene
    player.words()
    return screen.page.to_pixels(screen.camera.frame(screen.page).to_page(point))


def click_stop(player, level):
    player.click(pixel_of(player, player.scene.island.stop_of(level).at))


def distance_to_path(point, path):
    return min(math.dist(point, on_path) for on_path in path)


@pytest.mark.parametrize("world", WORLDS)
def test_three_paths_cross_at_roads_and_meet_at_the_beacon(world):
    island = Island(world)
    assert len(island.stops) == 25
    assert all(math.dist(one.at, other.at) > 150 for one, other in combinations(island.stops, 2))
    paths_through = {"slide": 1, "match": 1, "maze": 1, "roads": 2, "relay": 3}
    for stop in island.stops:
        near = [path for path in island.paths if distance_to_path(stop.at, path) < 25]
        assert len(near) == paths_through[stop.level.mode], stop


@pytest.mark.parametrize("mode", ["slide", "match", "maze", "roads"])
def test_a_stop_opens_when_the_one_before_it_is_won(player, mode):
    know_the_story(player)
    first, second = TRAILS[mode][:2]
    open_map(player)
    click_stop(player, second)
    assert player.screen == "Map" and "level 1 first" in player.notices
    click_stop(player, first)
    win(player)
    player.press("Map")
    player.until(lambda: player.scene.walk.at == player.scene.island.stop_of(second).at)
    player.tap("return")
    assert player.session.rules.typed_kind == second


def test_pip_keeps_to_a_path_that_leads_to_his_stop(player):
    put(player.store, levels_won(match=8))
    screen = open_map(player, TRAILS["match"][0])
    player.wait(3, 0.1)
    goal, places = screen.island.stop_of(TRAILS["match"][2]).at, []
    player.point(pixel_of(player, goal))
    player.until(lambda: places.append(screen.walk.at) or screen.walk.at == goal, 0.02)
    assert len(places) > 10
    assert max(distance_to_path(place, screen.island.paths[1]) for place in places) < 25


def test_the_map_grows_brighter_with_each_win_and_is_brightest_with_its_beacon(player):
    def brightness(**counts):
        put(player.store, levels_won(**counts))
        open_map(player, TRAILS["slide"][0])
        return sum(pygame.transform.average_color(player.painted())[:3])

    assert brightness() < brightness(match=2) < brightness(match=8, maze=4) < brightness(relay=1)


def test_the_next_world_is_a_secret_until_a_trail_reaches_it(player):
    open_map(player)
    player.press("Next world")
    assert player.reads("Harbour") and not player.reads("Woodland")
    assert "Finish any trail" in player.notices
    put(player.store, levels_won(maze=5))
    open_map(player)
    player.press("Next world")
    assert player.scene.world.name == "woodland"


def test_a_trails_end_leads_to_the_beacon_which_is_locked_until_then(player):
    know_the_story(player)
    open_map(player)
    click_stop(player, TRAILS["relay"][0])
    assert "Follow any trail" in player.notices
    put(player.store, levels_won(slide=4))
    win(player, "slide1-level5-A")
    player.press("To the map")
    assert player.reads("The lighthouse")
    player.tap("return")
    assert player.session.rules.kind == "relay1-level1"


def test_the_map_opens_from_the_title_where_play_goes_on(player):
    know_the_story(player)

    def offered():
        player.nav.go_home()
        player.press("Journey")
        return str(player.scene.chosen.level)

    assert offered() == "slide1-level1"
    put(player.store, levels_won(match=3))
    assert offered() == "match2-level4"
    put(player.store, levels_won(match=10))
    assert offered() == "relay1-level1"
    put(player.store, levels_won(relay=1))
    assert offered() == "match2-level11"
    player.start("maze2-level1-A")
    player.move(player.legal[0])
    assert offered() == "maze2-level1"


def test_things_on_the_map_move_and_answer_a_click(player):
    win_worlds(player, 1)
    screen = open_map(player, TRAILS["slide"][0])
    player.wait(10, 0.5)
    still = player.photographed().tobytes()
    player.wait(1, 0.5)
    assert player.photographed().tobytes() == still
    player.click(pixel_of(player, screen.island.things[4].box.center))
    assert screen.life._poked == screen.island.things[4]
    player.wait(0.1)
    assert player.photographed().tobytes() != still
    x, y = screen.island.resident_feet
    player.click(pixel_of(player, (x, y - 100)))
    assert player.reads("can see the way home")


def test_a_present_on_the_map_says_what_opens_it(player):
    put(player.store, levels_won(slide=2))
    screen = open_map(player)
    (present,) = (
        fixture
        for fixture, _answer in screen._fixtures.standing(player.data.settings)
        if "gift" in fixture.picture
    )
    player.click(pixel_of(player, present.box.center))
    assert "6 more stars in this world" in player.notices


@pytest.mark.parametrize("world", WORLDS)
def test_the_arrow_keys_reach_every_stop(player, world):
    win_worlds(player, 6)
    screen = open_map(player, TRAILS["relay"][world])
    frame = screen.camera.frame(screen.page)
    boxes = [spot.box for spot in screen.page.hotspots if spot.focusable]
    wanted = [stops.box_of(frame, stop, stop == screen.chosen) for stop in screen.island.stops]
    reached = wanted[:1]
    for box in reached:
        for direction in "UDLR":
            if (onward := nearest_box(box, direction, boxes)) not in reached:
                reached.append(onward)
    assert all(box in reached for box in wanted)


@pytest.mark.parametrize(("size", "percent"), LAYOUTS)
def test_the_camera_brings_each_stop_that_has_the_focus_clear_of_the_panels(player, size, percent):
    win_worlds(player, 6)
    player.resize(*size)
    player.data.change(text_size=percent, reduced_motion=True)
    for world in WORLDS:
        screen = open_map(player, TRAILS["slide"][5 * world])
        seen = set()
        for _press in list(screen.page.hotspots):
            player.tap("tab")
            player.words()
            box = screen._focused_spot().box
            if box == stops.box_of(screen.camera.frame(screen.page), screen.chosen, True):
                on_top = [
                    spot for spot in screen.page.hotspots if spot.box.collidepoint(box.center)
                ]
                assert on_top[-1].box == box and box.width >= 44
                assert hud.clear_part_of(screen.page).collidepoint(box.center)
                seen.add(screen.chosen)
        assert len(seen) == 25


def test_a_drag_pans_an_island_that_is_wider_than_the_window(player):
    player.resize(750, 1100)
    screen = open_map(player)
    before = pixel_of(player, screen.island.start)
    player.drag((600, 250), (500, 250), (400, 250))
    assert pixel_of(player, screen.island.start) == pytest.approx(
        (before[0] - 200, before[1]), abs=2
    )
    assert player.scene is screen


def test_a_hard_level_says_so_in_the_footer(player):
    hard = [
        level
        for level in TRAILS["match"]
        if "hard = true" in level_path("match2", level.level).read_text()
    ]
    assert hard and hard == [level for level in TRAILS["match"] if PUZZLES["match"].is_hard(level)]
    put(player.store, levels_won(match=hard[0].level - 1))
    open_map(player)
    assert player.shows(f"Match · Level {hard[0].level} · Hard")


def test_each_world_of_match_ends_with_a_boss_that_has_a_picture():
    bosses = {level.level: PUZZLES["match"].boss_of(level) for level in TRAILS["match"]}
    assert [number for number, boss in bosses.items() if boss] == [10, 20, 30, 40, 50, 60]
    assert all((ASSETS / "bosses" / f"{boss}.webp").exists() for boss in bosses.values() if boss)


def test_pip_steps_aside_from_a_stop_that_is_next_to_be_played(player):
    def distance_to_pip(slides_won):
        put(player.store, levels_won(slide=slides_won, match=57, relay=5))
        screen = open_map(player, TRAILS["match"][56])
        player.until(lambda: not screen.walk.is_moving)
        assert screen.chosen.level == TRAILS["match"][57]
        x, _y = screen._feet_of_pip(screen.page, screen.camera.frame(screen.page))
        return abs(x - screen.chosen.at[0])

    assert distance_to_pip(26) == 0
    assert distance_to_pip(28) > stops.STOP_SIDE  # Slide's level 29 lies just behind


def test_what_the_map_says_stays_on_the_map(player):
    open_map(player, TRAILS["slide"][0])
    player.press("Next world")
    assert player.notices
    player.press("Hats")
    assert not player.notices
