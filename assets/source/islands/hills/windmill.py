"""The hills' beacon: a windmill whose sails turn about its lens."""

from itertools import pairwise

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, group, lathe, place, torus, tube
from assets.source.dioramas.hills import flowers
from assets.source.dioramas.kit import fittings, masonry
from assets.source.dioramas.kit.paints import BRASS, light, paint
from assets.source.emblems.forms import arc, around, drum, slab, stroke
from assets.source.islands.kit.lens import TILT, lens

LENS = (0, 4.25, 0.95)
PLASTER = paint("#ffe8d0", glow=0.46)
STONES = (paint("#f0c49c", glow=0.34), paint("#dcac90", glow=0.34))
TEAL = paint("#14a0ac", 0.4, 0.32)
SPAR = paint("#8c4c24", glow=0.32)
RED = paint("#e83830", 0.2, 0.38)
CANVAS = paint("#fff8ec", glow=0.42)
GALLERY = 1.5


def _sail() -> Solid:
    """A spar that points up, with a striped cloth along one side."""
    parts = [stroke([(0, 0.3), (0, 2.12)], (0.06, 0.04), SPAR)]
    rungs = np.linspace(0.72, 2.05, 6)
    for stripe, (low, high) in enumerate(pairwise(rungs)):
        panel = [(0, low), (0.34 + low * 0.2, low), (0.34 + high * 0.2, high), (0, high)]
        parts.append(place(slab(panel, 0.01, 0.005, CANVAS if stripe % 2 else RED), (0, 0, -0.03)))
    parts += [stroke([(-0.1, y), (0.35 + y * 0.2, y)], 0.018, SPAR) for y in rungs]
    parts.append(stroke([(0.35 + y * 0.2, y) for y in rungs[[0, -1]]], 0.024, SPAR))
    return group(*parts)


def _cap() -> Solid:
    parts = [lathe([(0.7, 0), (0.72, 0.4), (0.4, 0.95), (0, 1.15)], TEAL)]
    for radius, y, slope in ((0.76, 0.08, 62), (0.7, 0.36, 60), (0.56, 0.64, 50), (0.34, 0.92, 38)):
        tiles = [
            place(ball((0.13, 0.035, 0.2), TEAL, 3), (0, y, radius), (slope, 0, 0))
            for _ in range(round(radius * 24))
        ]
        parts.append(around(tiles, (0, 1, 0)))
    pennant = slab([(0, 0.12), (0.5, 0), (0, -0.12)], 0.012, 0.012, paint("#ffc828", glow=0.45))
    return group(
        *parts,
        place(ball(0.12, BRASS), (0, 1.2, 0)),
        tube([(0, 1.2, 0), (0, 1.75, 0)], 0.022, BRASS),
        place(pennant, (0, 1.62, 0)),
    )


def _gallery() -> Solid:
    posts = [tube([(x, 0, z), (x, 0.28, z)], 0.025, CANVAS) for x, z in outlines.circle(22) * 1.04]
    rail = place(torus(1.04, 0.035, TEAL), (0, 0.3, 0), (90, 0, 0))
    return group(drum(1.1, 0.05, paint("#c88444")), rail, *posts)


def windmill(is_lit: bool) -> Solid:
    porch = np.array([(0.32, 0), *arc(0.32, 0, 180, (0, 0.45)), (-0.32, 0)])
    sails = place(around([_sail() for _ in range(4)]), (0, 0, -0.08), (0, 0, 55))
    parts = [
        lathe([(1, 0), (0.86, 1.5), (0.64, 3.75)], PLASTER),
        place(_gallery(), (0, GALLERY, 0)),
        place(_cap(), (0, 3.7, -0.05), scale=(1.18, 1, 1.1)),
        place(group(sails), LENS, (TILT, 0, 0)),
        place(lens(0.52, is_lit), LENS),
        place(slab(porch, 0.15, 0.05, PLASTER), (0, 0, 0.92)),
        place(fittings.gate_door(is_lit), (0, 0.03, 1.13), scale=1.5),
        *(place(flowers.may_bush(), (x, 0, 0.75), scale=0.7) for x in (-0.9, 0.9)),
    ]
    for course in range(4):
        for step in range(16):
            block = masonry.stone((0.2, 0.13, 0.1), STONES[(step * 7 + course) % 3 % 2])
            laid = group(place(block, (0, 0.12 + 0.25 * course, 0.95 - 0.025 * course)))
            parts.append(place(laid, turn=(0, (step + course / 2) * 22.5, 0)))
    pane = light("#ffd060") if is_lit else paint("#3858a0", 1)
    window = group(box((0.17, 0.24, 0.04), TEAL), box((0.115, 0.18, 0.05), pane))
    return group(*parts, place(window, (0, 2.35, 0.78), (-6, 0, 0)))
