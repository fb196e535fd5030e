"""The story's scenes, and the things that arrive on the map."""

import pytest

from game.core.language import _
from scenes.screens.journey.story import RESIDENTS, THINGS
from tests.support.journey import open_map, see_all_news, win_worlds
from tests.support.results import TRAILS, levels_won, put, result
from tests.support.winning import win


def next_screen(player):
    """Let the map choose what to show, and return the name of the screen that is then on top."""
    player.painted()
    player.wait(0.6, 0.1)
    return player.screen


def test_no_story_comes_before_the_first_board(player):
    player.press("Journey")
    assert next_screen(player) == "Map"


def test_the_first_win_leads_to_the_opening_the_resident_and_a_present(player):
    win(player, "slide1-level1-A")
    assert player.reads("A present!") and player.reads("Sailor")
    player.tap("return")
    assert next_screen(player) == "Opening" and player.app.audio.tune in ("", "opening")
    began = player.scene.timeline
    player.until(lambda: player.screen != "Opening", 0.25)
    assert began.now < 15
    assert next_screen(player) == "Talk" and player.reads("can’t find her way home")
    player.tap("return")
    player.until(lambda: player.shows(THINGS["harbour"][0]))
    player.tap("return")
    win(player)
    assert player.session.rules.kind == "slide1-level2" and player.shows("Next level")


@pytest.mark.parametrize("key", ["return", "escape", "space"])
def test_every_scene_can_be_skipped_and_is_shown_once(player, key):
    put(player.store, levels_won(1, maze=30, relay=6))
    player.press("Journey")
    screens = []
    for _moment in range(12):
        if next_screen(player) != "Map":
            screens.append(player.screen)
            player.tap(key)
        player.wait(3, 0.5)
    assert screens == ["Opening", "Beacon", "Ending"]
    player.nav.go_home()
    player.press("Journey")
    assert next_screen(player) == "Map"


@pytest.mark.parametrize("world", range(6))
def test_each_beacon_has_its_scene_and_brings_its_residents_wish(player, world):
    put(player.store, levels_won(maze=30))
    screen = open_map(player, TRAILS["relay"][world])
    resident = RESIDENTS[screen.world.name]
    assert 3 <= len(resident.plea) <= 4
    put(player.store, [result(str(TRAILS["relay"][world]), 1)])
    player.nav.go_home(type(screen)(player.nav, player.data, TRAILS["relay"][world]))
    assert next_screen(player) == "Beacon"
    player.until(lambda: player.shows("Hooray!"), 0.25)
    assert player.painted() and player.reads(_(resident.thanks))
    player.press("Hooray!")
    player.until(lambda: player.shows(resident.wish))
    if world < 5:
        player.press("Onward")
        assert player.scene.island.number == world + 1


def test_the_ending_can_be_seen_again_and_says_what_is_left(player):
    put(player.store, levels_won(1, maze=30, relay=6))
    open_map(player)
    player.press("The end")
    player.until(lambda: player.reads("36 of 450 stars"), 0.5)
    assert player.painted()
    player.press("The end")
    assert player.screen == "Map"


def test_the_title_stands_in_the_world_reached_and_counts_the_beacons(player):
    assert player.app.presenter.look.world.name == "harbour"
    win_worlds(player, 2)
    see_all_news(player)
    player.nav.go_home()
    assert player.app.presenter.look.world.name == "pond"
    assert player.shows("150") and player.reads("4 beacons still to light!")
    put(player.store, levels_won(maze=15))
    player.nav.go_home()
    assert player.reads("A beacon is waiting")
