"""Rolling fields that float on a bank of cloud."""

import numpy as np

from assets.source.backdrops.air import Ramp
from assets.source.backdrops.hills_village import BLOSSOM, LEAVES
from assets.source.backdrops.lighting import Field, bell, billow, ease, noise, ramp
from assets.source.kit.canvas import Canvas
from assets.source.kit.relief import blurred

from . import hills_things as things
from . import parts
from .land import Land
from .routes import winding
from .survey import HEIGHT, WIDTH, X, Y, coast, cover, mottle, relief, spot
from .textures import GRASS, SAND, TIMBER, crag, footpath, turf
from .trails import Trails
from .world import Fixture, Growth, Thing, World

CLAY = ("#502440", "#a04c40", "#e0884c", "#f8bc70", "#fff0b8")
CHALK = ("#a87860", "#e0b890", "#f8e4b8", "#fff4d8", "#fffef4")
CLOUD = ("#8088dc", "#b0b4f0", "#e4e0fc", "#fffaf8", "#ffffff")
WHEAT = ("#8c5420", "#d0902c", "#f4c440", "#ffe070", "#fff8c0")
LAVENDER = ("#40308c", "#7054c0", "#a484e8", "#ccb0f8", "#f4e8ff")
TULIPS = ("#882858", "#d84878", "#f880a0", "#ffb0c0", "#ffe8e0")
PASTURE = ("#14604c", "#209058", "#48b858", "#90dc68", "#e0f8a0")
HILLS = (
    (560, 70, 250, PASTURE), (1010, 84, 240, LAVENDER), (300, 120, 220, WHEAT),
    (1310, 96, 225, GRASS), (780, 150, 250, GRASS), (1110, 318, 290, WHEAT),
    (250, 330, 230, PASTURE), (590, 322, 280, GRASS), (1390, 372, 170, PASTURE),
    (870, 430, 230, PASTURE), (330, 560, 250, GRASS), (1010, 590, 220, TULIPS),
    (690, 610, 250, WHEAT), (1310, 600, 220, GRASS), (900, 720, 300, GRASS),
)  # fmt: skip
"""The top, half width and crop of each, from the back to the front."""
TRAILS = Trails(
    (150, 490),
    (winding(6), ((345, 280), (570, 200), (795, 290), (1025, 205), (1250, 250))),
    (winding(6), ((405, 520), (625, 450), (845, 530), (1070, 450), (1285, 500))),
    (winding(6), ((305, 705), (535, 745), (765, 730), (995, 755), (1220, 725))),
)


def hill(land: Land, x: float, top: float, half: float, crop: Ramp, limit: Field) -> None:
    """A round hill, in furrows that fan out from its top unless it is grass."""
    slope = (X - x) / half * 1.35
    dome = (Y - top - slope * (X - x) / 2) / np.hypot(1, slope)
    shape = np.minimum(dome, limit)
    tone = 0.74 - 0.3 * ease(Y - top, 0, 230) - 0.12 * np.tanh(slope) + 0.16 * bell(dome, 9)
    if crop in (GRASS, PASTURE):
        tone += 0.06 * noise(X / 2.6, Y / 7) + 0.06 * ease(mottle(80, x), 0.5, 0.56) - 0.1
    else:
        rows = np.sin((X - x) / np.sqrt((Y - top + 40).clip(1)) * 3.1)
        tone += 0.13 * relief(rows * 1.6 + mottle(4, 0, 1) * 3) + 0.08 * rows - 0.05
    land.shade(0.34 * ease(shape, -34, 4) * (1 - land.steep) * cover(limit))
    land.lay(ramp(tone, *crop), cover(shape))
    land.bare = np.maximum(land.bare, cover(shape) * (crop not in (GRASS, PASTURE)))


def clouds(land: Land, *heaps: tuple[float, float, float]) -> None:
    """Heaps of the backdrop's cloud, each from the middle of its foot and its half width."""
    c = Canvas((WIDTH, HEIGHT), "#0000", 2)
    with c.at(0, 0, 1000 / HEIGHT):
        for x, foot, half in heaps:
            balls = []
            for rise, reach in ((0.36, 0.25), (0.22, 0.55), (0.1, 0.85)):
                for along in np.linspace(-reach, reach, round(reach * 8)):
                    radius = half * c.random.uniform(0.2, 0.28) * (1 - abs(along) * 0.45)
                    balls.append((x + along * half, foot - rise * half, radius))
            billow(c, balls, CLOUD, 9, 0.1)
    pixels = np.asarray(c.picture()) / 255
    land.shade(0.35 * blurred(pixels[..., 3], 12))
    land.lay(pixels[..., :3], ease(pixels[..., 3], 0.3, 0.7), steep=1)


def ground(land: Land) -> None:
    clouds(land, (130, 250, 116), (1440, 220, 108), (780, 150, 150))
    downs = coast(
        (30, 480), (90, 380), (190, 330), (400, 260), (800, 230), (1250, 240), (1440, 330),
        (1530, 460), (1505, 590), (1480, 700), (1350, 785), (1160, 810), (980, 826), (770, 812),
        (560, 816), (330, 785), (170, 720), (80, 600), rough=4,
    )  # fmt: skip
    land.terrace(downs, turf(GRASS, 4), crag(CLAY, 90, 26), 52, lip=12, ragged=20)
    limit = np.maximum(downs - 1, spot(790, 330, 730, 1.9) - (Y - 420).clip(0) * 3)
    for x, top, half, crop in HILLS:
        hill(land, x, top, half, crop, limit)
    land.dapple(210, 0.12)
    TRAILS.paint(land, [footpath(CHALK)] * 3, TIMBER, SAND, worn=True)
    clouds(
        land, (108, 716, 98), (214, 858, 150), (650, 880, 120), (1110, 882, 104), (1400, 858, 146)
    )


WORLD = World(
    TRAILS,
    ground,
    (
        Thing(things.sheep, 250, 250, 130),
        Thing(things.kite, 460, 208, 136),
        Thing(things.small_balloon, 690, 210, 160),
        Thing(things.rabbit, 906, 214, 120),
        Thing(things.great_balloon, 1374, 310, 250),
        Thing(things.sunflowers, 303, 470, 130),
        Thing(things.cottage, 505, 452, 146),
        Thing(things.hay_cart, 742, 456, 126),
        Thing(things.apple_tree, 950, 458, 150),
        Thing(things.windmill, 1412, 540, 220),
        Thing(things.scarecrow, 448, 708, 120),
        Thing(things.cow, 648, 712, 124),
        Thing(things.barn, 892, 724, 138),
        Thing(things.fair_tent, 1108, 716, 140),
        Thing(things.ferris_wheel, 1356, 770, 206),
    ),
    (
        Growth(parts.tree(LEAVES), 84, 18),
        Growth(parts.tree(BLOSSOM), 78, 8),
        Growth(parts.bush(LEAVES), 48, 24),
        Growth(parts.posy("#ffffff"), 24, 44),
        Growth(parts.posy("#ff5060"), 22, 34),
        Growth(parts.tuft(GRASS), 22, 70),
    ),
    (
        Fixture(things.haystack, 44, ((196, 262), (1110, 366), (1156, 380), (756, 642))),
        Fixture(things.paling, 74, ((1188, 632), (548, 600))),
    ),
)
