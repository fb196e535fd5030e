"""What blooms round the hilltop maze."""

from random import uniform

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, ball, group, place, tube
from assets.source.dioramas.hills.sprigs import BLADE, dome, sprigs
from assets.source.dioramas.kit import grounds, plants
from assets.source.dioramas.kit.paints import paint, ramp
from assets.source.emblems.forms import around

SPRING = ("#14603c", "#248438", "#48a834", "#7cc838", "#b0e050")
BLOSSOM = ("#e05c88", "#f880a0", "#ffa0b4", "#ffbcc4", "#ffdcdc")
STEM = paint("#40a034")
DAISY = paint("#fffaf4", glow=0.45)
POPPY = paint("#f84030", glow=0.4)
CORNFLOWER = paint("#58a0ff", glow=0.42)
TULIPS = [paint(colour, 0.4, 0.38) for colour in ("#f43838", "#ffcc28", "#ff8030")]
SOIL = paint("#a06838")
APPLE = paint("#f03428", shine=0.7, glow=0.38)
BOUGHS = (
    (0, 1.45, -0.1, 0.46),
    (-0.48, 1.15, -0.1, 0.38),
    (0.5, 1.2, -0.14, 0.38),
    (-0.24, 1.1, 0.2, 0.31),
    (0.27, 1.08, 0.18, 0.32),
)
"""Where each clump of a tree is, and its radius."""


def _tree(foliage: plants.Foliage, leaf: float, *fruit: Solid) -> Solid:
    """A tree that leans back to show its forked trunk."""
    parts = [plants.trunk(0.1, 0.6), *fruit]
    for x, y, z, radius in BOUGHS:
        parts.append(tube([(0, 0.35, 0), (x * 0.6, 0.65, z), (x, y, z)], (0.08, 0.04), plants.BARK))
        parts.append(place(plants.clump(radius, foliage, leaf), (x, y, z)))
    return place(group(*parts), turn=(-8, 0, 0), scale=0.92)


def _on_boughs(count: int) -> list[tuple[float, ...]]:
    """That many places on the sunny side of each of a tree's clumps."""
    places: list[tuple[float, ...]] = []
    for *middle, radius in BOUGHS:
        outward = dome(count, 0.1) + grounds.generator().normal((0, 0, 0.3), 0.1, (count, 3))
        outward /= np.linalg.norm(outward, axis=1, keepdims=True)
        places += map(tuple, middle + outward * (radius + 0.04))
    return places


def blossom_tree() -> Solid:
    blooms = [place(plants.flower(DAISY, 0.055), at) for at in _on_boughs(4)]
    return _tree(BLOSSOM, 0.13, *blooms)


def apple_tree() -> Solid:
    return _tree(SPRING, 0.17, *(place(ball(0.062, APPLE), at) for at in _on_boughs(4)))


def may_bush() -> Solid:
    spots = dome(8, 0.25) * (0.38, 0.38, 0.3) + (0, 0.22, 0.05)
    blooms = [place(plants.flower(DAISY, 0.06), tuple(at)) for at in spots]
    return group(plants.bush(SPRING), *blooms)


def _rosette(length: float, count: int) -> Solid:
    """Broad leaves that spring from the origin."""
    headings = dome(count, 0.25)
    colours = ramp(grounds.generator().uniform(0.2, 0.7, count), SPRING)
    return sprigs(BLADE * (1.4, 1), headings * 0.01, headings, length, colours)


def _tulip(petal: Material) -> Solid:
    height = uniform(0.24, 0.3)
    petals = [place(ball((0.05, 0.09, 0.056), petal), (0.036, 0, 0)) for _petal in range(3)]
    head = place(around(petals, (0, 1, 0)), (0, height, 0), (0, 30, 0))
    stem = tube([(0, 0, 0), (0, height, 0)], 0.014, STEM)
    return group(place(group(head, stem, _rosette(0.18, 5)), turn=(-22, 0, uniform(-14, 4))))


def tulip_field() -> Solid:
    parts = []
    for petal, z in zip(TULIPS, (-0.44, 0, 0.44), strict=True):
        parts.append(place(ball((0.78, 0.06, 0.24), SOIL, 3.5), (0, 0, z)))
        for x in np.linspace(-0.62, 0.62, 7):
            parts.append(place(_tulip(petal), (x, 0.04, z + uniform(0.02, 0.08))))
    return group(*parts)


def drift(petal: Material) -> Solid:
    """A few flowers of one kind, among their leaves."""
    parts = []
    for x, _y, z in dome(5) * (0.2, 0, 0.17):
        parts.append(place(_rosette(0.13, 5), (x, 0, z)))
        parts.append(place(plants.flower(petal, uniform(0.05, 0.07)), (x, uniform(0.12, 0.18), z)))
    return group(*parts)
