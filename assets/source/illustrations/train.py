"""A steam train crosses a viaduct through flowering hills. The sun is at the upper left."""

from itertools import pairwise

import numpy as np

from assets.source.backdrops.air import layer
from assets.source.backdrops.harbour_town import arch
from assets.source.backdrops.plants import GREEN, clump, spray
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Point,
    Shape,
    curve,
    join,
    mirrored,
    mix,
    oval,
    polygon,
    rect,
    ribbon,
    star,
)

from . import train_hills as hills
from .figures import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    PINK,
    RED,
    TEAL,
    VIOLET,
    WHITE,
    cushion,
    daisy,
    eye,
    form,
    moved,
    plump,
    varnish,
)

NOSE, VANISHING = np.array((335, 668)), np.array((1480, 545))
IRON, PAINT = "#403860", "#18a868"
PASSENGERS = ((WHITE, 24), ("#f89040", 13), ("#b8b0d0", 11), ("#ffb0c0", 9), ("#e8b868", 20))
"""The colour of each one's fur, and the length of its ears."""


def nearness(along: Shape | float) -> Shape:
    return np.asarray(1 / (1 + along / 1250))


def side(shape: Shape, inset: float = 0) -> Shape:
    """Put in perspective a side view, measured back from the buffers and down from the rails."""
    at_nose = NOSE + shape[:, 1:] * (0, 1) + np.array((-0.8, -0.06)) * inset
    return np.asarray(VANISHING + (at_nose - VANISHING) * nearness(shape[:, :1]))


def end(shape: Shape, along: float) -> Shape:
    """The same for a front view, measured from the middle of the track."""
    at_nose = NOSE + shape @ np.array([[0.8, 0.06], [0, 1]]) - (60, 4.5)
    return np.asarray(VANISHING + (at_nose - VANISHING) * nearness(along))


def spot(shape: Shape) -> Point:
    """Where a shape of one corner has been put."""
    x, y = shape[0]
    return x, y


def paint(c: Canvas) -> None:
    hills.sky(c)
    hills.country(c)
    viaduct(c)
    with layer(c):
        for x, y, radius in (
            (640, 128, 46), (565, 126, 62), (490, 150, 56),
            (425, 186, 46), (380, 226, 36), (348, 262, 28),
        ):  # fmt: skip
            puff(c, x, y, radius)
    kite(c)
    with layer(c, rim="#fff8d8"):
        for along, colour in ((1700, VIOLET), (1180, "#2888e0"), (660, ORANGE)):
            carriage(c, along, colour)
        engine(c)
    hills.meadow(c)
    varnish(c)


def puff(c: Canvas, x: float, y: float, radius: float) -> None:
    ring = oval(0, 0, 1)
    lobes = 0.92 + 0.2 * abs(np.sin(np.linspace(0, 7 * np.pi, len(ring))))
    shape = moved(ring * lobes[:, None] * radius, x, y, x * 3)
    c.fill(shape, Fade(("#fff8f0", "#d8d0f4", "#9898e0")))
    with c.inside(shape):
        for dx, dy, size in ((-0.2, -0.35, 0.7), (0.45, 0.15, 0.48), (-0.3, 0.35, 0.5)):
            lobe = oval(x + dx * radius, y + dy * radius, size * radius)
            c.fill(lobe, Fade((WHITE, "#fff4f0d0", "#e0d8f820")))


def kite(c: Canvas) -> None:
    """It is flown from the first carriage."""
    c.stroke(curve((735, 80), (716, 300), (730, 470)), CREAM, 1.4)
    with c.at(742, 72, 1, -14):
        tail = curve((0, 62), (12, 90), (0, 118), (14, 150))
        c.stroke(tail, CREAM, 2)
        for (x, y), colour in zip(tail[20::24], (GOLD, PINK, ORANGE), strict=True):
            c.fill(moved(polygon((-12, -7), (12, 7), (12, -7), (-12, 7)), x, y, 15), colour)
        corners = ((0, -44), (40, 0), (0, 64), (-40, 0), (0, -44))
        for edge, colour in zip(pairwise(corners), (RED, ORANGE, PINK, GOLD), strict=True):
            c.mould(polygon((0, 0), *edge), colour, 4)


def soffit(c: Canvas, left: float) -> None:
    """The courses of stone inside an arch, which come out of its shade towards the ground."""
    pier = np.linspace((left + 330, 231), (left + 330, 543), 13)
    joints = join(oval(left + 195, 205, 135)[75::4], pier)
    for row, course in enumerate(np.stack((joints[:-1], joints[1:]), axis=1)):
        stone = mix("#583870", "#d89888", min(1, row / 20))
        for near, far in pairwise((0, 40 + row % 2 * 30, 110)):
            block = join(side(course, near), side(course[::-1], far))
            c.fill(block, mix(stone, "#804878", c.random.random() * 0.25))
            c.outline(block, mix(stone, INK, 0.25), 1)


