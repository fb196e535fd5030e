"""Stained glass: the pavilion that is the gate."""

import numpy as np

from assets.source.blender.solids import Solid, ball, box, group, lathe, place, torus, tube
from assets.source.dioramas.hall.materials import DEEP_PEACOCK, GILT, MARBLE
from assets.source.dioramas.kit import fittings
from assets.source.dioramas.kit.paints import BRASS, light, paint
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.emblems.forms import around, disc, drum, slab

AQUA = light("#18b8d0")
RUBY = light("#e03070")
AMBER = light("#f8b020")
PLINTH_HEIGHT = 0.13
SCARLET = paint("#f42838", shine=0.5, glow=0.4)


def rose_window() -> Solid:
    """A flower of glass in a gilt ring, of radius 1, which faces south."""
    outer = [place(ball((0.26, 0.2, 0.03), pane), (0.66, 0, 0.05)) for pane in (AQUA, RUBY) * 4]
    inner = [place(ball((0.2, 0.12, 0.03), AMBER), (0.3, 0, 0.08)) for _petal in range(8)]
    return group(
        disc(1, 0.04, light("#302090")),
        around(outer),
        place(around(inner), turn=(0, 0, 22.5)),
        place(ball((0.15, 0.15, 0.05), light("#fff8d8")), (0, 0, 0.12)),
        torus(1, 0.12, GILT),
    )


def _turret() -> Solid:
    spire = [(0, 0.5), (0.115, 0.5), (0.105, 0.55), (0.04, 0.69), (0.008, 0.84)]
    return group(
        place(drum(0.082, 0.26, SCARLET), (0, 0.24, 0)),
        place(drum(0.096, 0.035, MARBLE), (0, 0.03, 0)),
        place(drum(0.1, 0.018, GILT), (0, 0.49, 0)),
        lathe(spire, BRASS),
        place(ball(0.026, GILT), (0, 0.85, 0)),
        place(ball((0.03, 0.085, 0.02), AQUA, 2.6), (0, 0.3, 0.072)),
    )


def _plinth() -> Solid:
    """Two steps, with a carpet down them."""
    rise = PLINTH_HEIGHT / 2
    return group(
        place(box((0.43, rise, 0.27), DEEP_PEACOCK, 0.03), (0, 0, 0.15)),
        place(box((0.39, rise, 0.21), MARBLE, 0.03), (0, rise, 0.13)),
        place(box((0.15, rise, 0.1), SCARLET, 0.02), (0, 0.008, 0.33)),
        place(box((0.15, rise, 0.1), SCARLET, 0.02), (0, rise + 0.008, 0.25)),
    )


def pavilion(is_open: bool) -> Solid:
    gable = [(0.26, 0.78), (0.18, 0.94), (0, 1.06), (-0.18, 0.94), (-0.26, 0.78)]
    parts = [
        place(slab([(-0.26, 0), (0.26, 0), *gable], 0.05, 0.01, SCARLET), (0, 0, -0.06)),
        place(rose_window(), (0, 0.785, 0.01), scale=0.165),
        place(ball((0.032, 0.04, 0.032), GILT), (0, 1.11, -0.03)),
        lamp_mark((0, 0.8, 0)),
        fittings.gate_door(is_open),
    ]
    for side in (-1, 1):
        eaves = np.array([(0.27, 0.74), *gable[:3]]) * (side, 1)
        parts += [
            tube([(x, y, -0.01) for x, y in eaves], 0.02, GILT),
            tube([(x * 1.08, y + 0.005, -0.08) for x, y in eaves], 0.05, BRASS),
            place(_turret(), (side * 0.28, 0, -0.01)),
        ]
    return group(_plinth(), place(group(fittings.leaning(*parts)), (0, PLINTH_HEIGHT, -0.04)))
