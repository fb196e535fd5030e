"""The map, what is earned, the ending and the Album, by real events."""

import pygame
import pytest
from PIL import Image

from game.pictures.library import ILLUSTRATIONS, cropped_jpeg, keep
from scenes.screens.journey.island import Stop
from tests.support import solution
from tests.support.results import TRAILS, levels_won, put

each_trail = pytest.mark.parametrize(("index", "mode"), list(enumerate(TRAILS)))


def win(player, code=None):
    game = player.start(code) if code else player.session
    for move in solution(game.rules).moves:
        player.move(move)
    player.until(lambda: player.screen == "Result" and game.stars)
    player.wait(2.4, 0.1)
    return game


@each_trail
def test_one_click_on_the_title_plays_each_trail_on_its_own(player, index, mode):
    player.wait(0.3, 0.1)
    player.press("Level 1", index)
    assert win(player).rules.typed_kind == TRAILS[mode][0]
    assert player.reads("New on the map!")
    player.press("Menu")
    player.wait(0.3, 0.1)
    assert [words for words, _ in player.words()].count("Level 1") == 2
    player.press("Level 2")
    assert player.session.rules.typed_kind == TRAILS[mode][1]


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


def test_a_hat_is_earned_once_and_worn_until_another_is_chosen(player):
    win(player, "slide1-level1-A")
    assert player.reads("A new hat!") and player.data.settings.hat == "sailor"
    player.press("Map")
    player.press("Hats")
    player.press("Crown")
    assert "more stars" in player.notices and player.data.settings.hat == "sailor"
    hatted = pygame.image.tobytes(player.painted(), "RGB")
    player.press("No hat")
    assert pygame.image.tobytes(player.painted(), "RGB") != hatted
    win(player, "slide1-level1-B")
    assert not (player.reads("new") or player.reads("New on") or player.data.settings.hat)


def test_a_hat_that_does_not_exist_is_passed_over(player):
    player.data.change(hat="../nothing")
    player.start("maze2-4x4-A")
    assert player.painted() and not player.view.look.hat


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


def test_the_album_opens_by_stars_and_shows_the_largest_solve(player):
    player.press("Album")
    player.press("Whale")
    assert player.screen == "Picker" and "9 more stars" in player.notices
    player.tap("escape")
    put(player.store, levels_won(match=3))
    player.press("Album")
    assert not player.reads("3×3")
    player.press("Whale")
    assert win(player).record.picture == "whale"
    player.press("Menu")
    player.press("Album")
    assert player.reads("3×3")


def test_the_album_has_every_photo_after_the_illustrations(player):
    names = {
        keep(cropped_jpeg(Image.new("RGB", (40, 40), (60 * n, 0, 0)), (3, 3))) for n in range(4)
    }
    player.press("Album")
    assert [words for words, _ in player.words()].count("My photo") == 2
    player.click(player.scene.page.rect(player.scene.page.spots[2].box).center)
    assert player.reads("2/2")
    player.press("My photo", 1)
    player.press("Play")
    assert player.session.record.picture in names


def test_new_brings_each_open_picture_in_turn(player):
    seen = [player.start("slide1-3x3-A").record.picture]
    for _ in range(6):
        player.tap("n")
        seen.append(player.session.record.picture)
    assert seen == [*ILLUSTRATIONS[:6], ILLUSTRATIONS[0]]


@pytest.mark.parametrize(
    ("code", "harder"),
    [
        ("slide1-3x2-A", "slide1-3x3"),
        ("slide1-2x2-swap-A", "slide1-3x2-swap"),
        ("maze1-6x4-fog-A", "maze2-8x5-fog"),
    ],
)
def test_a_win_in_free_play_offers_a_bit_harder(player, code, harder):
    win(player, code)
    player.press("A bit harder")
    assert player.session.rules.kind == harder
