"""The glass hall: a vaulted nave between tall windows, mirrored in a marble floor."""

import numpy as np

from assets.source.illustrations.glass import AZURE, COBALT, GOLD, ORANGE, ROSE, TEAL, VIOLET
from assets.source.kit.canvas import Canvas, Fade, oval, rect, star

from .hall_glass import arch, lancet, mosaic, paint_butterfly, rose_window
from .hall_stone import GILT, candles, chandelier, column, drape, moulding, urn, wall
from .lighting import (
    Patch,
    bell,
    blend,
    bloom,
    chance,
    ease,
    is_tall,
    noise,
    ramp,
    rgb,
    soften,
    whole,
    wings,
)

FLOOR, EYE = 820, 190  # The foot of the near wall, and the horizon's height above it.
NAVE, BAY, BAYS = 350, 590, 6
MIST = "#5848b8"
SPECTRUM = (AZURE, TEAL, GOLD, ORANGE, ROSE, VIOLET, AZURE)


def paint(c: Canvas) -> None:
    scale = 0.6 if is_tall(c) else 1
    with c.at(c.width / 2, FLOOR, scale):
        nave(c)
        near_wall(c)
    if is_tall(c):
        clerestory(c)
    floor(c, scale)
    with c.at(c.width / 2, FLOOR, scale):
        for side in (-1, 1):
            with c.at(side * 412, 45):
                candles(c)
            with c.at(side * (BAY + 195), 0):
                drape(c)
            with c.at(side * 745, 62, 0.9):
                urn(c)
    light(c, scale)
    bloom(c, 0.45, "#120830")


def recession(bay: int) -> float:
    return 1 / (1 + 0.27 * bay)


def nave(c: Canvas) -> None:
    with c.at(0, -EYE, recession(BAYS)):
        c.fill(rect(-500, -800, 1000, 1100), Fade(("#40309c", "#d070b0", "#ffc890")))
        with c.at(0, -370, 1.9):
            c.mould(oval(0, 0, 110), GILT, 6)
            rose_window(c)
        for x in (-170, 0, 170):
            with c.at(x, -50):
                c.mould(arch(58, 200, 12), GILT, 8)
                mosaic(c, arch(58, 190), 38, AZURE, TEAL, GOLD, ROSE)
    for bay in range(BAYS, 0, -1):
        with c.at(0, -EYE, recession(bay)), c.at(0, -290):
            vault(c)
            for side in (-1, 1):
                with c.at(side * (NAVE + 8), 290 + EYE, 0.8):
                    column(c, 290 / 0.8 + EYE / 0.8)
        c.fill(rect(-NAVE - 40, -1000, 2 * NAVE + 80, 1000), MIST + "1e")
    soften(c, 1.2)
    p = Patch(c, rect(-NAVE, -820, 2 * NAVE, 820), 0.3)
    out, turn = np.hypot(p.x, p.y + 335), np.arctan2(p.x, p.y + 335)
    rays = ease(noise(np.sin(turn) * 6 + 9, np.cos(turn) * 6 + 9), 0.35, 0.8) * ease(out, 50, 130)
    p.paint(p.under() ** 1.25 * 1.1)
    p.shine(rgb("#ffa860") * (bell(out, 170) * 0.45 + rays * bell(out, 290) * 0.3)[..., None])
    with c.at(0, -600, 0.8):
        chandelier(c)


def vault(c: Canvas) -> None:
    """One rib, and the starred blue ceiling and glazed wall on this side of it."""
    p = Patch(c, arch(NAVE, 290 + EYE + 60, 150), 0.6)
    sky = ramp((p.y + 600) / 1100, "#141868", "#2430a0", "#48309c", "#30206c")
    u, v = p.x / 44 + np.floor(p.y / 44) / 2, p.y / 44
    stars = ease(np.abs(u % 1 - 0.5) ** 0.6 + np.abs(v % 1 - 0.5) ** 0.6, 0.4, 0.33) * (p.y < 0)
    outside = np.hypot(np.abs(p.x) + NAVE / 2, np.minimum(p.y, 0)) > 1.5 * NAVE + 10
    p.paint(blend(sky, GOLD, stars), outside)
    for side in (-1, 1):
        with c.at(side * (NAVE + 58), 40):
            mosaic(c, arch(40, 330) * (0.42, 1), 20, *c.random.sample(SPECTRUM[:-1], 3))
    moulding(c, NAVE - 14, 290 + EYE, 44)


def near_wall(c: Canvas) -> None:
    with c.at(0, -480):
        wall(c, NAVE + 20)
        moulding(c, NAVE, 480, 66)
    for x in (-BAY - 390, -BAY, BAY, BAY + 390):
        with c.at(x, -580):
            c.glow(0, 200, 400, "#c878e870")
            lancet(c, with_bird=x == BAY)
            moulding(c, 110, 470, 34)
            sill(c)
    for x in (NAVE + 45, BAY + 195, BAY + 585):
        for side in (-1, 1):
            with c.at(side * x, 2):
                column(c, 482 if x < BAY else 850)


