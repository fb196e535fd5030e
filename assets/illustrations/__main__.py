"""Repaint the built-in pictures: `python -m assets.illustrations [NAME...]`."""

import argparse
from pathlib import Path

from . import balloons, fox, glass, harbour, koi, owl, panda, peacock, robot, rocket, train, whale
from .canvas import Canvas
from .jpeg import save_jpeg

SCENES = {
    "balloons": balloons.paint,
    "fox": fox.paint,
    "glass": glass.paint,
    "harbour": harbour.paint,
    "koi": koi.paint,
    "owl": owl.paint,
    "panda": panda.paint,
    "peacock": peacock.paint,
    "robot": robot.paint,
    "rocket": rocket.paint,
    "train": train.paint,
    "whale": whale.paint,
}
MAX_BYTES = 330_000
ROOMIER = {"balloons": 360_000, "fox": 350_000, "glass": 560_000, "koi": 370_000}
"""Hard edges on flat colour show the most wear, so these take more of the wheel's 30 MB."""


def main() -> None:
    parser = argparse.ArgumentParser(description="Repaint the built-in pictures.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a picture (default: all)")
    names = parser.parse_args().names or list(SCENES)
    if unknown := [name for name in names if name not in SCENES]:
        parser.error(f"no picture named {unknown[0]!r}; choose from {', '.join(SCENES)}")
    for name in names:
        canvas = Canvas()
        SCENES[name](canvas)
        path = Path(__file__).with_name(f"{name}.jpg")
        save_jpeg(canvas.picture(), path, ROOMIER.get(name, MAX_BYTES))
        print(path)


if __name__ == "__main__":
    main()
