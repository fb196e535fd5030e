"""What stands round the pond, and what floats on it."""

import numpy as np

from assets.source.backdrops.air import noise, solid
from assets.source.backdrops.plants import GREEN, pick
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    join,
    mirrored,
    mix,
    oval,
    petal,
    polygon,
    rect,
    ribbon,
)

LACQUER = ("#480c38", "#901430", "#dc282c", "#ff5c38", "#ffc088")
TILES = ("#101840", "#1a3468", "#226490", "#48a8b8", "#c8f4e0")
STONE = ("#1c2450", "#484c80", "#9488a8", "#e8c8ac", "#fff6d4")
INK, GOLD = "#24103c", "#ffc83c"


def pagoda(c: Canvas) -> None:
    for y, half in ((0, 122), (-14, 106)):
        solid(c, rect(-half, y - 14, 2 * half, 18), STONE, 5)
    for floor in range(4):
        with c.at(0, -28 - 108 * (1 - 0.88**floor) / 0.12, 0.88**floor):
            storey(c, top=floor == 3)
    c.mould(ribbon(polygon((0, -404), (0, -480)), 7, 2), GOLD, 3)
    for ring in range(5):
        c.mould(oval(0, -414 - ring * 10, 13 - ring * 1.7, 3.4), GOLD, 3, 0.8)
    c.mould(oval(0, -478, 5.5), GOLD, 4, 0.9)


def storey(c: Canvas, top: bool) -> None:
    c.fill(rect(-78, -76, 156, 76), Fade(("#fff4dc", "#f4d4b8", "#a888b0"), across=True))
    for x in (-50, 0, 50):
        c.fill(rect(x - 16, -48, 32, 46), Fade(("#fff4b0", "#ffa030")))
        for bar in (-16, -8, 0, 8, 16):
            c.line((x + bar, -48), (x + bar, 0), LACQUER[1], 1.3)
            c.line((x - 16, bar - 32), (x + 16, bar - 32), LACQUER[1], 1)
    for x in (-76, -25, 25, 76):
        c.fill(rect(x - 5, -76, 10, 76), Fade(LACQUER[3:0:-1], across=True))
    c.fill(rect(-81, -62, 162, 30), Fade((INK + "b0", INK + "00")))
    for x in range(-92, 93, 13):
        c.line((x, -16), (x, 0), LACQUER[1], 3)
    for y in (-18, -3):
        c.mould(rect(-97, y, 194, 5), LACQUER[3 if y < -9 else 2], 2.5)
    eave = curve((-142, -92), (-112, -73), (0, -68), (112, -73), (142, -92))
    c.fill(join(eave, (84, -54), (-84, -54)), LACQUER[0])
    for x, y in eave[10:-9:3]:
        c.line((x, y), (x * 0.8, -57), LACQUER[2], 2.6)
    neck, peak = (4, -156) if top else (62, -114)
    hip = curve((142, -92), (108, -92), (neck * 0.5 + 48, peak * 0.3 - 69), (neck, peak))
    roof = join(eave, hip, hip[::-1] * (-1, 1))
    solid(c, roof, TILES, 9, lambda x, y: np.sin(x / (215 + y) * 75) * 0.9 - x**2 / 420 + 4)
    c.stroke(eave, Fade(("#fff0a0", GOLD, "#c07828"), across=True), 3.6)
    for side in (-1, 1):
        c.stroke(hip * (side, 1), TILES[3 if side < 0 else 1], 4)
        c.mould(oval(142 * side, -94, 4.5), GOLD, 3)
        c.line((128 * side, -80), (128 * side, -62), INK, 1.2)
        c.glow(128 * side, -54, 32, "#ffb040b0")
        c.mould(oval(128 * side, -54, 8, 10), Fade(("#ffe890", "#ff7030")), 5)


def bridge(c: Canvas) -> None:
    """Its feet are in the water at y = 0."""
    x = np.linspace(-210, 210, 61)
    span = np.column_stack((x, -14 - 72 * np.cos(x / 210 * np.pi / 2)))
    for u, v in span[[11, 49]]:
        for dx, ramp in ((18, LACQUER[:3]), (0, LACQUER)):
            solid(c, rect(u + dx - 7, v, 14, -v), ramp, 6)
    for deck, shades in ((span - (-16, 9), 4), (span, 5)):
        rail = LACQUER[:shades]
        for u, v in deck[::2]:
            c.line((u, v), (u, v - 24), rail[1], 3)
        for rise, width in ((22, 5), (42, 8)):
            solid(c, ribbon(deck - (0, rise), width), rail, width / 2)
        for u, v in deck[::10]:
            solid(c, rect(u - 5.5, v - 52, 11, 54), rail, 5)
            c.mould(
                mirrored(curve((0, -19), (3, -13), (7, -7), (4, 0))) + polygon((u, v - 51)),
                GOLD,
                4,
                0.9,
            )
    c.stroke(span + polygon((0, 13)), LACQUER[0], 14)
    solid(c, ribbon(span + polygon((0, 3)), 19), LACQUER, 6)
    for u, v in span[::5]:
        c.mould(oval(u, v + 3, 3), GOLD, 2)


