"""What Slide's view draws: numbers, the whole picture, and a player's photo."""

import pygame
import pytest
from PIL import Image

from scenes.puzzles.slide.settings import NUMBERS

BOARD = "1 2 3/4 5 6/0 7 8"


def count_number_badges(player):
    """How many tiles have the brown ink of a number in their corner."""
    player.wait(0.5, 0.1)
    window = player.painted()
    view = player.view
    corners = (
        pygame.Rect(view.centre_of((x - 0.46, y - 0.46)), (24, 24)) for x, y in view.grid.pieces
    )
    ink = (
        pygame.mask.from_threshold(window.subsurface(c), "#43220a", (12, 12, 12)) for c in corners
    )
    return sum(mask.count() > 8 for mask in ink)


def test_peeking_shows_the_whole_picture_and_numbers_can_be_turned_off(player):
    player.start(BOARD)
    player.hold("p")
    player.wait(0.3)
    assert player.view.whole_picture_opacity == 1
    player.release("p")
    numbered = count_number_badges(player)
    player.through_pause("Numbers")
    player.wait(0.3)
    assert (player.view.whole_picture_opacity, numbered, count_number_badges(player) < 8) == (
        0,
        8,
        True,
    )


def test_a_dropped_photo_is_framed_played_and_kept(player, tmp_path):
    Image.new("RGB", (900, 500), "skyblue").save(photo := tmp_path / "sky.png")
    player.data.set(NUMBERS, False)
    player.drop(photo)
    player.until(lambda: player.screen == "Cropping" and player.scene.photo_rect)
    photo.unlink()
    player.drag(player.scene.photo_rect.center, player.scene.photo_rect.midright)
    assert player.scene.crop.x > 0.9
    player.tap("t", "equals", "return")
    player.until(lambda: player.screen == "Play")
    player.tap("n")
    player.settle()
    middle = player.view.centre_of(next(iter(player.view.grid.pieces)))
    assert player.painted().get_at(tuple(map(int, middle)))[:3] == pytest.approx(
        (135, 206, 235), abs=3
    )
    assert count_number_badges(player) == 8
