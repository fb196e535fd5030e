"""Where the ballroom's guests sit."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, ball, box, group, place, torus, tube
from assets.source.dioramas.hall.flowers import UP
from assets.source.dioramas.hall.materials import (
    DEEP_PEACOCK,
    GILT,
    PEACOCK,
    PEACOCK_VELVET,
)
from assets.source.dioramas.hall.upholstery import quilted_pad
from assets.source.dioramas.kit.paints import paint
from assets.source.emblems.forms import around, drum, rim

SATIN = paint("#fff0d4", glow=0.42)
ROSE_PILE = paint("#c07878")
THREAD = paint("#d09850")


def rug(radius: float, pile: Material) -> Solid:
    """A round rug with a woven border and a scalloped fringe."""
    bands = ((1, THREAD), (0.96, pile), (0.82, THREAD), (0.8, pile))
    parts = [
        place(drum(radius * share, 0.004, material), (0, 0.006 + 0.002 * layer, 0))
        for layer, (share, material) in enumerate(bands)
    ]
    for share, size in ((1, 0.045), (0.89, 0.024)):
        knots = [
            place(ball((size, 0.008, size), THREAD), (radius * share, 0.01, 0))
            for _knot in range(32)
        ]
        parts.append(around(knots, UP))
    return group(*parts)


def _seat(half_width: float) -> Solid:
    """A buttoned seat in a gilt frame, which faces south."""
    frame = outlines.circle(60)
    frame *= (half_width + 0.03, 0.33) / np.linalg.norm(frame, ord=3, axis=1, keepdims=True)
    back = group(
        place(
            quilted_pad((half_width + 0.03, 0.1, 0.33), 0.22, PEACOCK_VELVET, 3), turn=(90, 0, 0)
        ),
        rim(frame, 0.035, GILT),
        place(ball((0.11, 0.07, 0.045), GILT), (0, 0.36, 0)),
    )
    parts = [
        place(back, (0, 0.58, -0.28), (-18, 0, 0)),
        place(box((half_width + 0.04, 0.035, 0.27), GILT, 0.03), (0, 0.19, 0)),
        place(ball((half_width, 0.1, 0.28), PEACOCK, 4), (0, 0.28, 0.01)),
    ]
    for x in (-half_width - 0.02, half_width + 0.02):
        parts.append(place(ball((0.085, 0.14, 0.26), PEACOCK, 3), (x, 0.36, -0.01)))
        parts.append(place(ball((0.055, 0.055, 0.025), GILT), (x, 0.41, 0.24)))
        for z in (-0.22, 0.22):
            parts.append(tube([(x, 0.19, z), (x * 1.04, 0.02, z * 1.2)], (0.05, 0.03), GILT))
    return group(*parts)


def sofa() -> Solid:
    cushions = [
        place(ball((0.15, 0.15, 0.06), cover, 3.4), (x, 0.48, -0.06), (-35, 0, x * 40))
        for x, cover in ((-0.32, SATIN), (0.32, THREAD))
    ]
    return group(rug(0.8, ROSE_PILE), place(group(_seat(0.54), *cushions), (0, 0, 0.12), scale=0.9))


def pouffe() -> Solid:
    return group(
        place(drum(0.31, 0.03, GILT), (0, 0.03, 0)),
        place(drum(0.28, 0.09, DEEP_PEACOCK), (0, 0.11, 0)),
        place(torus(0.28, 0.02, GILT), (0, 0.2, 0), (90, 0, 0)),
        place(quilted_pad((0.28, 0.11, 0.28), 0.26, PEACOCK_VELVET, 2), (0, 0.2, 0)),
    )


def bench() -> Solid:
    return group(
        place(box((0.45, 0.03, 0.22), GILT, 0.03), (0, 0.03, 0)),
        place(box((0.42, 0.09, 0.19), DEEP_PEACOCK), (0, 0.11, 0)),
        place(box((0.45, 0.02, 0.22), GILT, 0.02), (0, 0.2, 0)),
        place(quilted_pad((0.43, 0.11, 0.2), 0.26, PEACOCK_VELVET, 6), (0, 0.21, 0)),
    )
