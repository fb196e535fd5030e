"""Small things that frames, walls and gates share. Each is drawn round its sheet's origin."""

import numpy as np

from assets.source.kit.relief import Field

from .fields import (
    Paint,
    band,
    both,
    box,
    disc,
    either,
    lens,
    mix,
    pick,
    polygon,
    ramp,
    repeat,
    spokes,
)
from .sheet import GLOSSY, METAL, SOFT, Sheet, rounded, shaded

GOLD = "#f3b42e"
BRASS = "#e2a53c"
STEEL = "#a9b8d6"
GUNMETAL = "#2b3358"
CYAN = "#25dcff"
LACQUER = "#dc2f2a"
JADE = "#1fb58a"
SPECTRUM = ("#f0445a", "#ff9a2e", "#ffdb3d", "#4fcf66", "#8a62ea")
AUTUMN = ("#e8432c", "#f58a22", "#f9c233")


def stud(sheet: Sheet, radius: float, paint: Paint = GOLD) -> None:
    sheet.lay(disc(sheet.x, sheet.y, radius), paint, radius, METAL, lift=1.5)


def jewel(sheet: Sheet, radius: float, paint: Paint, sides: int = 8) -> None:
    """A cut stone in a gold setting."""
    x, y = sheet.x, sheet.y
    cut = polygon(x, y, radius, sides, np.pi / sides if sides == 4 else 0)
    sheet.lay(cut + 4, GOLD, 3, METAL)
    sheet.fill(cut + 0.8, "#4a1c14")
    fire = mix(paint, "#ffffff", 0.45 * ramp(x + y, 0, radius * 1.2) * (cut > radius * 0.45))
    sheet.fill(cut, shaded(fire, np.minimum(cut, radius * 0.45) * 0.8, METAL))
    sheet.glow(disc(x + radius * 0.35, y + radius * 0.4, radius * 0.12), "#ffffff", radius / 3, 1)


def lamp(sheet: Sheet, shape: Field, paint: Paint, core: float, reach: float = 12) -> None:
    sheet.glow(shape, paint, reach, 0.6)
    sheet.fill(shape, mix(paint, "#ffffff", 0.9 * ramp(shape, core * 0.25, core)))


def leaf(sheet: Sheet, size: float, paint: Paint, lift: float = 2) -> None:
    x, y = sheet.x, sheet.y
    colour = mix(paint, "#fff6a0", 0.22 * ramp(x, -size / 2, size))
    fold = np.minimum(abs(y), size * 0.14) * 0.7
    shape = lens(x, y, size, size * 0.56)
    sheet.shadow(shape, lift, 0.45, "#0b2a22")
    sheet.lay(shape, colour, size * 0.4, SOFT, fold, lift=0)


def petals(sheet: Sheet, radius: float, count: int, paint: Paint, turn: float = 0) -> None:
    along, beside = spokes(sheet.x, sheet.y, count, turn)
    shape = lens(along - radius * 0.5, beside, radius * 0.5, radius * 1.75 / count)
    sheet.shadow(shape, 1.4, 0.4, "#8a2a6a")
    sheet.lay(shape, paint, radius * 0.09, SOFT, lift=0)


def daisy(sheet: Sheet, radius: float, paint: Paint = "#fffaf0") -> None:
    petals(sheet, radius, 6, paint, 0.3)
    sheet.lay(disc(sheet.x, sheet.y, radius * 0.27), "#ffc52e", radius * 0.27, SOFT, lift=0)


def lotus(sheet: Sheet, radius: float, tip: Paint) -> None:
    reach = np.hypot(sheet.x, sheet.y)
    for ring, share in enumerate((1, 0.78, 0.54)):
        colour = mix("#fffaf4", tip, ramp(reach, radius * share * 0.35, radius * share * 1.05))
        petals(sheet, radius * share, 8, colour, ring * np.pi / 8)
    sheet.lay(radius * 0.2 - reach, "#ffc933", radius * 0.2, SOFT, lift=0)


