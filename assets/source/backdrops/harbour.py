"""The harbour at sunset: a jetty on the left, the lighthouse and the town on the right."""

from itertools import cycle

import numpy as np

from assets.source.backdrops import harbour_town as town
from assets.source.backdrops.air import (
    Water,
    cloud,
    ease,
    everywhere,
    finish,
    fog,
    layer,
    noise,
    shade,
    shafts,
    tones,
    wings,
)
from assets.source.backdrops.harbour_jetty import gull_body, jetty, street_lamp
from assets.source.backdrops.harbour_town import CREAM, INK, LAMP
from assets.source.backdrops.plants import crown, ridge, rock
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Point,
    curve,
    join,
    oval,
    rect,
)
from assets.source.kit.relief import Field

HORIZON, QUAY = 640, 712
SKY = ("#121c66", "#28309a", "#5c3cae", "#b04aac", "#f7638c", "#ff9460", "#ffcc66", "#fff4b8")
HIGH_CLOUD = ("#44349c", "#6c3cac", "#b04ca8", "#ff7c92", "#ffd0a0")
LOW_CLOUD = ("#7a3ca0", "#b04aa0", "#f2688c", "#ffa67c", "#ffeab0")
STONE = ("#1a1442", "#34265e", "#5e3c78", "#c86c78", "#ffc48c")
TREES = ("#161a4c", "#1a3a60", "#1f6a6c", "#5aa068", "#f2d07a")


def paint(c: Canvas) -> None:
    left, right = wings(c)
    sun, sea = (left + 335, HORIZON - 46), Water(c, HORIZON, chop=15)
    c.fill(everywhere(c), "#1c4c98")
    with sea.mirroring(HORIZON, reach=900, opacity=1), c.inside(rect(0, 0, c.width, HORIZON)):
        sky(c, sun, right)
        islands(c, sun)
    waves(sea, sun)
    with sea.mirroring(QUAY, reach=300):
        headland(c, right)
    with c.at(right - 235, 188):
        town.beam(c)
    for x, y, scale, sail in (
        (left + 590, 668, 0.24, town.WHITEWASH), (left + 185, 684, 0.34, town.COPPER),
        (left + 730, 770, 0.62, town.RED), (left - 190, 770, 0.75, town.RED),
    ):  # fmt: skip
        if x > right - 640:  # A narrow picture has no room for it.
            continue
        with sea.mirroring(y, reach=240 * scale), layer(c, rim=town.SUN), c.at(x, y, scale):
            town.sailing_boat(c, sail)
    with sea.mirroring(818, reach=150), c.at(right - 205, 818, 0.74):
        town.trawler(c)
    jetty(c, left + 500)
    c.glow(left + 78, 640, 150, "#ffc85ed0")
    with layer(c, rim="#ffb080"), c.at(left + 78, 925):
        street_lamp(c)
    c.glow(left + 78, 640, 44, "#fff4c0")
    with layer(c, blur=0.8, mist="#18124848", rim="#f08a88"):
        for x in range(int(c.width) + 10, int(right) - 330, -85):
            radius = min(105, 45 + (x - right + 330) * 0.2) * c.random.uniform(0.6, 1.15)
            rock(c, x, 1025, radius, STONE)
    finish(c, "#8878c8")


def sky(c: Canvas, sun: Point, right: float) -> None:
    def warmth(x: Field, y: Field) -> Field:
        halo = np.exp(-np.hypot((x - sun[0]) / 1.7, y - sun[1]) / 230)
        return np.asarray(0.02 + (abs(y) / HORIZON) ** 1.25 * 0.62 + halo * 0.42)

    def wisps(x: Field, y: Field) -> Field:
        far = 12 * np.log(np.maximum(HORIZON + 90 - y + (x - sun[0]) * 0.05, 20))
        streaks = noise((x - sun[0]) / 300 + noise(x / 90, y / 40) * 0.12, far * 1.5, 5)
        return tones(SKY, warmth(x, y) + 0.22, ease(streaks, 0.2, 1) * ease(y, 40, 330) * 0.8)

    shade(c, everywhere(c), lambda x, y: tones(SKY, warmth(x, y)), 6)
    c.glow(right - 60, -60, 520, "#10a0d080")
    for _ in range(int(c.width / 11)):
        x, y, size = (
            c.random.uniform(0, c.width),
            c.random.triangular(0, 260, 0),
            c.random.random() ** 4,
        )
        c.glow(x, y, 3 + 9 * size, "#dfe8ff90")
        c.fill(oval(x, y, 0.5 + 1.2 * size), CREAM)
    shade(c, rect(0, 0, c.width, HORIZON), wisps, 3)
    shafts(c, sun, "#ffd8a048", 850, 6)
    from_left, from_right, from_below = np.array(
        ((-0.85, 0.1, 0.5), (0.8, 0.3, 0.5), (0.3, 0.8, 0.45))
    )
    cloud(c, right - 300, 490, (420, 290), HIGH_CLOUD, from_left)
    cloud(c, right - 520, 570, (270, 150), LOW_CLOUD, from_left)
    cloud(c, right + 230, 380, (330, 270), HIGH_CLOUD, from_left)
    cloud(c, sun[0] - 400, 470, (370, 290), LOW_CLOUD, from_right)
    cloud(c, sun[0] - 170, 150, (340, 135), HIGH_CLOUD, from_below)
    c.glow(*sun, 330, "#ffd870e0")
    c.glow(*sun, 150, "#fff8d0")
    c.haze(oval(*sun, 56), "#fffef0", 2)


