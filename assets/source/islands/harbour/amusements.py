"""The prizes that stand on the harbour's land."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, group, lathe, place, torus, tube
from assets.source.dioramas.harbour import chandlery
from assets.source.dioramas.harbour.chandlery import RED, SPAR, WHITE
from assets.source.dioramas.kit.paints import BRASS, light, paint
from assets.source.emblems.forms import drum, plump_star, slab
from assets.source.islands.harbour import town

WET_SAND = paint("#e8a040")
CABINS = ("#f03c30", "#ffb820", "#18b8a0", "#2c78e0")
WHEEL_RADIUS = 1.05
HUB = 1.6


def flag(colour: str, height: float) -> Solid:
    pennant = slab([(0, 0.07), (0.24, 0), (0, -0.07)], 0.01, 0.008, paint(colour, glow=0.4))
    return group(
        tube([(0, 0, 0), (0, height, 0)], 0.014, SPAR), place(pennant, (0, height - 0.07, 0))
    )


def _turret(radius: float, height: float) -> Solid:
    profile = [(radius * 1.25, 0), (radius, height * 0.8), (radius * 1.15, height), (0, height)]
    merlons = [
        place(ball(radius * 0.27, WET_SAND, 5), (x, height + 0.02, z))
        for x, z in outlines.circle(6) * radius * 0.85
    ]
    return group(lathe(profile, WET_SAND, 1), *merlons)


def sandcastle() -> Solid:
    pail = lathe([(0, 0), (0.09, 0), (0.12, 0.2), (0.1, 0.2), (0.08, 0.05)], paint(CABINS[3], 1), 1)
    return group(
        ball((0.72, 0.08, 0.42), WET_SAND),
        place(box((0.42, 0.17, 0.2), WET_SAND, 0.04), (0, 0.17, 0)),
        *(place(_turret(0.16, 0.5), (x, 0, 0.12)) for x in (-0.42, 0.42)),
        place(_turret(0.23, 0.78), (0, 0, -0.08)),
        place(ball((0.1, 0.2, 0.03), paint("#8c5028"), 3), (0, 0.08, 0.2)),
        place(flag(CABINS[0], 0.42), (0, 0.75, -0.08)),
        place(plump_star(paint("#ff6840")), (-0.25, 0.08, 0.38), (-70, 0, 20), 0.22),
        place(pail, (0.68, 0, 0.25)),
    )


def _fish(colour: str) -> Solid:
    scales = paint(colour, 0.8, 0.36)
    tail = slab([(0, 0), (-0.1, 0.06), (-0.1, -0.06)], 0.012, 0.01, scales)
    eye = place(ball(0.014, chandlery.IRON), (0.07, 0.012, 0.03))
    return group(ball((0.12, 0.06, 0.035), scales), place(tail, (-0.09, 0, 0)), eye)


def fish_stall() -> Solid:
    parts = [
        place(chandlery.timber((0.58, 0.18, 0.26), chandlery.CHESTNUT[1:], 9), (0, 0.18, 0.16)),
        place(box((0.54, 0.04, 0.22), paint("#d8f4ff", glow=0.4), 0.03), (0, 0.38, 0.18)),
        place(town.awning(0.56, 0.5, CABINS[3]), (0, 1.15, -0.3)),
        place(_fish("#ff8028"), (0, 1.36, -0.25), (-25, 0, 0), 2.3),
        place(chandlery.barrel(), (0.76, 0, 0.25), scale=1.2),
        place(chandlery.lifebuoy(0.1), (-0.3, 0.17, 0.45)),
        *(tube([(x, 0, -0.05), (x, 1.1, -0.05)], 0.03, SPAR) for x in (-0.55, 0.55)),
    ]
    for x, colour in zip(np.linspace(-0.4, 0.4, 5), ("#ff8028", "#58a0e0") * 3, strict=False):
        parts.append(place(_fish(colour), (x, 0.45, 0.22), (-80, 60, 0), 1.2))
    return place(group(*parts), turn=(0, -18, 0))


def _cabin(colour: str) -> Solid:
    enamel = paint(colour, 0.7, 0.36)
    return group(
        lathe([(0, -0.42), (0.16, -0.42), (0.2, -0.24), (0.16, -0.24), (0, -0.3)], enamel),
        lathe([(0, -0.1), (0.21, -0.12), (0.12, 0), (0, 0.02)], enamel),
        place(drum(0.12, 0.09, light("#ffe8a0")), (0, -0.19, 0)),
    )


def big_wheel() -> Solid:
    wheel = [torus(WHEEL_RADIUS, 0.06, RED), torus(0.58, 0.04, WHITE)]
    for number, (x, y) in enumerate(outlines.circle(8) * WHEEL_RADIUS):
        wheel.append(tube([(0, 0, 0), (x, y, 0)], 0.028, WHITE))
        wheel.append(place(_cabin(CABINS[number % 4]), (x, y + 0.08, 0.16), (14, 0, 0)))
    wheel += [
        place(ball(0.045, light("#ffd860")), (x, y, 0.04)) for x, y in outlines.circle(16) * 0.58
    ]
    for x in (-0.6, 0.6):
        wheel.append(tube([(0, 0, 0.1), (x, -HUB, 0.1)], (0.05, 0.075), paint(CABINS[3], 0.5)))
    wheel.append(place(plump_star(BRASS), (0, 0, 0.22), scale=0.45))
    return group(
        place(drum(0.86, 0.09, RED), (0, 0.06, -0.2), scale=(1, 1, 0.7)),
        place(drum(0.76, 0.04, paint("#e8b068")), (0, 0.14, -0.2), scale=(1, 1, 0.68)),
        place(group(place(group(*wheel), (0, HUB, 0))), turn=(-14, 0, 0)),
    )
