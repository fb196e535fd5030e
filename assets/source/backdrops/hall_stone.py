"""The hall's masonry and furnishings."""

import numpy as np

from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    mirrored,
    mix,
    oval,
    petal,
    polygon,
    rect,
    ribbon,
)

from .hall_glass import POINT, arch
from .lighting import Field, Patch, bell, blend, chance, ease, lathe, noise, ramp

GILT, RIM = "#f4b440", "#78c8ff"
STONE = ("#0e0c38", "#2a2468", "#64489c", "#c08cb8", "#ffe4cc")
METAL = ("#3c1838", "#8c4828", "#e09830", "#ffd468", "#fffbe0")


def beyond(p: Patch, half: float) -> Field:
    """How far each pixel lies outside an arch."""
    return np.asarray(np.hypot(np.abs(p.x) + half * POINT, np.minimum(p.y, 0)) - half * (1 + POINT))


def wall(c: Canvas, opening: float) -> None:
    """Dressed blocks, around an arch."""
    p = Patch(c, rect(-1200, -900, 2400, 1384), 0.5)
    v = p.y / 40
    u = p.x / 84 + np.floor(v) / 2
    joint = np.minimum((0.5 - np.abs(u % 1 - 0.5)) * 84, (0.5 - np.abs(v % 1 - 0.5)) * 40)
    wear = noise(p.x / 24, p.y / 18, 3)
    right, down = p.slopes(ease(joint, 0, 4) * 2 + wear * 3)
    tone = 0.17 + 0.09 * chance(u, v) + 0.08 * wear - 0.1 * (right + down) + p.y / 7000
    tone -= 0.06 * ease(joint, 2, 0) + 0.12 * ease(beyond(p, opening), 90, 40)
    p.paint(ramp(tone, *STONE), beyond(p, opening) > 0)


def moulding(c: Canvas, half: float, drop: float, width: float) -> None:
    """Three rolls round an arch: stone, beaded gilt, and stone again."""
    p = Patch(c, arch(half, drop, width), 0.7)
    out = beyond(p, half) / width
    roll = np.interp(out, (0, 0.36, 0.58, 1), (0, 1, 2, 3))
    gilded = np.floor(roll) == 1
    run = np.where(p.y > 0, p.y, np.arctan2(p.y, np.abs(p.x) + half * POINT) * half * (1 + POINT))
    swell = np.sqrt(np.maximum(0, 1 - (roll % 1 * 2 - 1) ** 2))
    beads = np.where(gilded, 0.5 + 0.5 * np.abs(np.sin(run * 11 / width)), 1)
    right, down = p.slopes(swell * beads * width / 7)
    tone = 0.16 + 0.4 * swell * beads - 0.3 * right + 0.2 * down
    joints = ease(np.abs(run / width % 1 - 0.5), 0.47, 0.5)
    stone = ramp(tone - 0.16 * joints + 0.14 * noise(p.x / 14, p.y / 14, 2) - 0.05, *STONE)
    p.paint(blend(stone, ramp(tone + 0.12, *METAL), gilded), ease(out, -0.02, 0))


def column(c: Canvas, height: float) -> None:
    """A cluster of marble shafts, with a gilded collar and capital."""
    c.haze(rect(-36, -height, 88, height), "#10083080", 8)
    for x, radius in ((-25, 13), (25, 13), (0, 20)):
        p = Patch(c, rect(x - radius, -height, 2 * radius, height), 0.7)
        turn = ((p.x - x) / radius + 1) / 2
        tone = np.interp(turn, (0, 0.22, 0.3, 0.42, 0.8, 1), (0.35, 0.74, 0.92, 0.62, 0.2, 0.36))
        marble = ramp(tone * (0.68 + 0.4 * noise(p.x / 16 + p.y / 40, p.y / 34, 4)), *STONE)
        p.paint(blend(marble, RIM, ease(turn, 0.84, 1.1) * 0.6))
        for y in (-height * 0.55, -66):
            c.mould(
                rect(x - radius - 2, y, 2 * radius + 4, 10), Fade(METAL[:0:-1], across=True), 4, 0.8
            )
    for half, y, depth in ((44, -56, 14), (48, -43, 30), (54, -14, 14)):
        c.mould(rect(-half, y, 2 * half, depth), Fade(STONE[3:0:-1], across=True), 5)
    with c.at(0, -height):
        c.fill(mirrored(curve((50, 0), (41, 24), (38, 48))), METAL[1])
        for y, length in ((34, 36), (50, 28)):
            for x in (-32, 32, -16, 16, 0):
                with c.at(x, y, 1, x * 0.6):
                    c.mould(petal(length, 19), mix(GILT, METAL[1], (x + 32) / 130), 5, 0.8)
        c.mould(rect(-41, 47, 82, 7), GILT, 3, 0.8)
        c.mould(rect(-55, -13, 110, 15), Fade(STONE[:1:-1], across=True), 5)


