"""What sits on a maze's walls. Each is drawn round its sheet's origin, big enough to be known."""

import numpy as np

from . import props
from .fields import Paint, band, both, box, disc, lens, mix, ramp, repeat, spokes
from .sheet import GLOSSY, METAL, SOFT, Sheet

INK = "#221438"


def eyes(sheet: Sheet, apart: float, y: float, radius: float) -> None:
    x, down = abs(sheet.x) - apart, sheet.y - y
    sheet.lay(disc(x, down, radius), "#ffffff", 3, SOFT, lift=1)
    sheet.fill(disc(x + 0.5, down - 1, radius * 0.6), INK)
    sheet.fill(disc(x + 2, down + 1.5, radius * 0.2), "#ffffff")


def smile(sheet: Sheet, y: float, width: float) -> None:
    sheet.fill(lens(sheet.x, sheet.y - y + sheet.x**2 / width * 0.4, width, 2.4), INK)


def blossom(sheet: Sheet, radius: float, paint: Paint) -> None:
    along, beside = spokes(sheet.x, sheet.y, 5, radius)
    petals = disc(along - radius * 0.58, beside, radius * 0.44)
    sheet.lay(petals, mix("#ff8fb4", paint, along / radius * 2), 4, SOFT)
    sheet.lay(disc(sheet.x, sheet.y, radius * 0.29), "#ffc52e", 5, SOFT, lift=0)


def berries(sheet: Sheet, paint: Paint) -> None:
    for x, y in ((-4, -19), (-19, 0), (16, -5), (1, 14)):
        sheet.lay(disc(sheet.x - x, sheet.y - y, 13), paint, 13, GLOSSY)


def water_lily(sheet: Sheet, tip: Paint) -> None:
    """Seen from the side, with its foot at the origin."""
    back, front = (-0.75, 0.75, -0.27, 0.27), (-1.5, 1.5, -1, 1, -0.5, 0.5, 0)
    for turns, length in ((back, 34), (front, 27)):
        for turn in turns:
            petal = sheet.near(0, 0, 76, turn - np.pi / 2)
            shape = lens(petal.x - length + 3, petal.y, length, 13)
            petal.fill(shape + 1.2, mix(tip, "#8a2a6a", 0.45))
            petal.lay(shape, mix("#fffaf4", tip, ramp(petal.x, 6, length * 1.8)), 6, SOFT, lift=0)


def frog(sheet: Sheet) -> None:
    x, y, skin = abs(sheet.x), sheet.y, "#b4ec3c"
    sheet.lay(disc(x - 24, y - 17, 13), "#86d030", 12, lift=4)
    sheet.lay(disc(x, y - 12, 22), mix(skin, "#fffbc8", disc(x, y - 19, 13)), 14, lift=4)
    sheet.lay(disc(x - 14, (y - 32) * 1.7, 9), skin, 5)
    head = np.maximum(disc(x, (y + 9) * 1.5, 30), disc(x - 16, y + 26, 13))
    sheet.lay(head, skin, 9, SOFT, lift=3)
    sheet.fill(disc(x - 20, y + 6, 5), "#ff9080")
    eyes(sheet, 16, -26, 9.5)
    smile(sheet, -3, 14)


def crab(sheet: Sheet) -> None:
    x, y, shell = abs(sheet.x), sheet.y, "#f23c30"
    for drop in (10, 21):
        sheet.lay(box(x - 27, y - drop - (x - 27) * 0.45, 13, 3.5, 3.5), "#c82828", 3)
    sheet.lay(box(x - 29 + (y + 4) * 0.5, y + 4, 4, 12, 4), "#c82828", 3)
    claw = both(disc(x - 35, y + 20, 14), abs(x - 35) + (y + 19) * 0.5)
    sheet.lay(claw, shell, 8, GLOSSY)
    sheet.lay(disc(x, (y - 6) * 1.35, 29), shell, 18, GLOSSY)
    eyes(sheet, 10, -14, 9)
    smile(sheet, 9, 10)


