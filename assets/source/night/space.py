"""An asteroid field."""

import numpy as np
from PIL import Image

from assets.source.backdrops.lighting import Field, bell, blend, ease, noise, ramp, rgb
from assets.source.kit.canvas import curve, oval, polygon, star
from assets.source.maps import parts
from assets.source.maps.paints import LAMP, STEEL, WHITE, bands, courses, gores
from assets.source.maps.parts import O
from assets.source.maps.placement import Vector
from assets.source.materials import props
from assets.source.materials.fields import band, both, box, disc, mix, spokes
from assets.source.materials.sheet import METAL, Sheet

from .sky import CLEARING, UNDERGROWTH, Diorama, drift, framed, photograph, starry

RIM = "#50d4ff"
STONES = ("#a898f0", "#cc94f0", "#90a8ec", "#b498f8", "#9888e0", "#d498e4")
VIEWER = np.array([0, 0.6, 0.8], np.float32)
"""Craters gather on the side that can be seen."""
CRYSTALS = ("#38c8f0", "#8878ff", "#48a0ff")


def _direction(t: Diorama) -> Field:
    direction = np.array([t.random.gauss(0, 1) for _ in range(3)], np.float32)
    return np.asarray(direction / np.linalg.norm(direction))


def _rock(t: Diorama, place: Vector, radius: float, stone: str, squash: float = 0.92) -> None:
    """A ball with flats worn into it, and craters that never overlap."""
    globe = t.globe(radius * 1.1)
    flats = sum(
        (globe @ _direction(t) / t.random.uniform(0.8, 0.96)).clip(0) ** 24 for _ in range(20)
    )
    reach = 1.04 * (0.3 + flats) ** (-1 / 24)
    floors = np.zeros_like(reach)
    craters: list[tuple[Field, float]] = []
    for attempt in range(1 + int(radius**2 / 70)):
        middle, size = _direction(t) + VIEWER * 0.75, max(0.4 * 0.94**attempt, 4 / radius)
        middle /= np.linalg.norm(middle)
        if all(np.linalg.norm(middle - other) > (size + span) * 1.25 for other, span in craters):
            craters.append((middle, size))
            away = np.sqrt((2 - 2 * globe @ middle).clip(0)) / size
            reach += size * (0.17 * bell(away - 1, 0.22) - 0.3 * ease(away, 1, 0.4))
            floors += ease(away, 0.95, 0.7)
    x, y, z = np.moveaxis(globe * radius + 99, 2, 0)
    mottle = noise(x / 9 + z / 14, y / 9 - z / 14, 2)
    colours = rgb(stone) * (0.86 + 0.28 * mottle - 0.24 * floors)[..., None]
    grid = globe * (reach * radius + mottle * 0.5)[..., None] * (1.04, squash, 1)
    t.surface(place, lambda *_: colours.reshape(-1, 3), grid)


def _crystals(t: Diorama, place: Vector, paint: str, scale: float, roll: float = 0) -> None:
    def lit(x: Field, y: Field, z: Field) -> Field:
        body = blend(rgb(paint) * (0.3, 0.3, 0.7), paint, y / y.max() * 1.4)
        facet = np.floor(np.arctan2(x, z) * 3 / np.pi)
        return blend(body * (0.8 - 0.16 * facet[:, None]), "#d8f8ff", (y > y.max() * 0.74) * 0.35)

    with t.at(place, nod=-12, roll=roll, scale=scale):
        for x, z, tall, lean in (
            (0, -3, 66, 3),
            (-8, 0, 44, -30),
            (9, 2, 50, 32),
            (-1, 10, 30, -8),
        ):
            wide, top = 5 + tall / 9, tall * t.random.uniform(0.85, 1.1)
            with t.at((x, 0, z), t.random.uniform(-20, 20), roll=lean):
                facets = polygon((wide * 0.7, 0), (wide, top * 0.74), (0, top))
                t.loft(O, star(3, 1, 1), facets, lit, 0.75)


def _rubble(t: Diorama, count: int, reach: float, low: float, high: float, turn: float) -> None:
    for index in range(count):
        angle = turn + (index + t.random.uniform(-0.2, 0.2)) * 2 * np.pi / count
        radius = t.random.uniform(low, high)
        x, z = (reach - radius) * np.array([np.sin(angle), np.cos(angle)])
        # Those behind stand higher, so that the heap is round from above.
        _rock(t, (x, -z * 0.5 - 14, z * 0.96 - 12), radius, t.random.choice(STONES))


