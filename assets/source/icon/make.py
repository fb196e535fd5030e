"""Pip's face on a rounded tile."""

import numpy as np
from PIL import Image, ImageChops

from assets import ASSETS
from assets.source.hero.portrait import portrait
from assets.source.hero.poses import POSES, STAND
from assets.source.kit.canvas import Canvas, Fade, oval, polygon

SIDE, DRAWN = 256, 768
POSE = STAND._replace(
    face=POSES["wave"].face,
    turn=4,
    head=(0, -7, -6),
    stalk=((-10, 160, -50), (44, 186, -10), (100, 156, 40)),
    swing=-52,
    wings=-50,
)
FOLDER = ASSETS / "icon"
PARTS = ("gridfall",)


def make(name: str) -> None:
    circle = oval(0, 0, 1)
    square = np.sign(circle) * np.abs(circle) ** 0.36
    tile, window = (Canvas((DRAWN, DRAWN), "#2a0f4500", 1) for _ in range(2))
    tile.fill(square * 488 + 500, "#2a0f45")
    tile.mould(square * 476 + 500, Fade(("#8a4cf0", "#5428c4", "#33188a")), 36, 0.7)
    with tile.inside(square * 450 + 500):
        for degrees in range(0, 360, 30):
            with tile.at(480, 560, degrees=degrees):
                tile.fill(polygon((0, 0), (-100, -760), (100, -760)), "#ffffff14")
    tile.glow(480, 540, 470, "#ff8ad8")
    window.fill(square * 476 + 500, "#ffffff")
    pip = portrait(POSE, DRAWN, (392, 1080), 2.08, line=8)
    pip.putalpha(ImageChops.multiply(pip.getchannel("A"), window.picture().getchannel("A")))
    icon = Image.alpha_composite(tile.picture(), pip).resize((SIDE, SIDE), Image.Resampling.LANCZOS)
    icon.save(FOLDER / f"{name}.png", optimize=True)