def viaduct(c: Canvas) -> None:
    for left in range(1880, -700, -360):
        soffit(c, left)
    for left in range(1880, -700, -360):
        ring = oval(left + 195, 205, 135)[60:]
        wall = join(
            (left - 30, 520), (left - 30, 10), (left + 332, 10), ring[::-1], (left + 60, 520)
        )
        c.fill(side(wall), "#a06868")
        with c.inside(side(wall)):
            for row, y in enumerate(range(10, 520, 26)):
                for x in range(left - 60 + row % 2 * 30, left + 340, 60):
                    stone = mix(
                        c.random.choice(("#f8c890", "#f0b080", "#ffdca8", "#e8a888")),
                        "#8868a8",
                        y / 1300,
                    )
                    c.mould(side(rect(x + 1, y + 1, 58, 24)), stone, 3, 0)
        for degrees in range(-84, 85, 12):
            wedge = moved(
                polygon((-13, -133), (-17, -168), (17, -168), (13, -133)), left + 195, 205, degrees
            )
            c.mould(side(wedge), mix(CREAM, "#f0b888", c.random.random() * 0.6), 3, 0)
    track = polygon((-400, 6), (2400, 6))
    c.fill(join(side(track, -6), side(track[::-1], 150)), "#b898a0")
    for along in range(-400, 2300, 34):
        c.fill(end(polygon((-70, 4), (76, 4), (76, 10), (-70, 10)), along), "#784838")
    for inset in (8, 130):
        c.mould(side(rect(-400, -3, 2800, 6), inset), "#d8d8f0", 2)
    c.haze(side(rect(-400, 22, 2800, 14)), "#40205080", 3)
    c.mould(side(rect(-400, 8, 2800, 18), -8), CREAM, 4)
    for x, y, radius in ((40, 722, 48), (660, 690, 30), (935, 640, 24)):
        for dx in (-0.5, 0.4):
            spray(c, (x + dx * radius, y), (x + dx * radius, y + radius * 1.6), GREEN, radius / 2.2)
        clump(c, x, y, radius, GREEN, radius / 3)
        for _ in range(6):
            daisy(
                c,
                x + c.random.gauss(0, radius / 2),
                y + c.random.gauss(0, radius / 3),
                radius / 4,
                PINK,
                5,
            )


def wheel(c: Canvas, along: float, radius: float) -> None:
    c.mould(side(oval(along, -radius, radius), 10), INK, 3)
    c.mould(side(oval(along, -radius, radius)), "#c8c8e0", 4, 0.7)
    c.fill(side(oval(along, -radius, radius * 0.88)), RED)
    c.fill(side(oval(along, -radius, radius * 0.74)), "#381030")
    for degrees in range(0, 180, 30):
        c.fill(
            side(moved(rect(-radius * 0.8, -2.6, radius * 1.6, 5.2), along, -radius, degrees)),
            "#ff5848",
        )
    c.mould(side(oval(along, -radius, radius * 0.24)), GOLD, 6, 0.8)


def box(c: Canvas, along: float, length: float, top: float, foot: float, colour: str) -> None:
    """A body as wide as the train, under a rounded roof."""
    c.mould(end(rect(-75, top, 150, foot - top), along), mix(colour, "#fff0a0", 0.25), 5)
    c.mould(side(rect(along, top, length, foot - top)), Fade((colour, mix(colour, INK, 0.3))), 5)
    camber = join(
        curve((-86, top + 6), (0, top - 26), (86, top + 6)), (86, top + 12), (-86, top + 12)
    )
    c.mould(
        join(end(camber[24:50], along - 14), end(camber[24:50], along + length + 12)[::-1]),
        CREAM,
        7,
    )
    c.mould(end(camber, along - 14), WHITE, 5)


def passenger(c: Canvas, along: float, y: float, fur: str, ear: float, scale: float = 1) -> None:
    with c.at(*spot(side(polygon((along, y)))), scale * float(nearness(along))):
        for x in (-17, 17):
            with form(c, oval(x, -16 - ear * 0.7, 10, ear), fur, 0):
                c.fill(oval(x, -16 - ear * 0.7, 5, ear * 0.6), "#ff98b0")
        c.mould(oval(0, 33, 28, 17)[60:], mix(fur, TEAL, 0.8), 5)
        plump(c, oval(0, 0, 30, 27), fur, 0)
        c.fill(oval(-4, 10, 13, 10), CREAM)
        c.fill(oval(-5, 6, 4.5, 3.2), INK)
        c.stroke(oval(-4, 10, 6, 5)[8:52], INK, 1.5)
        for x in (-15, 9):
            eye(c, x, -5, 4.4, INK)


def carriage(c: Canvas, along: float, colour: str) -> None:
    c.fill(side(rect(along - 50, -62, 520, 30), 10), INK)
    for axle in (70, 150, 330, 410):
        wheel(c, along + axle, 33)
    box(c, along, 470, -250, -58, colour)
    c.fill(side(rect(along, -104, 470, 8)), GOLD)
    for bay in range(3):
        fur, ear = PASSENGERS[(bay + int(along / 390) - 1) % len(PASSENGERS)]
        middle = along + 90 + bay * 145
        c.mould(side(arch(middle, -120, 56, 108)), CREAM, 2)
        c.fill(side(arch(middle, -126, 48, 96)), Fade(("#503070", "#ffc868")))
        passenger(c, middle, -159, fur, ear)