def candle(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        c.mould(rect(-4, -28, 8, 28), Fade(("#fff8d8", "#f0c0a0")), 3)
        c.mould(oval(0, 0, 10, 4), GILT, 3, 0.8)
        c.glow(0, -38, 62, "#ffa040a0")
        c.fill(petal(20, 9) - (0, 28), Fade(("#ffd060", "#ffffff")))


def candles(c: Canvas) -> None:
    c.haze(oval(4, 0, 42, 8), "#100830c0", 4)
    c.haze(oval(0, 50, 9, 50), "#ffb05050", 7)
    for reach, y in ((48, -178), (25, -194)):
        for side in (-1, 1):
            c.stroke(curve((0, y + 36), (side * reach * 0.7, y + 32), (side * reach, y)), GILT, 4.5)
            candle(c, side * reach, y)
    stem = curve(
        (4, -210),
        (4, -150),
        (9, -132),
        (4, -116),
        (4, -70),
        (11, -48),
        (6, -26),
        (20, -10),
        (29, 0),
    )
    c.fill(mirrored(stem), GILT)
    lathe(c, stem, 0.9, "#ffe0a0")
    candle(c, 0, -210)


def chandelier(c: Canvas) -> None:
    c.line((0, -265), (0, -110), METAL[1], 4)
    for x in (-100, -36, 36, 100):
        c.line((0, -110), (x, 0), METAL[2], 2)
    c.stroke(oval(0, 0, 104, 16), METAL[1], 7)
    for turn in np.linspace(0.2, 6.48, 10, endpoint=False):
        x, y = 104 * np.cos(turn), 16 * np.sin(turn)
        candle(c, x, y - 3)
        c.mould(polygon((x, y + 6), (x + 5, y + 24), (x, y + 34), (x - 5, y + 24)), "#b8e8ff", 3, 1)
    c.stroke(oval(0, 0, 104, 16)[60:], GILT, 8)


def drape(c: Canvas) -> None:
    """Velvet, hung from above and gathered by a cord."""
    hem = curve((112, -830), (92, -660), (54, -470), (22, -340), (36, -220), (48, 14))
    p = Patch(c, mirrored(hem), 0.7)
    across = p.x / np.interp(p.y, hem[:, 1], hem[:, 0])
    folds = np.sin(across * 17 + 4 * noise(across * 3, p.y / 260))
    tone = 0.3 + 0.2 * folds + 0.2 * across**2 + 0.14 * ease(folds, 0.7, 1)
    tone -= 0.2 * bell(p.y + 340, 40)
    velvet = ramp(tone, "#240830", "#700c44", "#c01c50", "#ff7880")
    c.haze(mirrored(hem) * (1.12, 1), "#100830b0", 7)
    p.paint(blend(velvet, ramp(tone, *METAL), ease(np.abs(across), 0.9, 0.91)))
    with c.at(0, -340):
        c.mould(ribbon(curve((-25, -3), (0, 4), (25, -3)), 10), GILT, 4, 0.8)
        c.line((0, 5), (0, 44), GILT, 3)
        c.mould(mirrored(curve((0, 36), (7, 44), (4, 53), (11, 86))), GILT, 5, 0.8)


def blossom(c: Canvas, colour: str) -> None:
    for ring, size in enumerate((1, 0.68, 0.38)):
        c.haze(oval(1, 2, 19 * size), "#380838b0", 1.5)
        for degrees in range(ring * 30, ring * 30 + 360, 72):
            with c.at(0, -ring, size, degrees):
                c.mould(oval(0, -10, 11, 9), mix(colour, "#fff0e0", ring * 0.12), 4, 0.1)


def urn(c: Canvas) -> None:
    c.haze(oval(6, 0, 56, 10), "#100830c0", 5)
    for degrees in (-75, 75, -52, 52, -30, 30, -10, 12):
        with c.at(0, -110, c.random.uniform(0.85, 1.1), degrees):
            c.mould(petal(100, 28), Fade(("#48c888", "#0c4858")), 7)
    bowl = curve((46, -116), (34, -100), (50, -70), (38, -38), (12, -20), (30, 0))
    c.fill(mirrored(bowl), "#20a8c8")
    with c.inside(mirrored(bowl)):
        for y in (-112, -72, -20, -2):
            c.stroke(curve((-55, y - 3), (0, y + 3), (55, y - 3)), GILT, 8)
    lathe(c, bowl, 0.9, "#ffa8e0")
    for x, y in (
        (0, -172),
        (-32, -156),
        (30, -154),
        (-52, -128),
        (52, -126),
        (-16, -130),
        (18, -126),
    ):
        with c.at(x, y):
            blossom(c, c.random.choice(("#f04880", "#ffa8c0", "#ffd8a0")))
