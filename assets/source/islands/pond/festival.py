"""The creatures, kites and boat that come to the pond."""

import numpy as np

from assets.source.blender.solids import Solid, ball, group, lathe, place, torus, tube
from assets.source.dioramas.harbour.chandlery import SPAR, WHITE
from assets.source.dioramas.harbour.creatures import BEAK, INK
from assets.source.dioramas.kit.paints import BRASS, dimmed, paint
from assets.source.dioramas.pond.garden import VERMILION
from assets.source.dioramas.pond.shapes import boulder
from assets.source.dioramas.pond.water import ripples
from assets.source.emblems.forms import arc, drum, slab, stroke
from assets.source.islands.pond.temple import paper_lantern

KITES = ("#2c70dc", "#f03c30", "#ffb420")
SCALES = paint("#ffb020", 0.6, 0.34)


def _eye(radius: float) -> Solid:
    return group(
        ball((radius, radius, radius / 2), WHITE), place(ball(radius / 2, INK), (0, 0, radius / 3))
    )


def _crane(head: tuple[float, float]) -> Solid:
    """It faces east."""
    x, y = head
    return group(
        *(tube([(leg, 0, 0), (0, 0.5, 0)], 0.016, INK) for leg in (-0.06, 0.06)),
        tube([(0.08, 0.62, 0), (-0.08, 0.58, 0), (-0.26, 0.54, 0)], (0.14, 0.15, 0.08), WHITE),
        tube([(-0.26, 0.55, 0), (-0.42, 0.42, 0)], (0.085, 0.025), INK),
        tube(
            [(0.14, 0.66, 0), (0.28, 0.82, 0), (x - 0.12, y - 0.12, 0), (x, y, 0)],
            (0.06, 0.04),
            WHITE,
        ),
        place(ball(0.078, WHITE), (x, y, 0)),
        place(ball((0.05, 0.035, 0.05), VERMILION), (x, y + 0.06, 0)),
        tube([(x + 0.06, y, 0), (x + 0.24, y - 0.04, 0)], (0.026, 0.006), BEAK),
        *(place(ball(0.016, INK), (x + 0.02, y + 0.01, z)) for z in (-0.07, 0.07)),
    )


def cranes() -> Solid:
    return group(
        boulder((0.52, 0.14, 0.26), 0.4),
        ripples(0.4, 1),
        place(_crane((0.16, 1.22)), (-0.36, 0.06, 0), (-14, 0, 0)),
        place(
            group(place(_crane((0.2, 1.05)), turn=(0, 180, 0))),
            (0.38, 0.06, 0.04),
            (-14, 0, 0),
            0.85,
        ),
    )


def _kite(colour: str) -> Solid:
    """A cloth carp, whose mouth is at the origin, streams to the east."""
    cloth = paint(colour, 0.3, 0.38)
    tail = slab([(0, 0), (0.22, -0.17), (0.14, 0), (0.22, 0.17)], 0.015, 0.015, dimmed(cloth, 0.85))
    scales = [
        place(stroke(arc(0.07, -70, 70), 0.012, WHITE), (x, y, 0.135 - x / 22))
        for x in (0.28, 0.4, 0.52)
        for y in (-0.035, 0.07)
    ]
    return group(
        place(ball((0.44, 0.17, 0.14), cloth, 2.2), (0.42, 0, 0)),
        place(torus(0.085, 0.025, WHITE), (0.04, 0, 0), (0, 80, 0)),
        place(_eye(0.06), (0.17, 0.04, 0.11)),
        place(tail, (0.8, 0, 0)),
        *scales,
    )


def koi_kites() -> Solid:
    kites = [
        place(_kite(colour), (0.03, 2.05 - 0.55 * n, 0), (-30, 0, 8 - 7 * n), 1.05 - 0.13 * n)
        for n, colour in enumerate(KITES)
    ]
    pole = tube([(0, 0, 0), (0, 2.3, 0)], (0.04, 0.028), SPAR)
    return group(
        pole, place(ball(0.08, BRASS), (0, 2.36, 0)), boulder((0.18, 0.16, 0.15), 0.3), *kites
    )


def _dragon_head() -> Solid:
    parts = [
        ball((0.19, 0.17, 0.16), SCALES),
        place(ball((0.18, 0.09, 0.12), SCALES, 3), (0.2, -0.01, 0)),
        place(ball((0.14, 0.035, 0.09), VERMILION, 3), (0.16, -0.14, 0), (0, 0, -18)),
        place(_eye(0.06), (0.05, 0.06, 0.135)),
    ]
    for z in (-0.08, 0.08):
        parts.append(
            tube([(-0.04, 0.12, z), (-0.12, 0.3, z), (-0.26, 0.34, z)], (0.04, 0.014), WHITE)
        )
        parts.append(place(ball(0.04, BRASS), (0.32, 0.07, z * 0.7)))
    return group(*parts)


def dragon_boat() -> Solid:
    parts = [
        ball((0.85, 0.27, 0.3), VERMILION, 2.8),
        place(ball((0.72, 0.05, 0.22), paint("#e8b068"), 3), (0, 0.23, 0)),
        tube(
            [(0.6, 0.05, 0), (1, 0.25, 0), (0.78, 0.62, 0), (0.88, 0.85, 0)], (0.19, 0.11), SCALES
        ),
        tube(
            [(-0.6, 0.05, 0), (-1.05, 0.25, 0), (-0.85, 0.6, 0), (-1, 0.8, 0)], (0.18, 0.03), SCALES
        ),
        place(_dragon_head(), (0.92, 0.92, 0), scale=1.15),
        place(drum(0.13, 0.1, WHITE), (0.42, 0.36, 0)),
        tube([(-0.15, 0.2, 0), (-0.15, 1, 0)], 0.022, SPAR),
        place(lathe([(0.42, 0), (0.22, 0.13), (0, 0.2)], paint(KITES[1], 0.4)), (-0.15, 0.85, 0)),
        *(place(paper_lantern(), (x, 0.86, 0.25), scale=0.8) for x in (-0.42, 0.12)),
    ]
    for x in np.linspace(-0.54, 0.54, 7):
        parts.append(place(ball((0.075, 0.075, 0.03), BRASS), (x, 0.13, 0.285 - 0.12 * x * x)))
    for x, y in ((0.7, 0.45), (0.68, 0.62), (0.7, 0.8)):
        parts.append(place(ball((0.09, 0.05, 0.03), VERMILION, 1.4), (x, y, 0)))
    return group(
        place(group(*parts), (0, 0.02, 0), (-16, 0, 0)), place(ripples(0.5), scale=(2, 1, 0.8))
    )


def dragonfly() -> Solid:
    shell, gauze = paint("#f84830", 0.8, 0.4), paint("#e0f8ff", 0.5, 0.5)
    parts = [
        tube([(0.1, 0, 0), (-0.3, 0.02, 0)], (0.045, 0.022, 0.018), shell),
        place(ball(0.052, shell), (0.16, 0, 0)),
    ]
    for angle in (-115, -75, 75, 115):
        wing = place(ball((0.13, 0.008, 0.042), gauze), (0.16, 0.03, 0))
        parts.append(place(group(wing), (0.05, 0, 0), (0, angle, 0)))
    return group(place(group(*parts), turn=(20, 140, 0)))
