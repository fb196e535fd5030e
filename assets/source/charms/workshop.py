"""Things from a workshop: an anvil, a hammer, a magnet and a spring."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, box, group, lathe, place, tube
from assets.source.charms.paints import IRON
from assets.source.emblems import paints
from assets.source.emblems.forms import arc, slab, stroke
from assets.source.emblems.tokens import jewel
from assets.source.pieces.forms import symmetric

COIL_TURNS = 5


def anvil() -> Solid:
    side = outlines.smoothed([(0.3, -0.36), (0.15, -0.27), (0.11, -0.12), (0.24, 0)])
    waist = outlines.rounded(symmetric(-0.36, side, 0), 0.01)
    horn = [(-0.16, 0.06), (-0.34, 0.08), (-0.54, 0.16)]
    return group(
        place(slab(waist, 0.16, 0.04, IRON), (0.07, 0, 0)),
        place(box((0.38, 0.07, 0.22), IRON, 0.06), (0.07, -0.39, 0)),
        place(box((0.36, 0.12, 0.2), IRON, 0.05), (0.12, 0.1, 0)),
        stroke(horn, (0.15, 0.11, 0.03), IRON),
        place(jewel(), (0.1, 0.43, 0.08), scale=0.52),
    )


def hammer() -> Solid:
    claw = [
        *outlines.smoothed([(0, 0.22), (0.24, 0.26), (0.44, 0.14)]),
        *outlines.smoothed([(0.44, 0.17), (0.32, 0.42), (0, 0.45)]),
    ]
    face = [(0, 0), (0.1, 0), (0.08, 0.14), (0.15, 0.17), (0.15, 0.32), (0.14, 0.33), (0, 0.33)]
    return group(
        stroke([(0, -0.5), (0, 0.45)], 0.072, paints.WOOD),
        stroke([(0, -0.56), (0, -0.16)], (0.11, 0.1), paints.ORANGE),
        place(box((0.135, 0.16, 0.125), paints.STEEL, 0.05), (0, 0.33, 0)),
        slab(claw, 0.09, 0.03, paints.STEEL),
        place(lathe(face, paints.STEEL), (-0.07, 0.34, 0), (0, 0, 90)),
    )


def magnet() -> Solid:
    """Its poles point down, away from the way that the horseshoe opens."""
    outer = outlines.smoothed(arc(0.39, 0, 180))
    inner = outlines.smoothed(arc(0.27, 180, 0))
    arch = [(0.27, -0.26), (0.39, -0.26), *outer, (-0.39, -0.26), (-0.27, -0.26), *inner]
    poles = [place(box((0.165, 0.125, 0.135), paints.STEEL), (x, -0.37, 0)) for x in (-0.33, 0.33)]
    return group(slab(arch, 0.13, 0.1, paints.RED), *poles)


def spring() -> Solid:
    """A coil whose first and last turns lie nearly flat."""
    angles = np.linspace(0, COIL_TURNS * 2 * np.pi, COIL_TURNS * 16)
    heights = np.interp(angles / angles[-1], (0, 0.14, 0.86, 1), (-0.5, -0.45, 0.45, 0.5))
    coil = np.column_stack((0.33 * np.cos(angles), heights, -0.33 * np.sin(angles)))
    return group(tube(coil, 0.058, paints.TEAL))
