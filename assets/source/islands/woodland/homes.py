"""The woodland's toadstools, and the houses that are made of them and of stumps."""

from random import uniform

from assets.source.blender.solids import Solid, ball, group, lathe, place, tube
from assets.source.dioramas.kit import plants
from assets.source.dioramas.kit.paints import light, paint
from assets.source.dioramas.woodland import forest
from assets.source.islands.woodland import timber
from assets.source.islands.woodland.timber import CREAM

RED, ORANGE, BLUE = "#e8302c", "#f88820", "#3c88dc"
CAP = ((0, 0.05), (0.72, -0.06), (0.86, 0.08), (0.66, 0.44), (0.26, 0.62), (0, 0.63))


def cap(colour: str) -> Solid:
    parts = [lathe(CAP, paint(colour, 0.35, 0.32), 3)]
    for radius, height, slope, count, size in forest.SPOTS:
        for number in range(count):
            spread = size * uniform(0.75, 1.15)
            spot = place(ball((spread, 0.035, spread), CREAM), (radius, height, 0), (0, 0, -slope))
            parts.append(place(group(spot), turn=(0, number * 360 / count + radius * 90, 0)))
    return group(*parts)


def _chimney() -> Solid:
    pipe = tube([(0, 0, 0), (0.08, 0.2, 0), (0.06, 0.42, 0)], 0.065, paint("#a8a0b0"))
    hat = lathe([(0, 0), (0.13, 0), (0, 0.14)], timber.DARK_WOOD, 1)
    return group(pipe, place(hat, (0.06, 0.44, 0)))


def toadstool_house(colour: str, door: str, height: float = 1.15) -> Solid:
    stalk = lathe([(0.46, -0.1), (0.58, 0.25), (0.44, height * 0.75), (0.36, height + 0.1)], CREAM)
    house = group(
        stalk,
        place(cap(colour), (0, height, -0.04), (-10, 0, 4), (0.95, 1.15, 0.9)),
        place(_chimney(), (0.45, height + 0.42, -0.1)),
        place(timber.door(door), (-0.08, 0.08, 0.51), (0, -8, 0), 1.1),
        place(timber.window(0.1), (0.33, 0.48, 0.4), (0, 40, 0)),
    )
    if height > 1.3:
        place(timber.window(0.11), (-0.05, 0.92, 0.47), (-8, 0, 0)).parent = house
    return group(
        place(house, turn=(-10, 0, 0)),
        place(forest.flowering_bush(), (-0.56, 0, 0.3), scale=0.5),
        place(forest.daisies(), (0.45, 0, 0.5)),
    )


def stump_house() -> Solid:
    """A stump under a pointed roof of shingles."""
    parts = [
        timber.bole([(0.72, -0.05), (0.54, 0.25), (0.48, 1.1)], 13),
        place(timber.door("#f0b028"), (0, 0.04, 0.58), (-8, 0, 0), 1.1),
        place(timber.window(0.1), (-0.36, 0.56, 0.38), (0, -42, 0)),
        place(timber.window(0.1), (0.36, 0.56, 0.38), (0, 42, 0)),
        place(_chimney(), (-0.34, 1.3, 0), (0, 180, 0)),
        place(ball(0.09, paint("#f0b028", 0.5)), (0, 1.92, 0)),
    ]
    for row, count in enumerate((16, 13, 10, 6)):
        for number in range(count):
            shingle = ball((0.125, 0.035, 0.2), paint(("#1c9c94", "#2cb0a0")[number % 2], 0.2), 3)
            place(shingle, (0, 1.1 + 0.22 * row, 0.54 - 0.145 * row), (48, 0, 0))
            parts.append(place(group(shingle), turn=(0, number * 360 / count + row * 14, 0)))
    return group(place(group(*parts), turn=(-10, 0, 0)))


def toadstool(colour: str) -> Solid:
    stalk = lathe([(0.3, 0), (0.36, 0.15), (0.22, 0.6), (0.22, 1.2)], CREAM)
    return group(place(group(stalk, place(cap(colour), (0, 1.1, 0))), turn=(-16, 0, 0)))


def toadstools(colour: str) -> Solid:
    parts = [place(plants.tuft(0.18, forest.BLADE), (0.05, 0, 0.2))]
    for x, z, lean, size in ((0, -0.08, 5, 0.36), (0.32, 0.14, -16, 0.22), (-0.26, 0.2, 18, 0.16)):
        parts.append(place(toadstool(colour), (x, 0, z), (0, 0, lean), size))
    return group(*parts)


def glowcaps() -> Solid:
    """Slender toadstools that shine at dusk."""
    parts = [plants.tuft(0.16, forest.BLADE)]
    for x, y, z, size in ((0, 0.36, 0, 1), (0.18, 0.24, 0.08, 0.75), (-0.15, 0.18, 0.1, 0.65)):
        bell = lathe([(0, 0), (0.13, -0.02), (0.09, 0.1), (0, 0.13)], light("#38a8e8"))
        parts += [
            tube([(x / 3, 0, z), (x, y, z)], 0.025, CREAM),
            place(bell, (x, y, z), scale=size),
        ]
    return group(*parts)


def pumpkins() -> Solid:
    parts = []
    for x, z, size in ((0, 0, 1), (0.34, 0.14, 0.68)):
        lobes = [
            place(ball((0.12, 0.15, 0.085), paint(ORANGE, 0.3)), (0.1, 0.14, 0)) for _ in range(8)
        ]
        ribs = [place(group(lobe), turn=(0, 45 * n, 0)) for n, lobe in enumerate(lobes)]
        stem = tube([(0, 0.22, 0), (0, 0.33, 0), (0.05, 0.36, 0)], 0.028, paint("#48842c"))
        parts.append(place(group(*ribs, stem), (x, 0, z), scale=size))
    return group(*parts)
