"""What always stands in the woodland's glade."""

from functools import partial

import numpy as np

from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.grounds import generator
from assets.source.dioramas.kit.paints import ramp
from assets.source.dioramas.pond import lilies, shapes
from assets.source.dioramas.woodland import forest
from assets.source.islands.kit import falls, grid
from assets.source.islands.kit.island import Model
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.view import oval
from assets.source.islands.woodland import homes, timber, trees
from assets.source.islands.woodland.homes import BLUE, ORANGE, RED
from assets.source.islands.woodland.layout import GLADE, SHELF

HOUSES = (
    (partial(homes.toadstool_house, RED, "#20a0a0", 1.5), (455, 295), 1.05, 10),
    (homes.stump_house, (690, 270), 1.05, 0),
    (partial(homes.toadstool_house, ORANGE, "#3878d0"), (950, 365), 0.95, -15),
    (partial(homes.toadstool_house, RED, "#f0b028"), (238, 1130), 0.95, 15),
    (partial(homes.toadstool_house, BLUE, "#e84830"), (2235, 1030), 0.8, -20),
)
"""Each one's model, place, scale and turn."""
LAMPS = (
    (385, 665), (660, 495), (1325, 985), (2015, 1235), (1890, 820), (2010, 470), (690, 1228),
    (1270, 610),
)  # fmt: skip
GROVES = {
    "amber": (
        (350, 245, 0.85), (830, 235, 0.9), (1965, 385, 0.8), (165, 905, 0.75), (1755, 400, 0.7),
    ),
    "ruby": (
        (235, 275, 0.8), (585, 205, 0.9), (1030, 275, 0.75), (2235, 445, 0.8), (1570, 1060, 0.58),
        (2245, 665, 0.7),
    ),
    "birch": (
        (160, 330, 0.8), (770, 195, 0.9), (925, 220, 0.8), (165, 700, 0.85), (2060, 345, 0.9),
        (2255, 880, 0.7),
    ),
    "pine": (
        (420, 180, 0.9), (670, 175, 0.9), (1290, 450, 0.75), (1850, 345, 0.85), (2160, 370, 0.95),
        (1035, 450, 0.6), (1050, 1125, 0.5), (140, 500, 0.55), (215, 830, 0.55),
    ),
}  # fmt: skip
"""Where each tree of a kind stands, and its scale."""
TOADSTOOLS = (
    (275, 850, 1.3),
    (2120, 680, 0.9),
    (1385, 640, 0.9),
    (765, 728, 1.15),
    (2215, 1120, 0.8),
)
GLOWCAPS = ((1630, 835),)
SPRING = ((1650, 812), (1690, 792), (1755, 802), (1790, 835), (1750, 866), (1675, 862))
HAZEL = ("#105038", "#207838", "#44a038", "#7cc440")
BOULDER = partial(shapes.boulder, (0.3, 0.32, 0.25), 0.3)
LITTER = ("#c84818", "#e87818", "#f8a828", "#f8cc40")


def _settle(site: Site) -> None:
    for model, pixel, scale, turn in HOUSES:
        site.put(model, pixel, scale, turn)
        site.keep_clear(oval(pixel[0], pixel[1] - 15, 55, 60))
    for pixel in LAMPS:
        site.put(timber.lamp_post, pixel, 0.85)
    site.put(timber.woodpile, (800, 290), 0.9, -20)
    site.put(homes.pumpkins, (560, 280))


def _clear_glades(site: Site) -> None:
    """The sunny lawns to which the prizes come."""
    for glade in (oval(765, 712, 125, 72), oval(2095, 540, 112)):
        site.terrain.paint(glade, GLADE[1:], 0.3)
    site.keep_clear(oval(765, 700, 150, 90))
    site.put(forest.flowering_bush, (2085, 535), 1.05)
    site.put(homes.pumpkins, (528, 1062), 0.95)
    site.put(forest.flowering_bush, (1975, 1000), 0.6)


def _water(site: Site) -> None:
    falls.pool(site.terrain, SPRING, SHELF)
    site.keep_clear(SPRING)
    site.put(partial(falls.waterfall, 0.42, SHELF), (1718, 862), height=SHELF)
    for pixel, scale in (
        ((1655, 868), 0.9),
        ((1785, 862), 1),
        ((1808, 838), 0.65),
        ((1632, 800), 0.6),
    ):
        site.put(BOULDER, pixel, scale, pixel[0], SHELF - 0.05)
    for pixel in ((1645, 1085), (1812, 1075), (1150, 560), (1225, 1315), (70, 960), (2250, 1240)):
        site.put(lilies.lotus_bed, pixel, 0.62, pixel[0] % 40, height=0.02)


def _strew_leaves(site: Site) -> None:
    """Drifts of fallen leaves, on ground that is golden under them."""
    terrain, chance = site.terrain, generator()
    drifts = grid.step(grid.noise(1.5), 0.5, 0.8) * terrain.grass
    drifts *= np.hypot(*np.gradient(terrain.heights)) < grid.STEP * 0.5
    terrain.colours = shapes.mixed(terrain.colours, ramp(drifts, ("#d8b030",)), 0.3 * drifts)
    is_leaf = (chance.random(drifts.shape) < drifts * 0.016) & (terrain.trailside > 0.1)
    places = np.dstack((grid.X, terrain.heights + 0.03, grid.Z))[is_leaf]
    upward = np.broadcast_to((0, 1.0, 0), places.shape)
    plants.leaves(places, upward, 0.13, ramp(chance.random(len(places)), LITTER), droop=0)


def _plant(site: Site) -> None:
    kinds: dict[str, Model] = {
        "amber": partial(plants.tree, forest.AMBER),
        "ruby": partial(plants.tree, forest.RUBY),
        "birch": trees.birch,
        "pine": partial(trees.fir, trees.PINE),
    }
    for kind, grove in GROVES.items():
        for x, y, scale in grove:
            site.put(kinds[kind], (x, y), scale, x % 60 - 30)
    toadstools = partial(homes.toadstools, RED)
    for x, y, scale in TOADSTOOLS:
        site.put(toadstools, (x, y), scale, x % 50 - 25)
    for pixel in GLOWCAPS:
        site.put(homes.glowcaps, pixel)
    bushes: list[Model] = [partial(plants.bush, leaves) for leaves in (HAZEL, HAZEL, forest.AMBER)]
    site.scatter([*bushes, forest.flowering_bush], 26, scale=(0.7, 1), spacing=0.6)
    site.scatter([BOULDER], 3, scale=(0.6, 0.9))
    site.scatter([forest.daisies, forest.grass], 10, scale=(0.9, 1.2))


def dress(site: Site) -> None:
    _settle(site)
    _clear_glades(site)
    _water(site)
    _strew_leaves(site)
    _plant(site)
    with site.surrounding():
        trees.surround(site)