def starfish(sheet: Sheet, radius: float, paint: Paint) -> None:
    along, beside = spokes(sheet.x, sheet.y, 5, -1.35)
    sheet.lay(both((radius - along) * 0.36 + 3 - abs(beside), radius - along), paint, 8)
    sheet.fill(disc(abs(along - 12) - 4, beside, 2), "#ffe8c8")


def bollard(sheet: Sheet) -> None:
    x, y = sheet.x, sheet.y
    reach, angle = np.hypot(x, (y - 14) * 1.45), np.arctan2(x, (y - 14) * 1.45)
    props.rope(sheet, angle * 80 / np.pi, reach - 27, 8, "#ffe8b0")
    sheet.lay(box(x, y + 6, 15, 29, 11), props.BRASS, 14, METAL, lift=2)
    sheet.lay(box(x, y + 12, 29, 6, 6), props.GOLD, 6, METAL)
    sheet.lay(disc(x, (y + 33) * 1.5, 20), props.GOLD, 12, METAL)


def barrel(sheet: Sheet) -> None:
    x, y = sheet.x, sheet.y
    girth = 30 - (y / 30) ** 2 * 6
    level = y - 11 * np.sqrt((1 - (x / 30) ** 2).clip(0))
    staves = mix("#8a4820", "#e09040", abs(repeat(x / girth * 30 + 7, 14)) / 1.8)
    hoops = band(abs(level + 1), 8, 14)
    body = both(girth - abs(x), 23 - level, y + 24)
    sheet.lay(body, mix(staves, "#d8e0f0", hoops + 0.5), 16, lift=4)
    lid = disc(x, (y + 24) * 2, 26)
    sheet.lay(lid, "#f8c070", 3, SOFT, lift=0)
    sheet.fill(lid - 6, mix("#8a4820", "#c87c38", abs(repeat(x + 6, 12))))


def bluebird(sheet: Sheet) -> None:
    x, y = sheet.x, sheet.y
    sheet.lay(lens(abs(x) - 27, y - 6 + (abs(x) - 27) * 0.6, 15, 9), "#1888e0", 6)
    feathers = mix("#30b4ff", "#ffe8c0", disc(x, y - 22, 19))
    sheet.lay(np.maximum(disc(x, y, 28), lens(y + 30, x - 2, 10, 5)), feathers, 20, SOFT, lift=3)
    eyes(sheet, 11, -7, 8)
    sheet.lay(both(12 - y - abs(x) * 1.5, y), "#ff9820", 2, SOFT, lift=0)


def candles(sheet: Sheet) -> None:
    for x, height in ((0, 34), (-19, 18), (19, 12)):
        across, down = sheet.x - x, sheet.y - 6 - abs(x) * 0.3
        sheet.lay(box(across, down + height / 2, 9, height / 2 + 5, 4), "#fff0d0", 8)
        props.lamp(sheet, lens(down + height + 16, across, 12, 7), "#ffa820", 8, 12)


def alien(sheet: Sheet) -> None:
    x, y = abs(sheet.x), sheet.y
    feelers = np.maximum(box(x - 15 + (y + 28) * 0.4, y + 28, 2.5, 10, 2), disc(x - 20, y + 39, 7))
    sheet.lay(feelers, "#58d838", 5, GLOSSY)
    sheet.lay(disc(x, y * 1.15, 30), "#74e840", 18, SOFT)
    eyes(sheet, 12, -5, 10)
    smile(sheet, 14, 10)


def crystals(sheet: Sheet, paint: str) -> None:
    """With their foot at the origin."""
    for turn, length, half in ((-0.7, 52, 11), (0.65, 56, 12), (-0.05, 72, 15)):
        spot = sheet.near(0, 0, 76, turn - np.pi / 2)
        point = (length - spot.x - abs(spot.y) * 1.2) * 0.64
        shape = both(half - abs(spot.y), point, spot.x + 2 - abs(spot.y) * 0.4)
        facets = mix(mix(paint, "#ffffff", 0.55), paint, spot.y + half * 0.4)
        facets = mix(facets, mix(paint, "#281080", 0.45), spot.y - half * 0.4)
        spot.fill(shape + 2, mix(paint, "#281080", 0.7))
        spot.fill(shape, mix(facets, "#ffffff", 0.45 * (spot.x > length - half * 1.3)))
