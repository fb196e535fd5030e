"""The pond's buildings: the pagoda, the tea house and the gate in the water."""

import itertools

import numpy as np

from assets.source.blender.solids import Solid, ball, box, group, lathe, place, torus, tube
from assets.source.dioramas.kit import fittings
from assets.source.dioramas.kit.paints import BRASS, light, paint
from assets.source.dioramas.pond.garden import PLINTH, RED_GLAZE, TIMBER, VERMILION
from assets.source.dioramas.pond.shapes import boulder, hip_roof
from assets.source.dioramas.pond.water import ripples
from assets.source.emblems.forms import drum
from assets.source.islands.kit.lens import lens

LENS = (0, 3.72, 0.44)
DEEP = 0.5
"""A building is this much as deep as it is wide, or its roofs would hide its walls."""
ROOF_LEAN = -15
"""Roofs tip back by this much, so that each tier stands clear of the next."""
FINIAL = ((0.13, 0), (0.04, 0.15), (0.035, 0.5), (0.09, 0.6), (0, 0.74))
SWEEP = 1.5
GILDING = paint("#e89418", 0.5, 0.28)
PLASTER = paint("#f8ecd8", glow=0.34)
PAPER = light("#ffc858")
COLD_PAPER = paint("#8894c0", glow=0.34)
BLUE_GLAZE = ("#142858", "#28509c", "#4884cc")
SLATE = paint("#34305c", 0.4)


def paper_lantern(is_lit: bool = True) -> Solid:
    """It hangs from the origin."""
    shade = light("#ff8c38") if is_lit else paint("#c04838")
    caps = [place(drum(0.05, 0.018, BRASS), (0, y, 0)) for y in (-0.04, -0.26)]
    return group(place(ball((0.1, 0.11, 0.1), shade), (0, -0.15, 0)), *caps)


def _screen(half_width: float, half_height: float, is_lit: bool) -> Solid:
    """A paper window in a lattice."""
    parts = [box((half_width, half_height, 0.02), PAPER if is_lit else COLD_PAPER, 0.01)]
    for share in (-1, 0, 1):
        parts.append(
            place(box((0.012, half_height, 0.03), TIMBER, 0.005), (share * half_width, 0, 0))
        )
        parts.append(
            place(box((half_width, 0.012, 0.03), TIMBER, 0.005), (0, share * half_height, 0))
        )
    return group(*parts)


def _storey(half_width: float, height: float) -> Solid:
    half_depth = half_width * DEEP
    columns = [
        tube([(x, 0, z), (x, height, z)], 0.07, VERMILION)
        for x, z in itertools.product((-half_width, half_width), (-half_depth, half_depth))
    ]
    return group(
        place(box((half_width, height / 2, half_depth), PLASTER, 0.02), (0, height / 2, 0)),
        *columns,
    )


def _balcony(half_width: float) -> Solid:
    z = half_width * DEEP
    posts = [
        tube([(x, 0, z), (x, 0.17, z)], 0.022, VERMILION)
        for x in np.linspace(-half_width, half_width, 8)
    ]
    rail = tube([(-half_width, 0.17, z), (half_width, 0.17, z)], 0.028, BRASS)
    return group(box((half_width + 0.03, 0.04, z + 0.03), TIMBER, 0.02), rail, *posts)


def _roof(half_side: float, height: float, glaze: tuple[str, ...], is_lit: bool) -> Solid:
    """Its corners sweep up to a gold bead, and a lantern hangs from each in front."""
    roof = hip_roof(half_side, height / SWEEP, glaze, GILDING, round(half_side * 9) | 1)
    parts = [place(roof, scale=(1, SWEEP, DEEP))]
    tip = half_side * 0.2 * SWEEP
    for x, z in itertools.product((-half_side, half_side), (-half_side * DEEP, half_side * DEEP)):
        parts.append(place(ball(0.07, BRASS), (x, tip + 0.04, z)))
        if z > 0:
            parts.append(place(paper_lantern(is_lit), (x * 0.97, tip - 0.1, z), scale=1.25))
    return group(place(group(*parts), (0, -0.12 * half_side, 0), (ROOF_LEAN, 0, 0)))


def pagoda(is_lit: bool) -> Solid:
    rings = [
        place(torus(0.13 - 0.03 * n, 0.035, BRASS), (0, 4.92 + 0.13 * n, -0.14), (90, 0, 0))
        for n in range(3)
    ]
    return group(
        place(box((1, 0.1, 0.66), PLINTH, 0.05), (0, 0.08, 0)),
        place(box((0.42, 0.05, 0.14), PLINTH, 0.03), (0, 0.04, 0.76)),
        place(_storey(0.78, 1.3), (0, 0.15, 0)),
        place(fittings.gate_door(is_lit), (0, 0.18, 0.42), scale=1.55),
        *(place(_screen(0.12, 0.2, is_lit), (x, 0.62, 0.4)) for x in (-0.51, 0.51)),
        place(_roof(1.36, 0.75, RED_GLAZE, is_lit), (0, 1.36, 0)),
        place(_storey(0.6, 1.1), (0, 1.7, 0)),
        place(_balcony(0.74), (0, 1.85, 0)),
        *(place(_screen(0.12, 0.17, is_lit), (x, 2.24, 0.31)) for x in (-0.33, 0, 0.33)),
        place(_roof(1.14, 0.62, RED_GLAZE, is_lit), (0, 2.74, 0)),
        place(_storey(0.52, 1.4), (0, 3, 0)),
        place(lens(0.43, is_lit), LENS),
        place(_roof(0.92, 0.62, RED_GLAZE, is_lit), (0, 4.34, 0)),
        place(lathe(FINIAL, BRASS), (0, 4.7, -0.14)),
        *rings,
    )


def tea_house() -> Solid:
    return group(
        place(box((1, 0.07, 0.52), paint("#c88448"), 0.04), (0, 0.08, 0.06)),
        place(box((0.3, 0.04, 0.12), PLINTH, 0.03), (0, 0.03, 0.66)),
        place(_storey(0.76, 0.95), (0, 0.14, 0)),
        *(place(_screen(0.19, 0.27, True), (x, 0.48, 0.39)) for x in (-0.45, 0, 0.45)),
        place(_roof(1.2, 0.85, BLUE_GLAZE, True), (0, 1.08, 0)),
        place(lathe([(0.16, 0), (0.05, 0.12), (0.13, 0.24), (0, 0.42)], BRASS), (0, 1.66, -0.2)),
    )


def water_gate() -> Solid:
    lintel = [(x, 1.72 + 0.16 * x**2, 0) for x in np.linspace(-1, 1, 7)]
    parts = [
        tube(lintel, 0.095, VERMILION),
        place(tube(lintel, 0.085, SLATE), (0, 0.13, 0), scale=(1.06, 1, 1.3)),
        place(box((0.82, 0.06, 0.06), VERMILION, 0.03), (0, 1.25, 0)),
        place(box((0.11, 0.17, 0.04), BRASS, 0.02), (0, 1.47, 0.08)),
        *(place(paper_lantern(), (x, 1.2, 0.03), scale=1.2) for x in (-0.26, 0.26)),
    ]
    for x in (-0.62, 0.62):
        parts += [
            tube([(x, 0, 0), (x * 0.92, 1.7, 0)], (0.105, 0.085), VERMILION),
            place(drum(0.135, 0.16, SLATE), (x, 0.2, 0)),
            place(group(boulder((0.24, 0.16, 0.2), 0.3), ripples(0.32, 1)), (x, 0, 0)),
        ]
    return place(group(*parts), turn=(0, -10, 0))
