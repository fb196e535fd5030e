"""The conservatory's dark garden, and its glass roofs."""

import numpy as np
from PIL import Image

from assets.source.backdrops.lighting import Field, blend, chance, ease, ramp, rgb
from assets.source.kit.canvas import curve, oval, polygon
from assets.source.maps import parts
from assets.source.maps.paints import bands, courses
from assets.source.maps.parts import SIDES, O
from assets.source.maps.placement import Vector
from assets.source.maps.toy import Pattern
from assets.source.materials.fields import band, both, disc, lens, mix, repeat, spokes
from assets.source.materials.sheet import GLOSSY, Sheet

from .sky import CLEARING, FRAME, UNDERGROWTH, Diorama, drift, framed, photograph, picture

Leaves = tuple[str, ...]
RIM = "#489cb0"
TEAL = ("#0c5050", "#188868", "#38c088", "#88f0a8")
PLUM = ("#481850", "#7c2c70", "#b04c90", "#d880b0")
BLUE = ("#184460", "#287490", "#48a4ac", "#88d8d0")
AZURE = ("#2048a0", "#4080f0", "#68b0ff")
STONE, LEAD = "#9890b8", "#78a0b0"
GLASS = (
    ("#1858b0", "#20a0c8", "#48d8c8", "#3870d8"),
    ("#5838c0", "#3878e0", "#9858d8", "#40b8e0"),
    ("#2898b0", "#e89050", "#3868c8", "#58c8a0"),
)


def _blade(
    t: Diorama, length: float, width: float, droop: float, leaves: Leaves, cuts: int = 0
) -> None:
    """A folded leaf that arches away along z, with `cuts` in each edge."""
    along, beside = t.steps(length * 2.2)[:, None], t.steps(width * 3) * 2 - 1
    notches = 1 - 0.55 * np.sin(np.pi * along * cuts) ** 12
    x = beside * width * np.sin(np.pi * along**0.85).clip(1e-3) ** 0.75 * notches
    swept = along + abs(x) / length * 0.7 * bool(cuts)
    y = -droop * length * swept**2 + abs(x) * 0.4 - x**2 * 0.45 / width
    vein = ease(abs(x), 0.9, 0.2) * 0.22 * (width > 5)
    colours = ramp(0.25 + 0.55 * along + vein + t.random.uniform(-0.08, 0.08), *leaves)
    t.surface(O, lambda *_: colours.reshape(-1, 3), np.dstack((x, y, swept * length)))


def _frond(t: Diorama, length: float, leaves: Leaves) -> None:
    for share in np.linspace(0.16, 0.88, 7).tolist():
        size = length * (0.13 + 0.19 * np.sin(np.pi * share**0.8))
        with t.at((0, -0.55 * length * share**2, length * share), nod=share * 48):
            for side in SIDES:
                with t.at(yaw=side * (64 - 34 * share)):
                    _blade(t, size, length * 0.052, 0.25, leaves)
    _blade(t, length, length * 0.04, 0.56, leaves)


def _rosette(t: Diorama, place: Vector, radius: float, leaves: Leaves, feathery: bool) -> None:
    with t.at(place):
        for count, share, rise in ((8, 0.92, 26), (5, 0.7, 54)):
            for _ in t.around(count, t.random.uniform(0, 90)):
                length = radius * share * t.random.uniform(0.88, 1.05)
                with t.at(yaw=t.random.uniform(-9, 9), nod=t.random.uniform(-7, 7) - rise):
                    if feathery:
                        _frond(t, length, leaves)
                    else:
                        _blade(t, length, length * 0.25, 0.55, leaves)


def _clipped(t: Diorama, place: Vector, radius: float, leaves: Leaves) -> None:
    """A ball of topiary, with leaves like scales."""
    t.ball(place, leaves[0], radius * 0.95)
    count = int(radius**2 * 0.42)
    for index in range(int(count * 0.8)):
        up, angle = 1 - 2 * (index + 0.5) / count, index * 137.5
        paint = leaves[1 + (t.random.random() < 0.55 + up * 0.5)]
        with (
            t.at(place, angle, float(np.degrees(np.arccos(up)))),
            t.at((0, radius - 1, 0), nod=-12),
        ):
            t.ball(O, paint, 3.7, 1.8, 4.8)


