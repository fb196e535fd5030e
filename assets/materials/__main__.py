"""Repaint the frames, mazes and gates: `python -m assets.materials [WORLD...]`."""

import argparse
from pathlib import Path

from PIL import Image

from assets.illustrations.sprite import atlas, save_sprite

from .floors import floor_tile
from .frames import FRAMES, frame_tile
from .gates import gate
from .walls import wall_tile


def save_atlas(name: str, tiles: list[Image.Image], columns: int) -> None:
    path = Path(__file__).with_name(f"{name}.webp")
    save_sprite(atlas(tiles, columns), path)
    print(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Repaint the frames, mazes and gates.")
    parser.add_argument("worlds", nargs="*", metavar="WORLD", help="a world (default: all)")
    worlds = parser.parse_args().worlds or list(FRAMES)
    if unknown := [world for world in worlds if world not in FRAMES]:
        parser.error(f"no world named {unknown[0]!r}; choose from {', '.join(FRAMES)}")
    for world in worlds:
        save_atlas(f"{world}-frame", [frame_tile(world, index) for index in range(16)], 4)
        walls = [wall_tile(world, index) for index in range(32)]
        save_atlas(f"{world}-maze", walls + [floor_tile(world, index) for index in range(4)], 4)
        save_atlas(f"{world}-gate", [gate(world, is_open) for is_open in (False, True)], 2)
        save_atlas(f"{world}-goal", [gate(world, is_open=True)], 1)


if __name__ == "__main__":
    main()
