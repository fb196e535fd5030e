"""What always stands on the harbour's island, and in the sea round it."""

from functools import partial

from assets.source.dioramas.harbour import boats, creatures, sea
from assets.source.dioramas.hills import flowers
from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.paints import paint
from assets.source.islands.harbour import seaside, town
from assets.source.islands.harbour.layout import QUAY, TOWN
from assets.source.islands.kit.cobbles import cobble
from assets.source.islands.kit.island import Model
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.view import oval

TERRACOTTA, COBALT, TEAL = "#e86030", "#3c7cd4", "#18a4a0"
CREAM, BUTTER, SKY, CORAL = "#fff2dc", "#ffd060", "#a8dcf4", "#ff9c78"
GREEN = ("#0c5440", "#187840", "#34a038", "#64c038", "#a0dc48")
LIME = ("#24702c", "#48982c", "#7cbc30", "#acd83c", "#d4ec60")
SEA_GREEN = ("#084048", "#0c6454", "#188858", "#38a860", "#70c868")
COBBLES = ("#c8a880", "#e0c498", "#e8d0a8", "#f0dcb8")
INLAND = (0.5, 9)
BEACH = (0.12, 0.25)
HOUSES = (
    (partial(town.town_house, BUTTER, COBALT, TEAL), (1238, 385), 1.1, 20),
    (partial(town.town_house, CREAM, TERRACOTTA, COBALT), (1455, 375), 1.1, -18),
    (town.clock_tower, (1348, 385), 1.05, 0),
    (partial(town.town_house, SKY, TERRACOTTA, COBALT, 1), (1570, 350), 1, -28),
    (partial(town.shop, CREAM, TERRACOTTA, TEAL), (745, 238), 0.95, 12),
    (partial(town.town_house, CORAL, TEAL, CREAM), (590, 285), 1.05, 22),
    (partial(town.town_house, CREAM, COBALT, TERRACOTTA, 1), (1030, 250), 1, -18),
    (partial(town.town_house, SKY, TERRACOTTA, COBALT), (205, 615), 1.05, 22),
    (partial(town.shop, BUTTER, TERRACOTTA, TEAL), (485, 775), 0.9, 8),
    (partial(town.town_house, CREAM, COBALT, TERRACOTTA, 1), (2130, 535), 1.05, -22),
    (partial(town.town_house, CREAM, TERRACOTTA, TEAL, 1), (1975, 980), 0.9, 14),
)
"""Each one's model, place, scale and turn."""
LAMPS = (
    (765, 665),
    (185, 765),
    (1915, 785),
    (2205, 975),
    (700, 1075),
)
PALMS = ((225, 1195, 0), (1262, 1240, 0), (1815, 1255, 1))
"""Where each stands, and which way it leans."""
CRESTS = ((70, 230), (620, 70), (1720, 60), (2280, 220), (2340, 1300), (1960, 1420), (260, 1420))
SQUARES = (
    (oval(400, 385, 125, 62), TOWN),
    (oval(1360, 405, 170, 40), TOWN),
    (oval(1350, 775, 110, 62), QUAY),
)


def _build_town(site: Site) -> None:
    for outline, height in SQUARES:
        cobble(site.terrain, outline, height, COBBLES, 0.22)
        site.keep_clear(outline)
    for model, pixel, scale, turn in HOUSES:
        site.put(model, pixel, scale, turn)
        site.keep_clear(oval(pixel[0], pixel[1] - 15, 55, 60))
    for x, y in LAMPS:
        site.put(town.street_lamp, (x, y), 1.1)
        site.keep_clear(oval(x, y - 35, 22, 48))
    site.put(partial(seaside.bunting, 2.3), (395, 318), 1.05, 14)
    site.put(seaside.flower_bed, (400, 392))
    site.put(seaside.bench, (275, 385), 1.1, 50)
    site.put(seaside.bench, (525, 385), 1.1, -50)
    site.put(town.cargo, (1425, 765), 1.1)
    site.put(town.cargo, (1335, 782), 1.3, 160)


def _comb_beaches(site: Site) -> None:
    palms = [partial(seaside.palm, bend) for bend in (-0.3, 0.3)]
    for x, y, lean in PALMS:
        site.put(palms[lean], (x, y), 1.25 + 0.15 * (1 - lean))
    site.put(seaside.campfire, (465, 1050))
    site.keep_clear(oval(120, 1090, 130, 60))
    site.put(partial(town.parasol, TERRACOTTA), (330, 1250), 0.95)
    site.put(partial(town.beach_hut, TEAL), (1685, 1310), 0.85, 6)
    site.put(partial(town.beach_hut, TERRACOTTA), (1760, 1290), 0.85, -6)
    site.put(seaside.jetty, (585, 1305), 1, 8, height=0)
    site.put(boats.rowing_boat, (680, 1355), 1.1)
    site.scatter([seaside.shore_rocks], 3, scale=(0.6, 1), heights=BEACH, spacing=1.6)
    site.scatter([seaside.marram], 5, heights=BEACH, spacing=1.2)
    site.scatter([seaside.starfish, seaside.scallop], 4, heights=BEACH, spacing=2.5, turn=180)


def _plant(site: Site) -> None:
    trees = [partial(plants.tree, foliage) for foliage in (GREEN, LIME, SEA_GREEN)]
    bushes: list[Model] = [partial(plants.bush, GREEN), partial(plants.bush, LIME)]
    petals = (flowers.DAISY, paint("#ffd030", glow=0.4))
    drifts = [partial(flowers.drift, petal) for petal in petals]
    site.scatter(trees, 15, oval(1020, 230, 620, 90), (0.6, 0.85), INLAND, 0.7)
    site.scatter(trees, 7, oval(2170, 620, 150, 330), (0.55, 0.75), INLAND, 0.7)
    site.scatter(trees, 3, oval(190, 480, 90, 200), (0.55, 0.7), INLAND, 0.7)
    site.put(flowers.may_bush, (2180, 1040), 0.55)
    site.put(trees[0], (222, 345), 0.55)
    site.scatter([town.cypress], 9, heights=INLAND)
    site.scatter([*bushes, flowers.may_bush], 22, scale=(0.65, 0.95), heights=INLAND, spacing=0.7)
    site.scatter(drifts, 6, scale=(0.7, 0.95), heights=INLAND)


def _fill_sea(site: Site) -> None:
    site.put(creatures.gull, (1735, 208), 1.3, 200)
    site.keep_clear(oval(1735, 190, 70, 70))
    with site.surrounding():
        site.put(partial(boats.yacht, boats.SCARLET, boats.SUNNY, 196), (330, 128), 0.72)
        site.put(sea.shoal, (930, 790), 1.5)
        site.put(boats.rowing_boat, (905, 945), 0.95, -35)
        site.put(sea.shoal, (1180, 1400), 2)
        for pixel in CRESTS:
            site.put(sea.crests, pixel, 1.3)


def dress(site: Site) -> None:
    _build_town(site)
    _comb_beaches(site)
    _fill_sea(site)
    _plant(site)
