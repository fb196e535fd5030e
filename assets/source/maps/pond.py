"""A temple garden: raked gravel above, mossy banks below, and red bridges over the pond between."""

import numpy as np

from assets.source.backdrops import pond_garden
from assets.source.backdrops.lighting import Field, blend, ramp
from assets.source.backdrops.plants import GREEN, SCARLET
from assets.source.backdrops.pond import BLOSSOM, DEPTHS
from assets.source.backdrops.pond_garden import LACQUER, STONE

from . import parts
from . import pond_things as things
from .land import Land
from .routes import winding, zigzag
from .survey import X, Y, cells, coast, cover, mottle, relief, spot
from .textures import cobbles, crag, masonry, paved, turf
from .trails import Trails
from .world import Fixture, Growth, Thing, World

MOSS = ("#105058", "#208868", "#50b870", "#a0dc80", "#ecf8b0")
GRAVEL = ("#6c5c88", "#b4a0b0", "#e8d8cc", "#fff0dc", "#fffcf4")
ROCKS = ((560, 134), (790, 140), (1000, 132), (1130, 158))
TILES = ("#102858", "#185080", "#2884a8", "#60bcd0", "#c8f4f0")
TRAILS = Trails(
    (140, 490),
    (winding(0), ((330, 262), (550, 218), (775, 240), (1005, 212), (1230, 250))),
    (zigzag, ((390, 485), (615, 510), (840, 478), (1065, 512), (1285, 480))),
    (winding(0), ((330, 685), (545, 745), (775, 765), (1005, 750), (1220, 705))),
)


def flagstones(along: Field, beside: Field) -> Field:
    return paved(STONE[1:], cells(along / 24, beside / 21), 20, 0.4)


def plaster(drop: Field) -> Field:
    """White panels between red posts."""
    return blend(ramp(0.95 - drop / 160, *GRAVEL) * 1.1, LACQUER[2], cover(3.5 - abs(X % 58 - 29)))


def rock_garden(land: Land, court: Field) -> None:
    """Gravel raked in rings round its stones, under a tiled wall."""
    gravel = np.minimum(court - 16, 240 - Y + (X - 780) ** 2 / 9000)
    stones = np.max([spot(x, y, 26, 1.7) for x, y in ROCKS], axis=0)
    furrows = np.sin(np.where(stones > -42, stones / 1.7, Y / 1.15))
    land.patch(gravel, ramp(0.46 + 0.1 * furrows + 0.1 * mottle(90), *GRAVEL))
    land.patch(stones, turf(MOSS), 2)
    land.bare = cover(gravel)
    # The wall follows the back of the court, raised by its own height.
    coping = np.minimum(9 - abs(np.roll(court, -34, 0) - 10), 150 - Y)
    tiles = ramp(0.5 + 0.1 * np.sin(X / 2) + 0.2 * relief(coping), *TILES)
    land.terrace(coping, tiles, plaster, 34, lip=3)
    land.bare = np.maximum(land.bare, cover(coping + 4))


def ground(land: Land) -> None:
    garden = spot(780, 486, 756, 2.17) + (mottle(60) - 0.5) * 16
    garden = np.maximum(garden * 0.7, spot(1350, 650, 160, 1.5) + mottle(50) * 10)
    land.terrace(garden, turf(MOSS, 2), crag(STONE, 64, 40), 54, lip=11, ragged=20)
    pond = coast(
        (290, 470), (380, 360), (600, 320), (850, 320), (1100, 315), (1350, 345), (1480, 430),
        (1470, 530), (1330, 580), (1160, 615), (1040, 655), (900, 700), (760, 685), (640, 660),
        (500, 610), (360, 570), rough=20,
    )  # fmt: skip
    land.patch(pond + 13, cobbles(STONE, 24, 0.45), 3)
    land.pool(pond, DEPTHS, crag(STONE, 24, 30), 13)
    court = coast(
        (170, 250), (250, 150), (450, 96), (780, 74), (1110, 88), (1340, 130), (1450, 230),
        (1400, 312), (1230, 326), (1010, 290), (780, 314), (540, 294), (300, 336), rough=0,
    )  # fmt: skip
    land.terrace(court, turf(MOSS, 7), masonry(STONE, 30, 14), 30, lip=8)
    rock_garden(land, court)
    land.dapple(200, 0.1)
    TRAILS.paint(land, [flagstones] * 3, STONE, GRAVEL, LACQUER)


WORLD = World(
    TRAILS,
    ground,
    (
        Thing(things.stone_lantern, 245, 236, 124),
        Thing(things.bonsai, 442, 212, 130),
        Thing(things.tea_house, 666, 212, 150),
        Thing(things.gong, 893, 200, 130),
        Thing(things.pagoda, 1362, 300, 252),
        Thing(things.lotus, 502, 456, 126, afloat=True),
        Thing(things.leaping_koi, 724, 450, 124, afloat=True),
        Thing(things.frog, 952, 450, 126, afloat=True),
        Thing(things.crane, 1172, 458, 130, afloat=True),
        Thing(things.torii, 1404, 482, 170, afloat=True),
        Thing(things.panda, 444, 690, 124),
        Thing(things.parasol, 660, 730, 128),
        Thing(things.sampan, 888, 700, 140, afloat=True),
        Thing(things.lantern_arch, 1112, 700, 130),
        Thing(things.cherry_tree, 1360, 756, 216),
    ),
    (
        Growth(things.bamboo, 104, 7),
        Growth(parts.tree(BLOSSOM), 92, 14),
        Growth(parts.bush(SCARLET), 52, 10),
        Growth(parts.bush(GREEN), 50, 20),
        Growth(parts.bush(BLOSSOM), 46, 14),
        Growth(things.fish, 72, 7, True),
        Growth(things.lily_pad, 46, 16, True),
        Growth(parts.boulder(STONE, GREEN), 38, 14),
        Growth(parts.painted(lambda c: pond_garden.iris(c, 0, 0, 100), 0.7), 38, 22),
        Growth(parts.posy("#ffc8e0"), 22, 30),
        Growth(parts.tuft(MOSS), 22, 50),
    ),
    (
        Fixture(parts.boulder(STONE, GREEN), 54, [(x, y + 8) for x, y in ROCKS]),
        Fixture(parts.tree(BLOSSOM), 116, ((150, 322), (84, 392), (1484, 640))),
    ),
)
