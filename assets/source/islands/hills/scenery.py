"""What always stands on the hills' isles, and floats round them."""

from functools import partial

from assets.source.dioramas.hills import balloons, farm, flowers
from assets.source.dioramas.kit import plants
from assets.source.dioramas.pond import shapes
from assets.source.islands.hills import aircraft, farmstead, fields, keels, sky
from assets.source.islands.hills.layout import ISLES, LOW, OCHRE
from assets.source.islands.kit import falls
from assets.source.islands.kit.island import Model
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.view import oval

LAND = (LOW - 0.1, 9)
HOUSES = (
    (partial(farmstead.cottage, "#18a0a8"), (1275, 345), 1, 12),
    (farmstead.barn, (1445, 350), 0.92, -20),
    (partial(farmstead.cottage, "#e84838"), (2085, 345), 0.9, -18),
    (farm.cottage, (175, 860), 0.9, 15),
)
"""Each one's model, place, scale and turn."""
LAMPS = ((1960, 1085), (1590, 1040), (480, 760), (690, 640), (1135, 860), (1930, 482))
SHEEP = ((445, 900, 1), (2245, 720, 0), (2240, 610, 1), (1400, 745, 1))
"""Where each grazes, and whether it has a lamb."""
ORCHARD = {
    flowers.blossom_tree: (
        (1185, 300, 0.8), (1850, 290, 0.8), (205, 590, 0.8), (675, 400, 0.75), (2200, 440, 0.7),
        (2090, 1225, 0.55),
    ),
    flowers.apple_tree: ((1965, 290, 0.8), (1535, 345, 0.62), (215, 700, 0.68), (2245, 915, 0.66)),
    farmstead.poplar: (
        (1365, 280, 1), (1765, 335, 0.9), (1735, 360, 0.7), (235, 455, 1), (195, 490, 0.8),
        (745, 430, 0.8), (2275, 530, 0.9), (1085, 1085, 0.8), (125, 930, 0.75),
    ),
}  # fmt: skip
"""Where each tree of a kind stands, and its scale."""
SUNFLOWERS = (
    (400, 745),
    (430, 765),
    (385, 772),
)
FAR_BALLOONS = (
    ((("#ffc428",), ("#ff8030",)), (1985, 130), 0.42),
    (balloons.RAINBOW, (760, 110), 0.36),
)
TULIP_FIELD = ((1895, 615), (2060, 605), (2110, 740), (2085, 880), (2020, 880), (1900, 780))
WHEAT_FIELD = ((130, 960), (250, 970), (370, 1090), (490, 1200), (380, 1175), (200, 1100))
POND = ((1425, 1195), (1460, 1165), (1510, 1185), (1525, 1235), (1480, 1262), (1440, 1245))
BOULDER = partial(shapes.boulder, (0.3, 0.3, 0.25), 0, OCHRE.colours[1:])


def _farm(site: Site) -> None:
    fields.patchwork(site.terrain)
    fields.tulips(site, TULIP_FIELD, LOW, 0.35)
    fields.wheat(site, WHEAT_FIELD, LOW)
    for model, pixel, scale, turn in HOUSES:
        site.put(model, pixel, scale, turn)
        site.keep_clear(oval(pixel[0], pixel[1] - 15, 60, 60))
    for pixel in LAMPS:
        site.put(farmstead.lamp_post, pixel, 0.95)
    for x, y, has_lamb in SHEEP:
        site.put(farm.ewe_and_lamb if has_lamb else farm.ewe, (x, y), 1.15)
    fields.fence(site, ((2140, 1195), (2200, 1190), (2265, 1180)))
    fields.fence(site, ((1275, 690), (1330, 660), (1420, 655), (1490, 690)))


def _lay_greens(site: Site) -> None:
    """The places to which the prizes come: pastures, and a haystack."""
    site.keep_clear(oval(1390, 820, 110, 90))
    site.put(farm.haystack, (1195, 1098), 0.8)


def _spill(site: Site) -> None:
    falls.pool(site.terrain, POND, LOW)
    site.keep_clear(POND)
    site.put(partial(falls.waterfall, 0.3, 1.9), (1480, 1258), height=LOW)
    for pixel, scale in (((1436, 1262), 0.6), ((1526, 1256), 0.7), ((1500, 1178), 0.55)):
        site.put(BOULDER, pixel, scale, pixel[0], LOW - 0.03)


def _plant(site: Site) -> None:
    for model, places in ORCHARD.items():
        for x, y, scale in places:
            site.put(model, (x, y), scale, x % 40 - 20)
    for x, y in SUNFLOWERS:
        site.put(farmstead.sunflower, (x, y), 0.9, x % 30 - 15)
    bushes: list[Model] = [partial(plants.bush, flowers.SPRING), flowers.may_bush]
    drifts = [partial(flowers.drift, petal) for petal in (flowers.DAISY, flowers.POPPY)]
    site.scatter(bushes, 18, scale=(0.65, 0.9), heights=LAND, spacing=0.65)
    site.scatter(drifts, 10, scale=(0.7, 0.95), heights=LAND)


def dress(site: Site) -> None:
    _farm(site)
    _lay_greens(site)
    _spill(site)
    _plant(site)
    keels.undercut(site.terrain, ISLES)
    with site.surrounding():
        sky.surround(site)
        for pattern, pixel, scale in FAR_BALLOONS:
            site.put(partial(aircraft.balloon, pattern), pixel, scale, height=1)
        site.put(keels.islet, (1690, 130), 0.7, height=1)
        site.put(flowers.apple_tree, (1690, 130), 0.42, height=1)
