"""A maze's floor. The four tiles of a world differ only away from their edges."""

import numpy as np
from numpy.random import default_rng
from PIL import Image

from assets.illustrations.relief import Field

from . import props
from .fields import TILE, band, both, box, disc, lens, mix, noise, ramp, repeat, wave
from .sheet import SOFT, Sheet


def varied(sheet: Sheet, size: float, variant: int, stretch: int = 1) -> Field:
    """Noise that is the variant's own in the middle, and common to all at the edges."""
    own = ramp(box(sheet.x, sheet.y, 90, 90, 30), 0, 45) * np.pi / 2
    common, unique = (noise(sheet.x, sheet.y * stretch, size, seed) for seed in (9, 10 + variant))
    return common * np.cos(own) + unique * np.sin(own)


def sea(sheet: Sheet, variant: int) -> None:
    swell = varied(sheet, 15, variant, 3)
    sheet.wash(np.ones_like(swell), mix("#17498f", "#2060ab", 0.5 + swell * 0.2))
    sheet.wash(ramp(swell, 1.1, 1.35) * 0.3, "#3f8fd4")
    x, y = default_rng(variant).uniform(-30, 30, 2)
    spot = sheet.near(x, y, 40)
    spot.fill(lens(spot.x, spot.y + 2.5 * wave(spot.x, 26), 28, 2.4), "#7cc2f2", 0.4)


def forest_path(sheet: Sheet, variant: int) -> None:
    dice = default_rng(variant + 3)
    earth = varied(sheet, 9, variant)
    sheet.wash(np.ones_like(earth), mix("#553527", "#69432e", 0.5 + earth * 0.2))
    verge = disc(abs(sheet.x) - 96, abs(sheet.y) - 96, 66) + earth * 7
    sheet.wash(ramp(verge, -9, 14) * 0.7, "#2c5230")
    for step in range(5):
        turn, far = step * 1.26 + variant, dice.uniform(20, 58)
        spot = sheet.near(far * np.cos(turn), far * np.sin(turn), 30, dice.uniform(0, 3))
        radius = dice.uniform(5, 9) if step % 2 else dice.uniform(11, 18)
        stone = box(spot.x, spot.y, radius, radius * 0.76, radius * 0.7)
        if step == 3:
            props.leaf(spot, 10, "#8f5227", lift=1)
        else:
            spot.shadow(stone, 2, 0.2)
            spot.lay(stone, "#704f3a", 3, SOFT, lift=0)


def pond_water(sheet: Sheet, variant: int) -> None:
    depth = varied(sheet, 14, variant)
    sheet.wash(np.ones_like(depth), mix("#07536c", "#0a677b", 0.5 + depth * 0.2))
    sheet.wash(ramp(abs(depth), 0.3, 0) * 0.12, "#45c4c0")
    left, top = default_rng(variant).uniform(-18, 18, 2)
    spot = sheet.near(left, top, 60, variant * 2.2)
    x, y = spot.x, spot.y
    if variant == 1:
        for radius in (12, 26, 41):
            spot.fill(1.3 - abs(disc(x, y, radius)), "#7fe0d8", 0.3 - radius / 220)
    elif variant == 3:
        y = y + 3 * wave(x, 60)
        tail = both(lens(x + 27, abs(y) + (x + 20) * 0.6, 12, 5), -x - 16)
        spot.fill(np.maximum(lens(x, y, 23, 8), tail), "#7fd0d0", 0.25)


def sky(sheet: Sheet, variant: int) -> None:
    haze = varied(sheet, 22, variant, 2)
    sheet.wash(np.ones_like(haze), mix("#2867cc", "#3274d6", 0.5 + haze * 0.2))
    left, top = default_rng(variant).uniform(-20, 20, 2)
    spot = sheet.near(left, top, 60)
    x, y = spot.x, spot.y
    if variant == 1:
        wisps = np.maximum(box(x, y, 30, 4, 4), box(x - 16, y - 11, 22, 3.5, 3.5))
        spot.fill(wisps, "#ffffff", 0.14)
    elif variant == 2:
        spot.fill(lens(abs(x) - 7, y + 4 * np.sin(abs(x) / 5), 8, 1.8), "#ffffff", 0.35)


def marble(sheet: Sheet, variant: int) -> None:
    diamond = (96 - abs(repeat(sheet.x, TILE)) - abs(repeat(sheet.y, TILE))) * 0.7
    veins = varied(sheet, 20, variant) + 0.2 * varied(sheet, 5, variant)
    stone = mix("#1c1540", "#2b2058", diamond + 0.5)
    sheet.wash(np.ones_like(veins), "#120d2c")
    sheet.lay(abs(diamond) - 0.6, stone, 1.5, SOFT, lift=0)
    sheet.wash(ramp(abs(veins), 0.14, 0) * 0.11 + ramp(veins, 0, 2.5) * 0.08, "#8d7bd8")


def deck(sheet: Sheet, variant: int) -> None:
    x, y = repeat(sheet.x, TILE), repeat(sheet.y, TILE)
    sheet.wash(np.ones_like(x), "#141838")
    paint = mix("#222850", "#29305c", 0.5 + 0.2 * varied(sheet, 16, variant))
    sheet.lay(box(x, y, 95, 95, 6), paint, 2, SOFT, lift=0)
    sheet.fill(band(box(x, y, 52, 52, 14), 0, 2), "#141838", 0.6)
    sheet.lay(disc(abs(x) - 39, abs(y) - 39, 3.2), "#333c6c", 3, SOFT, lift=0)
    if variant == 1:
        sheet.fill(both(box(x, repeat(y, 13), 26, 2.6, 2.6), 31 - abs(y)), "#141838", 0.6)
    elif variant == 2:
        sheet.fill(band(np.hypot(x, y), 24, 27), "#3a4880", 0.5)


FLOORS = {
    "harbour": sea,
    "woodland": forest_path,
    "pond": pond_water,
    "hills": sky,
    "hall": marble,
    "space": deck,
}


def floor_tile(world: str, variant: int) -> Image.Image:
    sheet = Sheet.blank()
    FLOORS[world](sheet, variant)
    return sheet.picture(TILE)
