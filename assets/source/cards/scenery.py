"""Parts of a model landscape, and the journey's island. Each stands where y is 0."""

from dataclasses import replace

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, cushion, group, lathe, place, skin, tube
from assets.source.emblems import paints
from assets.source.emblems.forms import around, drum, slab

WATER = Material(Tones("#70e8ff", "#0870d0", "#109ce8", "#20c0f8", "#60e0ff"), coat=0.25, glow=0.5)
ROAD = replace(paints.SAND, glow=0.66)
HILL_RADIUS = 1.55
HILL_HEIGHT = 1
HILL_AT = (0, 0, -0.1)


def ground(outline: Points, top: float, depth: float, material: Material) -> Solid:
    """A level layer with a round edge, `depth` thick on each side of its middle."""
    layer = slab(outline, depth, depth * 0.8, material)
    return place(layer, (0, top - depth, 0), (-90, 0, 0))


def shore(radius: float, waves: int, swell: float) -> Points:
    """A circle whose edge goes in and out."""
    circle = outlines.circle(120)
    angles = np.arctan2(circle[:, 1], circle[:, 0])
    return np.asarray(circle * (radius + swell * np.sin(waves * angles))[:, None])


def flag() -> Solid:
    """A red pennant on a pole one unit high."""
    pennant = outlines.rounded(
        [(0, -0.21), (0.3, -0.13), (0.64, -0.04), (0.3, 0.15), (0, 0.21)], 0.014
    )
    return group(
        tube([(0, 0, 0), (0, 1, 0)], 0.045, WHITE),
        place(cushion(pennant, 0.09, paints.RED), (0, 0.76, 0)),
        place(ball(0.07, GOLD), (0, 1.03, 0)),
    )


def _tree(material: Material) -> Solid:
    leaves = replace(material, coat=0.15)
    puffs = [place(ball(0.17, leaves), (0, 0.24, 0)) for _ in range(7)]
    crown = group(around(puffs), ball(0.31, leaves))
    return group(
        tube([(0, 0, 0), (0, 0.5, 0)], (0.12, 0.07), paints.DARK_WOOD),
        place(crown, (0, 0.68, 0), (-15, 0, 0), (1, 0.92, 1)),
    )


def _height_at(x: float, z: float) -> float:
    """The height of the island's bell-shaped hill."""
    distance = np.hypot(x - HILL_AT[0], z - HILL_AT[2]) / HILL_RADIUS
    return float(HILL_HEIGHT * (1 + np.cos(np.pi * min(distance, 1) ** 1.4)) / 2)


def _road(course: Points) -> Solid:
    """A raised road that follows the hill."""
    headings = np.gradient(course, axis=0)
    sides = headings[:, ::-1] * (1, -1) / np.linalg.norm(headings, axis=1, keepdims=True)
    rings = []
    for centre, side, width in zip(
        course, sides, np.linspace(0.22, 0.16, len(course)), strict=True
    ):
        section = [(centre + side * width * across, up) for across, up in outlines.circle(16)]
        rings.append(np.array([(x, _height_at(x, z) + 0.08 * up, z) for (x, z), up in section]))
    return skin(rings, ROAD)


def _stop(x: float, z: float, material: Material) -> Solid:
    """A level's button on the road."""
    button = group(drum(0.27, 0.07, WHITE), place(ball((0.21, 0.14, 0.21), material), (0, 0.06, 0)))
    return place(button, (x, _height_at(x, z) + 0.13, z), (24, 0, 0), 1.15)


def island() -> Solid:
    hill_x, _, hill_z = HILL_AT
    slope = [(r, _height_at(hill_x + r, hill_z) - 0.005) for r in np.linspace(HILL_RADIUS, 0, 20)]
    bends = [
        (-0.85, 1.25),
        (0.1, 1.45),
        (0.95, 1.05),
        (0.7, 0.62),
        (-0.5, 0.72),
        (-0.75, 0.15),
        (hill_x, hill_z),
    ]
    return group(
        ground(shore(1.92, 3, 0.03), -0.6, 0.13, WATER),
        ground(shore(1.48, 11, 0.05), -0.1, 0.36, paints.matt(paints.WOOD)),
        ground(shore(1.62, 11, 0.05), 0, 0.13, paints.GRASS),
        place(lathe(slope, paints.GRASS), HILL_AT),
        _road(outlines.smoothed(bends, 4)),
        _stop(-0.8, 1.24, paints.RED),
        _stop(0.8, 0.95, paints.BLUE),
        _stop(-0.52, 0.48, paints.PURPLE),
        place(_tree(paints.PINK), (-1.25, 0, -0.1), (-12, 0, 6), 1.5),
        place(_tree(paints.GREEN), (1.35, 0, 0.05), (-12, 0, -6), 1.2),
        place(flag(), (hill_x, HILL_HEIGHT, hill_z), (-20, 0, 0), (1.8, 1.5, 1.8)),
    )
