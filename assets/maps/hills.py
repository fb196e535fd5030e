"""Patchwork hills that float on a bank of cloud."""

import numpy as np

from assets.backdrops.hills_village import BLOSSOM, LEAVES
from assets.backdrops.lighting import Field, blend, ease, ramp
from assets.illustrations.relief import blurred

from . import hills_things as things
from . import parts
from .land import Land
from .survey import X, Y, cells, coast, cover, mottle, relief, spot
from .textures import GRASS, SAND, SEA, TIMBER, crag, footpath, turf
from .trails import Trails
from .world import Growth, Thing, World

CLAY = ("#502440", "#a04c40", "#e0884c", "#f8bc70", "#fff0b8")
CLOUD = ("#8088dc", "#b0b4f0", "#e4e0fc", "#fffaf8", "#ffffff")
CROPS = ("#f8cc40", "#7ccc3c", "#b484ec", "#a8dc48", "#f8a848", "#54b844", "#f888a8")
TRAILS = Trails(
    (140, 480),
    ((345, 275), (565, 215), (790, 280), (1020, 225), (1250, 210)),
    ((405, 505), (625, 460), (845, 520), (1070, 465), (1285, 495)),
    ((305, 695), (530, 715), (760, 740), (990, 705), (1215, 730)),
    sway=34,
)


def patchwork(land: Land, room: Field) -> None:
    """Fields in furrows, with hedges between them, wherever there is `room`."""
    roll = Y + 26 * np.sin(X / 130)
    plots = cells(X / 190 + 3, roll / 125, 0.6)
    field = blurred(np.minimum(plots.edge * 130 - 5, room).clip(-20, 20), 4)
    crop = ramp(np.floor(plots.luck * 53 % 1 * len(CROPS)) / (len(CROPS) - 1), *CROPS)
    angle = plots.luck * 40
    rows = np.sin((X * np.cos(angle) * 0.7 + roll * np.sin(angle) + mottle(90) * 22) / 1.9)
    leafy = relief(rows * 0.7 + mottle(4, 0, 1) * 1.6)
    land.patch(field, crop ** (1.05 - 0.5 * leafy[..., None]))
    land.kerb(field + (mottle(5, 0, 1) - 0.5) * 4, 7, LEAVES)
    land.bare = np.maximum(land.bare, cover(field - 4))


def clouds(land: Land, *heaps: tuple[float, float, float]) -> None:
    dice = np.random.default_rng(2)
    puffs = [
        (
            y + dice.uniform(-8, 12) + abs(step) * 7,
            x + step * radius * 0.7,
            radius * (1 - abs(step) * 0.2),
        )
        for x, y, radius in heaps
        for step in range(-2, 3)
    ]
    for y, x, radius in sorted(puffs):
        puff = spot(x, y, radius, 1.2)
        tone = ease(
            spot(x - radius * 0.25, y - radius * 0.4, radius, 1.1), -radius * 0.5, radius * 0.7
        )
        land.lay(ramp(0.2 + 0.7 * tone, *CLOUD), ease(puff, -1, 2), steep=1)


def ground(land: Land) -> None:
    clouds(land, (130, 290, 54), (1440, 330, 50), (760, 110, 56))
    downs = coast(
        (30, 480), (90, 370), (190, 300), (400, 200), (800, 170), (1250, 180), (1440, 290),
        (1530, 440), (1480, 570), (1480, 700), (1350, 785), (1160, 800), (980, 782), (770, 812),
        (560, 790), (330, 775), (170, 720), (120, 600),
    )  # fmt: skip
    land.terrace(downs, turf(GRASS, 4), crag(CLAY, 90, 26), 72, lip=12, ragged=26)
    lake = spot(650, 605, 118, 2.5) + (mottle(50) - 0.5) * 26
    patchwork(land, np.minimum(np.minimum(downs, -TRAILS.shape) - 17, -lake - 22))
    land.patch(lake + 11, SAND[2])
    land.pool(lake, SEA, crag(CLAY, 40, 16), 7)
    for height, hill in (
        (34, coast((200, 250), (270, 130), (450, 72), (640, 90), (790, 150), (930, 250),
                   (810, 346), (590, 290), (350, 342))),
        (52, coast((915, 190), (1000, 100), (1180, 58), (1380, 76), (1500, 170), (1440, 262),
                   (1240, 284), (1020, 294))),
    ):  # fmt: skip
        swell = 0.3 * relief(blurred(hill.clip(0, 70), 14) * 1.3)
        top = blend(turf(GRASS, height), "#f0f890", swell) * (1 + swell.clip(-1, 0))[..., None]
        land.terrace(hill, top, crag(CLAY, 70, 20), height, lip=12)
    land.shade(0.16 * ease(mottle(230, 11), 0.6, 0.75))
    TRAILS.paint(land, [footpath(SAND)] * 3, TIMBER, SAND, worn=True)
    clouds(land, (150, 775, 52), (440, 845, 40), (950, 846, 42), (1410, 812, 52))


WORLD = World(
    TRAILS,
    ground,
    (
        Thing(things.sheep, 130), Thing(things.kite, 140), Thing(things.small_balloon, 164),
        Thing(things.rabbit, 130), Thing(things.great_balloon, 250),
        Thing(things.sunflowers, 134), Thing(things.cottage, 150), Thing(things.hay_cart, 134),
        Thing(things.apple_tree, 154), Thing(things.windmill, 224),
        Thing(things.scarecrow, 134), Thing(things.cow, 130), Thing(things.barn, 170),
        Thing(things.fair_tent, 146), Thing(things.ferris_wheel, 224),
    ),
    (
        Growth(parts.tree(LEAVES), 84, 18), Growth(parts.tree(BLOSSOM), 78, 8),
        Growth(parts.bush(LEAVES), 48, 24), Growth(parts.boulder(CLOUD), 30, 8),
        Growth(parts.posy("#ffffff"), 24, 44), Growth(parts.posy("#ff5060"), 22, 34),
        Growth(parts.tuft(GRASS), 22, 70),
    ),
)  # fmt: skip