def clump(index: int) -> Image.Image:
    t = Diorama(index)
    radius, turn = (42, 32, 37, 29, 44, 34, 30, 39)[index], index * 2.4
    x, z = (58 - radius) * np.sin(turn), (58 - radius) * np.cos(turn)
    _rock(t, (x, -z * 0.5 + 3, z), radius, STONES[index % 6])
    for swing, size in ((2.3, 60 - radius * 0.95), (4, 53 - radius * 0.9)):
        across, down = (60 - size) * np.sin(turn + swing), (60 - size) * np.cos(turn + swing)
        _rock(t, (across, -down * 0.5, down), size, t.random.choice(STONES))
    _rubble(t, 5, 60, 9, 16, turn + 0.9)
    if index in (1, 3, 6):
        _crystals(t, (-x * 0.3, 8, 20), CRYSTALS[index // 3], 0.45, index * 8 - 24)
    return framed(photograph(t, "#40b4f0", 0.14, UNDERGROWTH), 0.55)


def _dome(t: Diorama) -> None:
    t.drum((0, -8, 0), courses(STEEL, 8, 14), 33, 24)
    t.ball((0, 16, 0), gores(16, "#70d8f0", "#a0f0ff"), 31)
    t.hoop((0, 16, 0), WHITE, 33, 2.4)
    for _ in t.around(9):
        t.cut((0, 1, 33), LAMP, parts.arch(5, 12), 2, 1)
    with t.at((0, 26, 4), 62, 48):
        t.turn(O, bands(11, WHITE, WHITE, WHITE, STEEL), (6, 0), (9, 46))
        t.ball((0, 46, 0), RIM, 8, 3, 8, glow=1)


def _dish(t: Diorama) -> None:
    t.turn(O, STEEL, (22, -8), (22, 5), (13, 8), (6, 40))
    for _ in t.around(10):
        t.ball((0, 2, 22), RIM, 2.4, glow=1)
    with t.at((0, 42, 6), -38, 30):
        bowl = curve((0, 0), (22, 4), (38, 16))
        t.loft(O, oval(0, 0, 1), bowl, gores(12, "#a0b0f0", "#7888d8"), 0.4)
        t.hoop((0, 16, 0), WHITE, 38, 2.2)
        for _ in t.around(3):
            t.rod(WHITE, ((0, 11, 29), (0, 36, 0)), 1.3)
        t.ball((0, 37, 0), RIM, 5, glow=1)


def _planet(t: Diorama) -> None:
    belts = ("#5040b8", "#7868e8", "#58b8e8", "#6058d0", "#98d8f8", "#7060e0", "#58a8e8", "#6850c8")
    with t.at(nod=-18, roll=-20):
        t.ball(O, lambda x, y, z: ramp((y + 2 * np.sin(x / 7)) / 76 + 0.5, *belts), 39, glow=0.4)
        for inner, outer, paint in ((49, 60, "#b0a0f8"), (63, 72, "#78c8f0")):
            t.loft(O, oval(0, 0, 1), polygon((inner, 0), (outer, 0)), paint, 0.45)


def landmark(index: int) -> Image.Image:
    t = Diorama(20 + index)
    if index < 3:
        with t.at(roll=index * 30 - 30):
            _rock(t, O, (58, 48, 53)[index], ("#9c88e4", "#8098dc", "#b888dc")[index], 0.86)
        if index == 1:
            _crystals(t, (22, 24, 16), CRYSTALS[2], 0.5, 28)
        else:
            _rock(t, (48 - index * 46, -16, 44), 13, STONES[index])
    elif index == 7:
        _planet(t)
    else:
        _rock(t, (0, -22, 0), 50, STONES[index % 2 * 4], 0.66)
        _rock(t, (-38, -26, 30), 15, STONES[2])
        if index < 5:
            _crystals(t, (-2, 0, 2), CRYSTALS[index - 3], 1, index * 16 - 56)
            _crystals(t, (30, -8, 24), CRYSTALS[2], 0.42, 30)
        else:
            with t.at((0, 10, 8), nod=-10, scale=1.05 if index == 5 else 0.9):
                (_dome if index == 5 else _dish)(t)
    return framed(photograph(t, RIM), 0.8)


def ground() -> Image.Image:
    gas = 0.45 + 0.17 * drift(1, 26) + 0.06 * drift(2, 8)
    colour = ramp(gas, "#0a0830", "#150e48", "#2a1668", "#48207c")
    return starry(blend(colour, "#14488c", ease(drift(3, 24), 0.3, 2.6) * 0.7), 110)


def clearing() -> Image.Image:
    sheet = Sheet.blank()
    x, y = sheet.x, sheet.y * 1.1
    reach = np.hypot(x, y)
    sheet.glow(disc(x, y, 66), RIM, 40, 0.6)
    sheet.lay(disc(x, y - 8, 72), "#2c3474", 6, lift=4)
    sheet.lay(disc(x, y, 72), "#6878bc", 6, METAL, lift=0)
    deck = mix("#78b4dc", "#30488c", reach / 60)
    sheet.fill(disc(x, y, 58), "#1c2458")
    sheet.fill(disc(x, y, 56), deck)
    along, beside = spokes(x, y, 8, np.pi / 8)
    sheet.fill(both(0.8 - abs(beside), band(along, 42, 70)), "#1c2458", 0.6)
    props.lamp(sheet, band(reach, 39.5, 42.5), props.CYAN, 3, 7)
    along, beside = spokes(x, y, 8)
    props.lamp(sheet, box(along - 64.5, beside, 2.6, 6, 2.5), props.CYAN, 2.4, 9)
    return sheet.picture(CLEARING)
