"""Paints the mazes and gates."""

from PIL import Image

from assets import ASSETS
from assets.source.kit.sprite import atlas, save_sprite

from .floors import floor_tile
from .gates import gate
from .walls import wall_tile

FOLDER = ASSETS / "materials"
PARTS = ("harbour", "woodland", "pond", "hills", "hall", "space")


def save_atlas(name: str, tiles: list[Image.Image], columns: int) -> None:
    save_sprite(atlas(tiles, columns), FOLDER / f"{name}.webp")


def make(world: str) -> None:
    walls = [wall_tile(world, index) for index in range(32)]
    save_atlas(f"{world}-maze", walls + [floor_tile(world, index) for index in range(4)], 4)
    save_atlas(f"{world}-gate", [gate(world, is_open) for is_open in (False, True)], 2)
    save_atlas(f"{world}-goal", [gate(world, is_open=True)], 1)
