"""No picture stands before the scenery that it shows."""

from itertools import pairwise

import pytest

from game.catalog import PUZZLES
from game.pictures.library import ILLUSTRATIONS
from game.slide.level_files import load_level
from scenes.puzzles.slide.twins import TWIN_WORLDS
from scenes.ui.look import WORLDS

LEVELS = PUZZLES["slide"].trail.levels
WORLD_NAMES = [world.name for world in WORLDS]


def test_every_twin_pairs_an_illustration_with_a_world():
    assert set(TWIN_WORLDS) <= set(ILLUSTRATIONS) and set(TWIN_WORLDS.values()) == set(WORLD_NAMES)


def test_no_level_stands_before_its_twin(player):
    for level in LEVELS:
        player.start(f"{level}-A")
        assert player.scene.world.name != TWIN_WORLDS[player.view.picture], level


def test_no_picture_comes_twice_running_or_more_than_three_times():
    pictures = [load_level(level.versioned_mode, level.level).picture for level in LEVELS]
    assert [first for first, second in pairwise(pictures) if first == second] == []
    assert max(map(pictures.count, pictures)) <= 3


@pytest.mark.parametrize("picture", ILLUSTRATIONS)
def test_free_play_is_in_the_chosen_world_unless_that_is_the_twin(player, picture):
    player.data.change(picture=picture)
    player.start("slide1-3x3-A")
    assert player.view.picture == picture
    for chosen in WORLD_NAMES:
        player.data.change(world=chosen)
        player.wait(0.1, 0.1)
        shown = player.scene.world.name
        assert shown != TWIN_WORLDS.get(picture)
        assert shown == chosen or chosen == TWIN_WORLDS.get(picture)


@pytest.mark.parametrize("picture", ["harbour", "photo-0123"])
def test_no_deal_puts_the_lighthouse_before_the_harbour_even_for_a_lost_photo(player, picture):
    player.data.change(picture=picture)
    worlds = set()
    for seed in range(24):
        player.start(f"slide1-3x3-{seed}")
        worlds.add(player.scene.world.name)
    assert worlds == set(WORLD_NAMES) - {"harbour"}
