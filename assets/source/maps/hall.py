"""A palace without a roof: three galleries below a wall of stained glass."""

import numpy as np

from assets.source.backdrops.air import Ramp
from assets.source.backdrops.lighting import Field, bell, blend, ease, ramp

from . import hall_things as things
from .land import Land
from .routes import squared
from .survey import SQUASH, WIDTH, X, Y, bricks, cover, mottle, relief, slab, spot
from .textures import GILT, Face, masonry, paved
from .trails import Paving, Trails
from .world import Fixture, Thing, World

MARBLE = ("#40307c", "#8070c0", "#c0b0e8", "#f0e4f8", "#fffcf8")
LAPIS = ("#140c48", "#241c80", "#3c38b8", "#6468e0", "#b0b8ff")
AMETHYST = ("#281050", "#502890", "#8050c8", "#b088e8", "#ecd8ff")
VELVET = ("#480830", "#901040", "#d82050", "#ff5868", "#ffb0a0")
ROSE = ("#70408c", "#b880b0", "#ecc0d0", "#fce4e4", "#fffcf8")
JADE = ("#0c2850", "#105870", "#1c8c98", "#48bcb4", "#c0f8e0")
GLASS = ("#30d8c0", "#30a8ff", "#b060ff", "#ff5c98", "#ff9c38", "#ffe468")
SILL, PITCH, BAYS = 146, 148, 7
"""Where the back wall stands, the width of each of its bays, and their number."""
TRAILS = Trails(
    (150, 480),
    (squared, ((340, 240), (560, 240), (780, 240), (1000, 240), (1220, 240))),
    (squared, ((400, 480), (620, 480), (840, 480), (1060, 480), (1280, 480))),
    (squared, ((340, 700), (560, 752), (780, 752), (1000, 752), (1220, 700))),
)


def windows(land: Land) -> None:
    """The gabled back wall, and the colours that it throws on the floor."""
    across, rise = (X - WIDTH / 2 + PITCH / 2) % PITCH - PITCH / 2, SILL - Y
    ends = BAYS * PITCH / 2 - abs(X - WIDTH / 2)
    gable = np.minimum(138 - abs(across) * 0.62 - rise, ends)
    arch = np.minimum(rise - 16, 62 - np.hypot(abs(across) + 27, (rise - 56).clip(0)))
    panes = bricks(across + rise * 0.7, across - rise * 0.7, 18, 18, 0)
    glass = ramp(1.1 - rise / 105 + (panes.luck - 0.5) * 0.3, *GLASS)
    glass = blend(
        blend(glass, "#ffffff", 0.4 * bell(across, 18)), LAPIS[1], 0.7 * ease(panes.edge, 1.6, 0.5)
    )
    beams = ease(abs((across + rise * 0.3 + PITCH / 2) % PITCH - PITCH / 2), 40, 28)
    land.wash(ramp(1 + rise / 130, *GLASS), 0.36 * beams * ease(rise, -150, 0) * cover(ends))
    wall = np.minimum(gable, rise)
    land.shade(0.6 * ease(np.minimum(rise, ends), -14, 0) * (rise < 0))
    land.lay(paved(AMETHYST, bricks(X, Y, 30, 15), joint=0.14) * 0.85, cover(wall), steep=1)
    land.lay(glass, cover(np.minimum(arch, ends)), steep=1)
    land.kerb(np.minimum(arch + 2, ends * 9), 6, GILT)
    land.kerb(wall - 3, 7, MARBLE)


def arcade(tall: float, pitch: float) -> Face:
    """A wall with a row of coloured windows."""

    def face(drop: Field) -> Field:
        across = (X - WIDTH / 2) % pitch - pitch / 2
        arch = pitch * 0.2 - np.hypot(across, (drop - 15 - pitch * 0.2).clip(None, 0))
        arch = np.minimum(arch, tall - 6 - drop)
        wall = blend(masonry(MARBLE, pitch / 2, 14)(drop), AMETHYST[1], cover(arch + 2.5))
        glass = (
            ramp(abs(X - across - WIDTH / 2) / 330 % 1, *GLASS) ** (1.4 - drop / tall)[..., None]
        )
        leads = np.minimum(abs(across), abs(drop - 17 - pitch * 0.2))
        return blend(wall, glass * 1.2, cover(arch) * ease(leads, 0, 1.4))

    return face


