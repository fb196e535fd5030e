"""The lie of the land: the meadow, the cliff that rises from it, and the path on top."""

from random import choice, uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, group, place
from assets.source.dioramas.hills.sprigs import BLADE, BUD, STRAW, sprigs
from assets.source.dioramas.kit import grounds, masonry, plants
from assets.source.dioramas.kit.paints import paint, ramp
from assets.source.dioramas.kit.roles import FLOOR_SIDE, GROUND_SIDE

GRASS = ("#4cac44", "#70c440", "#98d444", "#b8e054")
MEADOW_FLOWERS = ("#ffffff", "#ffffff", "#ffe040")
SAND = ("#f8c674", "#fdd486", "#ffde96")
COBBLES = [paint(colour) for colour in ("#f8ca7c", "#f4c274", "#fcd488", "#f6c67c")]
CLODS = [paint(colour) for colour in ("#c88848", "#b4743c", "#d89c58", "#bc8048")]
TURF = ("#48a034", "#78c438", "#a8dc48")
PLATEAU_HALF_SIDE = 0.74
CLIFF_HEIGHT = 0.4
DOWNWIND = (0.55, 1, -0.35)


def _sampled(values: Points, places: Points, side: float) -> Points:
    """The value under each place, from a square of them that covers a square of ground."""
    x, _y, z = ((places / side + 0.5) * len(values)).astype(int).T
    return np.asarray(values[z, x])


def meadow() -> Solid:
    """Wind-combed grass, with drifts of tiny flowers."""
    chance = grounds.generator()
    patches = 0.75 * grounds.noise(96, 3, 1.5) + 0.25 * grounds.noise(96, 10)
    roots = np.repeat(grounds.scattered(GROUND_SIDE, 32), 3, axis=0)
    shares = _sampled(patches, roots, GROUND_SIDE) + chance.normal(0.02, 0.07, len(roots))
    fanned = np.resize(((-0.7, 0, 0), (0, 0, 0), (0.7, 0, 0)), roots.shape)
    headings = fanned + chance.normal(DOWNWIND, 0.15, roots.shape)
    spots = grounds.scattered(GROUND_SIDE, 40)
    drifts = _sampled(grounds.noise(96, 5), spots, GROUND_SIDE)
    spots = spots[drifts > chance.uniform(0.55, 0.95, len(spots))]
    petals = ramp(chance.random(len(spots)), MEADOW_FLOWERS)
    upward = np.broadcast_to((0, 1.0, 0), spots.shape)
    return group(
        grounds.field(GROUND_SIDE, ramp(patches, GRASS)),
        sprigs(BLADE, roots, headings, 0.12, ramp(shares, GRASS)),
        sprigs(BUD, spots + upward * 0.04, upward, 0.052, petals),
    )


def sandy_path() -> Solid:
    """Sand that has drifted over old cobbles, with a few wisps of straw."""
    chance = grounds.generator()
    patches = 0.6 * grounds.noise(128, 5) + 0.4 * grounds.noise(128, 48)
    bareness = grounds.noise(128, 5)
    cobbles = []
    for outline in grounds.crazy_paving(FLOOR_SIDE, 17, 0.02):
        x, z = middle = outline.mean(axis=0)
        bare = _sampled(bareness, np.clip([(x, 0, z)], -1.99, 1.99), FLOOR_SIDE)[0]
        if bare > uniform(0.4, 0.65):
            worn = middle + (outlines.blurred(outline, 0.04) - middle) * min(1, 0.3 + bare)
            cobbles.append(grounds.plate(worn, 0, 0.012, 0.012, choice(COBBLES)))
    roots = grounds.scattered(FLOOR_SIDE, 9)
    headings = chance.normal((1, 0.08, 0), (0.3, 0, 0.6), roots.shape)
    wisps = sprigs(STRAW, roots, headings, 0.09, ramp(chance.random(len(roots)), SAND))
    return group(grounds.field(FLOOR_SIDE, ramp(patches, SAND)), wisps, *cobbles)


def cliff() -> Solid:
    """A block of earth, whose turf hangs over its edge."""
    half = PLATEAU_HALF_SIDE
    parts = [
        grounds.plate(grounds.square(half - 0.05), -CLIFF_HEIGHT, -0.04, 0.01, paint("#6c381c")),
        grounds.plate(grounds.square(half), -0.06, -0.01, 0.03, paint(TURF[1])),
    ]
    for count, y, z in ((5, -0.19, half - 0.06), (6, 0.07 - CLIFF_HEIGHT, half - 0.03)):
        for x in np.linspace(0.16 - half, half - 0.16, count):
            clod = masonry.rock((uniform(0.16, 0.2), uniform(0.12, 0.17), 0.12), choice(CLODS))
            parts.append(place(clod, (x, y + uniform(-0.02, 0.02), z)))
    for inset, y, share in ((0, -0.03, 0.45), (0.07, 0, 0.75)):
        x, z = grounds.square(half - inset).T
        places = np.column_stack((x, np.full(len(x), y), z))
        shares = grounds.generator().normal(share, 0.14, len(x))
        outward = places * (0.7, 0, 0.7) + (0, 1, 0)
        parts.append(plants.leaves(places, outward, 0.11, ramp(shares, TURF)))
    return group(*parts)


def cliff_shadow() -> Solid:
    shadow = grounds.halo(0.7, 1.25, -CLIFF_HEIGHT, ("#0c483ca0", "#14584038", "#14604000"))
    return group(place(shadow, (0.08, 0, 0.02)))
