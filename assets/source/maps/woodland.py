"""An autumn wood, with a brook that tumbles from a crag and off the island's edge."""

from functools import partial

import numpy as np

from assets.source.backdrops import plants
from assets.source.backdrops.lighting import Field, blend, ease, noise, ramp
from assets.source.backdrops.plants import GREEN, SCARLET
from assets.source.backdrops.pond import PINE
from assets.source.backdrops.woodland import AMBER, BROOK, STONE
from assets.source.kit.canvas import curve

from . import parts
from . import woodland_things as things
from .land import Land
from .routes import winding
from .survey import X, Y, cells, coast, cover, mottle, spot, track
from .textures import TIMBER, crag, footpath, turf
from .trails import Trails
from .world import Fixture, Growth, Thing, World

MOSS = ("#0c3c48", "#186850", "#3c9448", "#90bc40", "#ece470")
LOAM = ("#784040", "#c0844c", "#ecbc74", "#fce0a0", "#fff8d0")
EARTH = ("#24122c", "#54283c", "#8c4c38", "#c47c48", "#f0b878")
TRAILS = Trails(
    (150, 440),
    (winding(30), ((340, 240), (565, 280), (790, 225), (1050, 275), (1275, 235))),
    (winding(34), ((410, 470), (635, 520), (905, 470), (1120, 525), (1330, 485))),
    (winding(28), ((290, 670), (505, 735), (735, 715), (1000, 750), (1220, 730))),
)
FIRS = (
    (104, 206), (146, 160), (262, 110), (318, 104), (822, 106), (1076, 106), (78, 340),
    (1478, 640), (1140, 410), (722, 410), (232, 590),
)  # fmt: skip
MAPLES = ((206, 126), (1020, 94), (1236, 134), (1290, 384), (940, 650))


def rooted(drop: Field) -> Field:
    roots = abs(noise(X / 26 + noise(X / 30, Y / 18) * 0.9, Y / 150) - 0.5)
    girth = 0.085 * ease(drop, 85, 0)
    wood = ramp(0.6 - roots / (girth + 0.01) * 0.4, *TIMBER)
    return blend(crag(EARTH, 62, 36)(drop), wood, (girth - roots - 0.012) * 70)


def forest_floor(seed: float) -> Field:
    """Moss, with drifts of fallen leaves."""
    leaves = cells(X / 11, Y / 8)
    drift = ease(mottle(130, seed + 3), 0.42, 0.72)
    fallen = (0.42 - np.hypot(leaves.u + leaves.v * 0.6, leaves.v * 1.3)) * 9
    floor = blend(turf(MOSS, seed), "#d09428", drift * 0.75)
    colour = ramp(0.35 + leaves.luck * 37 % 1 * 0.55, *AMBER)
    return blend(floor, colour, fallen * (leaves.luck < drift * 0.45 + 0.008))


def ground(land: Land) -> None:
    wood = coast(
        (26, 440), (56, 330), (104, 270), (110, 180), (260, 120), (470, 112), (660, 106),
        (900, 100), (1120, 116), (1330, 118), (1480, 170), (1515, 260), (1470, 330), (1530, 420),
        (1520, 530), (1490, 580), (1500, 670), (1420, 760), (1270, 806), (1130, 800), (1000, 826),
        (915, 792), (860, 774), (800, 790), (660, 790), (500, 810), (370, 760), (230, 750),
        (110, 670), (110, 570), rough=26,
    )  # fmt: skip
    land.terrace(wood, forest_floor(0), rooted, 74, lip=13, ragged=40)
    land.shade(0.42 * ease(wood, 110, 0) * cover(wood) * ease(Y, 800, 300))
    brook = curve(
        (930, 100), (915, 250), (830, 350), (760, 470), (840, 600), (872, 700), (860, 800)
    )
    stream = np.maximum(27 - track(brook[::6])[2], spot(845, 362, 78, 1.9))
    land.pool(stream + (mottle(34) - 0.5) * 16, BROOK, rooted, 10)
    land.waterfall(866, 25, 730, 900, BROOK)
    knolls = (
        coast((790, 85), (880, 40), (1040, 42), (1130, 85), (1030, 122), (880, 124), rough=20),
        coast((90, 190), (150, 100), (290, 66), (400, 84), (290, 130), (200, 215), rough=20),
    )
    land.terrace(np.maximum(*knolls), turf(MOSS, 5), crag(STONE, 34, 48), 44, lip=10, ragged=6)
    land.pool(np.minimum(spot(930, 104, 52, 1.5), knolls[0] + 2), BROOK, rooted, 5)
    land.waterfall(928, 21, 112, 190, BROOK)
    TRAILS.paint(land, [footpath(LOAM)] * 3, TIMBER, LOAM, EARTH[1:], worn=True)
    land.dapple(95, 0.22)


WORLD = World(
    TRAILS,
    ground,
    (
        Thing(things.toadstools, 428, 204, 122),
        Thing(things.fox, 540, 166, 116),
        Thing(things.stump_house, 696, 192, 146),
        Thing(things.beehive, 1146, 232, 130),
        Thing(things.owl_tree, 1412, 262, 246),
        Thing(things.hedgehog, 318, 428, 122),
        Thing(things.campfire, 532, 436, 140),
        Thing(things.well, 1014, 468, 122),
        Thing(things.rabbit, 1220, 466, 122),
        Thing(things.toadstool_manor, 1452, 490, 186),
        Thing(things.acorn_lamp, 436, 680, 124),
        Thing(things.snail, 616, 690, 122),
        Thing(things.log_pile, 772, 654, 108),
        Thing(things.bear, 1108, 722, 120),
        Thing(things.tree_house, 1356, 768, 216),
    ),
    (
        Growth(partial(parts.fir, needles=PINE), 120, 18),
        Growth(parts.tree(AMBER), 108, 12),
        Growth(parts.tree(SCARLET), 84, 8),
        Growth(parts.bush(GREEN), 56, 30),
        Growth(parts.bush(AMBER), 46, 12),
        Growth(parts.boulder(STONE, GREEN), 40, 18),
        Growth(parts.painted(lambda c: plants.fern(c, 0, 0, 60, GREEN, 0.6), 0.8), 44, 24),
        Growth(things.sprout, 26, 22),
        Growth(parts.posy("#a8b8ff"), 22, 40),
        Growth(parts.tuft(MOSS), 24, 80),
    ),
    (Fixture(partial(parts.fir, needles=PINE), 108, FIRS), Fixture(parts.tree(AMBER), 98, MAPLES)),
)
