"""Cuts the residents' clothes."""

from dataclasses import replace

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material
from assets.source.blender.outlines import Points, PointsLike
from assets.source.blender.solids import Solid, draped, group, place, skin, torus, tube
from assets.source.hero.materials import soften


def cloth(material: Material) -> Material:
    """The same colour, with no shine."""
    return replace(material, roughness=0.6, coat=0, glow=0.5)


def hem(outline: Points, radius: float, material: Material) -> Solid:
    """A round edge along a closed path."""
    return soften(tube(np.vstack((outline, outline[:2])), radius, material))


def patch(
    corners: PointsLike, wearer: Solid, material: Material, trim: Material, lift: float = 0.012
) -> Solid:
    """A hemmed piece of cloth, cut anticlockwise, on the front of a solid that is not placed."""
    outline = outlines.rounded(corners, 0.016, 60)
    middle = outline.mean(axis=0)
    rings = [
        np.add(draped(middle + (outline - middle) * share, wearer), (0, 0, lift))
        for share in np.linspace(1, 0, 12)
    ]
    return group(soften(skin(rings, material)), hem(rings[0], 0.01, trim))


def band(radius: float, thickness: float, height: float, material: Material) -> Solid:
    """A level ring, such as a collar or a hatband."""
    return place(soften(torus(radius, thickness, material)), (0, height, 0), (90, 0, 0))
