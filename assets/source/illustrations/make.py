"""Paints the built-in pictures."""

from assets import ASSETS
from assets.source.kit.canvas import Canvas
from assets.source.kit.jpeg import save_jpeg

from . import (
    balloons,
    carousel,
    dragon,
    fox,
    glass,
    harbour,
    koi,
    owl,
    panda,
    peacock,
    penguins,
    robot,
    rocket,
    train,
    whale,
)
from .lenses import LENSES

SCENES = {
    "balloons": balloons.paint,
    "carousel": carousel.paint,
    "dragon": dragon.paint,
    "fox": fox.paint,
    "glass": glass.paint,
    "harbour": harbour.paint,
    "koi": koi.paint,
    "owl": owl.paint,
    "panda": panda.paint,
    "peacock": peacock.paint,
    "penguins": penguins.paint,
    "robot": robot.paint,
    "rocket": rocket.paint,
    "train": train.paint,
    "whale": whale.paint,
} | {f"lens-{world}": lens.paint for world, lens in LENSES.items()}
MAX_BYTES = 330_000
ROOMIER = {"balloons": 360_000, "fox": 350_000, "glass": 560_000, "koi": 370_000}
"""Hard edges on flat colour show the most wear, so these take more of the wheel's 30 MB."""
FOLDER = ASSETS / "illustrations"
PARTS = tuple(SCENES)


def make(name: str) -> None:
    canvas = Canvas()
    SCENES[name](canvas)
    save_jpeg(canvas.picture(), FOLDER / f"{name}.jpg", ROOMIER.get(name, MAX_BYTES))
