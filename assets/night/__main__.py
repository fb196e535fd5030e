"""Repaint the worlds by night: `python -m assets.night [WORLD...]`."""

import argparse
from importlib import import_module
from pathlib import Path

from assets.illustrations.sprite import atlas, save_sprite
from assets.materials.frames import FRAMES

VARIANTS, COLUMNS, QUALITY = 8, 4, 80


def main() -> None:
    parser = argparse.ArgumentParser(description="Repaint the worlds by night.")
    parser.add_argument("worlds", nargs="*", metavar="WORLD", help="a world (default: all)")
    folder = Path(__file__).parent
    for world in parser.parse_args().worlds or FRAMES:
        painter = import_module(f"assets.night.{world}")
        frames = [
            paint(index) for paint in (painter.clump, painter.landmark) for index in range(VARIANTS)
        ]
        save_sprite(atlas(frames, COLUMNS), folder / f"{world}.webp", QUALITY)
        save_sprite(painter.clearing(), folder / f"{world}-clearing.webp", QUALITY)
        painter.ground().convert("RGB").save(folder / f"{world}-ground.webp", quality=QUALITY)


if __name__ == "__main__":
    main()
