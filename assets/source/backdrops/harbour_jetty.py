"""The jetty that the hero stands on, with its lamp and its gull."""

from itertools import pairwise

import numpy as np

from assets.source.backdrops.air import ease, noise, shade, solid, tones
from assets.source.backdrops.harbour_town import CREAM, INK, IRON
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    loop,
    mirrored,
    oval,
    polygon,
    rect,
    ribbon,
)
from assets.source.kit.relief import Field

WOOD = ("#24123a", "#58264a", "#9c4a48", "#e08c54", "#ffd690")
ROPE = ("#40203e", "#8c4c4c", "#e0a470", "#fff0c0")


def jetty(c: Canvas, end: float) -> None:
    back, front = 885, 990
    posts = np.arange(end - 22, -200, -150)
    for x, other in pairwise(posts):
        rope = curve((x, back - 52), ((x + other) / 2, back - 26), (other, back - 52))
        solid(c, ribbon(rope, 7), ROPE, 4, lambda u, v: np.sin(u - v) * 0.7)
    for x in posts:
        post(c, x, back + 6, 1)

    def planks(x: Field, y: Field) -> Field:
        across = (x - end) / (1 + (y - back) / 420) / 46 - (y - back) / 120
        board, seam = np.floor(across), across % 1
        grain = noise(across * 9, y / 60 + board * 9)
        tone = 0.56 + noise(board, board * 0, 1) * 0.07 + grain * 0.05 - (y - back) / 600
        tone += np.exp(-(((x - end + 230) / 230) ** 2)) * 0.24 + ease(seam, 0.14, 0.03) * 0.14
        return tones(WOOD, tone - ease(seam, 0.87, 0.97) * 0.5)

    corner = (end + 50, front)
    c.haze(rect(-20, front - 30, end + 110, 70), INK + "c0", 10)
    shade(c, polygon((-10, back), (end, back), corner, (-10, front)), planks)
    c.line((-10, back), (end, back), WOOD[4], 2.5)
    c.fill(rect(-10, front, end + 60, 14), Fade((WOOD[3], WOOD[1], WOOD[0])))
    for x in posts:
        c.haze(
            polygon((x - 12, back), (x + 12, back), (x + 44, back + 50), (x + 14, back + 50)),
            INK + "40",
            5,
        )
    post(c, end + 42, 1020, 1.45)
    with c.at(end - 22, back - 76, 0.125):
        perched_gull(c)


def post(c: Canvas, x: float, y: float, scale: float) -> None:
    with c.at(x, y, scale):
        solid(c, rect(-14, -76, 28, 76), WOOD, 13, lambda u, v: noise(u / 3 + x, v / 40) * 0.8)
        c.fill(oval(0, -76, 14, 5), Fade((WOOD[4], WOOD[3])))
        for drop in (-58, -52, -46):
            coil = ribbon(curve((-16, drop), (0, drop + 4), (16, drop)), 6)
            solid(c, coil, ROPE, 3, lambda u, v: np.sin((u - v) * 1.3) * 0.5)


def street_lamp(c: Canvas) -> None:
    c.haze(oval(14, 0, 36, 7), INK + "a0", 4)
    stem = polygon(
        (12, -256),
        (4, -240),
        (8, -228),
        (4, -220),
        (5, -80),
        (11, -72),
        (9, -62),
        (12, -18),
        (20, -10),
        (21, 0),
    )
    solid(c, mirrored(stem), IRON, 6)
    c.fill(
        mirrored(polygon((25, -312), (15, -258))),
        Fade(("#ffb347", "#fffbe6", "#ffb347"), across=True),
    )
    for side in (-1, -0.42, 0.42, 1):
        c.line((25 * side, -312), (15 * side, -258), IRON[1], 1 + 2 * abs(side))
    c.fill(rect(-18, -260, 36, 6), IRON[1])
    solid(c, mirrored(curve((0, -352), (5, -337), (20, -324), (33, -310))), IRON, 8)


def gull_body(c: Canvas) -> None:
    c.fill(polygon((-140, -30), (-330, -30), (-300, 30), (-130, 50)), Fade((CREAM, "#b8a0d0")))
    c.mould(polygon((250, -75), (345, -48), (335, -30), (250, -32)), "#ffb030", 12)
    body = loop(
        (-220, 0), (-40, -60), (110, -70), (190, -120), (265, -75), (230, 0), (110, 85), (-60, 80)
    )
    c.mould(body, Fade(("#ffffff", CREAM, "#e8c8d8")), 50)
    c.fill(oval(218, -72, 13), INK)


def perched_gull(c: Canvas) -> None:
    for x in (-10, 50):
        c.line((x, 0), (x, -110), "#ffa030", 16)
    with c.at(0, -170, 1, -16):
        gull_body(c)
        c.mould(loop((-300, -10), (-60, -55), (90, -20), (20, 50), (-120, 40)), "#9a90c8", 25)
