"""Gives a solid a face: the painting, and the brows and lips that stand out from it."""

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, draped, group, tube
from assets.source.bosses.face import SIDES, Expression, Features, mouth_edges, painting
from assets.source.hero.materials import paint
from assets.source.kit.canvas import UNITS, Shape

BROW_HEIGHT = 172
"""The height of a brow over its eye. All of a brow's measures are in the painting's units."""
BROW_REACH = 100
BROW_ARCH = 20
BROW_RADII = np.array((27, 36, 30, 15))
"""The radii along a brow, from the nose outward."""


def _on_face(shape: Shape, solid: Solid, features: Features) -> Points:
    """Where points of the painting lie on the solid."""
    return draped(shape * (1, -1) * features.side / UNITS, solid)


def faced(solid: Solid, skin: Material, features: Features, look: Expression) -> Solid:
    """Paint a face round the origin of a solid that has not been placed. Returns the solid."""
    return paint(solid, skin, painting(features, look), features.side)


def brows(
    solid: Solid, material: Material, features: Features, look: Expression, weight: float = 1
) -> Solid:
    """Two arched brows, as thick as `weight` times the usual."""
    outward = np.linspace(-1, 1, 5)
    arch = BROW_HEIGHT + BROW_ARCH * (1 - outward**2) + look.scowl * outward
    radii = (BROW_RADII * weight * features.side / UNITS).tolist()
    pair = []
    for side, rise in zip(SIDES, look.brows, strict=True):
        path = np.column_stack(((features.eye_x + BROW_REACH * outward) * side, -arch - rise))
        pair.append(tube(_on_face(path, solid, features), radii, material))
    return group(*pair)


def lips(
    solid: Solid, material: Material, features: Features, look: Expression, radius: float
) -> Solid:
    """Two plump lips, which are thinner at the corners."""
    radii = (0.7 * radius, radius, radius, 0.7 * radius)
    paths = [np.add(edge[2::5], (0, features.mouth_y)) for edge in mouth_edges(look.mouth)]
    return group(*(tube(_on_face(path, solid, features), radii, material) for path in paths))
