"""Models Pip's head, with its middle at the origin."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, place, skin, tube
from assets.source.hero.face import SIDES, Face, painting
from assets.source.hero.materials import BROW, NOSE, SKIN, paint

HALF_WIDTH, HALF_HEIGHT = 0.5, 0.435
DEPTH_SHARE = 0.92
SQUARENESS = 2.1
BUMPS = (
    (0.31, -0.2, 0.17, 0.13, 0.05),  # cheek
    (0.19, 0.02, 0.15, 0.14, -0.018),  # eye socket
    (0, -0.17, 0.15, 0.1, 0.012),  # muzzle
)
"""Each has an x and a y, its spread each way, and its height. They are mirrored."""


def _half_width(y: Points) -> Points:
    """The radius of the skull at each height. It is widest at the cheeks."""
    oval = np.maximum(0, 1 - np.abs(y / HALF_HEIGHT) ** SQUARENESS) ** (1 / SQUARENESS)
    return np.asarray(HALF_WIDTH * oval * (0.975 + 0.07 * np.exp(-(((y + 0.19) / 0.19) ** 2))))


def _relief(x: Points, y: Points) -> Points:
    heights = np.zeros_like(x)
    for side in SIDES:
        for at_x, at_y, across, up, height in BUMPS:
            heights += height * np.exp(
                -(((x - at_x * side) / across) ** 2 + ((y - at_y) / up) ** 2)
            )
    return heights


def on_face(flat: Points) -> Points:
    x, y = flat.T
    depth = DEPTH_SHARE * np.sqrt(_half_width(y) ** 2 - x**2)
    return np.column_stack((x, y, depth + _relief(x, y)))


def skull() -> Solid:
    across, deep = outlines.circle(112).T
    rings = []
    for height in HALF_HEIGHT * np.sin(np.linspace(-1.569, 1.569, 72)):
        y = np.full_like(across, height)
        x, z = _half_width(y) * across, -_half_width(y) * deep * DEPTH_SHARE
        rings.append(np.column_stack((x, y, z + _relief(x, y) * np.clip(z * 6, 0, 1))))
    return skin(rings, SKIN)


def _brow(face: Face, side: int, rise: float) -> Solid:
    along = np.linspace(-1, 1, 5)
    arch = 26 - face.worry * 0.7
    y = 218 + rise + arch * (1 - along**2) - (face.worry * 0.7 + 9) * along
    path = np.column_stack(((200 + 62 * along) * side, y)) / 1000
    return tube(on_face(path), (0.015, 0.019, 0.016, 0.008), BROW)


def paint_face(solid: Solid, face: Face) -> None:
    paint(solid, SKIN, painting(face), 1)


def head(face: Face) -> Solid:
    solid = skull()
    paint_face(solid, face)
    nose = place(ball((0.036, 0.027, 0.028), NOSE), on_face(np.array([(0, -0.118)]))[0])
    brows = [_brow(face, side, rise) for side, rise in zip(SIDES, face.brows, strict=True)]
    for feature in (nose, *brows):
        feature.parent = solid
    return solid
