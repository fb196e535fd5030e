"""The prizes that come to the hills."""

import itertools

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, group, lathe, place, torus, tube
from assets.source.dioramas.hills import farm, flowers
from assets.source.dioramas.hills.balloons import LEATHER, ROPE
from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.paints import BRASS, paint
from assets.source.emblems.forms import arc, drum, plump_star, slab, stroke
from assets.source.islands.hills.aircraft import FLAGS

RED, YELLOW, TEAL, WHITE = FLAGS
BLUE = paint("#3880e0", glow=0.38)
INK = paint("#382028")


def scarecrow() -> Solid:
    hat = lathe([(0, 0), (0.42, -0.03), (0.2, 0.05), (0.17, 0.24), (0, 0.27)], TEAL)
    parts = [
        tube([(0, 0, 0), (0, 0.9, 0)], 0.04, LEATHER),
        lathe([(0, 0.4), (0.27, 0.38), (0.2, 0.7), (0.17, 0.95), (0, 0.97)], BLUE),
        tube([(-0.45, 0.88, 0), (0.45, 0.88, 0)], 0.1, RED),
        place(ball(0.23, paint("#ffdca8", glow=0.42)), (0, 1.18, 0.03)),
        place(
            group(hat, place(drum(0.2, 0.035, RED), (0, 0.09, 0))), (0, 1.35, -0.03), (-14, 0, 10)
        ),
        place(stroke(arc(0.11, 205, 335), 0.014, INK), (0, 1.17, 0.245)),
        place(ball(0.04, RED), (0, 1.16, 0.26)),
        place(box((0.06, 0.06, 0.02), YELLOW, 0.01), (0.06, 0.6, 0.22), (0, 0, 15)),
    ]
    for side in (-1, 1):
        parts.append(place(ball(0.032, INK), (side * 0.085, 1.23, 0.235)))
        parts.append(place(plants.tuft(0.22, YELLOW), (side * 0.5, 0.88, 0), (0, 0, -side * 90)))
        parts.append(place(plants.tuft(0.2, YELLOW), (side * 0.12, 0.42, 0.05), (180, 0, 0)))
    return group(place(group(*parts), turn=(-24, 0, 3)))


def _wheel() -> Solid:
    spokes = [stroke([-way, way], 0.016, WHITE) for way in outlines.circle(8)[:4] * 0.24]
    return group(torus(0.25, 0.04, RED), ball(0.055, BRASS), *spokes)


def flower_cart() -> Solid:
    parts = [
        place(box((0.52, 0.16, 0.27), TEAL), (0, 0.42, 0)),
        place(box((0.56, 0.03, 0.3), WHITE, 0.025), (0, 0.58, 0)),
        *(place(_wheel(), (x, 0.27, 0.34), (-8, 0, 0)) for x in (-0.3, 0.3)),
        *(tube([(0.5, 0.45, z), (0.85, 0.58, z)], 0.028, LEATHER) for z in (-0.2, 0.2)),
        place(plants.clump((0.48, 0.14, 0.24), flowers.SPRING, 0.14), (0, 0.64, 0)),
        tube([(-0.2, 0.6, -0.2), (-0.3, 1.5, -0.35)], 0.02, WHITE),
    ]
    for (column, x), z in itertools.product(
        enumerate(np.linspace(-0.42, 0.42, 6)), (-0.1, 0.06, 0.22)
    ):
        petal = (RED, YELLOW, WHITE)[column // 2]
        parts.append(place(plants.flower(petal, 0.095), (x, 0.84 - z * 0.3, z)))
    for gore in range(10):
        rib = tube(
            [(0, 0, 0), (0.26, -0.04, 0), (0.4, -0.16, 0)],
            (0.02, 0.085, 0.12),
            (RED, WHITE)[gore % 2],
        )
        parts.append(
            place(group(place(rib, turn=(0, gore * 36, 0))), (-0.3, 1.5, -0.35), (-14, 0, 8))
        )
    return group(*parts)


def _kite(colours: tuple[int, int]) -> Solid:
    corners = ((0, 0.3), (0.28, 0), (0, -0.45), (-0.28, 0), (0, 0.3))
    sides = enumerate(itertools.pairwise(corners))
    parts = [slab([(0, 0), *side], 0.01, 0.008, FLAGS[colours[n % 2]]) for n, side in sides]
    tail = [(0.09 * np.sin(step * 1.6), -0.45 - step * 0.13) for step in range(5)]
    parts.append(stroke(tail, 0.012, WHITE))
    for x, y in tail[1:]:
        parts.append(
            place(ball((0.075, 0.032, 0.02), FLAGS[colours[0]]), (x, y, 0), (0, 0, x * 300))
        )
    return group(*parts)


def kites() -> Solid:
    parts = [
        tube([(0, 0, 0), (0, 0.22, 0)], 0.05, LEATHER),
        place(drum(0.09, 0.04, ROPE), (0, 0.14, 0)),
    ]
    for x, y, colours in ((-0.48, 1.25, (0, 1)), (0.42, 1.55, (2, 3))):
        parts.append(place(_kite(colours), (x, y, -0.5), (-40, 0, -x * 45), 1.1))
        parts.append(tube([(0, 0.2, 0), (x * 0.3, y * 0.5, -0.25), (x, y, -0.55)], 0.011, WHITE))
    return group(*parts)


def maypole() -> Solid:
    """Ribbons run down from a garland to the lambs that dance round it."""
    top = 2.15
    parts = [
        tube([(0, 0, 0), (0, top + 0.2, 0)], 0.055, WHITE),
        drum(0.2, 0.08, TEAL),
        place(plump_star(BRASS), (0, top + 0.42, 0), (-30, 0, 0), 0.42),
        place(torus(0.28, 0.07, flowers.STEM), (0, top - 0.1, 0), (90, 0, 0)),
    ]
    for number, (x, z) in enumerate(outlines.circle(10)):
        cloth = (RED, YELLOW, BLUE, WHITE, TEAL)[number % 5]
        path = [
            (x * 0.2, top - 0.1, z * 0.2),
            (x * 0.42, 0.9, z * 0.36),
            (x * 0.85, 0.06, z * 0.66),
        ]
        parts.append(tube(path, (0.025, 0.04), cloth))
        parts.append(place(plants.flower(cloth, 0.085), (x * 0.3, top - 0.02, z * 0.3)))
        parts.append(place(plants.flower(cloth, 0.11), (x * 0.87, 0.1, z * 0.7)))
    parts += [place(farm.ewe(), (x, 0, 0.62), scale=(-x * 1.5, 0.9, 0.9)) for x in (-0.6, 0.6)]
    return group(*parts)