def islands(c: Canvas, sun: Point) -> None:
    for height, span, colours in (
        (110, 190, ("#b8569c", "#f8888a")),
        (55, 130, ("#7c3c94", "#c85c90")),
    ):
        land = ridge(c, HORIZON, height, span)
        land[:, 1] = HORIZON - (HORIZON - land[:, 1]) * ease(abs(land[:, 0] - sun[0] - 40), 60, 420)
        with layer(c, blur=0.9, rim="#ffc490"):
            c.fill(land, Fade(colours))
    fog(c, HORIZON, 26, "#ffb88c70")


def waves(sea: Water, sun: Point) -> None:
    def depths(x: Field, y: Field) -> Field:
        near, swell = (y - HORIZON) / 360, sea.swell(x, y)
        ramp = ("#0c2468", "#14489c", "#1c7cc0", "#58b8dc")
        cover = (
            0.12
            + near * 0.7
            + ease(swell, -0.1, 0.3) * 0.26
            - np.exp(-(((x - sun[0]) / 330) ** 2)) * 0.3
        )
        blue = tones(ramp, 0.7 - near * 0.4 - swell * 0.2, cover)
        warm = np.exp(-(((x - sun[0]) / 480) ** 2) - near**2 * 2.2)[..., None]
        return np.asarray(blue * (1 - warm) + tones(SKY, 0.5 - near * 0.3, cover + 0.2) * warm)

    def glitter(x: Field, y: Field) -> Field:
        path = np.exp(-(((x - sun[0]) / (60 + (y - HORIZON) * 0.5)) ** 2))
        crest = path * 1.05 - sea.swell(x, y) + noise(x / 14, y / 2.2, 1) * 0.18
        ramp = ("#f08ab8", "#ff9a6c", "#ffd874", "#fffbe0")
        return tones(ramp, path * crest * 0.7, ease(crest, 0.72, 0.95) * (0.3 + path))

    sea.tint(depths)
    sea.tint(glitter)


def headland(c: Canvas, right: float) -> None:
    edge = max(c.width, right) + 60
    skyline = curve(
        (right - 620, 700), (right - 430, 600), (right - 230, 480), (right - 40, 385), (edge, 350)
    )
    with layer(c, blur=0.7, mist="#8848a050", rim="#ffb08c"):
        c.fill(join(skyline, (edge, 700)), TREES[1])
        for x, y in skyline[3::3]:
            crown(c, x, y + 12, c.random.uniform(24, 42), TREES, 8)
    with c.at(right - 98, 440, 0.9):
        town.clock_tower(c)
    walls = cycle(town.WALLS)
    for start, y, scale, mist in (
        (130, 470, 0.68, "3c"),
        (300, 545, 0.76, "28"),
        (420, 618, 0.85, "14"),
    ):
        with layer(c, mist="#7020b8" + mist):
            for x in np.arange(edge, right - start, -82 * scale):
                with c.at(x, y + c.random.uniform(-14, 10), scale):
                    town.house(c, 2, c.random.choice((2, 2, 3)), next(walls), shop=False)
            for x in np.arange(right - start, edge, 105):
                crown(c, x + c.random.uniform(-20, 20), y + 12, 27, TREES, 7)
    for x in (*np.arange(edge - 30, right - 160, -84), right - 420, right - 504):
        with c.at(x, 686, 1.0):
            town.house(c, 2, c.random.choice((2, 3)), next(walls), shop=True)
    quay(c, right - 600, edge)
    with layer(c, rim="#ffe0a8"), c.at(right - 235, 622, 1.12):
        town.lighthouse(c)
    for dx, y, radius in (
        (-62, 678, 42),
        (60, 682, 44),
        (0, 696, 48),
        (-105, 712, 44),
        (92, 713, 36),
        (-42, 715, 38),
        (32, 716, 32),
        (-375, 713, 30),
        (-412, 713, 18),
    ):
        rock(c, right - 235 + dx, y, radius, STONE)


def quay(c: Canvas, start: float, end: float) -> None:
    c.fill(rect(start, 686, end - start, QUAY - 686), STONE[0])
    for row, y in enumerate((688, 696, 704)):
        for x in np.arange(start + row % 2 * 10, end, 20):
            c.fill(
                rect(x, y, 18.6, 7),
                Fade((c.random.choice(("#a8607c", "#84507c", "#c87880")), STONE[2 - row // 2])),
            )
    c.line((start, 686), (end, 686), "#ffc48c", 3.5)
    for x in np.arange(start + 20, end, 84):
        c.line((x, 686), (x, 652), INK, 2)
        c.glow(x, 650, 30, LAMP)
        c.fill(oval(x, 650, 4), "#fffbe6")


def paint_life(c: Canvas, frame: int) -> None:
    lift = (1, 0.45, -0.8, 0.2)[frame]
    wing = join(
        curve((100, 0), (110, -190), (-10, -330), (-170, -420)),
        curve((-165, -410), (-90, -220), (-90, 0)),
    )
    colours = ("#3a3468", "#b8b0dc", "#ffffff", CREAM)
    with c.at(500, 540 + 25 * lift, 1.12):
        c.fill(wing * (0.8, lift * 0.85) + (80, -20), "#a090c4")
        gull_body(c)
        c.mould(wing * (1, lift) - (0, 15), Fade(colours if lift > 0 else colours[::-1]), 22)
