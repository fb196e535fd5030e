"""An autumn wood, with a brook that tumbles from a crag and off the island's edge."""

from functools import partial

import numpy as np

from assets.backdrops import plants
from assets.backdrops.lighting import Field, blend, ease, noise, ramp
from assets.backdrops.plants import GREEN, SCARLET
from assets.backdrops.pond import PINE
from assets.backdrops.woodland import AMBER, BROOK, STONE
from assets.illustrations.canvas import curve

from . import parts
from . import woodland_things as things
from .land import Land
from .survey import X, Y, cells, coast, mottle, spot, track
from .textures import SAND, TIMBER, crag, footpath, turf
from .trails import Trails
from .world import Growth, Thing, World

MOSS = ("#0c4048", "#18744c", "#3ca040", "#88c83c", "#e0ec70")
EARTH = ("#24122c", "#54283c", "#8c4c38", "#c47c48", "#f0b878")
TRAILS = Trails(
    (145, 440),
    ((335, 235), (560, 275), (790, 215), (1040, 275), (1265, 225)),
    ((420, 460), (620, 515), (905, 465), (1115, 520), (1300, 480)),
    ((290, 665), (500, 725), (730, 700), (1010, 740), (1215, 725)),
    sway=32,
)


def rooted(drop: Field) -> Field:
    roots = abs(noise(X / 26 + noise(X / 30, Y / 18) * 0.9, Y / 150) - 0.5)
    girth = 0.085 * ease(drop, 85, 0)
    wood = ramp(0.6 - roots / (girth + 0.01) * 0.4, *TIMBER)
    return blend(crag(EARTH, 62, 36)(drop), wood, (girth - roots - 0.012) * 70)


def forest_floor(seed: float) -> Field:
    """Moss, with drifts of fallen leaves."""
    leaves = cells(X / 11, Y / 8)
    drift = ease(mottle(130, seed + 3), 0.52, 0.8)
    fallen = (0.42 - np.hypot(leaves.u + leaves.v * 0.6, leaves.v * 1.3)) * 9
    floor = blend(turf(MOSS, seed), "#b89428", drift * 0.6)
    colour = ramp(0.35 + leaves.luck * 37 % 1 * 0.55, *AMBER)
    return blend(floor, colour, fallen * (leaves.luck < drift * 0.8 + 0.012))


def ground(land: Land) -> None:
    wood = coast(
        (30, 440), (90, 310), (110, 180), (260, 110), (470, 120), (660, 90), (900, 90),
        (1120, 110), (1330, 100), (1480, 180), (1490, 320), (1535, 460), (1490, 590), (1490, 720),
        (1350, 785), (1170, 795), (1010, 808), (860, 772), (700, 785), (500, 802), (340, 765),
        (170, 735), (110, 600), rough=26,
    )  # fmt: skip
    land.terrace(wood, forest_floor(0), rooted, 84, lip=13, ragged=34)
    brook = curve(
        (930, 100), (915, 250), (830, 350), (760, 470), (840, 600), (872, 700), (860, 800)
    )
    stream = np.maximum(27 - track(brook[::6])[2], spot(845, 362, 78, 1.9))
    land.pool(stream + (mottle(34) - 0.5) * 16, BROOK, rooted, 10)
    land.waterfall(862, 25, 750, 900, BROOK)
    knolls = (
        coast((790, 85), (880, 40), (1040, 42), (1130, 85), (1030, 122), (880, 124), rough=20),
        coast((90, 190), (150, 100), (290, 66), (400, 84), (290, 130), (200, 215), rough=20),
    )
    land.terrace(np.maximum(*knolls), turf(MOSS, 5), crag(STONE, 34, 48), 44, lip=10, ragged=6)
    land.pool(np.minimum(spot(930, 104, 52, 1.5), knolls[0] + 2), BROOK, rooted, 5)
    land.waterfall(928, 21, 112, 190, BROOK)
    TRAILS.paint(land, [footpath(SAND)] * 3, TIMBER, SAND, worn=True)


WORLD = World(
    TRAILS,
    ground,
    (
        Thing(things.toadstools, 136), Thing(things.fox, 136), Thing(things.stump_house, 156),
        Thing(things.beehive, 130), Thing(things.owl_tree, 250),
        Thing(things.hedgehog, 130), Thing(things.campfire, 160), Thing(things.well, 140),
        Thing(things.rabbit, 130), Thing(things.toadstool_manor, 210),
        Thing(things.acorn_lamp, 134), Thing(things.snail, 130), Thing(things.log_pile, 130),
        Thing(things.bear, 134), Thing(things.tree_house, 224),
    ),
    (
        Growth(partial(parts.fir, needles=PINE), 112, 22), Growth(parts.tree(AMBER), 96, 12),
        Growth(parts.tree(SCARLET), 84, 8), Growth(parts.bush(GREEN), 56, 30),
        Growth(parts.bush(AMBER), 46, 12), Growth(parts.boulder(STONE, GREEN), 40, 18),
        Growth(parts.painted(lambda c: plants.fern(c, 0, 0, 60, GREEN, 0.6), 0.8), 44, 24),
        Growth(things.sprout, 26, 22), Growth(parts.posy("#a8b8ff"), 22, 40),
        Growth(parts.tuft(MOSS), 24, 80),
    ),
)  # fmt: skip
