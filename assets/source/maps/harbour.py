"""A fishing town: a green headland, a stone quay, and a boardwalk over the bay."""

import numpy as np

from assets.source.backdrops.lighting import Field, ease
from assets.source.backdrops.plants import GREEN

from . import harbour_things as things
from . import parts
from .land import Land
from .routes import mitred, winding
from .survey import X, Y, bricks, coast, cover, lowered, slab
from .textures import GRASS, SAND, SEA, crag, glassy, masonry, paved, sand, turf, water
from .trails import Trails
from .world import Fixture, Growth, Thing, World

ROCK = ("#38204c", "#78405c", "#c0745c", "#eca874", "#ffe0a8")
QUAY = ("#2c2858", "#545890", "#8c90bc", "#c4c0d8", "#fff4e8")
BRICK = ("#68303c", "#b05848", "#e88c64", "#f8b888", "#ffe4c0")
TRAILS = Trails(
    (150, 470),
    (winding(14), ((320, 240), (555, 200), (800, 245), (1040, 195), (1275, 230))),
    (mitred, ((400, 470), (620, 470), (840, 505), (1060, 465), (1270, 465))),
    (winding(0), ((300, 700), (540, 752), (780, 745), (1010, 752), (1240, 712))),
)


def street(along: Field, beside: Field) -> Field:
    return paved(SAND, bricks(beside + 23, along, 15.4, 19))


def ground(land: Land) -> None:
    bay = coast(
        (26, 500), (90, 350), (300, 210), (760, 190), (1250, 190), (1450, 290), (1500, 440),
        (1535, 590), (1490, 720), (1340, 790), (1100, 818), (800, 826), (520, 818), (270, 790),
        (110, 720), (45, 610), rough=3,
    )  # fmt: skip
    land.terrace(lowered(bay, 24) - 5, sand(SAND), crag(ROCK, 44, 50), 38, lip=7, ragged=22)
    land.terrace(bay, water(SEA, ease(Y, 540, 800)), glassy(SEA), 26, lip=3, wet=1)
    beach = coast(
        (20, 480), (120, 330), (330, 400), (340, 570), (270, 625), (260, 690), (200, 750),
        (100, 725), (30, 610),
    )  # fmt: skip
    land.patch(np.minimum(beach, bay - 2), sand(SAND))
    town = np.max(
        [slab(44, 300, 1470, 548, 70), slab(730, 400, 950, 582, 40), slab(200, 220, 1400, 400, 9)],
        axis=0,
    )
    land.terrace(
        town,
        paved(BRICK, bricks(X + Y * 1.7, X - Y * 1.7, 46, 46, 0), 0.6, 0.12),
        masonry(QUAY, 34, 15),
        32,
        lip=4,
    )
    land.kerb(town - 4, 11, QUAY)
    land.bare = np.maximum(land.bare, cover(town))
    headland = coast(
        (70, 270), (100, 170), (220, 98), (400, 84), (520, 112), (660, 80), (850, 92), (960, 106),
        (1110, 58), (1290, 62), (1460, 104), (1536, 200), (1450, 280), (1270, 304), (1050, 268),
        (810, 320), (570, 274), (350, 314), (170, 312), rough=22,
    )  # fmt: skip
    land.terrace(headland, turf(GRASS), crag(ROCK, 38, 56), 44, lip=11)
    land.dapple(240, 0.13)
    TRAILS.paint(land, [street] * 3, QUAY, SAND)


WORLD = World(
    TRAILS,
    ground,
    (
        Thing(things.cottage, 215, 228, 150),
        Thing(things.lamp_and_bench, 448, 178, 126),
        Thing(things.terrace, 690, 192, 176),
        Thing(things.clock_tower, 938, 186, 172),
        Thing(things.lighthouse, 1408, 296, 250),
        Thing(things.cargo, 302, 448, 130),
        Thing(things.fish_stall, 508, 450, 136),
        Thing(things.anchor, 728, 450, 122),
        Thing(things.fountain, 950, 450, 136),
        Thing(things.inn, 1392, 466, 186),
        Thing(things.buoy, 404, 690, 116, afloat=True),
        Thing(things.yacht, 660, 724, 150, afloat=True),
        Thing(things.tug, 895, 728, 140, afloat=True),
        Thing(things.whale, 1122, 712, 128, afloat=True),
        Thing(things.galleon, 1392, 730, 210, afloat=True),
    ),
    (
        Growth(things.palm, 100, 9),
        Growth(parts.tree(GREEN), 80, 8),
        Growth(parts.bush(GREEN), 52, 34),
        Growth(parts.boulder(QUAY), 36, 14),
        Growth(parts.boulder(ROCK, GREEN), 40, 2, True),
        Growth(parts.posy("#ff7cb0"), 24, 30),
        Growth(parts.posy("#ffffff"), 22, 30),
        Growth(parts.tuft(GRASS), 22, 70),
    ),
    (
        Fixture(things.bollard, 26, [(x, 540) for x in (270, 510, 700, 985, 1165, 1400)]),
        Fixture(things.palm, 104, ((84, 650), (124, 690))),
        Fixture(
            things.planter,
            46,
            ((88, 392), (222, 392), (620, 376), (840, 408), (1140, 420), (1192, 420)),
        ),
    ),
)
