"""What always stands on the moonlets, and hangs in the sky round them."""

from functools import partial

from assets.source.dioramas.space import outpost
from assets.source.islands.kit.island import Colours, Model
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.view import Pixel
from assets.source.islands.space import moonlets, prizes, sky, wilds
from assets.source.islands.space.layout import (
    BASE,
    CRADLE,
    DOCKS,
    GLACIER,
    ICE_FIELD,
    INDIGO,
    LAUNCH_PAD,
    LEDGES,
    MEADOW,
    MESA,
    MOONLETS,
    RUST,
    SUMMIT,
    UMBER,
)
from assets.source.islands.space.moonlets import Moonlet

CRATERS = (
    ((1950, 1195), 0.38),
    (LAUNCH_PAD, 0.5),
    ((635, 975), 0.36),
    ((430, 1195), 0.36),
)
LAMPS = ((2105, 1195), (1790, 440), (2180, 620), (600, 1245), (385, 530))
GIANT = ("#c84858", "#f07850", "#ffb070", "#f08858", "#ffd8a0", "#f8a060", "#ffe0b0", "#e87050")
RING = ("#ffe0b000", "#ffe0b0", "#f0b088", "#f0b08820", "#a8e8f0", "#78c0e8", "#78c0e800")
OCEAN = ("#1838a0", "#1878d0", "#30b8e0", "#1890d8", "#78e8e0", "#e0ffff")
ASTEROIDS = (
    (1630, 1310, 0.6),
    (80, 620, 0.55),
    (2350, 740, 0.6),
    (2290, 770, 0.3),
    (900, 290, 0.5),
    (850, 240, 0.28),
)


def _strew(site: Site, moonlet: Moonlet, count: int, *models: Model, size: float = 1) -> None:
    height = moonlet.terrace.height
    site.scatter(
        models, count, moonlet.terrace.outline, (0.7 * size, size), (height - 0.1, height + 0.2), 1
    )


def _carve(site: Site) -> None:
    moonlets.weather(site.terrain)
    for pixel, radius in CRATERS:
        moonlets.crater(site, pixel, radius)
    for moonlet in (BASE, MESA, ICE_FIELD, SUMMIT):
        moonlets.pit(site, moonlet.terrace.outline, 12)
    moonlets.float_all(site.terrain, MOONLETS, LEDGES)


def _settle(site: Site) -> None:
    for pixel, height in DOCKS:
        site.put(prizes.dock, pixel, height=height)
    site.put(outpost.garden_dome, (1850, 312), 1.05)
    site.put(outpost.tanks, (2245, 555), 1)
    site.put(partial(wilds.spring, 0.82), (1165, 845))
    site.put(outpost.habitat, (2245, 925), 0.95, -20)
    site.put(outpost.radar, (305, 380), 1.05)
    site.put(outpost.solar_panel, (215, 565), 0.85)
    for pixel in LAMPS:
        site.put(wilds.lamp, pixel)


def _grow(site: Site) -> None:
    ice, amber = (partial(wilds.crystals, colours, 5) for colours in (wilds.ICE, wilds.AMBER))
    coral, lemon = (partial(wilds.toadstools, colours) for colours in (wilds.CORAL, wilds.LEMON))
    blue = partial(wilds.bubble_tree, wilds.LAGOON)
    standing: tuple[tuple[Model, Pixel, float], ...] = (
        (ice, (175, 1085), 0.8),
        (ice, (255, 1180), 0.7),
        (ice, (805, 1125), 0.85),
        (partial(wilds.crags, (*INDIGO[1:], "#e8e8f8")), (660, 320), 1.05),
        (partial(wilds.crags, (*RUST[2:], "#ffc080")), (2215, 340), 1.1),
        (amber, (2275, 450), 0.75),
        (amber, (1635, 410), 0.85),
        (coral, (1300, 632), 0.85),
        (lemon, (1070, 615), 0.6),
        (blue, (1990, 298), 0.95),
        (blue, (1985, 885), 0.7),
        (amber, (2295, 1040), 0.65),
    )
    for model, pixel, scale in standing:
        site.put(model, pixel, scale)

    def rosette(colours: Colours) -> Model:
        return partial(wilds.succulent, colours)

    _strew(site, MEADOW, 3, rosette(wilds.CORAL), rosette(wilds.LAGOON), size=0.8)
    _strew(site, MESA, 4, rosette(wilds.JADE), partial(wilds.stones, RUST[2:]))
    _strew(site, BASE, 3, rosette(wilds.LAGOON), partial(wilds.stones, UMBER[2:]), size=0.9)
    _strew(site, ICE_FIELD, 4, ice, partial(wilds.stones, GLACIER[2:]), size=0.6)
    _strew(site, SUMMIT, 4, amber, partial(wilds.stones, INDIGO[2:]), size=0.6)


def _fill_sky(site: Site) -> None:
    rocks = [partial(wilds.asteroid, colours[1:]) for colours in (INDIGO, UMBER, GLACIER)]
    with site.surrounding():
        sky.heavens()
        site.put(sky.cradle, CRADLE, 1, height=0)
        site.put(partial(sky.planet, GIANT, RING), (1730, 120), 0.6, height=-16)
        site.put(partial(sky.planet, OCEAN), (760, 150), 0.34, height=-16)
        for number, (x, y, scale) in enumerate(ASTEROIDS):
            site.put(rocks[number % 3], (x, y), scale, number * 70, height=-6)


def dress(site: Site) -> None:
    _carve(site)
    _settle(site)
    _grow(site)
    _fill_sky(site)
