"""The hills' thatched cottages, barn and sunflowers."""

import numpy as np

from assets.source.blender.solids import Solid, ball, box, group, lathe, place, torus, tube
from assets.source.dioramas.hills import flowers
from assets.source.dioramas.hills.farm import PLASTER, TRIM
from assets.source.dioramas.kit import fittings, plants
from assets.source.dioramas.kit.paints import light, paint
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.emblems.forms import around, disc, pad, slab, stroke

PANE = light("#ffc850")
BEAM = paint("#84502c")
THATCH = (paint("#f0b440"), paint("#f4bc48"), paint("#e8a834"))
BARN_RED = paint("#dc4030", glow=0.32)
SLATES = (paint("#3878b8", 0.2), paint("#4488c8", 0.2))
POPLAR = ("#0c5040", "#187444", "#349840", "#68bc48")


def _window(shutters: str) -> Solid:
    return group(
        box((0.1, 0.11, 0.02), PANE, 0.01),
        *(box(sides, TRIM, 0.005) for sides in ((0.012, 0.11, 0.03), (0.1, 0.012, 0.03))),
        *(
            place(box((0.04, 0.125, 0.03), paint(shutters), 0.015), (x, 0, 0))
            for x in (-0.14, 0.14)
        ),
    )


def cottage(trim: str) -> Solid:
    """A long house under two courses of plump thatch."""
    gable = [(-0.38, -0.1), (0.38, -0.1), (0.38, 0.75), (0, 1.2), (-0.38, 0.75)]
    parts = [
        place(slab(gable, 0.62, 0.03, PLASTER), turn=(0, 90, 0)),
        place(pad((0.13, 0.25, 0.03), paint(trim), 0.12), (0, 0.22, 0.41)),
        *(place(_window(trim), (x, 0.34, 0.41), scale=0.95) for x in (-0.38, 0.38)),
        tube([(-0.68, 1.32, 0), (0.68, 1.32, 0)], 0.1, THATCH[2]),
        place(box((0.1, 0.25, 0.1), paint("#c87858"), 0.03), (0.42, 1.42, -0.08)),
        place(
            group(disc(0.17, 0.12, PLASTER), disc(0.1, 0.13, PANE), torus(0.2, 0.07, THATCH[1])),
            (0, 1.08, 0.34),
        ),
        place(flowers.may_bush(), (-0.66, 0, 0.48), scale=0.5),
        lamp_mark((0, 0.45, 0.45)),
    ]
    for side in (-1, 1):
        for number, x in enumerate(np.linspace(-0.68, 0.68, 13)):
            for rise, reach in ((0, 1), (0.07, 0.55)):
                path = [(x, 1.24 + rise, 0), (x, 1.26 + rise - 0.48 * reach, side * 0.46 * reach)]
                parts.append(tube(path, 0.08, THATCH[number * 2 % 3]))
    return group(place(group(*parts), turn=(-8, 0, 0)))


def barn() -> Solid:
    eaves = ((-0.68, 0.7), (-0.45, 1.18), (0, 1.42), (0.45, 1.18), (0.68, 0.7))
    front = [(0.6, -0.1), *(np.array(eaves[::-1]) * (0.88, 0.97)), (-0.6, -0.1)]
    parts = [slab(front, 0.5, 0.02, BARN_RED), place(stroke(eaves, 0.045, TRIM), (0, 0, 0.58))]
    for number, z in enumerate(np.linspace(-0.48, 0.48, 7)):
        parts.append(place(stroke(eaves, 0.09, SLATES[number % 2]), (0, 0, z)))
    corners = ((-0.28, 0.03), (0.28, 0.03), (0.28, 0.58), (-0.28, 0.58))
    for one, other in ((0, 3), (3, 2), (2, 1), (0, 2), (1, 3)):
        parts.append(place(stroke([corners[one], corners[other]], 0.028, TRIM), (0, 0, 0.53)))
    loft = place(group(disc(0.11, 0.02, PANE), torus(0.12, 0.03, TRIM)), (0, 0.92, 0.53))
    return group(place(group(*parts, loft, lamp_mark((0, 0.8, 0.55))), turn=(-8, 0, 0)))


def sunflower() -> Solid:
    petals = [
        place(ball((0.035, 0.07, 0.015), paint("#ffcc20", glow=0.44)), (0, 0.11, 0))
        for _ in range(12)
    ]
    head = group(around(petals), ball((0.07, 0.07, 0.035), BEAM))
    return group(
        tube([(0, 0, 0), (0, 0.48, 0)], 0.018, flowers.STEM),
        place(plants.clump(0.11, flowers.SPRING, 0.13), (0, 0.16, 0)),
        place(head, (0, 0.5, 0.04), (-38, -12, 0)),
    )


def poplar() -> Solid:
    crown = plants.clump((0.25, 0.66, 0.25), POPLAR, 0.13)
    return group(plants.trunk(0.05, 0.3), place(crown, (0, 0.78, 0)))


def lamp_post() -> Solid:
    post = lathe([(0.08, 0), (0.07, 0.1), (0.035, 0.14), (0.03, 0.58)], TRIM)
    return group(post, place(fittings.lantern(paint("#148890")), (0, 0.54, 0), scale=1.35))
