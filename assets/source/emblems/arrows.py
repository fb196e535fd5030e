"""Fat arrows."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material
from assets.source.blender.outlines import PointsLike
from assets.source.blender.solids import Solid, box, cushion, group, place
from assets.source.emblems import paints
from assets.source.emblems.forms import TRIANGLE, arc, around, stroke

HEAD_PER_WEIGHT = 4.3


def arrow(path: PointsLike, weight: float, material: Material) -> Solid:
    """A tube of radius `weight` along a flat path, with a head at its end."""
    end = np.array(path[-1])
    across, up = end - path[-2]
    heading = np.degrees(np.arctan2(up, across))
    head = cushion(TRIANGLE, 0.22, material, 0.05, 0.6)
    return group(
        place(stroke(path, weight, material), scale=(1, 1, 0.8)),
        place(head, (*end, 0), (0, 0, heading), weight * HEAD_PER_WEIGHT),
    )


def circular_arrow() -> Solid:
    return arrow([*arc(0.42, 5, -255), (0.04, 0.42)], 0.14, paints.ORANGE)


def curved_arrow() -> Solid:
    path = outlines.smoothed([(-0.42, -0.36), (-0.36, 0.14), (0.22, 0.14)], 3)
    return arrow(path, 0.16, paints.GREEN)


def outward_arrows() -> Solid:
    arrows = [arrow([(0.15, 0.15), (0.37, 0.37)], 0.1, paints.ORANGE) for _ in range(4)]
    return around(arrows)


def stairs() -> Solid:
    """Three steps, and an arrow that climbs them."""
    steps = ((-0.32, 0.11, paints.GREEN), (0, 0.22, paints.YELLOW), (0.32, 0.33, paints.ORANGE))
    return group(
        *(
            place(box((0.165, half, 0.16), paint, 0.06), (x, half - 0.5, 0))
            for x, half, paint in steps
        ),
        place(arrow([(-0.42, -0.04), (0, 0.34)], 0.11, paints.RED), (0, 0, 0.1)),
    )
