"""Still lifes of Match's gems."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, cushion, group, place
from assets.source.emblems import paints
from assets.source.emblems.forms import arc, around, slab
from assets.source.pieces.gems import gem

HEART, ORANGE, STAR, LEAF, DROP, AMETHYST = range(1, 7)
HALF_BOLT = np.array(((-0.26, -0.98), (0.62, 0.24), (0.17, 0.24)))


def _gem_at(colour: int, at: tuple[float, float, float], lean: float, size: float) -> Solid:
    return place(group(gem(colour)), at, (0, 0, lean), size)


def moves() -> Solid:
    return group(
        _gem_at(STAR, (0, 0.56, -0.12), -8, 1.08),
        _gem_at(LEAF, (0.68, 0.24, -0.3), 0, 0.9),
        _gem_at(DROP, (-0.68, 0.2, -0.4), 20, 0.92),
        _gem_at(AMETHYST, (0.54, -0.5, -0.1), -16, 0.76),
        _gem_at(ORANGE, (-0.55, -0.5, -0.1), 0, 0.82),
        _gem_at(HEART, (0, -0.16, 0.3), 6, 1.1),
    )


def blitz() -> Solid:
    outline = outlines.rounded(np.vstack((HALF_BOLT, -HALF_BOLT)), 0.011, 200)
    return group(
        place(cushion(outline, 0.22, paints.YELLOW, 0.03, 0.7), (0, 0, 0.2), (0, 0, -10)),
        _gem_at(HEART, (-0.52, 0.42, -0.25), 18, 0.8),
        _gem_at(AMETHYST, (0.5, -0.42, -0.25), -18, 0.72),
    )


def _petals(count: int, lean: float, length: float, material: Material) -> Solid:
    along = np.linspace(0, 1, 20)
    side = np.column_stack((0.3 * np.sin(np.pi * along**1.1) ** 0.9, along))
    outline = outlines.rounded(np.vstack((side, side[-2:0:-1] * (-1, 1))), 0.012)
    petals = [
        place(cushion(outline, 0.11, material, 0.03), (0, 0, 0.08), (lean, 0, 0), length)
        for _ in range(count)
    ]
    return around(petals, (0, 1, 0))


def zen() -> Solid:
    """A lotus on its leaf."""
    leaf = slab(
        [(0.15, -0.45), *outlines.smoothed([*arc(1, -58, 110), *arc(1, 120, 280)])],
        0.08,
        0.08,
        paints.GRASS,
    )
    return group(
        place(leaf, (0, -0.08, 0.1), (-90, 0, 0)),
        place(_petals(8, 64, 0.98, paints.PINK), turn=(0, 22, 0)),
        _petals(6, 38, 1.02, paints.PINK),
        place(_petals(5, 14, 1.05, paints.PINK), turn=(0, 36, 0)),
        _gem_at(DROP, (0, 1.45, 0), 0, 0.56),
    )
