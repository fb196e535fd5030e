"""Pip's face on a rounded tile."""

import numpy as np
from PIL import Image

from assets import ASSETS
from assets.source.blender import finish, studio
from assets.source.hero import figure, layers
from assets.source.hero.poses import POSES
from assets.source.kit.canvas import Canvas, Fade, oval

SIDE, DRAWN = 256, 512
BOUNDS = (-0.7, -0.48, 0.72, 0.94)
POSE = POSES["stand"]._replace(
    face=POSES["wave"].face,
    head_turn=6,
    stalk=((0.02, 0.54, -0.1), (0.24, 0.64, -0.1), (0.43, 0.58, -0.1), (0.5, 0.46, -0.1)),
    swing=14,
)
FOLDER = ASSETS / "icon"
PARTS = ("gridfall",)


def make(name: str) -> None:
    circle = oval(0, 0, 1)
    square = np.sign(circle) * np.abs(circle) ** 0.36
    tile, window = (Canvas((DRAWN, DRAWN), "#2a0f4500", 2) for _ in range(2))
    tile.mould(square * 484 + 500, Fade(("#7c44ec", "#4c28c0", "#2c1884")), 36, 0.5)
    with tile.inside(square * 484 + 500):
        tile.haze(oval(480, 560, 360), "#e070f090", 80)
        tile.haze(oval(820, 310, 120), "#ffe060d0", 50)
    window.fill(square * 484 + 500, "#ffffff")
    figure.build(POSE)
    pip = finish.outlined(studio.render(BOUNDS, DRAWN), layers.KEYLINE_COLOUR, 1.6)
    pip = layers.masked(finish.shadowed(pip, 12), window.picture().getchannel("A"))
    icon = Image.alpha_composite(tile.picture(), pip).resize((SIDE, SIDE), Image.Resampling.LANCZOS)
    icon.save(FOLDER / f"{name}.png", optimize=True)
