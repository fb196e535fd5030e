"""Placing things in space. X points right, y up and z at the viewer."""

import numpy as np
from numpy.typing import NDArray

Vector = tuple[float, float, float]


def frame(
    at: Vector = (0, 0, 0), yaw: float = 0, nod: float = 0, roll: float = 0, scale: float = 1
) -> NDArray[np.floating]:
    """A placement, to chain with `@`. Degrees turn it to the right, down and clockwise."""
    angles = np.radians((yaw, nod, roll))
    (cy, cn, cr), (sy, sn, sr) = np.cos(angles), np.sin(angles)
    matrix = np.eye(4, dtype=np.float32)
    matrix[:3, 3] = at
    matrix[:3, :3] = (
        np.array([[cr, sr, 0], [-sr, cr, 0], [0, 0, 1]])
        @ np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
        @ np.array([[1, 0, 0], [0, cn, -sn], [0, sn, cn]])
        * scale
    )
    return matrix