def clump(index: int) -> Image.Image:
    t = Diorama(index, 2, 58)
    # Dark undergrowth closes the gaps between the leaves.
    t.ball((0, -22, -10), "#184058", 47, 10, 52)
    main, second = ((TEAL, PLUM), (PLUM, TEAL), (BLUE, PLUM), (TEAL, BLUE))[index % 4]
    for _ in t.around(11, index * 20):
        with t.at((0, -10, 18), t.random.uniform(-14, 14), -12):
            _blade(t, t.random.uniform(38, 45), 12, 0.3, t.random.choice((TEAL, BLUE))[:2])
    spots = [(np.sin(a), np.cos(a)) for a in index * 2.4 + np.array([0, 2.3, 4])]
    x, z = spots[0]
    _rosette(t, (x * 14, 8, z * 16), 48, main, index in (0, 2, 7))
    x, z = spots[1]
    _rosette(t, (x * 30, 4, z * 34), 32, second, index in (1, 5))
    x, z = spots[2]
    if index % 3:
        _clipped(t, (x * 36, 2, z * 42), 21, (TEAL, BLUE)[index % 2])
    else:
        _rosette(t, (x * 32, 2, z * 36), 28, BLUE, False)
    return framed(photograph(t, "#346490", 0.15, UNDERGROWTH))


def _panes(colours: Leaves, count: int, course: float) -> Pattern:
    """Diamonds of glass in lead, brightest near the lamps below."""

    def pattern(x: Field, y: Field, z: Field) -> Field:
        about = np.arctan2(x, z) * count / 2 / np.pi
        u, v = about + y / course, about - y / course
        row = np.floor(u) - np.floor(v)
        glass = np.array([rgb(colour) for colour in colours])[row.astype(int) % len(colours)]
        joint = np.minimum(abs(repeat(u, 1)), abs(repeat(v, 1)))
        shine = (0.7 + 0.3 * chance(u, v) + 0.5 * joint) * (1.1 - 0.5 * y / y.max())
        return blend(glass * shine[:, None], "#141038", ease(joint, 0.1, 0.05))

    return pattern


def _pavilion(t: Diorama, glass: Leaves, lamp: str, *profile: tuple[float, float]) -> None:
    """A glass roof of this profile, on an arcade with a lamp inside."""
    radius, roof = profile[0][0], curve(*profile)
    t.drum((0, -8, 0), courses(STONE, 7, 12), radius + 1, 36)
    t.hoop((0, 28, 0), STONE, radius + 1.5, 3)
    t.loft((0, 29, 0), oval(0, 0, 1), roof, _panes(glass, 16 if radius > 30 else 8, 22), 0.7)
    for _ in t.around(8, 22.5):
        t.rod(LEAD, np.column_stack((0 * roof[:, 0], roof[:, 1] + 29, roof[:, 0])), 1.5)
    for _ in t.around(int(radius / 3.6)):
        t.cut((0, 3, radius + 0.6), lamp, parts.arch(4.4, 17), 2, 1)
    t.vase((0, 26 + profile[-1][1], 0), STONE, (6, 0), (2.5, 5), (4.5, 9), (1.5, 13), (0, 21))


def _palm(t: Diorama, lean: float, leaves: Leaves) -> None:
    bark = bands(4, "#e0b8b0", "#987088")
    t.rod(bark, ((-lean, -6, 6), (-lean, 40, 0), (lean * 0.4, 76, 0)), 8, 5)
    with t.at((lean * 0.4, 76, 0), nod=12):
        for count, length, rise in ((7, 66, 22), (4, 50, 52)):
            for _ in t.around(count, 26 + lean):
                with t.at(nod=t.random.uniform(-6, 6) - rise):
                    _blade(t, length, length * 0.25, 0.62, leaves, 4)


def _fountain(t: Diorama) -> None:
    def ripples(x: Field, y: Field, z: Field) -> Field:
        return ramp(0.5 + 0.5 * np.sin(np.hypot(x, z) * 0.7), "#2070b8", "#40b0d8")

    t.turn(O, STONE, (54, 0), (54, 16), (45, 16), (45, 4), sides=8)
    t.vase(O, STONE, (14, 8), (7, 24), (10, 38), (27, 50))
    t.hoop((0, 50, 0), STONE, 27, 3)
    for radius, y in ((44, 12), (25, 51)):
        t.loft(O, oval(0, 0, 1), polygon((radius, y), (0, y)), ripples, 0.7)
    for _ in t.around(6, 30):
        for out, y in curve((1, 54), (5, 86), (16, 88), (29, 58), (36, 14))[::4].tolist():
            t.ball((0, y, out), "#90d8f0", 1.2 + out / 30, glow=0.7)


