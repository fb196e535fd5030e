"""The woodland's ivy, oak and acorn."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material, Tones
from assets.source.blender.solids import Solid, ball, cushion, draped, group, lathe, place, tube
from assets.source.pieces.blockers import OAK
from assets.source.pieces.forms import arc, rail, stroke, symmetric

IVY = Material(Tones("#28b088", "#044038", "#087458", "#18a470", "#60d8a0"), 0.45, 0.5, 0.45)
YOUNG_IVY = Material(Tones("#68d8a0", "#0c6048", "#209868", "#48c488", "#a8f0b8"), 0.45, 0.5, 0.45)
IVY_VEIN = Material(Tones("#90e0a8", "#389868", "#60bc88", "#98e4ac", "#d0fcd0"), 0.5, 0.2, 0.45)
THICKET = Material(Tones(*["#08302c"] * 5), roughness=1, coat=0)
BARK = Material(Tones("#b06c30", "#48200c", "#703814", "#a86028", "#d89450"), 0.6, 0, 0.42)
FOLIAGE = Material(Tones("#80a828", "#1c400c", "#34681c", "#5c9c28", "#a8d450"), 0.6, 0.1, 0.42)
NUT = Material(Tones("#ffc070", "#a85010", "#dc8428", "#f8b458", "#ffe0a0"), coat=0.7)

HALF_IVY_LEAF = ((0.3, -0.5), (0.62, -0.22), (0.4, -0.02), (0.56, 0.3), (0.22, 0.27))
IVY_LEAVES = (
    (0.25, 0.25, -50, 0.44, IVY),
    (-0.24, -0.24, 125, 0.46, IVY),
    (-0.27, 0.27, 28, 0.38, IVY),
    (0.26, -0.24, -150, 0.4, IVY),
    (-0.01, 0.03, 160, 0.5, YOUNG_IVY),
)
"""The x, y, turn, size and material of each, from the back to the front."""
VINE = ((-0.44, -0.42), (-0.2, -0.5), (0.05, -0.34), (0.25, -0.48), (0.46, -0.42))
ACORNS = ((-0.27, 0, -16), (0, 0.24, 4), (0.27, -0.01, 18))
"""The x, y and turn of each on the oak."""


def ivy_leaf(material: Material = YOUNG_IVY) -> Solid:
    """A five-pointed leaf with pale veins, about one unit across."""
    outline = outlines.rounded(symmetric(-0.34, HALF_IVY_LEAF, 0.7), 0.016)
    leaf = cushion(outline, 0.2, material, melt=0.04)
    veins = [
        tube(draped(np.linspace((0, -0.24), tip, 6), leaf), (0.028, 0.01), IVY_VEIN)
        for tip in ((0, 0.42), (-0.33, 0.15), (0.33, 0.15))
    ]
    return group(leaf, rail(outline, 0.03, THICKET), *veins)


def _tendril() -> Solid:
    coil = arc(1, -90, 400) * np.linspace(0.085, 0.025, 24)[:, None]
    return stroke(coil, (0.024, 0.014), FOLIAGE)


def ivy() -> Solid:
    """A square tangle of vines, tendrils and leaves."""
    parts = [place(ball((0.45, 0.45, 0.05), THICKET, 5), (0, 0, -0.1))]
    for degrees in range(0, 360, 90):
        side = group(stroke(VINE, 0.036, BARK), place(_tendril(), (0, -0.41, 0.12), (0, 0, 180)))
        parts.append(place(side, turn=(0, 0, degrees)))
    for layer, (x, y, degrees, size, material) in enumerate(IVY_LEAVES):
        parts.append(place(ivy_leaf(material), (x, y, 0.06 + 0.07 * layer), (0, 0, degrees), size))
    return group(*parts)


def _upright_acorn() -> Solid:
    nut = ((0, -0.5), (0.04, -0.44), (0.24, -0.36), (0.34, -0.1), (0.31, 0.14))
    cup = ((0.2, 0.04), (0.4, 0.04), (0.39, 0.22), (0.2, 0.35), (0, 0.36))
    stalk = stroke(((0, 0.3), (0, 0.42), (0.07, 0.48)), 0.05, BARK)
    parts = [lathe(nut, NUT), lathe(cup, OAK), stalk]
    for radius, y, count in (0.345, 0.1, 15), (0.3, 0.2, 13), (0.2, 0.28, 9):
        for x, z in outlines.circle(count) * radius:
            parts.append(place(ball(0.07, BARK), (x, y, z)))
    return group(*parts)


def acorn() -> Solid:
    return place(_upright_acorn(), turn=(10, 0, -24), scale=1.02)


def oak() -> Solid:
    """A round oak on spreading roots, hung with three great acorns."""
    trunk = lathe(((0, -0.48), (0.3, -0.48), (0.13, -0.38), (0.13, -0.1)), BARK)
    crown = [place(ball((0.38, 0.3, 0.24), FOLIAGE), (0, 0.13, 0))]
    for x, y in outlines.circle(9) * (0.34, 0.23):
        crown.append(place(ball(0.17, FOLIAGE), (x, y + 0.1, 0.04)))
    acorns = [place(_upright_acorn(), (x, y, 0.3), (0, 0, turn), 0.41) for x, y, turn in ACORNS]
    return group(trunk, *crown, *acorns)