def sill(c: Canvas) -> None:
    c.haze(rect(-150, 480, 306, 26), "#140838b0", 6)
    for x in range(-116, 117, 58):
        with c.at(x, 528):
            c.mould(arch(19, 44, 4), "#9878c0", 3)
            c.fill(arch(19, 42), Fade(("#1c1050", "#44308c")))
    c.mould(rect(-156, 468, 312, 18), Fade(("#f4d0dc", "#9070b8")), 5)
    c.mould(rect(-150, 486, 300, 5), GILT, 2)


def clerestory(c: Canvas) -> None:
    """The upper storey, which only a tall picture has room for."""
    with c.at(c.width / 2, 130, 0.92):
        c.glow(0, 0, 260, "#c878e890")
        for radius, paint in ((122, "#8868b0"), (108, GILT)):
            c.mould(oval(0, 0, radius), paint, 6, 0.6)
        rose_window(c)
    for side in (-1, 1):
        with c.at(c.width / 2 + side * 228, 95, 0.48):
            mosaic(c, arch(110, 330), 44, VIOLET, COBALT, TEAL, GOLD, ROSE)
            with c.at(0, 0, 0.9):
                rose_window(c)
            moulding(c, 110, 330, 34)
            c.mould(rect(-156, 328, 312, 22), "#c8a8d8", 6)


def floor(c: Canvas, scale: float) -> None:
    p = whole(c, 0.5)
    horizon, across = FLOOR - EYE * scale, p.x - c.width / 2
    foot = horizon + EYE * scale * (np.abs(across) / (NAVE * scale)).clip(recession(BAYS), 1)
    away = EYE * scale / np.maximum(p.y - horizon, 5)
    x, z = across * away / scale, away * 900
    u, v = (x + z) / 150, (z - x) / 150
    pale = (np.floor(u) + np.floor(v)) % 2
    grain = noise(x / 70 + chance(u, v) * 40, z / 70, 4)
    marble = blend(ramp(grain, "#141458", "#303898"), ramp(grain, "#b088b8", "#f8d8d0"), pale)
    marble = blend(marble, "#f0e0ff", bell(grain - 0.5, 0.012) * 0.2)
    joint = np.maximum(np.abs(u % 1 - 0.5), np.abs(v % 1 - 0.5))
    marble = blend(marble, "#e8b058", ease(joint, 0.478, 0.49) * 0.8)
    marble = blend(marble, "#50389c", ease(away, 0.5, 2.2) * 0.8)
    rows = ((foot - (p.y - foot) * 1.9) / p.step).clip(0, len(p.y) - 1).astype(int)
    mirror = np.take_along_axis(p.under(3), rows[..., None], axis=0)
    colour = marble * 0.58 + mirror**1.4 * 0.6
    colour = blend(colour, "#180c48", bell(p.y - foot, 14) * 0.55)
    p.paint(colour, ease(p.y - foot, 0, 1.5))


def light(c: Canvas, scale: float) -> None:
    """Shafts slant in from the windows, and end in pools of colour on the floor."""
    hero, landmark = wings(c)
    shafts = ((c.width / 2 - BAY, 330, hero + 60), (landmark, 330, landmark - 150))
    if is_tall(c):
        shafts = ((c.width / 2, 135, hero + 20), (c.width / 2, 135, landmark))
    p = whole(c, 0.3)
    for source, top, pool in shafts:
        along = (p.y - top) / (935 - top)
        u = (p.x - source - (pool - source) * along) / (105 + 110 * along.clip(0))
        streaks = 0.25 + ease(noise(u * 7 + 30, along * 0.3), 0.3, 0.8)
        beam = ease(np.abs(u), 1.1, 0.7) * ease(along, 0.3, 0.75) * ease(along, 1.08, 0.8) * streaks
        a, b = u * 3.5 + (p.y - 935) / 22, u * 3.5 - (p.y - 935) / 22
        panes = ease(np.maximum(np.abs(a % 1 - 0.5), np.abs(b % 1 - 0.5)), 0.52, 0.3)
        reach = np.hypot(u, (p.y - 935) / 62)
        spots = (
            ramp(u / 2 + 0.35 + chance(a, b) * 0.3, *SPECTRUM)
            * (panes * ease(reach, 1.15, 0.6))[..., None]
        )
        rays = ramp(u / 2 + 0.5, *SPECTRUM) * (beam * 0.42 + bell(reach, 1) * 0.3)[..., None]
        p.shine(rays + spots * 0.55)
        for _ in range(45):
            share = c.random.uniform(0.2, 1)
            with c.at(
                source + (pool - source) * share + c.random.gauss(0, 90),
                top + (935 - top) * share,
                c.random.uniform(0.3, 1) * scale,
            ):
                c.glow(0, 0, 12, "#ffe8b0a0")
                c.fill(star(4, 5, 1.3), "#fff8e0")


def paint_life(c: Canvas, frame: int) -> None:
    """A butterfly of stained glass."""
    paint_butterfly(c, (1, 0.72, 0.36, 0.66)[frame])
