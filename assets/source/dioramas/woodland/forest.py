"""What grows and lies round the woodland maze."""

import math
from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, ball, group, lathe, place
from assets.source.dioramas.kit import grounds, masonry, plants
from assets.source.dioramas.kit.paints import paint, ramp
from assets.source.emblems.forms import drum

AMBER = ("#84280c", "#c85410", "#f08818", "#ffb830", "#ffd850")
RUBY = ("#5c142c", "#9c1c28", "#d43c24", "#f46430", "#ff8c40")
LIME = ("#385c1c", "#6c901c", "#a8b824", "#dcd03c", "#f4e460")
DEEP = ("#0c3840", "#10604c", "#208454", "#40a458", "#70c060")
BLADE = paint("#68b830")
WHITE_PETAL = paint("#fff8f0", glow=0.45)
LILAC_PETAL = paint("#a890ff", glow=0.45)
STALK = paint("#ffe8c4", glow=0.42)
CAP = paint("#f03028", shine=0.5, glow=0.36)
BOULDER = paint("#8884a4")
SPOTS = ((0.72, 0.27, 62, 7, 0.12), (0.42, 0.53, 30, 4, 0.14), (0, 0.61, 0, 1, 0.11))
"""The rings of spots on a cap: radius, height, slope, how many there are, and their own radius."""


def toadstool_cap() -> Solid:
    parts = [
        lathe(
            [(0, 0.05), (0.72, -0.06), (0.86, 0.08), (0.66, 0.44), (0.26, 0.62), (0, 0.63)], CAP, 3
        )
    ]
    for radius, height, slope, count, size in SPOTS:
        for angle in np.linspace(0, 360, count, endpoint=False) + radius * 90:
            spot = place(
                ball((size, 0.035, size), WHITE_PETAL), (radius, height, 0), (0, 0, -slope)
            )
            parts.append(place(group(spot), turn=(0, angle, 0)))
    return group(*parts)


def _toadstool() -> Solid:
    stalk = lathe([(0.3, 0), (0.36, 0.15), (0.22, 0.6), (0.22, 1)], STALK)
    return group(stalk, place(toadstool_cap(), (0, 0.85, 0)))


def toadstools() -> Solid:
    return group(
        place(_toadstool(), (0, 0, -0.08), (-16, 0, 5), 0.34),
        place(_toadstool(), (0.28, 0, 0.14), (-16, 0, -16), 0.2),
        place(_toadstool(), (-0.24, 0, 0.18), (-16, 0, 18), 0.14),
        place(plants.tuft(0.14, BLADE), (0.04, 0, 0.16)),
    )


def fir() -> Solid:
    parts = [plants.trunk(0.1, 0.6)]
    for tier, (radius, bottom) in enumerate(
        ((0.72, 0.35), (0.58, 0.85), (0.43, 1.33), (0.27, 1.8))
    ):
        places, outward, shares = [], [], []
        for reach in (1, 0.76, 0.52, 0.26):
            for angle in np.linspace(0, math.tau, round(radius * reach * 46) + 4, endpoint=False):
                x, z = math.cos(angle + reach), math.sin(angle + reach)
                places.append((x * radius * reach, bottom + 0.7 * (1 - reach), z * radius * reach))
                outward.append((x, 0.9, z))
                shares.append(0.12 + 0.36 * reach + 0.11 * tier + uniform(-0.04, 0.04))
        parts.append(lathe([(radius * 0.88, bottom), (0, bottom + 0.74)], paint(DEEP[0]), 0))
        colours = ramp(np.array(shares), DEEP)
        parts.append(plants.leaves(np.array(places), np.array(outward), 0.26, colours, droop=5))
    return group(*parts)


