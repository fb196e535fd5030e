"""What the station's crew has built round it."""

import itertools

from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, ball, box, group, lathe, place, torus, tube
from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.paints import paint
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.space.finishes import (
    GLOSS,
    NAVY,
    NEON,
    ORANGE,
    RED,
    SHELL,
    STEEL,
    TEAL,
    WINDOW,
    bubble,
    graded,
)
from assets.source.emblems.forms import arc, around, disc, drum, stroke

UPRIGHT = (0, 1, 0)
GREENS = ("#0c5040", "#18843c", "#48b030", "#a0dc40")
BLOSSOM = ("#84280c", "#d86014", "#f89c20", "#ffcc48")
CELLS = [paint(colour, 0.8, 0.32) for colour in ("#1c48c0", "#2460d8", "#3480e8", "#58a8f4")]


def hoop(radius: float, thickness: float, y: float, material: Material) -> Solid:
    """A level ring at that height."""
    return place(torus(radius, thickness, material), (0, y, 0), (90, 0, 0))


def _airlock() -> Solid:
    """A round-topped porch with a lit door, which faces south."""
    return group(
        ball((0.21, 0.38, 0.24), SHELL, 3.4),
        place(ball((0.16, 0.32, 0.04), ORANGE, 3.4), (0, 0, 0.225)),
        place(ball((0.105, 0.25, 0.04), WINDOW, 3.4), (0, 0, 0.24)),
        lamp_mark((0, 0.12, 0.3)),
    )


def garden_dome() -> Solid:
    radius, sill = 0.8, 0.22
    windows = [place(ball((0.02, 0.035, 0.06), WINDOW, 4), (0.875, 0.11, 0)) for _ in range(18)]
    ribs = [stroke(arc(radius, 0, 90, (0, sill)), 0.014, SHELL) for _ in range(6)]
    garden = [
        place(plants.tree(GREENS, 0.3), (-0.2, sill, -0.1), scale=0.36),
        place(plants.tree(BLOSSOM, 0.34), (0.36, sill, 0), scale=0.26),
        place(plants.bush(GREENS, 0.24), (-0.32, sill, 0.38), scale=0.42),
        place(plants.bush(GREENS, 0.24), (0.18, sill, -0.46), scale=0.45),
        place(drum(0.2, 0.012, paint("#30b8f0", 0.6, 0.4)), (0.16, sill + 0.01, 0.38)),
    ]
    return group(
        lathe([(0.9, 0), (0.88, 0.1), (0.86, sill), (0.76, sill)], SHELL, 1),
        place(drum(0.78, 0.012, paint("#68bc38")), (0, sill, 0)),
        hoop(radius + 0.01, 0.035, sill + 0.01, TEAL),
        *garden,
        place(bubble((radius,) * 3), (0, sill, 0)),
        around(windows, UPRIGHT),
        around(ribs, UPRIGHT),
        place(drum(0.09, 0.02, SHELL), (0, sill + radius, 0)),
        place(_airlock(), (0, 0, 0.8), scale=0.85),
    )


def _pod(radius: float) -> Solid:
    """A domed cabin, with a row of portholes and a skylight."""
    portholes = [
        place(
            group(torus(0.14, 0.035, STEEL), disc(0.13, 0.03, WINDOW)), (0, 0.56, 0.93), (-24, 0, 0)
        )
        for _ in range(9)
    ]
    pod = group(
        place(ball((1, 0.95, 1), SHELL), (0, 0.2, 0)),
        hoop(1, 0.09, 0.2, ORANGE),
        place(drum(1.04, 0.08, STEEL), (0, 0.06, 0)),
        around(portholes, UPRIGHT),
        hoop(0.42, 0.06, 1.07, STEEL),
        place(ball((0.4, 0.22, 0.4), paint("#28a8e8", 1, 0.4)), (0, 1.08, 0)),
    )
    return place(group(pod), scale=radius)


def habitat() -> Solid:
    ribs = [place(torus(0.17, 0.03, STEEL), (0, 0, z)) for z in (-0.09, 0, 0.09)]
    tunnel = group(tube([(0, 0, -0.3), (0, 0, 0.3)], 0.17, SHELL), *ribs)
    return group(
        place(group(_pod(0.55)), (-0.42, 0, -0.1)),
        place(group(_pod(0.36)), (0.66, 0, 0.2)),
        place(tunnel, (0.21, 0.12, 0.07), (0, 75, 0)),
        place(_airlock(), (-0.42, 0, 0.42), scale=0.85),
        tube([(-0.7, 0.4, -0.3), (-0.7, 1.15, -0.4)], 0.016, STEEL),
        place(ball(0.05, RED), (-0.7, 1.15, -0.4)),
    )


def radar() -> Solid:
    bowl = lathe([(0.7, 0.26), (0.52, 0.12), (0.26, 0.03), (0, 0.01)], GLOSS)
    dish = group(
        graded(bowl, ("#98a8f0", "#d4dcff", "#ffffff")),
        hoop(0.7, 0.04, 0.26, TEAL),
        hoop(0.42, 0.008, 0.09, STEEL),
        drum(0.12, 0.05, ORANGE),
        lathe([(0.09, 0), (0.04, 0.2), (0.022, 0.64)], STEEL),
        place(ball(0.075, RED), (0, 0.64, 0)),
    )
    lamps = [place(ball((0.02, 0.04, 0.07), NEON, 4), (0.45, 0.11, 0)) for _ in range(9)]
    return group(
        place(drum(0.46, 0.1, STEEL), (0, 0.1, 0.1)),
        place(around(lamps, UPRIGHT), (0, 0, 0.1)),
        place(lathe([(0.34, 0.2), (0.2, 0.4), (0.13, 1.1)], SHELL), (0, 0, 0.1), (-8, 0, 0)),
        place(dish, (-0.04, 1.15, -0.1), (-4, 0, 36)),
        lamp_mark((0, 0.1, 0.5)),
    )


def solar_panel() -> Solid:
    cells = [
        place(
            box((0.092, 0.012, 0.082), CELLS[(5 - column - row) * 3 // 5], 0.01),
            (column * 0.2 - 0.3, 0.02, row * 0.18 - 0.18),
        )
        for column, row in itertools.product(range(4), range(3))
    ]
    panel = group(box((0.43, 0.022, 0.3), SHELL, 0.02), *cells)
    return group(
        place(drum(0.15, 0.04, STEEL), (0, 0.04, 0.08)),
        tube([(0, 0, 0.08), (0, 0.5, -0.04)], 0.045, ORANGE),
        place(panel, (0, 0.56, -0.08), (18, -12, 0)),
    )


def _tank(band: Material) -> Solid:
    return group(
        place(ball((0.19, 0.34, 0.19), SHELL, 2.6), (0, 0.32, 0)),
        place(drum(0.2, 0.07, band), (0, 0.33, 0)),
        place(drum(0.21, 0.04, NAVY), (0, 0.04, 0)),
        place(drum(0.06, 0.03, band), (0, 0.67, 0)),
    )


def tanks() -> Solid:
    pipe = tube(
        [(-0.2, 0.14, 0.1), (-0.2, 0.12, 0.32), (0.22, 0.12, 0.38), (0.22, 0.12, 0.2)], 0.035, STEEL
    )
    return group(
        place(_tank(TEAL), (-0.2, 0, -0.04), (-12, 0, 0), 1.1),
        place(_tank(ORANGE), (0.22, 0, 0.08), (-12, 0, 0), 0.88),
        pipe,
    )
