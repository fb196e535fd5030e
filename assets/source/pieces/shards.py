"""What is left of a broken piece."""

import numpy as np
from PIL import Image

from assets.source.kit.canvas import Shape, polygon

from .cuts import Cut
from .fields import area, axes
from .jewels import cut_stone
from .materials import PINE, Material
from .obstacles import grain
from .studio import Sprite, strip

SIZE = 64
CHIPS = (
    polygon((0, -86), (58, 50), (-52, 62)),
    polygon((-8, -88), (42, -14), (12, 86), (-40, 22)),
    polygon((-52, -52), (28, -68), (70, 4), (22, 64), (-62, 34)),
    polygon((14, -88), (30, 64), (-34, 78)),
    polygon((-64, -44), (66, -52), (36, 44), (-28, 62)),
    polygon((-6, -72), (64, -4), (42, 48), (-72, 44)),
)
SPLINTER = polygon(
    (-86, -12), (-44, -22), (52, -22), (82, -16), (56, -4), (88, 8), (44, 22), (-72, 22), (-52, 4)
)


def _turned(shape: Shape, degrees: float) -> Shape:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray(shape @ [[cos, sin], [-sin, cos]])


def crystal(material: Material, seed: int) -> Image.Image:
    frames = []
    for index, chip in enumerate(CHIPS):
        outline, peak = _turned(chip, index * 67 + seed * 40), (index * 7 - 22, -10, 26)
        edge = np.column_stack((outline, np.zeros(len(outline))))
        facets = [np.array([edge[i - 1], edge[i], peak]) for i in range(len(edge))]
        frames.append(cut_stone(Cut(outline, facets, (0, 0), peak[:2]), material, index))
    return strip([frame.picture(SIZE) for frame in frames])


def splinters() -> Image.Image:
    random, frames = np.random.default_rng(1), []
    for index, size in enumerate(
        ((1, 1), (0.7, 1.5), (1, 0.6), (0.85, 1.2), (0.6, 0.9), (0.95, 0.8))
    ):
        degrees = index * 58 + 20
        outline = _turned((SPLINTER + random.uniform(-6, 6, SPLINTER.shape)) * size, degrees)
        tone = 0.5 + 1.5 * grain(index, axes(0, 0, degrees)[1] / 2)
        frames.append(Sprite().solid(area(outline), PINE, 9, tone=tone, gloss=0.2, rim=3.5))
    return strip([frame.picture(SIZE) for frame in frames])