def pool() -> Solid:
    """A spring, ringed with stones, with reeds at its back."""
    shore = outlines.circle(13) * (0.85, 0.68)
    stones = []
    for x, z in shore:
        radii = uniform(0.17, 0.24), uniform(0.1, 0.17), uniform(0.15, 0.2)
        stones.append(place(masonry.rock(radii, BOULDER), (x, 0.04, z)))
    pads = [
        place(drum(radius, 0.008, BLADE), (x, 0.04, z))
        for x, z, radius in ((0.25, 0.12, 0.15), (-0.3, 0.2, 0.1), (0.02, -0.16, 0.08))
    ]
    return group(
        grounds.plate(outlines.rounded(shore, 0.03), 0, 0.03, 0.01, paint("#24b0dc", glow=0.4)),
        *stones,
        *pads,
        place(plants.flower(WHITE_PETAL, 0.1), (0.25, 0.08, 0.12)),
        place(plants.tuft(0.5, BLADE, 11), (-0.45, 0, -0.4)),
    )


def flowering_bush() -> Solid:
    blooms = (
        (-0.1, 0.56, 0),
        (0.14, 0.5, 0.1),
        (-0.32, 0.35, 0.2),
        (0.3, 0.38, 0.22),
        (0, 0.36, 0.26),
    )
    flowers = [place(plants.flower(WHITE_PETAL, 0.065), at) for at in blooms]
    return group(plants.bush(DEEP[1:]), *flowers)


def boulders() -> Solid:
    return group(
        place(masonry.rock((0.34, 0.3, 0.27), BOULDER), (0, 0.1, -0.04)),
        place(masonry.rock((0.18, 0.15, 0.16), BOULDER), (0.3, 0.04, 0.16)),
        place(masonry.rock((0.11, 0.09, 0.1), BOULDER), (-0.28, 0.03, 0.2)),
        place(plants.tuft(0.17, BLADE), (0.04, 0, 0.26)),
    )


def fern() -> Solid:
    fronds = []
    for number in range(8):
        shares = np.repeat(np.linspace(0.2, 1, 7), 2)
        sides = np.resize((-1, 1), len(shares)) * 0.075 * np.sin(shares * 2.3 + 0.6)
        places = np.column_stack((shares * uniform(0.34, 0.46), 0.3 * np.sin(shares * 2.2), sides))
        upward = np.broadcast_to((0, 1.0, 0), places.shape)
        frond = plants.leaves(places, upward, 0.11, ramp(shares, LIME[:3]), droop=0)
        fronds.append(place(frond, turn=(0, number * 45 + uniform(-10, 10), 0)))
    return group(*fronds)


def fallen_log() -> Solid:
    rings = [
        place(drum(0.15 * share, 0.01, paint(colour)), (0, 0.4 + 0.01 * (1 - share), 0))
        for share, colour in ((0.9, "#f4cc8c"), (0.6, "#d8a05c"), (0.4, "#f4cc8c"))
    ]
    log = place(group(drum(0.17, 0.4, plants.BARK), *rings), (0, 0.14, 0), (90, 52, 0))
    return group(
        log,
        place(_toadstool(), (-0.1, 0.26, -0.04), (-16, 0, 10), 0.12),
        place(plants.tuft(0.16, BLADE), (-0.14, 0, 0.18)),
    )


def grass() -> Solid:
    return plants.tuft(uniform(0.16, 0.22), BLADE, 9)


def _blooms(petal: Material) -> Solid:
    heads = ((-0.11, 0.17, 0), (0.08, 0.23, -0.05), (0.04, 0.13, 0.11))
    return group(
        plants.tuft(0.17, BLADE, 9), *(place(plants.flower(petal, 0.062), at) for at in heads)
    )


def daisies() -> Solid:
    return _blooms(WHITE_PETAL)


def bluebells() -> Solid:
    return _blooms(LILAC_PETAL)


def fallen_leaves() -> Solid:
    places = grounds.scattered(0.5, 2) + np.array((0, 0.03, 0))
    upward = np.broadcast_to((0, 1.0, 0), places.shape)
    return plants.leaves(places, upward, 0.14, ramp(np.linspace(0.3, 0.9, 4), AMBER), droop=0)


def dancing_toadstool() -> Solid:
    return place(_toadstool(), turn=(-44, 0, -12))
