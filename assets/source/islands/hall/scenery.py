"""What always stands in the palace's garden, and in the lake round it."""

from functools import partial
from random import choice, uniform

from assets.source.blender import outlines
from assets.source.dioramas.kit import plants
from assets.source.dioramas.pond import lilies
from assets.source.islands.hall import garden, palace, terraces, waters
from assets.source.islands.hall.garden import LABURNUM
from assets.source.islands.hall.layout import (
    COURT,
    COURT_EDGE,
    FOUNTAIN,
    GARDEN,
    TERRACES,
    mirrored,
)
from assets.source.islands.kit.island import Model
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.view import Pixel, oval

LAMPS = ((430, 610), (1040, 548))
"""Each has its twin in the east."""
LONE_LAMPS = ((205, 915), (2225, 985), (755, 1075), (1735, 840))
SITES = (((690, 610), 0.66), ((640, 1085), 0.68), ((1930, 1075), 0.76), ((2125, 520), 1.2))
"""The middle and the radius of each lawn on which a prize will stand."""
YEWS, LIMES, CHERRIES, LABURNUMS = (
    partial(plants.tree, foliage) for foliage in (garden.BOX, garden.LIME, garden.BLOSSOM, LABURNUM)
)
BUSHES = [partial(plants.bush, foliage) for foliage in (garden.BOX, garden.LIME)]
TREES = (
    (CHERRIES, (620, 290), 0.85),
    (LIMES, (505, 335), 0.7),
    (YEWS, (735, 285), 0.72),
    (LIMES, (1775, 275), 0.85),
    (YEWS, (1890, 325), 0.7),
    (LABURNUMS, (1660, 290), 0.72),
    (CHERRIES, (2235, 880), 0.72),
    (CHERRIES, (395, 965), 0.62),
    (LIMES, (2070, 385), 0.66),
    (CHERRIES, (2200, 420), 0.62),
)
"""Each one's model, place and scale."""
SHRUBBERIES = ((668, 910), (1595, 905), (1765, 1092))
"""Where each topiary stands among roses."""
ROSES = partial(garden.rose_bush, garden.PINK_ROSE)
GROVE = ((0, -0.5), (-0.55, 0), (0.55, -0.1), (0.35, 0.55), (-0.35, 0.55))
"""Where the trees stand on an islet of radius 1."""
GROVES = ((40, 110, 2.5), (2380, 90, 2.5), (2050, 1530, 1.9), (430, 1540, 1.8))
"""The middle and the radius of each wooded islet at the picture's edge."""


def _pair(site: Site, model: Model, pixel: Pixel, scale: float = 1, turn: float = 0) -> None:
    """Put a model on both sides of the palace's axis."""
    site.put(model, pixel, scale, turn)
    site.put(model, mirrored([pixel])[0], scale, -turn)


def _build_palace(site: Site) -> None:
    terraces.tile(site, COURT_EDGE, COURT)
    _pair(site, partial(palace.gallery, 5), (1040, 480))
    _pair(site, palace.turret, (925, 452))
    site.put(palace.palm_house, (290, 500), 1.08, 12)
    site.keep_clear(oval(290, 500, 190, 100))
    for pixel in LAMPS:
        _pair(site, garden.lamp, pixel)
    for pixel in LONE_LAMPS:
        site.put(garden.lamp, pixel)


def _pipe_water(site: Site) -> None:
    site.put(waters.jet, FOUNTAIN, 1.15)
    site.terrain.stamp(site.terrain.rocks, site.terrain.spot(FOUNTAIN), 0.5)
    site.put(partial(waters.cascade, 0.42, GARDEN), (1200, 1036), height=0)
    _pair(site, waters.jet, (1050, 1105), 0.75)
    site.put(partial(waters.pool, 0.78, 0.7), (1975, 875))


def _plant(site: Site) -> None:
    for x, y in SHRUBBERIES:
        site.put(garden.topiary, (x, y - 12), 1.05)
        site.put(ROSES, (x, y + 22), 1.15)
        for east in (-44, 44):
            site.put(BUSHES[1], (x + east, y + 4), 0.75)
    for pixel in ((2130, 655), (2185, 650), (330, 600), (250, 590)):
        site.put(BUSHES[0], pixel, 0.7)
    for model, pixel, scale in TREES:
        site.put(model, pixel, scale)
    for pixel in ((440, 385), (820, 345)):
        _pair(site, garden.cypress, pixel)
    site.put(garden.cypress, (2265, 590), 0.9)
    site.scatter(BUSHES, 14, oval(1200, 350, 1100, 130), (0.7, 1), (0.5, 1.4))
    for (x, y), radius in SITES:
        site.keep_clear(oval(x, y - 50, radius * 115, 115))
    site.scatter(BUSHES, 6, scale=(0.7, 0.95), heights=(0.5, 1.4), spacing=0.9)


def _fill_lake(site: Site) -> None:
    pads: list[Model] = [partial(lilies.lily, lilies.IVORY), lilies.young_pads]
    trees = (LIMES, YEWS, CHERRIES, YEWS, LABURNUMS)
    shrubs: list[Model] = [*BUSHES, *BUSHES, ROSES]
    with site.surrounding():
        for x, y, radius in GROVES:
            site.put(partial(waters.islet, radius), (x, y))
            site.terrain.stamp(site.terrain.rocks, site.terrain.spot((x, y)), radius * 1.2)
            for number, (east, south) in enumerate(GROVE):
                at = x + east * radius * 100, y + south * radius * 69 - 20
                site.put(trees[number % len(trees)], at, radius * 0.36, height=0.3)
            for east, south in outlines.circle(22) * radius * 0.86:
                at = x + east * 100, y + south * 69 - 20
                site.put(choice(shrubs), at, uniform(0.9, 1.2), uniform(-40, 40), height=0.3)
        for x, y in ((820, 1400), (1480, 1440), (60, 860), (1960, 160), (2350, 720), (110, 1400)):
            site.scatter(pads, 4, oval(x, y, 110, 50), (0.8, 1.1), (0, 0))


def dress(site: Site) -> None:
    terraces.mow(site.terrain)
    terraces.wall(site, TERRACES)
    _build_palace(site)
    _pipe_water(site)
    _plant(site)
    _fill_lake(site)
