"""A fishing town: a green headland, a stone quay, and a boardwalk over the bay."""

import numpy as np

from assets.backdrops.lighting import Field, ease
from assets.backdrops.plants import GREEN
from assets.illustrations.relief import blurred

from . import harbour_things as things
from . import parts
from .land import Land
from .survey import Y, bricks, coast, cover, lowered, mottle
from .textures import GRASS, SAND, SEA, cobbles, crag, glassy, masonry, paved, sand, turf, water
from .trails import Trails
from .world import Growth, Thing, World

ROCK = ("#38204c", "#78405c", "#c0745c", "#eca874", "#ffe0a8")
QUAY = ("#2c2858", "#545890", "#8c90bc", "#c4c0d8", "#fff4e8")
BRICK = ("#68303c", "#b05848", "#e88c64", "#f8b888", "#ffe4c0")
TRAILS = Trails(
    (150, 470),
    ((330, 250), (570, 205), (810, 250), (1050, 200), (1275, 245)),
    ((410, 480), (630, 455), (850, 500), (1065, 455), (1265, 500)),
    ((320, 690), (555, 738), (790, 712), (1015, 745), (1235, 712)),
)


def street(along: Field, beside: Field) -> Field:
    return paved(SAND, bricks(beside + 23, along, 15.4, 19))


def ground(land: Land) -> None:
    bay = coast(
        (26, 500), (70, 330), (300, 170), (760, 140), (1250, 150), (1480, 250), (1538, 440),
        (1505, 590), (1500, 720), (1380, 790), (1200, 782), (1000, 812), (820, 800), (620, 812),
        (450, 784), (270, 790), (130, 730), (85, 620),
    )  # fmt: skip
    land.terrace(lowered(bay, 30) - 5, sand(SAND), crag(ROCK, 44, 50), 46, lip=7, ragged=22)
    land.terrace(bay, water(SEA, ease(Y, 540, 780)), glassy(SEA), 32, lip=3, wet=1)
    beach = coast(
        (30, 480), (120, 330), (500, 400), (540, 570), (420, 630), (415, 735), (290, 765),
        (150, 715), (80, 610),
    )  # fmt: skip
    land.patch(np.minimum(beach, bay - 2), sand(SAND))
    town = coast(
        (40, 440), (100, 300), (330, 170), (800, 160), (1300, 190), (1470, 320), (1490, 470),
        (1360, 535), (1240, 566), (1070, 515), (860, 572), (650, 515), (430, 556), (260, 535),
        (110, 550), rough=4,
    )  # fmt: skip
    land.terrace(town, cobbles(BRICK, 19, 0.16), masonry(QUAY, 34, 15), 34, lip=4)
    beds = (
        np.minimum(-TRAILS.shape - 20, town - 20) + (mottle(150, 7, 1).clip(0, 0.55) - 0.55) * 170
    )
    land.patch(beds := blurred(beds.clip(-30, 30), 9), turf(GRASS, 3), 2)
    land.kerb(beds, 5, SAND)
    land.kerb(town - 4, 10, QUAY)
    land.bare = np.maximum(land.bare, cover(town) * cover(-beds))
    headland = coast(
        (110, 250), (140, 140), (270, 80), (440, 78), (560, 105), (700, 62), (860, 72), (980, 96),
        (1130, 66), (1290, 90), (1440, 120), (1520, 215), (1440, 290), (1270, 316), (1060, 262),
        (820, 322), (590, 268), (350, 316), (200, 295), rough=22,
    )  # fmt: skip
    land.terrace(headland, turf(GRASS), crag(ROCK, 38, 56), 46, lip=11)
    TRAILS.paint(land, [street] * 3, QUAY, SAND)


WORLD = World(
    TRAILS,
    ground,
    (
        Thing(things.cottage, 156), Thing(things.lamp_and_bench, 130), Thing(things.terrace, 176),
        Thing(things.clock_tower, 176), Thing(things.lighthouse, 256),
        Thing(things.cargo, 130), Thing(things.fish_stall, 146), Thing(things.anchor, 130),
        Thing(things.fountain, 140), Thing(things.inn, 216),
        Thing(things.buoy, 130, True), Thing(things.yacht, 150, True), Thing(things.tug, 156, True),
        Thing(things.whale, 144, True), Thing(things.galleon, 232, True),
    ),
    (
        Growth(things.palm, 96, 12), Growth(parts.tree(GREEN), 80, 8),
        Growth(parts.bush(GREEN), 52, 34), Growth(parts.boulder(QUAY), 36, 14),
        Growth(parts.boulder(ROCK), 44, 8, True),
        Growth(parts.posy("#ff7cb0"), 24, 30), Growth(parts.posy("#ffffff"), 22, 30),
        Growth(parts.tuft(GRASS), 22, 70),
    ),
)  # fmt: skip