def engine(c: Canvas) -> None:
    c.fill(side(rect(10, -120, 600, 92), 24), INK)
    box(c, 400, 210, -320, -112, RED)
    c.mould(side(arch(505, -196, 76, 104)), GOLD, 3, 0.7)
    c.fill(side(arch(505, -203, 67, 90)), Fade(("#502050", "#ff9840")))
    passenger(c, 505, -243, "#c88048", 10, 1.2)
    c.mould(side(cushion(505, -156, 62, 22)), GOLD, 4, 0.7)
    c.fill(side(cushion(505, -156, 54, 15)), "#a01838")
    for along in (475, 505, 535):
        c.fill(side(moved(star(5, 12, 5), along, -155)), GOLD)
    c.mould(
        join(end(rect(-80, -122, 160, 1)[:2], -10), end(rect(-80, -122, 160, 1)[1::-1], 400)),
        IRON,
        2,
    )
    for along, profile, colour in (
        (300, curve((0, -60), (22, -52), (28, -20), (36, 14)), GOLD),
        (195, curve((0, -76), (30, -64), (36, -22), (46, 14)), GOLD),
        (65, polygon((44, -112), (46, -96), (26, -56), (24, -10), (36, 14)), IRON),
    ):
        with c.at(*spot(end(polygon((0, -280)), along)), float(nearness(along))):
            plump(c, mirrored(profile), colour, 0.8)
            if colour == IRON:
                c.mould(cushion(0, -108, 52, 11), GOLD, 7, 0.9)
                c.mould(cushion(0, -48, 28, 5), RED, 4, 0.6)
    drum = oval(0, -200, 92, 86)
    flank = np.roll(drum[:-1], 30, axis=0)[:61]
    boiler = join(end(np.roll(drum[:-1], -30, axis=0)[:61], 0), end(flank, 400))
    with form(c, boiler, PAINT, 0.8, 6):
        c.fill(join(end(flank, 110), end(flank[::-1] - (200, 0), 0)), IRON)
        for along in (112, 245, 375):
            c.stroke(end(flank, along), GOLD, 8)
    c.haze(side(ribbon(polygon((30, -250), (390, -250)), 4, 13, 4), 22), WHITE + "90", 2)
    c.mould(side(rect(40, -192, 360, 5), -10), GOLD, 2, 0.8)
    c.mould(end(drum, 0), GOLD, 7, 0.9)
    plump(c, end(oval(0, -200, 80, 75), -3), "#585080", 0.6)
    for x, y in end(oval(0, -200, 64, 60), -6)[:-1:10]:
        c.mould(oval(x, y, 3.6), GOLD, 3, 0.9)
    plump(c, end(oval(0, -200, 36, 33), -16), GOLD, 0.9, 4)
    c.fill(end(oval(0, -200, 27, 25), -20), Fade((WHITE, "#ffe890")))
    c.glow(*spot(end(polygon((0, -200)), -20)), 70, "#fff4b0d0")
    running_gear(c)


def running_gear(c: Canvas) -> None:
    for along, radius in ((540, 58), (410, 58), (280, 58), (160, 34), (60, 34)):
        wheel(c, along, radius)
    c.mould(side(rect(-10, -126, 625, 14), -4), RED, 4, 0.6)
    c.mould(side(ribbon(polygon((270, -38), (550, -38)), 12), -8), "#e8e8f8", 4, 0.9)
    c.mould(side(ribbon(polygon((130, -80), (410, -38)), 10), -12), "#e8e8f8", 4, 0.9)
    for along in (280, 410, 540):
        c.mould(side(oval(along, -38, 10), -12), GOLD, 4, 0.9)
    with form(c, side(cushion(85, -82, 62, 27, 0.7), -10), PAINT, 0.8, 4):
        for along in (36, 134):
            c.fill(side(rect(along - 5, -112, 10, 60), -10), GOLD)
    tops, tips = np.linspace(-76, 76, 9), np.linspace(-92, 92, 9)
    c.fill(end(polygon((-80, -90), (80, -90), (88, -10), (-88, -10)), -10), INK)
    toes = [end(polygon((x, -6)), -80 + abs(x) * 0.7) for x in tips]
    for x, toe in zip(tops, toes, strict=True):
        c.mould(ribbon(join(end(polygon((x, -90)), -12), toe), 11), RED, 4, 0.6)
    c.mould(ribbon(join(*toes), 11), RED, 4, 0.6)
    c.mould(end(rect(-88, -124, 176, 38), -12), RED, 6, 0.5)
    for x in (-58, 58):
        plump(c, end(oval(x, -105, 18, 16), -26), "#e0e0f0", 0.9, 3)
