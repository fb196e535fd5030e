"""What always stands on the harbour's island, and in the sea round it."""

from functools import partial

from assets.source.dioramas.harbour import boats, islets, sea
from assets.source.dioramas.hills import flowers
from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.paints import paint
from assets.source.islands.harbour import town
from assets.source.islands.kit.island import Model
from assets.source.islands.kit.site import Site

TERRACOTTA, COBALT, TEAL = "#ec6430", "#3474d4", "#18a4a0"
CREAM, BUTTER, SKY, CORAL = "#fff2dc", "#ffd060", "#a8dcf4", "#ff9c78"
GREEN = ("#0c5440", "#187840", "#34a038", "#64c038", "#a0dc48")
LIME = ("#24702c", "#48982c", "#7cbc30", "#acd83c", "#d4ec60")
HOUSES = (
    (partial(town.town_house, BUTTER, COBALT, TEAL), (1240, 395), 1.05, 18),
    (partial(town.town_house, CREAM, TERRACOTTA, COBALT), (1445, 385), 1.05, -14),
    (town.clock_tower, (1345, 420), 1, 0),
    (partial(town.shop, SKY, TERRACOTTA, COBALT), (1560, 330), 0.95, -22),
    (partial(town.shop, CREAM, TERRACOTTA, TEAL), (745, 240), 0.95, 12),
    (partial(town.town_house, CORAL, TEAL, CREAM), (585, 290), 1, 22),
    (partial(town.town_house, CREAM, COBALT, TERRACOTTA, 1), (1030, 240), 1, -14),
    (partial(town.town_house, SKY, TERRACOTTA, COBALT), (205, 610), 1, 22),
    (partial(town.shop, BUTTER, TERRACOTTA, TEAL), (480, 765), 0.85, 8),
    (partial(town.town_house, CREAM, COBALT, TERRACOTTA, 1), (2125, 520), 1.05, -20),
    (partial(town.shop, CREAM, TEAL, TERRACOTTA), (1985, 985), 0.8, -8),
)
"""Each one's model, place, scale and turn."""
LAMPS = ((775, 660), (1040, 655), (1270, 705), (190, 750), (1905, 775), (2200, 980))


def _build_town(site: Site) -> None:
    for model, pixel, scale, turn in HOUSES:
        site.put(model, pixel, scale, turn)
    for pixel in LAMPS:
        site.put(town.street_lamp, pixel)
    site.put(town.cargo, (1110, 700), 1.1)
    site.put(partial(town.parasol, TERRACOTTA), (640, 1030))
    site.put(partial(town.beach_hut, TEAL), (1835, 1235), 0.9, -20)


def _plant(site: Site) -> None:
    palms = [partial(islets._palm, 0.95, bend) for bend in (-0.25, 0.3)]
    for number, pixel in enumerate(((120, 900), (230, 1190), (2260, 900))):
        site.put(palms[number % 2], pixel, 1.4)
    trees = [partial(plants.tree, GREEN), partial(plants.tree, LIME)]
    bushes: list[Model] = [
        partial(plants.bush, GREEN),
        partial(plants.bush, LIME),
        flowers.may_bush,
    ]
    drifts = [partial(flowers.drift, petal) for petal in (flowers.DAISY, paint("#ffd030"))]
    site.scatter(trees, 26, scale=(0.55, 0.8), heights=(0.5, 9), spacing=0.7)
    site.scatter([town.cypress], 12, heights=(0.5, 9))
    site.scatter(bushes, 46, scale=(0.5, 0.85), heights=(0.5, 9), spacing=0.7)
    site.scatter(drifts, 50, scale=(0.7, 1), heights=(0.5, 9))


def dress(site: Site) -> None:
    _build_town(site)
    _plant(site)
    site.put(boats.rowing_boat, (1040, 860), 1)
    with site.surrounding():
        site.put(islets.gull_rocks, (2320, 400), 1.6)
        site.put(boats.trawler, (1740, 170), 1.1)
        site.scatter([sea.crests], 22, scale=(1.2, 1.8), heights=(0, 0), spacing=3, turn=0)
