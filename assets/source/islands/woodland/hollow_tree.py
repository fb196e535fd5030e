"""The woodland's beacon: a lantern in a great hollow tree."""

from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, group, place, tube
from assets.source.dioramas.kit import fittings, plants
from assets.source.dioramas.kit.paints import light, paint, ramp
from assets.source.dioramas.woodland import forest
from assets.source.emblems.forms import arc, rim, slab
from assets.source.islands.kit.lens import TILT, lens
from assets.source.islands.woodland import timber

LENS = (0, 3.05, 1.12)
GOLDEN = ("#b02c14", "#e05810", "#fc8814", "#ffb41c", "#ffd434", "#ffec68")
COPPER = ("#a82838", "#d84430", "#fc682c", "#ff8834", "#ffa444", "#ffbc60")
"""The crown before it is lit. Gold would turn olive in the blue of dusk."""
LIMB = paint("#bc7038", glow=0.3)
TRUNK = ((1.35, -0.05), (1.02, 0.4), (0.84, 1.3), (0.86, 2.2), (1.08, 3), (0.9, 3.8), (0.3, 4.2))
BOUGHS = (
    (-2.05, 2.85, 0.1, 0.46),
    (2.1, 3, 0.1, 0.48),
    (-1.65, 3.2, -0.55, 0.76),
    (1.65, 3.3, -0.55, 0.76),
    (-1.3, 3.65, 0.35, 0.62),
    (1.35, 3.75, 0.35, 0.58),
    (-0.85, 3.95, -0.55, 0.8),
    (0.9, 4.05, -0.5, 0.74),
    (-0.1, 4.5, 0.1, 0.92),
)
"""Where each mass of the crown is, and its radius."""
ROOTS = ((-42, 1.55), (44, 1.5), (-80, 2), (84, 1.95), (-125, 1.7), (130, 1.7))
"""How far round from the south each root runs, and how far out."""
LANTERNS = ((-2, 2.05, 0.45), (-1.35, 2.3, 0.7), (1.4, 2.4, 0.7), (2.05, 2.2, 0.45))


def _hollow(is_lit: bool) -> Solid:
    lip = outlines.circle(14) * (0.74, 0.8)
    within = light("#ff9820") if is_lit else paint("#301828")
    mouth = group(ball((0.74, 0.8, 0.06), within), rim(lip, 0.13, LIMB))
    return group(place(mouth, (0, -0.02, -0.08), (TILT, 0, 0)), lens(0.55, is_lit))


def _ivy() -> Solid:
    shares = np.linspace(0, 1, 46)
    turns = -0.5 - 0.75 * np.sin(shares * 2.4) + 0.16 * np.sin(shares * 90)
    heights = 0.35 + 2 * shares
    radii = np.interp(heights, *np.array(TRUNK).T[::-1]) + 0.07
    outward = np.column_stack((np.sin(turns), 0 * turns + 0.4, np.cos(turns)))
    places = np.column_stack((radii * np.sin(turns), heights, radii * np.cos(turns)))
    return plants.leaves(places, outward, 0.22, ramp(shares, ("#309c38", "#88cc38")))


def _foliage(radius: float, height: float, colours: plants.Foliage) -> Solid:
    """A mass of leaves in a skirt of smaller, redder ones. The higher it is, the paler."""
    leaves, skirt = (colours[1:], colours) if height > 3.5 else (colours[:-1], colours[:-2])
    parts = [plants.clump((radius * 1.05, radius * 0.8, radius * 0.9), leaves, 0.26)]
    for x, z in outlines.circle(7) * radius * (0.85, 0.68):
        tuft = plants.clump(radius * uniform(0.36, 0.46), skirt, 0.22)
        parts.append(place(tuft, (x, -radius * uniform(0.1, 0.3), z)))
    return group(*parts)


def hollow_tree(is_lit: bool) -> Solid:
    porch = np.array([(0.36, 0), *arc(0.36, 0, 180, (0, 0.5)), (-0.36, 0)])
    parts = [
        timber.bole(TRUNK, 17, 0.5),
        place(_hollow(is_lit), LENS),
        place(slab(porch, 0.2, 0.06, LIMB), (0, 0, 0.92)),
        place(fittings.gate_door(is_lit), (0, 0.03, 1.2), scale=1.7),
        place(timber.window(0.15, is_lit), (0.5, 1.45, 0.72), (-10, 32, 0)),
        place(forest.toadstools(), (1.2, 0, 0.85), scale=1.3),
        place(forest.flowering_bush(), (-1.35, 0, 0.75), scale=0.8),
        _ivy(),
    ]
    for turn, reach in ROOTS:
        path = [(0, 1, 0.55), (0, 0.4, 0.95), (0.12, 0.14, reach * 0.75), (-0.08, 0, reach)]
        parts.append(place(tube(path, (0.3, 0.26, 0.17, 0.08), LIMB), turn=(0, turn, 0)))
    for side in (-1, 1):
        limb = [(side * 0.5, 1.7, 0), (side * 1.15, 2.1, 0), (side * 1.7, 2.9, -0.1)]
        parts.append(tube(limb, (0.4, 0.26, 0.16), LIMB))
    leaves = GOLDEN if is_lit else COPPER
    parts += [place(_foliage(radius, y, leaves), (x, y, z)) for x, y, z, radius in BOUGHS]
    for x, y, z in LANTERNS:
        parts.append(tube([(x, y, z), (x, y + 0.9, z - 0.2)], 0.014, timber.DARK_WOOD))
        parts.append(place(timber.acorn(is_lit), (x, y, z), (-42, 0, 0), 1.35))
    return group(*parts)
