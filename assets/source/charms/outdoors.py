"""What is taken out of doors: a pail, a boot, a roller skate and an umbrella."""

from dataclasses import replace

import numpy as np

from assets.source.blender.materials import WHITE, Material
from assets.source.blender.solids import Solid, ball, box, group, lathe, place, skin, torus
from assets.source.charms.forms import VOXEL
from assets.source.emblems import paints
from assets.source.emblems.forms import arc, disc, drum, plump_star, stroke
from assets.source.hero.melting import melted
from assets.source.pieces.forms import hoop

PANEL_COUNT = 8
CANOPY_RADIUS = 0.56
LACES = ((0.0, 0.3, 8), (0.03, 0.17, 22), (0.1, 0.06, 42))
"""The x, y and lean of each of the skate's laces."""


def pail() -> Solid:
    wall = [(0, -0.44), (0.27, -0.44), (0.29, -0.4), (0.39, 0.1), (0.4, 0.14)]
    return group(
        lathe(wall, paints.SKY),
        hoop(0.4, 0.05, WHITE, 0.14),
        place(ball((0.35, 0.2, 0.35), paints.SAND), (0, 0.11, 0)),
        stroke(arc(0.46, 0, 180, (0, 0.1)), 0.045, paints.YELLOW),
        *(place(ball(0.07, paints.YELLOW), (x, 0.08, 0)) for x in (-0.45, 0.45)),
        place(plump_star(paints.ORANGE), (0, -0.16, 0.335), (11, 0, 0), (0.34, 0.34, 0.22)),
    )


def _upper(height: float, material: Material) -> Solid:
    """A boot without its sole, whose toe points to the right."""
    leg = [(0, -0.3), (0.21, -0.3), (0.19, 0), (0.23, height - 0.02), (0.23, height), (0, height)]
    parts = [
        place(lathe(leg, material), (-0.17, 0, 0)),
        place(ball((0.42, 0.16, 0.21), material, 2.8), (0.03, -0.22, 0)),
        place(ball((0.2, 0.18, 0.2), material), (0.27, -0.19, 0)),
        place(ball((0.25, 0.17, 0.17), material), (0, -0.1, 0), (0, 0, -35)),
    ]
    return melted(parts, material, VOXEL)


def boot() -> Solid:
    """A wellington."""
    return group(
        _upper(0.5, paints.GREEN),
        place(torus(0.215, 0.05, paints.YELLOW), (-0.17, 0.5, 0), (90, 0, 0)),
        place(drum(0.2, 0.01, paints.matt(paints.NAVY)), (-0.17, 0.505, 0)),
        place(ball((0.46, 0.055, 0.24), paints.YELLOW, 3.4), (0.04, -0.35, 0)),
        place(box((0.14, 0.06, 0.18), paints.YELLOW), (-0.24, -0.42, 0)),
        place(ball((0.22, 0.06, 0.21), paints.YELLOW, 3), (0.25, -0.4, 0)),
    )


def roller_skate() -> Solid:
    def wheel() -> Solid:
        return group(disc(0.155, 0.07, paints.YELLOW), disc(0.07, 0.09, paints.RED))

    laces = [
        place(ball((0.1, 0.032, 0.17), WHITE, 3), (x, y - 0.05, 0.02), (0, 0, lean))
        for x, y, lean in LACES
    ]
    return group(
        _upper(0.36, paints.PINK),
        place(torus(0.205, 0.055, WHITE), (-0.17, 0.37, 0), (90, 0, 0)),
        *laces,
        place(ball((0.46, 0.05, 0.235), WHITE, 3.4), (0.04, -0.35, 0)),
        place(box((0.3, 0.05, 0.1), paints.STEEL), (0.03, -0.43, 0)),
        *(place(wheel(), (x, -0.53, z)) for x in (-0.21, 0.28) for z in (-0.12, 0.19)),
    )


def _panel(material: Material) -> Solid:
    """The front panel of an umbrella, whose hem arches between its two ribs."""
    across = np.linspace(-1, 1, 13)
    turns = across * np.pi / PANEL_COUNT
    slack = 1 - across**2
    rings = []
    for share in np.linspace(1, 0.01, 16):
        from_top = np.radians(88 - 11 * slack) * share
        reach = CANOPY_RADIUS * np.sin(from_top)
        heights = 0.46 * np.cos(from_top)
        face = np.column_stack((reach * np.sin(turns), heights, reach * np.cos(turns)))
        rings.append(np.vstack((face, face[::-1] * 0.96)))
    return skin(rings, replace(material, coat=0.3))


def umbrella() -> Solid:
    panels = [
        place(
            _panel(paints.PINK if index % 2 else paints.PURPLE),
            turn=(0, index * 360 / PANEL_COUNT, 0),
        )
        for index in range(PANEL_COUNT)
    ]
    crook = [(0, -0.28), *arc(0.125, 0, -190, (-0.125, -0.42))]
    return group(
        *panels,
        stroke([(0, -0.3), (0, 0.52)], 0.034, paints.STEEL),
        place(ball(0.055, paints.RED), (0, 0.52, 0)),
        stroke(crook, 0.055, paints.RED),
    )
