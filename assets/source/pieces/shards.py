"""What flies off a piece that is hit."""

from collections.abc import Callable

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, Vector, group, hull, place

COUNT = 6
CHIP = (0.42, 0.34, 0.26)
SPLINTER = (0.5, 0.17, 0.1)
CRUMB = (0.3, 0.27, 0.25)
SLIVER = (0.5, 0.32, 0.08)


def shards(material: Material, radii: Vector) -> Solid:
    """A row of broken bits of about those radii, each in a square of one unit."""
    random = np.random.default_rng(2)
    bits = []
    for index in range(COUNT):
        corners = random.normal(size=(14, 3))
        corners *= radii / np.linalg.norm(corners, axis=1, keepdims=True)
        at = (index - (COUNT - 1) / 2, 0, 0)
        bits.append(place(hull(corners, material, 0.04), at, (0, 0, index * 67 + 20)))
    return group(*bits)


def scraps(model: Callable[[], Solid], size: float) -> Solid:
    """A row of whole small things, each turned its own way in a square of one unit."""
    bits = []
    for index in range(COUNT):
        at = (index - (COUNT - 1) / 2, 0, 0)
        turn = (index % 3 * 18, index % 2 * 24, index * 67 + 20)
        bits.append(place(group(model()), at, turn, size))
    return group(*bits)