def _peacock(t: Diorama) -> None:
    t.vase(O, STONE, (18, 0), (12, 6), (24, 20), (26, 24), (0, 24))
    for roll in range(-88, 89, 22):
        with t.at((0, 36, -10), nod=-24, roll=roll):
            for reach, radius in ((22, 8), (35, 10), (51, 12)):
                _clipped(t, (0, reach, 0), radius, TEAL)
            t.ball((0, 53, 11), "#4868f0", 6, 7, 3, glow=0.7)
            t.ball((0, 53, 13.5), "#80f0f0", 3, 3.5, 2, glow=1)
    _clipped(t, (0, 36, 10), 17, AZURE)
    t.rod(AZURE[2], ((0, 44, 16), (5, 60, 20), (0, 76, 16)), 8, 5, 8.5)
    t.rod(STONE, ((-6, 77, 20), (-16, 73, 22)), 3, 0.6)
    t.ball((-1, 82, 22), "#141038", 1.9)
    for x in (-5, 1, 7):
        t.ball((x, 91, 14), "#80f0f0", 2.2, glow=1)


def landmark(index: int) -> Image.Image:
    t = Diorama(20 + index, (42, 48, 46, 46, 46, 26, 52, 46)[index], 32)
    if index == 0:
        _pavilion(t, GLASS[0], "#d08c48", (41, 0), (38, 18), (25, 36), (0, 45))
    elif index == 1:
        _pavilion(t, GLASS[1], "#3890d0", (31, 0), (38, 20), (26, 44), (8, 62), (0, 76))
    elif index < 4:
        _palm(t, *((16, TEAL), (-18, BLUE))[index - 2])
    elif index == 4:
        t.vase(O, STONE, (14, 0), (10, 5), (20, 16), (22, 22), (0, 22))
        for y, radius in ((42, 29), (89, 21), (124, 13)):
            _clipped(t, (0, y, 0), radius, TEAL[1:])
            for _ in t.around(radius // 3, y):
                t.ball((0, y + t.random.uniform(0, 9), radius), "#a0d8f0", 1.7, glow=1)
    elif index == 5:
        _fountain(t)
    elif index == 6:
        _peacock(t)
    else:
        for x, z, scale in ((0, -4, 1), (-37, 12, 0.62), (37, 12, 0.62)):
            with t.at((x, 0, z), scale=scale):
                _pavilion(t, GLASS[2], "#d08c48", (25, 0), (20, 24), (9, 56), (0, 82))
    if index not in (2, 3):
        for side in SIDES:
            with t.at((side * 32, 2, 30), nod=20):
                _rosette(t, O, 25, TEAL if side == 1 else BLUE, False)
    return framed(photograph(t, RIM, 0.18), 0.8)


def ground() -> Image.Image:
    y, x = np.indices((FRAME, FRAME)) / 48
    u, v = x + y, x - y
    joint = np.minimum(abs(repeat(u, 1)), abs(repeat(v, 1)))
    colour = blend(rgb("#16143c"), "#241a50", (np.floor(u) + np.floor(v)) % 2)
    colour *= (1.1 - 0.3 * (u % 1) + 0.07 * drift(5, 9))[..., None]
    return picture(blend(colour, "#0a0824", ease(joint, 0.06, 0.02)), x * 0 + 1).convert("RGB")


def clearing() -> Image.Image:
    sheet = Sheet.blank()
    x, y = sheet.x, sheet.y * 1.08
    reach = np.hypot(x, y)
    sheet.glow(disc(x, y, 66), "#c8a8f0", 40, 0.5)
    sheet.lay(disc(x, y - 7, 72), "#443878", 5, lift=4)
    sheet.lay(disc(x, y, 72), "#9888c8", 5, lift=0)
    sheet.fill(disc(x, y, 65), "#282050")
    along, beside = spokes(x, y, 24)
    tile = both(band(reach, 54, 64), along * 0.131 - 0.7 - abs(beside))
    sheet.lay(tile, mix("#3098b8", "#4868c8", np.cos(np.arctan2(y, x) * 12) * 9), 2, GLOSSY, lift=0)
    sheet.fill(disc(x, y, 52.5), mix("#d8ccec", "#8878c0", reach / 52))
    for turn, paint in ((np.pi / 8, "#5068c8"), (0, "#38a8b8")):
        along, beside = spokes(x, y, 8, turn)
        petal = lens(along - 31, beside, 21, 9)
        sheet.fill(petal + 1.2, "#383068")
        sheet.lay(petal, mix("#d8f0f0", paint, reach / 44), 2, GLOSSY, lift=0)
    sheet.lay(disc(x, y, 17), "#d8ccec", 2, lift=1)
    return sheet.picture(CLEARING)