def chequer(colours: Ramp, size: float) -> Field:
    """Polished tiles in two near tones, so that what stands on them stands out."""
    u, v = X - WIDTH / 2 + Y * SQUASH * 1.2, X - WIDTH / 2 - Y * SQUASH * 1.2
    tiles = bricks(u, v, size, size, 0)
    odd = (np.floor(u / size) + np.floor(v / size)) % 2
    veins = bell(mottle(60, 3, 3) - 0.5 + (tiles.luck - 0.5) * 0.3, 0.012)
    sheen = ease(np.sin((X + Y * 0.7) / 70) + np.sin((X + Y * 0.7) / 29), 0.4, 1.8)
    tone = (
        0.46 + 0.12 * odd + 0.04 * veins + 0.09 * sheen + 0.1 * relief(ease(tiles.edge, 0, 3) * 2)
    )
    return ramp(tone, *colours)


def medallion(land: Land, x: float, y: float, radius: float, colours: Ramp) -> None:
    """A flower inlaid in the floor."""
    shape = spot(x, y, radius, 1.8)
    reach, angle = 1 - shape / radius, np.arctan2((Y - y) * 1.8, X - x)
    land.wash(colours[1], cover(shape))
    for turn, length, tone in ((np.pi / 2, 0.9, 2), (0, 0.66, 3)):
        petals = (length * (1 - 0.45 * abs(np.sin(angle * 4 + turn))) - reach) * radius
        land.wash(colours[tone], cover(petals))
        land.wash(GILT[3], 0.8 * bell(petals, 1.5))
    land.wash(GILT[2], cover(shape - radius * 0.84))
    land.kerb(shape, 5, GILT)


def carpet(colours: Ramp) -> Paving:
    def paving(along: Field, beside: Field) -> Field:
        pile = ramp(
            0.52 + 0.14 * mottle(50) + 0.07 * mottle(2, 0, 1) - (beside / 55) ** 2, *colours
        )
        motif = np.maximum(5.5 - abs(along % 26 - 13) - abs(beside), 0.6 - abs(abs(beside) - 14))
        return blend(pile, GILT[3], cover(motif))

    return paving


def gallery(land: Land, floor: Ramp, height: int, *rooms: Field) -> None:
    """A floor edged with marble, and inlaid with a band of gold."""
    shape = np.max(rooms, axis=0)
    land.terrace(shape, chequer(floor, 78), arcade(height, 44), height, lip=4)
    land.wash(floor[1], 0.55 * cover(np.minimum(shape, 24 - shape)))
    land.wash(GILT[3], cover(1.2 - abs(shape - 24)))
    land.kerb(shape - 5, 11, MARBLE)


def ground(land: Land) -> None:
    gallery(land, JADE, 52, slab(70, 520, 1490, 780, 70), slab(380, 600, 1180, 834, 60))
    gallery(land, ROSE, 40, slab(24, 372, 1536, 562, 80), slab(84, 280, 1476, 480, 60))
    gallery(land, LAPIS, 40, slab(70, 130, 1490, 320, 60))
    for x, y, radius, colours in (
        (1170, 408, 64, ROSE),
        (1050, 646, 50, JADE),
        (560, 646, 50, JADE),
    ):
        medallion(land, x, y, radius, colours)
    windows(land)
    TRAILS.paint(land, [carpet(VELVET)] * 3, GILT, MARBLE)


WORLD = World(
    TRAILS,
    ground,
    (
        Thing(things.candelabra, 240, 218, 130),
        Thing(things.harp, 450, 218, 136),
        Thing(things.lancet, 670, 220, 156),
        Thing(things.urn, 890, 218, 128),
        Thing(things.rose_window, 1378, 292, 236),
        Thing(things.armour, 298, 456, 136),
        Thing(things.fountain, 510, 458, 132),
        Thing(things.clock, 730, 458, 144),
        Thing(things.crown, 950, 456, 126),
        Thing(things.organ, 1422, 506, 184),
        Thing(things.chest, 244, 674, 120),
        Thing(things.crystal_ball, 452, 676, 126),
        Thing(things.peacock, 670, 728, 140),
        Thing(things.piano, 890, 728, 140),
        Thing(things.throne, 1356, 752, 204),
    ),
    (),
    (
        Fixture(
            things.pillar,
            128,
            [(WIDTH // 2 + PITCH * bay - PITCH * BAYS // 2, SILL + 8) for bay in range(BAYS + 1)],
        ),
        Fixture(
            things.pillar,
            84,
            ((46, 440), (1514, 440), (92, 742), (1468, 742)),
        ),
        Fixture(
            things.topiary,
            72,
            ((104, 190), (146, 164), (1110, 200), (100, 650), (1460, 650), (1262, 392)),
        ),
    ),
)
