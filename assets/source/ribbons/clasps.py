"""The ornament at each end of a banner. `side` is 1 at the left end, and -1 at the right."""

from math import cos, pi, sin

import numpy as np

from assets.source.materials import props
from assets.source.materials.fields import band, both, box, disc, either, mix, spokes, wave
from assets.source.materials.sheet import GLOSSY, METAL, Sheet


def _leaves(sheet: Sheet, side: int, colours: tuple[str, ...]) -> None:
    for index, angle in enumerate((-1.3, 1.3, -1.85, 1.85, -2.5, 2.5)):
        x, y = side * cos(angle), sin(angle)
        place = sheet.near(x * 38, y * 54, 48, float(np.arctan2(y, x)))
        props.leaf(place, 27, colours[index % len(colours)])


def harbour(sheet: Sheet, side: int) -> None:
    x, y = sheet.x, sheet.y
    along, beside = spokes(x, y, 8, pi / 8)
    handles = either(box(along - 22, beside, 24, 3.6, 3), box(along - 49, beside, 9, 6, 6))
    sheet.lay(handles, props.GOLD, 5, METAL)
    sheet.lay(disc(x, y, 36), "#12418f", 20, GLOSSY)
    sheet.lay(both(2.8 - abs(beside), 30 - along), props.GOLD, 3, METAL)
    sheet.lay(band(np.hypot(x, y), 27, 42), "#ffe9c0", 7, GLOSSY)
    sheet.lay(disc(along - 34.5, beside, 3.4), "#b5651d", 3, METAL, lift=0)
    props.stud(sheet, 12)


def woodland(sheet: Sheet, side: int) -> None:
    _leaves(sheet, side, ("#ffd23c", "#ff9a22", "#a5dc3c"))
    props.toadstool(sheet.near(0, -6, 70, -0.15 * side), 44)
    props.toadstool(sheet.near(-26 * side, 34, 40, -0.4 * side), 22)


def pond(sheet: Sheet, side: int) -> None:
    _leaves(sheet, side, ("#4fd060", "#4fd060", "#1fb58a", "#1fb58a"))
    props.lotus(sheet.near(-2 * side, 0, 70), 51, "#ff4f9e")


def hills(sheet: Sheet, side: int) -> None:
    props.balloon(sheet.near(0, -12, 100, -0.1 * side), 44, "#10b5c4")
    props.cloud(sheet, [(-28 * side, 62, 15), (-4 * side, 65, 18), (20 * side, 68, 13)], 3)


def hall(sheet: Sheet, side: int) -> None:
    for y in (-54, 54):
        props.jewel(sheet.near(0, y, 40), 13, "#2f8cff", 4)
    along, beside = spokes(sheet.x, sheet.y, 10)
    sheet.lay(disc(along - 35, beside, 11), props.GOLD, 8, METAL)
    props.jewel(sheet, 28, "#f01840")


def space(sheet: Sheet, side: int) -> None:
    planet = sheet.near(-2 * side, 0, 90, -0.85 * side)
    x, y = planet.x, planet.y
    ring = band(np.hypot(x, y * 2.9), 48, 68) / 2
    planet.lay(ring, "#ffd86a", 3, GLOSSY)
    stripes = mix("#1b8df0", "#63f0ff", 0.5 + wave(y + x * x / 160, 21))
    planet.lay(disc(x, y, 38), stripes, 32, GLOSSY)
    planet.lay(both(ring, either(y, np.hypot(x, y) - 41)), "#ffd86a", 3, GLOSSY)
    moon = sheet.near(-18 * side, -56, 30)
    moon.lay(disc(moon.x, moon.y, 11), "#ffc4f0", 11, GLOSSY)
