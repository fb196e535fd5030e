"""What flies off a piece that is hit."""

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, Vector, group, hull, place

COUNT = 6
CHIP = (0.42, 0.34, 0.26)
SPLINTER = (0.5, 0.17, 0.1)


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
