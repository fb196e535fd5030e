"""The flags that mark the homes of Slide's starred tiles."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE
from assets.source.blender.solids import Solid, ball, cushion, group, place, torus, tube
from assets.source.pieces.gems import BLUE, GREEN, PURPLE, RED

MATERIALS = dict(enumerate((BLUE, RED, GREEN, PURPLE), start=1))
"""The material of each flag, by the number of its colour."""
POLE_X = -0.17
PAD_Y = -0.33
PAD_TILT = (-64, 0, 0)


def flag(colour: int) -> Solid:
    """A swallow-tailed flag that stands on a round pad."""
    paint = MATERIALS[colour]
    along = np.linspace(0, 1, 12)
    top = np.column_stack((POLE_X + 0.66 * along, 0.37 + 0.035 * np.sin(2 * np.pi * along)))
    edge = np.vstack((top - (0, 0.44), (0.37, 0.15), top[::-1]))
    cloth = cushion(outlines.rounded(edge, 0.008), 0.08, paint, melt=0.02)
    pad = group(ball((0.29, 0.29, 0.06), paint), torus(0.3, 0.04, WHITE))
    return group(
        place(cloth, (0, 0, 0.3)),
        place(pad, (POLE_X + 0.02, PAD_Y, 0.3), PAD_TILT),
        tube(((POLE_X, PAD_Y + 0.04, 0.4), (POLE_X, 0.42, 0.4)), 0.04, GOLD),
        place(ball((0.07, 0.07, 0.07), GOLD), (POLE_X, 0.43, 0.4)),
    )
