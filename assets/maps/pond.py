"""A temple garden: raked gravel above, mossy banks below, and red bridges over the pond between."""

import numpy as np

from assets.backdrops import pond_garden
from assets.backdrops.lighting import Field, ramp
from assets.backdrops.plants import GREEN, SCARLET
from assets.backdrops.pond import BLOSSOM, DEPTHS
from assets.backdrops.pond_garden import LACQUER, STONE

from . import parts
from . import pond_things as things
from .land import Land
from .survey import Y, cells, coast, cover, mottle, spot
from .textures import cobbles, crag, masonry, paved, turf
from .trails import Trails
from .world import Growth, Thing, World

MOSS = ("#10504c", "#208858", "#54b850", "#a0dc60", "#ecf8a0")
GRAVEL = ("#6c5c88", "#b4a0b0", "#e8d8cc", "#fff0dc", "#fffcf4")
TRAILS = Trails(
    (150, 500),
    ((300, 260), (530, 205), (770, 235), (1010, 195), (1245, 240)),
    ((420, 475), (640, 505), (850, 450), (1060, 510), (1265, 465)),
    ((350, 705), (570, 745), (800, 735), (1025, 750), (1250, 715)),
)


def flagstones(along: Field, beside: Field) -> Field:
    return paved(GRAVEL, cells(along / 24, beside / 21), 20, 0.4)


def ground(land: Land) -> None:
    garden = coast(
        (28, 500), (70, 360), (120, 210), (300, 120), (560, 110), (800, 110), (1050, 100),
        (1330, 120), (1490, 220), (1535, 400), (1500, 560), (1495, 700), (1370, 785), (1180, 795),
        (1020, 818), (800, 805), (580, 816), (380, 785), (210, 760), (120, 650), rough=16,
    )  # fmt: skip
    land.terrace(garden, turf(MOSS, 2), crag(STONE, 64, 40), 70, lip=11, ragged=20)
    pond = coast(
        (320, 450), (400, 345), (600, 310), (850, 315), (1100, 300), (1350, 320), (1470, 400),
        (1455, 540), (1330, 600), (1180, 665), (1040, 640), (900, 690), (770, 625), (640, 650),
        (500, 630), (380, 570), rough=20,
    )  # fmt: skip
    land.patch(pond + 13, cobbles(STONE, 24, 0.45), 3)
    land.pool(pond, DEPTHS, crag(STONE, 24, 30), 13)
    isles = np.max([spot(x, y + 8, 74, 1.2) for x, y in TRAILS.stops[1][::2]], axis=0)
    land.terrace(isles + (mottle(30) - 0.5) * 16, turf(MOSS), crag(STONE, 22, 26), 14, lip=4)
    court = coast(
        (170, 220), (250, 100), (450, 62), (640, 84), (830, 58), (1040, 74), (1260, 62),
        (1440, 110), (1490, 220), (1400, 296), (1230, 308), (1010, 268), (780, 304), (540, 276),
        (300, 326), rough=4,
    )  # fmt: skip
    land.terrace(court, turf(MOSS, 7), masonry(STONE, 30, 14), 32, lip=8)
    gravel = np.minimum(court - 20 - (mottle(170, 2, 1) - 0.3).clip(0) * 90, 330 - Y)
    furrows = np.sin(np.minimum(gravel, -TRAILS.shape) / 1.5)
    land.patch(gravel, ramp(0.52 + 0.09 * furrows + 0.1 * mottle(90), *GRAVEL))
    land.kerb(gravel, 6, STONE)
    land.bare = cover(gravel)
    TRAILS.paint(land, [flagstones] * 3, STONE, GRAVEL, LACQUER)


WORLD = World(
    TRAILS,
    ground,
    (
        Thing(things.stone_lantern, 130), Thing(things.bonsai, 136), Thing(things.tea_house, 164),
        Thing(things.gong, 136), Thing(things.pagoda, 256),
        Thing(things.lotus, 130, True), Thing(things.leaping_koi, 130, True),
        Thing(things.frog, 130, True), Thing(things.crane, 134, True),
        Thing(things.torii, 190, True),
        Thing(things.panda, 130), Thing(things.parasol, 134), Thing(things.sampan, 150, True),
        Thing(things.lantern_arch, 134), Thing(things.cherry_tree, 224),
    ),
    (
        Growth(things.bamboo, 100, 12), Growth(parts.tree(BLOSSOM), 92, 14),
        Growth(parts.bush(SCARLET), 52, 10), Growth(parts.bush(GREEN), 50, 20),
        Growth(parts.bush(BLOSSOM), 46, 14), Growth(things.fish, 60, 9, True),
        Growth(things.lily_pad, 44, 26, True), Growth(parts.boulder(STONE, GREEN), 38, 14),
        Growth(parts.painted(lambda c: pond_garden.iris(c, 0, 0, 100), 0.7), 38, 22),
        Growth(parts.posy("#ffc8e0"), 22, 30), Growth(parts.tuft(MOSS), 22, 50),
    ),
)  # fmt: skip
