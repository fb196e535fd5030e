"""What Slide's view draws: numbers, the whole picture, and a player's photo."""

import pygame
import pytest
from PIL import Image, ImageColor

from scenes.puzzles.slide.art import IVORY, Numbering, TileStyle, tiles
from scenes.puzzles.slide.marks import JADE
from scenes.puzzles.slide.relief import Mould
from scenes.puzzles.slide.settings import NUMBERS

BOARD = "1 2 3/4 5 6/0 7 8"


def count_number_badges(player):
    """How many tiles have the white ink of a number in their corner."""
    player.wait(0.5, 0.1)
    window = player.painted()
    view = player.view
    corners = (
        pygame.Rect(view.centre_of((x - 0.39, y - 0.39)), (24, 24)) for x, y in view.grid.pieces
    )
    ink = (pygame.mask.from_threshold(window.subsurface(c), "white", (2, 2, 2)) for c in corners)
    return sum(mask.count() > 8 for mask in ink)


def test_a_tile_is_lit_from_the_upper_left_and_keeps_its_colour_in_the_middle():
    tile = Mould(100, 100).cast(Image.new("RGB", (100, 100), (60, 120, 180)), IVORY)
    top, left, middle, right, foot = (
        sum(tile.getpixel(at)[:3]) for at in [(50, 5), (5, 45), (55, 50), (95, 45), (50, 86)]
    )
    assert min(top, left) > middle > max(right, foot)
    assert tile.getpixel((55, 50)) == pytest.approx((60, 120, 180, 255), abs=3)
    assert tile.getpixel((0, 0))[3] == 0


@pytest.mark.parametrize("side", [4, 9])
def test_the_smallest_tiles_can_be_drawn_with_every_mark(side):
    style = TileStyle(Numbering.ALL, True, False, starred=(1,), nailed=(2,))
    assert tiles("fox", (2, 2), style, side).surface().size == (2 * side, 2 * side)


def test_the_badges_that_are_green_are_those_of_the_tiles_at_home(player):
    player.start("slide1-level27-A")
    player.data.change(taught=["SlideBoard", "slide-nail", "slide-limit", "slide-order"])
    player.wait(3.5, 0.1)
    view, window = player.view, player.photographed()

    def is_green(x, y):
        left, top = view.centre_of((x - 0.42, y - 0.34))
        colour = window.getpixel((round(left), round(top)))[:3]
        return colour == pytest.approx(ImageColor.getrgb(JADE.top), abs=12)

    green = {cell for cell in view.grid.pieces if is_green(*cell)}
    assert green == {cell for cell in view.cells_at_home() if not view.grid.is_solid(cell)} != set()


def test_an_undo_is_counted_when_its_tile_lands(player):
    player.start(BOARD, "L")
    player.seat.undo()
    assert player.seat.hud.dial.value == "1"
    player.settle()
    assert player.seat.hud.dial.value == "0"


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
    player.data.mark_taught("SlideBoard")  # or its hand may lie on the tile that is looked at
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
