"""Paints the worlds' scenery."""

from importlib import import_module

from PIL import Image

from assets import ASSETS
from assets.source.kit.canvas import Canvas
from assets.source.kit.jpeg import save_jpeg
from assets.source.kit.sprite import save_sprite

WORLDS = ("harbour", "woodland", "pond", "hills", "hall", "space", "night")
SHAPES = {"tall": (1260, 1800), "wide": (2560, 1600), "ultra": (3220, 1400)}
KILOBYTES = {
    "harbour": (240, 375, 400),
    "woodland": (280, 440, 480),
    "pond": (310, 450, 490),
    "hills": (230, 380, 410),
    "hall": (360, 530, 620),
    "space": (180, 300, 320),
    "night": (180, 300, 320),
}
"""The most for each shape: 7.6 MB of the wheel, shared so that busy worlds get more."""
LIFE_SIDE, LIFE_FRAMES = 192, 4
FOLDER = ASSETS / "backdrops"
PARTS = WORLDS


def make(world: str) -> None:
    painter = import_module(f"assets.source.backdrops.{world}")
    for (shape, size), kilobytes in zip(SHAPES.items(), KILOBYTES[world], strict=True):
        painter.paint(canvas := Canvas(size, oversampling=2))
        save_jpeg(canvas.picture(), FOLDER / f"{world}-{shape}.jpg", kilobytes * 1000)
    strip = Image.new("RGBA", (LIFE_SIDE * LIFE_FRAMES, LIFE_SIDE))
    for frame in range(LIFE_FRAMES):
        painter.paint_life(canvas := Canvas((LIFE_SIDE, LIFE_SIDE), "#0000"), frame)
        strip.paste(canvas.picture(), (frame * LIFE_SIDE, 0))
    save_sprite(strip, FOLDER / f"{world}-life.webp")
