"""Cropping a picture, and finding tiles that look alike."""

from game.pictures.cutting import Crop, lookalike_tiles
from game.pictures.library import ILLUSTRATIONS, picture_for
from tests.game.pictures.helpers import exported, red_over_blue


def test_a_crop_has_the_boards_shape_and_stays_inside(cli, tmp_path):
    assert Crop().area((400, 100), (2, 1)) == (100, 0, 300, 100)
    assert Crop(9, -9, 2).area((400, 100), (1, 1)) == (350, 0, 400, 50)
    red_over_blue().save(tmp_path / "a.png")
    width, height = exported(cli, tmp_path / "a.png", tmp_path, "slide1-7x3-A").size
    assert width * 3 == height * 7


def test_blank_tiles_look_alike_and_no_illustration_has_any():
    sky = picture_for("harbour", (3, 3), (300, 300))
    sky.paste("skyblue", (0, 0, 300, 100))
    assert lookalike_tiles(sky, (3, 3)) == {1, 2, 3}
    for name in ILLUSTRATIONS:
        assert not lookalike_tiles(picture_for(name, (5, 5), (300, 300)), (5, 5))
