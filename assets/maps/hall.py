"""A palace without a roof: marble galleries, carpets, and floors of stained glass."""

from functools import partial

import numpy as np

from assets.backdrops.air import Ramp
from assets.backdrops.lighting import Field, bell, blend, ease, ramp
from assets.backdrops.pond import BLOSSOM

from . import hall_things as things
from . import parts
from .land import Land
from .paints import CYAN, PINK
from .survey import SQUASH, X, Y, bricks, cells, cover, mottle, spot
from .textures import GILT, SEA, Face, masonry, paved
from .trails import Paving, Trails
from .world import Growth, Thing, World

MARBLE = ("#40307c", "#8070c0", "#c0b0e8", "#f0e4f8", "#fffcf8")
LAPIS = ("#140c48", "#241c80", "#3c38b8", "#6468e0", "#b0b8ff")
AMETHYST = ("#281050", "#502890", "#8050c8", "#b088e8", "#ecd8ff")
VELVET = ("#480830", "#901040", "#d82050", "#ff5868", "#ffb0a0")
GLASS = ("#ff3c78", "#ff9c28", "#ffe048", "#30d8a0", "#30a8ff", "#b060ff")
TRAILS = Trails(
    (150, 480),
    ((340, 255), (560, 215), (785, 245), (1010, 215), (1235, 250)),
    ((410, 490), (620, 465), (835, 505), (1050, 465), (1260, 495)),
    ((335, 700), (555, 735), (785, 720), (1010, 740), (1230, 710)),
)


def stained(luck: Field, edge: Field) -> Field:
    pane = ramp(np.floor(luck * len(GLASS)) / (len(GLASS) - 1), *GLASS)
    return blend(blend(pane, "#ffffff", edge / 26), "#281448", ease(edge, 1.7, 0.7))


def arcade(tall: float, pitch: float) -> Face:
    """A wall with a row of lit windows."""

    def face(drop: Field) -> Field:
        across, panes = X % pitch - pitch / 2, cells(X / 9, Y / 10)
        arch = pitch * 0.27 - np.hypot(across, (drop - 12 - pitch * 0.27).clip(None, 0))
        arch = np.minimum(arch, tall - 9 - drop)
        wall = blend(masonry(MARBLE, pitch / 2, 14)(drop), GILT[2], cover(arch + 3))
        return blend(wall, stained(panes.luck, panes.edge * 14 + 0.6) * 1.25, cover(arch))

    return face


def chequer(dark: Ramp, pale: Ramp, size: float) -> Field:
    u, v = X + Y * SQUASH * 1.2, X - Y * SQUASH * 1.2
    tiles = bricks(u, v, size, size, 0)
    odd = (np.floor(u / size) + np.floor(v / size)) % 2
    veins = bell(mottle(60, 3, 3) - 0.5 + (tiles.luck - 0.5) * 0.3, 0.012)
    floor = blend(paved(dark, tiles, joint=0.15), paved(pale, tiles, joint=0.15), odd)
    shafts = ease(np.sin((X + Y * 0.7) / 70) + np.sin((X + Y * 0.7) / 29), 0.6, 1.6)
    return blend(floor, "#fff0f8", 0.16 * veins + 0.16 * shafts)


def rosette(land: Land, x: float, y: float, radius: float) -> None:
    shape = spot(x, y, radius, 1.7)
    reach, angle = radius - shape, np.arctan2((Y - y) * 1.7, X - x) * 6 / np.pi
    rings = reach / radius * 3 + 0.3 * abs(np.sin(angle * np.pi))
    lead = np.minimum(
        (0.5 - abs(angle % 1 - 0.5)) * reach / 2, (0.5 - abs(rings % 1 - 0.5)) * radius / 3
    )
    land.patch(
        shape, stained((np.floor(rings) * 2 + np.floor(angle) % 2 + x) % 6 / 6 + 0.01, lead * 0.8)
    )
    land.kerb(shape, 7, GILT)
    land.bare = np.maximum(land.bare, cover(shape))


def carpet(colours: Ramp) -> Paving:
    def paving(along: Field, beside: Field) -> Field:
        pile = ramp(
            0.52 + 0.14 * mottle(50) + 0.07 * mottle(2, 0, 1) - (beside / 55) ** 2, *colours
        )
        motif = np.maximum(5.5 - abs(along % 26 - 13) - abs(beside), 0.6 - abs(abs(beside) - 14))
        return blend(pile, GILT[3], cover(motif))

    return paving


def gallery(land: Land, floor: Field, height: int, *bays: tuple[float, float, float]) -> Field:
    """A floor of round bays, edged with marble and gold."""
    shape = np.asarray(np.max([spot(x, y, radius, 1.45) for x, y, radius in bays], axis=0))
    land.terrace(shape, floor, arcade(height, height * 0.62), height, lip=4)
    land.kerb(shape - 7, 14, MARBLE)
    land.kerb(shape - 16, 5, GILT)
    return shape


def ground(land: Land) -> None:
    gallery(
        land, chequer(AMETHYST, MARBLE, 62), 68,
        (190, 490, 166), (330, 640, 220), (560, 670, 205), (785, 665, 220), (1010, 672, 205),
        (1290, 645, 232), (330, 380, 235), (640, 420, 330), (960, 420, 330), (1310, 430, 225),
    )  # fmt: skip
    for x, y in ((515, 595), (1135, 600)):
        rosette(land, x, y, 104)
    basin = spot(800, 622, 128, 3.1)
    land.pool(basin, SEA, masonry(MARBLE, 20, 12), 9)
    land.kerb(basin + 3, 8, GILT)
    gallery(
        land, chequer(LAPIS, AMETHYST, 46), 46,
        (320, 200, 182), (560, 170, 180), (785, 182, 205), (1010, 170, 180), (1300, 188, 208),
    )  # fmt: skip
    for x in (445, 900):
        rosette(land, x, 135, 66)
    TRAILS.paint(land, [carpet(VELVET)] * 3, GILT, MARBLE)


WORLD = World(
    TRAILS,
    ground,
    (
        Thing(things.candelabra, 136), Thing(things.harp, 140), Thing(things.lancet, 164),
        Thing(things.urn, 136), Thing(things.rose_window, 250),
        Thing(things.armour, 140), Thing(things.fountain, 140), Thing(things.clock, 146),
        Thing(things.crown, 130), Thing(things.organ, 204),
        Thing(things.chest, 130), Thing(things.crystal_ball, 130), Thing(things.peacock, 140),
        Thing(things.piano, 140), Thing(things.throne, 214),
    ),
    (
        Growth(things.pillar, 80, 12), Growth(things.topiary, 72, 18),
        Growth(parts.bush(BLOSSOM), 46, 10), Growth(partial(parts.crystals, paint=CYAN), 40, 8),
        Growth(partial(parts.crystals, paint=PINK), 36, 8),
    ),
)  # fmt: skip