def toadstool(sheet: Sheet, radius: float) -> None:
    x, y = sheet.x, sheet.y
    stalk = box(x, y - radius * 0.6, radius * 0.34, radius * 0.55, radius * 0.3)
    sheet.lay(stalk, "#fbeed2", radius * 0.3)
    cap = both(disc(x, (y - radius * 0.2) * 1.1, radius), disc(x, y + radius * 2.5, radius * 2.95))
    along, beside = spokes(x, (y + radius * 0.12) * 1.6, 5, 0.9)
    spots = disc(along - radius * 0.55, beside, radius * 0.18)
    sheet.lay(cap, mix("#e8322c", "#fff6e6", spots + 0.5), radius * 0.6, GLOSSY)


def rope(sheet: Sheet, along: Field, across: Field, radius: float, paint: Paint) -> None:
    strand = repeat(along + across * 0.9, 16)
    swell = np.sqrt(1.02 - (strand / 8) ** 2)
    colour = mix("#8a5426", paint, swell * 1.25)
    sheet.lay(radius - 1.6 + 1.6 * swell - abs(across), colour, radius, bumps=swell * 3)


def lifebuoy(sheet: Sheet, radius: float) -> None:
    x, y = sheet.x, sheet.y
    stripes = pick(("#e63a35", "#fff6ea"), np.arctan2(y, x) * 4 / np.pi + 0.5)
    sheet.lay(band(np.hypot(x, y), radius * 0.45, radius), stripes, radius * 0.28, GLOSSY, lift=3)


def lantern(sheet: Sheet, size: float) -> None:
    x, y = sheet.x / size, sheet.y / size
    glass = box(abs(x) + y * 0.15, y, 0.6, 0.7, 0.1) * size
    sheet.lay(glass + size * 0.16, "#33284a", 2)
    lamp(sheet, glass, "#ffc23d", size * 0.55, min(size * 1.2, 20))
    roof = both(-0.6 - y, (y + 1.45 - abs(x) * 0.85) * 0.75) * size
    sheet.lay(np.maximum(roof, box(x, y - 0.82, 0.62, 0.14) * size), "#3d3560", 2, GLOSSY, lift=0)


def cloud(sheet: Sheet, puffs: list[tuple[float, float, float]], lift: float = 12) -> None:
    """Balls (x, y, radius) melted into one another."""
    balls = [(disc(sheet.x - x, sheet.y - y, radius), radius) for x, y, radius in puffs]
    shape = either(*(ball for ball, _ in balls))
    swell = sum(np.exp(rounded(ball, radius).clip(-40) * 0.3) for ball, radius in balls)
    down, across = np.gradient(np.log(swell) * 7)
    facing = (0.35 * across + 0.9 * down + 0.42) / np.sqrt(across**2 + down**2 + 1)
    colour = mix("#9aa4ec", "#e6dcf7", ramp(facing, -0.7, 0.15))
    sheet.shadow(shape, lift, 0.45, "#16308f")
    sheet.fill(shape, mix(colour, "#fffdf6", ramp(facing, -0.05, 0.62)))


def balloon(sheet: Sheet, radius: float, paint: Paint) -> None:
    x, y = sheet.x / radius, sheet.y / radius + 0.3
    sheet.lay(box(x, y - 1.55, 0.24, 0.2, 0.08) * radius, "#a8622a", 2)
    envelope = np.maximum(disc(x, y, 1), both((1.5 - y - abs(x) * 1.1) * 0.67, y - 0.6, 1.3 - y))
    gores = np.cos(x / np.sqrt((1 - (y / 1.4) ** 2).clip(0.05)) * 8)
    sheet.lay(envelope * radius, mix("#fff3d6", paint, gores * 4 + 1), radius * 0.6, GLOSSY, lift=4)


def rainbow(sheet: Sheet, inner: float, outer: float) -> None:
    reach, width = np.hypot(sheet.x, np.minimum(sheet.y, 0)), (outer - inner) / len(SPECTRUM)
    for number, paint in enumerate(SPECTRUM):
        stripe = band(reach, outer - width * (number + 1) - 0.3, outer - width * number + 0.3)
        sheet.lay(both(stripe, outer - 30 - sheet.y), paint, width * 0.4, SOFT, lift=0)
