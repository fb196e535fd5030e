"""The gate: a little windmill."""

from assets.source.blender.solids import Solid, ball, group, lathe, place
from assets.source.dioramas.kit import fittings
from assets.source.dioramas.kit.paints import BRASS, paint
from assets.source.emblems.forms import around, drum, slab, stroke

RED = paint("#f03830", shine=0.6, glow=0.4)
TEAL = paint("#18c0c8", shine=0.4, glow=0.45)
CANVAS = paint("#ffffff", glow=0.55)
SPAR = paint("#b4682c", glow=0.4)
HUB = (0, 0.81, 0.08)


def _sail() -> Solid:
    """A spar that points up, with a cloth on a lattice along one side."""
    cloth = slab([(0, 0.1), (0.09, 0.11), (0.135, 0.375), (0, 0.385)], 0.012, 0.012, CANVAS)
    laths = [stroke([(0, y), (0.08 + y / 6, y)], 0.006, SPAR) for y in (0.195, 0.29)]
    spar = stroke([(-0.01, 0), (-0.01, 0.39)], 0.016, SPAR)
    return group(cloth, place(group(*laths, spar), (0, 0, 0.012)))


def windmill(is_open: bool) -> Solid:
    tower = group(
        lathe([(0.34, 0), (0.33, 0.15), (0.26, 0.48), (0.21, 0.74)], TEAL),
        place(drum(0.355, 0.07, CANVAS), (0, 0.06, 0)),
        lathe([(0.2, 0.67), (0.3, 0.68), (0.25, 0.81), (0.1, 0.95), (0, 1)], RED),
    )
    porch = place(ball((0.22, 0.24, 0.1), TEAL, 3), (0, 0.22, -0.11))
    sails = place(around([_sail() for _number in range(4)]), HUB, (-8, 0, 54))
    boss = place(ball((0.055, 0.055, 0.07), BRASS), HUB)
    place(tower, (0, 0, -0.25), scale=(1, 1, 0.68))
    return fittings.leaning(tower, porch, sails, boss, fittings.gate_door(is_open))
