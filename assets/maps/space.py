"""A moon broken into pieces, which walkways of light hold together."""

from functools import partial

import numpy as np

from assets.backdrops.air import Ramp
from assets.backdrops.lighting import Field, bell, blend, ease, ramp
from assets.illustrations.relief import blurred

from . import parts
from . import space_things as things
from .land import Land
from .paints import CYAN, LAMP, PINK
from .survey import X, Y, bricks, cells, coast, cover, mottle, relief, spot
from .textures import crag, paved
from .trails import Trails
from .world import Growth, Thing, World

LILAC = ("#281860", "#5440a8", "#8c74dc", "#c0a8f4", "#f4e4ff")
CORAL = ("#48145c", "#94308c", "#dc6098", "#ff9ca8", "#ffe0c8")
ICE = ("#142468", "#2458a8", "#3c9cd0", "#80dce4", "#e0fff8")
BASALT = ("#100830", "#281860", "#4c3494", "#8060c8", "#d0b0ff")
HULL = ("#202458", "#505c98", "#98a8d8", "#dce4f8", "#ffffff")
PLASMA = ("#087880", "#10b890", "#48e880", "#b0ff80", "#f8ffd0")
TRAILS = Trails(
    (145, 470),
    ((345, 235), (570, 205), (815, 240), (1045, 195), (1265, 235)),
    ((410, 480), (635, 500), (855, 490), (1075, 505), (1280, 485)),
    ((310, 690), (530, 735), (775, 730), (1005, 750), (1230, 735)),
    sway=22,
)


def regolith(colours: Ramp) -> Field:
    heights = mottle(110, 2, 3) * 46 + mottle(7) * 0.7
    hollows = X * 0
    for size, share in ((150, 0.62), (56, 0.4), (22, 0.2)):
        pits = cells(X / size, Y * 1.55 / size, 0.5)
        reach = np.hypot(pits.u, pits.v) / (0.14 + 0.14 * (pits.luck * 29 % 1))
        bowl = ease(reach, 1, 0.55) * (pits.luck < share)
        heights = heights + size * (
            0.026 * bell(reach - 1, 0.25) * (pits.luck < share) - 0.05 * bowl
        )
        hollows = hollows + bowl
    return ramp(0.5 + 0.3 * relief(heights) - 0.13 * hollows + 0.16 * mottle(200, 6), *colours)


def veined(drop: Field) -> Field:
    """Dark rock with light in its cracks."""
    seams = bell(cells(X / 95, (Y + mottle(24) * 22) / 70).edge, 0.018) * ease(
        mottle(120), 0.4, 0.6
    )
    return blend(crag(BASALT, 42, 70)(drop), np.array([0.7, 2.0, 1.6]), seams)


def walkway(along: Field, beside: Field) -> Field:
    plates = paved(HULL, bricks(along, beside + 50, 34, 100, 0))
    arrows = 2.6 - abs((along + abs(beside) * 0.9) % 34 - 20)
    plates = blend(plates, "#ff9c28", cover(np.minimum(arrows, 9 - abs(beside))))
    return blend(plates, CYAN, bell(abs(beside) - 16, 2.6))


def ground(land: Land) -> None:
    for colours, height, rock in (
        (CORAL, 74, coast((720, 200), (790, 95), (1000, 62), (1240, 76), (1440, 110), (1520, 220),
                          (1420, 300), (1230, 308), (1040, 272), (830, 312), rough=26)),
        (LILAC, 84, coast((30, 470), (80, 320), (150, 170), (320, 78), (540, 70), (660, 150),
                          (650, 290), (740, 390), (960, 385), (1200, 385), (1440, 370), (1530, 470),
                          (1440, 560), (1240, 568), (1060, 580), (850, 570), (650, 590), (640, 690),
                          (590, 790), (400, 780), (210, 745), (110, 610), rough=26)),
        (ICE, 66, coast((695, 730), (760, 640), (960, 632), (1180, 630), (1400, 615), (1505, 700),
                        (1420, 790), (1220, 808), (1000, 820), (790, 802), rough=22)),
    ):  # fmt: skip
        land.terrace(rock, regolith(colours), veined, height, lip=7, ragged=44)
    lakes = np.maximum(spot(245, 585, 52, 2), spot(215, 215, 50, 1.7))
    lakes = np.maximum(lakes, spot(500, 612, 70, 2.4)) + (mottle(30) - 0.5) * 14
    land.kerb(lakes + 5, 13, LILAC)
    land.pool(lakes, PLASMA, veined, 9)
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
        Thing(things.dish, 140), Thing(things.alien, 130), Thing(things.observatory, 150),
        Thing(things.planetarium, 140), Thing(things.rocket, 256),
        Thing(things.rover, 134), Thing(things.astronaut, 134), Thing(things.solar_panels, 134),
        Thing(things.robot, 130), Thing(things.moon_base, 210),
        Thing(things.crystals, 130), Thing(things.moonflowers, 130), Thing(things.lander, 134),
        Thing(things.saucer, 140), Thing(things.star_gate, 204),
    ),
    (
        Growth(partial(parts.crystals, paint=CYAN), 64, 16),
        Growth(partial(parts.crystals, paint=PINK), 48, 14),
        Growth(parts.boulder(LILAC), 42, 22), Growth(partial(parts.crystals, paint=LAMP), 30, 14),
        Growth(parts.boulder(BASALT), 24, 30), Growth(parts.tuft(PLASMA), 24, 30),
    ),
)  # fmt: skip
