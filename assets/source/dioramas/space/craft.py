"""What flies and drives: the rocket that is the gate, a rover, and a toy planet."""

import itertools

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, box, cushion, group, lathe, place, torus, tube
from assets.source.dioramas.kit import fittings
from assets.source.dioramas.kit.paints import BRASS, paint
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.space.finishes import (
    LUMINOUS,
    NAVY,
    NEON,
    ORANGE,
    RED,
    SHELL,
    STEEL,
    TEAL,
    WINDOW,
    graded,
)
from assets.source.dioramas.space.outpost import hoop
from assets.source.emblems.forms import disc, drum

ENAMEL = paint("#fff4f4", 0.8, 0.34)
PANE = paint("#30b8f8", 1, 0.45)
FIN = ((0.2, 0.14), (0.3, 0.06), (0.33, -0.06), (0.41, -0.04), (0.39, 0.3), (0.22, 0.52))


def rocket(is_open: bool) -> Solid:
    body = lathe([(0.24, 0), (0.27, 0.1), (0.3, 0.4), (0.27, 0.62), (0.215, 0.76)], ENAMEL)
    nose = lathe([(0.222, 0.75), (0.18, 0.88), (0.08, 1), (0, 1.05)], RED)
    fin = outlines.rounded(FIN, 0.018)
    fins = [place(cushion(fin, 0.05, RED), (0, 0, 0.1), scale=(side, 1, 1)) for side in (-1, 1)]
    fuselage = group(body, nose, hoop(0.222, 0.02, 0.75, BRASS), *fins)
    porthole = group(torus(0.055, 0.016, BRASS), ball((0.052, 0.052, 0.02), PANE))
    pad = group(drum(0.36, 0.02, NAVY), hoop(0.335, 0.012, 0.02, NEON))
    ship = fittings.leaning(
        place(fuselage, (0, 0, -0.21), scale=(0.91, 1, 0.7)),
        place(porthole, (0, 0.85, -0.075), (-20, 0, 0)),
        fittings.gate_door(is_open),
    )
    return group(ship, place(pad, (0, 0, 0.04), scale=(1, 1, 0.76)))


def rover() -> Solid:
    wheels = [
        place(group(torus(0.1, 0.062, NAVY), disc(0.075, 0.06, ORANGE)), (x, 0.16, z))
        for x, z in itertools.product((-0.35, 0, 0.35), (-0.27, 0.27))
    ]
    lamps = [place(ball(0.05, WINDOW), (0.48, 0.36, z)) for z in (-0.12, 0.12)]
    dish = lathe([(0, 0), (0.1, 0.02), (0.15, 0.07)], SHELL)
    car = group(
        *wheels,
        *lamps,
        place(ball((0.5, 0.12, 0.23), SHELL, 4), (0, 0.35, 0)),
        place(ball((0.51, 0.03, 0.24), ORANGE, 4), (0, 0.33, 0)),
        place(ball((0.21, 0.22, 0.18), PANE, 2.4), (0.17, 0.47, 0)),
        place(box((0.12, 0.06, 0.15), TEAL), (-0.24, 0.5, 0)),
        tube([(-0.3, 0.5, -0.05), (-0.3, 0.82, -0.05)], 0.016, STEEL),
        place(group(dish, place(ball(0.03, RED), (0, 0.08, 0))), (-0.3, 0.82, -0.05), (10, 0, -25)),
        lamp_mark((0.55, 0.35, 0)),
    )
    return place(group(place(car, turn=(0, -24, 0))), turn=(-9, 0, 0))


def ringed_planet() -> Solid:
    globe = graded(ball(0.33, LUMINOUS), ("#d83828", "#f86820", "#ffb038", "#f87820", "#ffd860"))
    ring = place(torus(0.5, 0.075, paint("#48dcf0", 0.8, 0.45)), turn=(90, 0, 0), scale=(1, 1, 0.4))
    tilted = place(group(globe, ring), turn=(20, 0, 22))
    return place(group(tilted), turn=(-50, 0, 0))
