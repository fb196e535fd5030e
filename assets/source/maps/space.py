"""A moon broken into pieces, which walkways of light hold together."""

from functools import cache, partial

import numpy as np

from assets.source.backdrops.air import Ramp
from assets.source.backdrops.lighting import Field, bell, blend, ease, ramp
from assets.source.kit.relief import blurred

from . import parts
from . import space_things as things
from .land import Land
from .paints import CYAN, LAMP, PINK
from .routes import mitred
from .survey import X, Y, bricks, cells, coast, cover, mottle, relief, spot
from .textures import crag, paved
from .trails import Trails
from .world import Growth, Thing, World

LILAC = ("#281860", "#5440a8", "#8c74dc", "#c0a8f4", "#f4e4ff")
CORAL = ("#48145c", "#94308c", "#dc6098", "#ff9ca8", "#ffe0c8")
ICE = ("#142468", "#2458a8", "#3c9cd0", "#80dce4", "#e0fff8")
BASALT = ("#100830", "#281860", "#4c3494", "#8060c8", "#d0b0ff")
HULL = ("#202458", "#505c98", "#98a8d8", "#dce4f8", "#ffffff")
DECK = ("#0c1030", "#181c50", "#283478", "#4050a0", "#90a8e0")
PLASMA = ("#087880", "#10b890", "#48e880", "#b0ff80", "#f8ffd0")
AMBER = ("#582050", "#a84c4c", "#e88c50", "#ffc474", "#fff4c8")
TRAILS = Trails(
    (135, 470),
    (mitred, ((370, 245), (640, 190), (855, 235), (1110, 185), (1320, 235))),
    (mitred, ((375, 470), (590, 515), (860, 470), (1075, 515), (1290, 480))),
    (mitred, ((345, 690), (620, 750), (830, 750), (1090, 750), (1295, 750))),
)


@cache
def regolith(colours: Ramp) -> Field:
    heights = mottle(110, 2, 3) * 46 + mottle(7) * 0.7
    hollows = X * 0
    for size, share in ((150, 0.62), (56, 0.4), (22, 0.2)):
        pits = cells(X / size, Y * 1.55 / size, 0.25)
        reach = np.hypot(pits.u, pits.v) / (0.14 + 0.14 * (pits.luck * 29 % 1))
        bowl = ease(reach, 1, 0.55) * (pits.luck < share)
        heights = heights + size * (
            0.026 * bell(reach - 1, 0.25) * (pits.luck < share) - 0.05 * bowl
        )
        hollows = hollows + bowl
    return ramp(0.46 + 0.3 * relief(heights) - 0.13 * hollows + 0.16 * mottle(200, 6), *colours)


def veined(drop: Field) -> Field:
    """Dark rock with light in its cracks."""
    seams = bell(cells(X / 95, (Y + mottle(24) * 22) / 70).edge, 0.018) * ease(
        mottle(120), 0.4, 0.6
    )
    return blend(crag(BASALT, 42, 70)(drop), np.array([0.7, 2.0, 1.6]), seams)


def walkway(along: Field, beside: Field) -> Field:
    plates = paved(DECK, bricks(along, beside + 50, 34, 100, 0))
    arrows = 2.6 - abs((along + abs(beside) * 0.9) % 34 - 20)
    plates = blend(plates, LAMP, cover(np.minimum(arrows, 9 - abs(beside))))
    return blend(plates, CYAN, bell(abs(beside) - 16, 2.6))


def asteroid(x: float, y: float, wide: float, deep: float) -> Field:
    """Squarer than an oval, to leave room beside the stops at its ends."""
    reach = (abs((X - x) / wide) ** 2.8 + abs((Y - y) / deep) ** 2.8) ** (1 / 2.8)
    return np.asarray((1 - reach + (mottle(52, x) - 0.5) * 0.2) * deep * 1.2)


def ground(land: Land) -> None:
    moon = coast(
        (26, 470), (70, 310), (170, 170), (310, 108), (430, 140), (466, 260), (510, 350),
        (660, 385), (738, 470), (650, 585), (510, 610), (470, 720), (370, 780), (220, 745),
        (90, 630), rough=22,
    )  # fmt: skip
    for colours, height, rock in (
        (CORAL, 62, asteroid(742, 190, 222, 112)),
        (AMBER, 62, asteroid(1280, 186, 250, 122)),
        (LILAC, 92, moon),
        (ICE, 56, asteroid(1160, 484, 366, 100)),
        (AMBER, 62, asteroid(765, 746, 222, 84)),
        (CORAL, 58, asteroid(1275, 746, 250, 86)),
    ):
        land.terrace(rock, regolith(colours), veined, height, lip=7, ragged=52)
        land.shade(0.3 * ease(rock, 46, 0) * cover(rock - 5))
    for x, y, size in (
        (80, 150, 34),
        (500, 50, 24),
        (1010, 50, 20),
        (70, 770, 28),
        (1500, 350, 22),
    ):
        land.terrace(
            asteroid(x, y, size, size * 0.6),
            regolith(LILAC),
            veined,
            size,
            lip=3,
            ragged=size * 0.6,
        )
    lakes = np.maximum(spot(180, 300, 50, 1.7), spot(330, 556, 42, 1.9)) + (mottle(30) - 0.5) * 10
    land.kerb(lakes + 5, 13, LILAC)
    land.pool(lakes, PLASMA, veined, 9)
    land.bare = cover(lakes + 24)
    land.wash(PLASMA[3], 0.5 * blurred(cover(lakes), 16))
    # Walkways span the gaps on their own, with no steps and no piers.
    cliffs, land.steep = land.steep, land.steep * 0
    land.wash(CYAN, 0.45 * ease(TRAILS.shape, -18, 2))
    TRAILS.paint(land, [walkway] * 3, HULL, HULL)
    land.steep = cliffs


WORLD = World(
    TRAILS,
    ground,
    (
        Thing(things.dish, 275, 222, 136),
        Thing(things.alien, 566, 166, 112),
        Thing(things.observatory, 758, 180, 146),
        Thing(things.planetarium, 1212, 166, 132),
        Thing(things.rocket, 1436, 244, 236),
        Thing(things.rover, 480, 452, 126),
        Thing(things.astronaut, 684, 462, 120),
        Thing(things.solar_panels, 966, 450, 126),
        Thing(things.robot, 1182, 466, 124),
        Thing(things.moon_base, 1430, 530, 180),
        Thing(things.crystals, 448, 668, 120),
        Thing(things.moonflowers, 724, 724, 122),
        Thing(things.lander, 922, 726, 120),
        Thing(things.saucer, 1192, 728, 136),
        Thing(things.star_gate, 1426, 770, 186),
    ),
    (
        Growth(partial(parts.crystals, paint=CYAN), 64, 16),
        Growth(partial(parts.crystals, paint=PINK), 48, 14),
        Growth(parts.boulder(LILAC), 42, 22),
        Growth(partial(parts.crystals, paint=LAMP), 30, 14),
        Growth(parts.boulder(BASALT), 24, 30),
        Growth(parts.tuft(PLASMA), 24, 30),
    ),
)