def stone_lantern(c: Canvas) -> None:
    c.haze(oval(28, 0, 70, 10), INK + "80", 5)
    for half in (
        polygon((17, -112), (15, -60), (20, -22)),
        curve((0, -30), (32, -26), (46, -12), (46, 0), (0, 4)),
        polygon((31, -180), (31, -125)),
        polygon((46, -130), (46, -118), (20, -102)),
        join(curve((0, -222), (20, -214), (42, -194), (72, -192)), (64, -178), (0, -174)),
        curve((0, -252), (6, -242), (14, -231), (8, -218)),
    ):
        solid(c, mirrored(half), STONE, 10, lambda x, y: noise(x / 7, y / 7) * 0.45)
    c.fill(rect(-18, -169, 36, 34), Fade(("#ffb038", "#fffbd8", "#ffb038"), across=True))
    c.line((0, -169), (0, -135), "#8a4838", 2.5)
    c.line((-18, -152), (18, -152), "#8a4838", 2.5)
    c.glow(0, -152, 85, "#ffc050b0")


def lily_pad(c: Canvas, x: float, y: float, radius: float) -> None:
    angles = np.linspace(0.2, 6.1, 70) + c.random.uniform(0, 6)
    rim = (
        np.column_stack((np.cos(angles), np.sin(angles) * 0.4))
        * (1 + np.sin(angles * 9) / 70)[:, None]
    )
    pad, tone = join(rim, (0, 0)), c.random.uniform(0.52, 0.72)
    with c.at(x, y, radius):
        c.haze(oval(0.1, 0.17, 1, 0.4), "#06285c80", 3)
        c.fill(pad + polygon((0, 0.05)), GREEN[1])
        c.fill(pad, pick(GREEN, tone + 0.22))
        c.fill(pad * 0.95, Fade((pick(GREEN, tone + 0.12), pick(GREEN, tone - 0.14))))
        for tip in rim[3::7]:
            c.fill(ribbon(np.linspace((0, 0), tip * 0.9, 3), 0.035, 0.005), "#e8ffb070")


def lotus(c: Canvas, x: float, y: float, scale: float) -> None:
    c.glow(x, y - 22 * scale, 95 * scale, "#ffb0d870")
    with c.at(x, y, scale):
        c.haze(oval(6, 5, 46, 11), "#10284890", 3)
        for length, blush, fan in (
            (58, 0, (-62, 62, -36, 36, -12, 12)),
            (56, 0.1, (-98, 98, -78, 78)),
            (44, 0.3, (-52, 52, -26, 26)),
            (33, 0.45, (-68, 68, 0)),
        ):
            for degrees in fan:
                with c.at(0, 0, 1, degrees):
                    colours = (mix("#f8388c", "#ffffff", blush), "#ffb8d8", "#fff4ec")
                    c.mould(petal(length, 25), Fade(colours), 4, 0.1)
            if blush == 0.1:
                c.mould(oval(0, -33, 14, 9), GOLD, 5)


def iris(c: Canvas, x: float, y: float, height: float) -> None:
    for _ in range(13):
        lean, tall = c.random.gauss(0, 0.22), c.random.uniform(0.55, 1)
        blade = curve((lean * 0.3, 0), (lean * 0.6, -tall * 0.6), (lean * 1.3, -tall)) * height + (
            x,
            y,
        )
        c.fill(
            ribbon(blade, 7, 9, 0),
            Fade((pick(GREEN, c.random.uniform(0.5, 0.9)), GREEN[1], GREEN[0])),
        )
    for dx, rise in ((-0.2, 0.72), (0.04, 0.95), (0.25, 0.66)):
        c.line((x, y), (x + dx * height, y - rise * height), GREEN[2], 3)
        for degrees in (-32, 32, 0, -118, 118, 180):
            with c.at(x + dx * height, y - rise * height, height / 150, degrees):
                c.mould(
                    petal(23, 16),
                    Fade(("#6a38e0", "#a880ff", "#ffe870" if abs(degrees) > 90 else "#e0d0ff")),
                    3,
                    0,
                )
