"""What always stands on the pond's islets, and floats round them."""

from functools import partial

from assets.source.blender.solids import Solid, group, place
from assets.source.dioramas.hills import flowers
from assets.source.dioramas.kit import plants
from assets.source.dioramas.pond import islets, lilies
from assets.source.dioramas.pond.shapes import boulder
from assets.source.islands.kit.cobbles import cobble
from assets.source.islands.kit.island import Model
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.view import oval
from assets.source.islands.pond import garden, lotus
from assets.source.islands.pond.layout import LEDGE, POOL, SUMMIT

BOX = ("#0c5440", "#187840", "#34a040", "#64c040", "#a0dc50")
YEW = ("#084048", "#0c6454", "#188458", "#34a060", "#68c068")
AZALEA = ("#882058", "#c83878", "#f06098", "#ff90b4", "#ffc0d4")
FLAGSTONES = ("#989088", "#c4bcb8", "#d8ccc4", "#e4dcd0")
LAND = (0.25, 9)
WATER = (0, 0)
FALLS = (898, 505)
LANTERNS = ((322, 535), (640, 490), (440, 770), (2235, 790), (1850, 268))
FLOATING = ((1090, 545), (1480, 745), (440, 1290), (1905, 1330), (75, 1090), (2340, 700))
IRISES = ((175, 1040), (1010, 1295), (2085, 1062))
AZALEAS = ((235, 1115), (775, 1225), (1490, 1160), (1935, 1112), (1965, 690), (520, 1050))
LILY_BEDS = ((250, 1440), (930, 1450), (1690, 1450), (2360, 1010), (70, 330), (1690, 75))


def _ashore(model: Model) -> Model:
    """One of the diorama's things, with its islet sunk in the ground."""

    def sunk() -> Solid:
        return group(place(model(), (0, -0.11, 0)))

    return sunk


CHERRY, MAPLE, PINE = map(_ashore, (islets.cherry, islets.maple, islets.cloud_pine))
TREES = (
    (CHERRY, (255, 440), 1.3),
    (CHERRY, (740, 325), 1.25),
    (MAPLE, (1075, 320), 1.1),
    (PINE, (185, 690), 1.1),
    (CHERRY, (435, 1010), 1.1),
    (CHERRY, (1510, 295), 1.15),
    (MAPLE, (1660, 258), 0.9),
    (MAPLE, (2245, 555), 0.95),
    (CHERRY, (2240, 935), 0.9),
    (PINE, (150, 900), 0.8),
    (MAPLE, (1395, 965), 0.62),
    (PINE, (1775, 490), 0.72),
)
"""Each one's model, place and scale."""


def _lay_out_garden(site: Site) -> None:
    site.put(partial(garden.waterfall, SUMMIT), FALLS, 1, 18, height=0)
    site.keep_clear(oval(895, 420, 80, 150))
    site.put(lotus.bud, POOL)
    cobble(site.terrain, oval(1290, 355, 115, 50), LEDGE - 0.1, FLAGSTONES, 0.3)
    site.put(garden.tea_table, (1290, 362), 1.1)
    lantern = _ashore(islets.stone_lantern)
    for pixel in LANTERNS:
        site.put(lantern, pixel, 1.05)
    for model, pixel, scale in TREES:
        site.put(model, pixel, scale)


def _plant(site: Site) -> None:
    evergreens = [partial(plants.tree, foliage, 0.17) for foliage in (BOX, YEW, YEW)]
    site.scatter([garden.bamboo], 4, oval(2010, 245, 110, 40), (0.85, 1.1), LAND, 0.6)
    site.scatter([garden.bamboo], 2, oval(980, 230, 60, 50), (0.9, 1.1), LAND, 0.6)
    site.scatter(evergreens, 8, oval(1280, 235, 230, 40), (0.6, 0.78), LAND, 0.6)
    site.scatter(evergreens, 5, oval(780, 210, 200, 45), (0.6, 0.78), LAND, 0.6)
    site.scatter(evergreens, 2, oval(1780, 235, 70, 20), (0.55, 0.7), LAND, 0.5)
    shrubs = [partial(plants.bush, foliage, 0.12) for foliage in (BOX, YEW, AZALEA)]
    irises = _ashore(lilies.irises)
    for pixel in IRISES:
        site.put(irises, pixel, 0.85)
    for x, y in AZALEAS:
        site.scatter(shrubs[::2], 2, oval(x, y, 45, 25), (0.5, 0.7), LAND, 0.6)
    for model, (x, y), _scale in TREES:
        if model is CHERRY:
            site.scatter([lilies.fallen_petals], 3, oval(x, y + 20, 110, 50), heights=LAND)
    site.scatter(shrubs, 18, scale=(0.7, 1), heights=LAND, spacing=0.75)
    site.scatter([partial(boulder, (0.2, 0.22, 0.17), 0.12)], 3, heights=LAND)
    site.scatter([partial(flowers.drift, flowers.DAISY)], 5, scale=(0.7, 0.9), heights=LAND)


def _float_lilies(site: Site) -> None:
    pads = [partial(lilies.pad, 0.36) for _ in range(3)]
    for life in site.island.life[:3]:
        site.keep_clear(oval(*life.at, 110, 45))
    for pixel in FLOATING[:2]:
        site.put(garden.floating_lantern, pixel, 1, 30)
    site.scatter(pads, 5, oval(1250, 620, 300, 150), (0.5, 0.85), WATER, 1.2)
    with site.surrounding():
        for pixel in FLOATING[2:]:
            site.put(garden.floating_lantern, pixel, 1.1, 30)
        for x, y in LILY_BEDS:
            site.scatter([lilies.lotus_bed], 1, oval(x, y, 50, 30), (0.9, 1.2), WATER)
            site.scatter(pads, 4, oval(x, y, 150, 80), (0.55, 1.3), WATER, 1.05, 180)
        site.scatter([lilies.fallen_petals], 8, scale=(1, 1.4), heights=WATER, turn=180)


def dress(site: Site) -> None:
    _lay_out_garden(site)
    _plant(site)
    _float_lilies(site)
