"""A panda takes a walk over a red bridge, on a misty morning. The sun is at the upper left."""

import numpy as np

from assets.source.backdrops.air import layer
from assets.source.kit.canvas import (
    Canvas,
    Shape,
    curve,
    join,
    loop,
    mirrored,
    mix,
    oval,
    petal,
    polygon,
    rect,
    ribbon,
)

from . import panda_valley as valley
from .figures import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    RED,
    WHITE,
    cushion,
    daisy,
    eye,
    fluffy,
    form,
    moved,
    paper_lantern,
    plump,
    sausage,
    varnish,
)

SOOT, LACQUER = "#383050", "#f03830"


def paint(c: Canvas) -> None:
    valley.distance(c)
    valley.waterfall(c)
    valley.pond(c)
    bridge(c)
    valley.grove(c)
    c.haze(oval(505, 728, 125, 12), "#501030b0", 5)
    with layer(c):
        with c.at(640, 290, 0.88, 14):
            umbrella(c)
        with c.at(488, 728):
            panda(c)
    valley.cherry(c)
    cord = curve((-10, 270), (70, 300), (144, 262))
    c.stroke(cord, "#583040", 2)
    for (x, y), radius, colour in zip(cord[[12, 35]], (28, 23), (RED, ORANGE), strict=True):
        paper_lantern(c, x, y + radius, radius, colour)
    for x, colour in ((135, GOLD), (865, RED)):
        paper_lantern(c, x, float(deck(x)) - 172, 34, colour)
    valley.shallows(c)
    for _ in range(34):
        x, y = c.random.uniform(230, 1000), c.random.uniform(60, 840)
        if abs(x - 490) > 190:
            c.mould(moved(petal(15, 10), x, y, y * 7), "#ffc0d8", 3)
    varnish(c)


def deck(x: Shape | float) -> Shape:
    """The height of the bridge's walkway."""
    return np.asarray(722 + (x - 500) ** 2 / 2300)


def bridge(c: Canvas) -> None:
    across = np.linspace(-20, 1020, 120)
    span = np.column_stack((across, deck(across)))
    for x in (215, 785):
        for radius in (44, 60):
            c.stroke(oval(x, 902, radius, radius / 5), "#e0fff890", 2)
        plump(c, cushion(x, 892, 32, 17, 0.4), "#a8a8c8", 0.1)
        plump(c, cushion(x, 835, 19, 52, 0.85), mix(LACQUER, INK, 0.25), 0.3)
    for x in range(-8, 1020, 36):
        c.mould(rect(x - 4, float(deck(x)) - 62, 8, 56), mix(LACQUER, INK, 0.15), 3)
    for rise, width in ((58, 11), (98, 17)):
        c.mould(ribbon(moved(span, 0, -rise), width), LACQUER, 6, 0.6)
    for x in (135, 315, 685, 865):
        y = float(deck(x))
        plump(c, rect(x - 13, y - 122, 26, 118), LACQUER, 0.5, 4)
        finial = mirrored(curve((0, -38), (7, -28), (16, -17), (9, -5), (17, 0), (17, 6), (0, 7)))
        plump(c, moved(finial, x, y - 124), GOLD, 0.9)
    c.fill(ribbon(span, 34), "#f0b878")
    for x in range(-20, 1020, 22):
        c.line((x + (500 - x) / 30, float(deck(x)) - 17), (x, float(deck(x)) + 17), "#a05838", 1.6)
    with form(c, ribbon(moved(span, 0, 38), 50), LACQUER, 0.3, 8):
        for drop in (20, 57):
            c.stroke(moved(span, 0, drop), GOLD, 3)
    for x in range(50, 1000, 90):
        daisy(c, x, float(deck(x)) + 38, 12, GOLD, 5)


def umbrella(c: Canvas) -> None:
    """Seen from below, with the sun coming through its paper."""
    tips = oval(0, 0, 222, 158)[:-1:5]
    hub = polygon((0, -22))
    for i, tip in enumerate(tips):
        tint = mix("#58e8d0", "#1078b8", 0.45 + tip[0] / 520 + i % 2 * 0.14)
        c.fill(join(hub, tips[i - 1], tip), tint)
    with c.inside(tips):
        c.stroke(oval(0, 0, 214, 152), CREAM, 22)
        c.stroke(oval(0, -2, 196, 138), GOLD, 5)
        c.haze(oval(-10, 0, 120, 90), "#10387890", 22)
    for i, (x, y) in enumerate(oval(0, -8, 160, 106)[2::10]):
        daisy(c, x, y, 19 - i % 2 * 5, (WHITE, "#ffb0d0")[i % 2], 5)
    for tip in tips:
        c.fill(ribbon(join(hub, tip * 1.025), 1.5, 3.5), "#8a5030c0")
    c.mould(oval(0, -22, 11, 9), GOLD, 6, 0.8)


def panda(c: Canvas) -> None:
    def coat(shape: Shape, shadow: float = 5) -> None:
        with form(c, fluffy(c, shape, 3), SOOT, 0.16, shadow, 0.22):
            c.haze(
                moved((shape - shape.mean(axis=0)) * 0.6, *shape.mean(axis=0) - 8), "#7870a070", 8
            )

    for side in (-1, 1):
        coat(loop((24, -84), (92, -84), (94, -30), (98, -2), (56, 4), (22, -6)) * (side, 1))
        for toe in (52, 72):
            c.line((toe * side, -12), (toe * side, 2), INK, 2)
    with form(
        c,
        fluffy(
            c,
            loop(
                (0, -250),
                (84, -220),
                (122, -120),
                (92, -56),
                (0, -38),
                (-92, -56),
                (-122, -120),
                (-84, -220),
            ),
            5,
        ),
        "#fffaf0",
        0,
        6,
        0.14,
    ):
        c.fill(fluffy(c, oval(0, -240, 150, 66), 5), SOOT)
    coat(sausage((-84, -200), (-132, -184), (-162, -226), 60, 48))
    c.mould(oval(-163, -221, 13, 11), "#ff9cb4", 7)
    for x, y in ((-179, -233), (-167, -242), (-153, -238)):
        c.mould(oval(x, y, 5), "#ff9cb4", 4)
    coat(sausage((84, -200), (124, -164), (146, -176), 58, 48))
    c.mould(sausage((157, -452), (150, -290), (143, -124), 9, 10), "#d89848", 4)
    coat(oval(147, -180, 28, 25), 2)
    scarf = loop((-84, -226), (0, -214), (84, -226), (76, -192), (0, -170), (-76, -192))
    for tail in (loop((-46, -196), (-22, -190), (-30, -128), (-48, -122), (-70, -136)), scarf):
        with form(c, tail, RED, 0.15, 4):
            for x in range(-90, 90, 22):
                c.line((x, -230), (x + 40, -110), GOLD, 6)
    with c.at(-6, -312, 1, -7):
        for side in (-1, 1):
            coat(oval(94 * side, -86, 42), 0)
            c.haze(oval(96 * side, -88, 20), "#906888", 4)
        face(c)


def face(c: Canvas) -> None:
    head = loop(
        (0, -110),
        (82, -90),
        (126, -20),
        (128, 44),
        (78, 94),
        (0, 106),
        (-78, 94),
        (-128, 44),
        (-126, -20),
        (-82, -90),
    )
    with form(c, fluffy(c, head, 5), "#fffcf4", 0, 8, 0.1):
        for side in (-1, 1):
            c.fill(moved(oval(0, 0, 32, 42), 56, 0, -30) * (side, 1), SOOT)
            c.haze(oval(90 * side, 50, 21, 13), "#ff88a8c0", 4)
        c.haze(oval(2, 60, 50, 34), "#c8b0d070", 5)
        c.haze(oval(0, 48, 46, 33), WHITE, 3)
    for side in (-1, 1):
        c.fill(oval(51 * side, -4, 19.5, 21), WHITE)
        eye(c, 50 * side, -3, 17, "#b06830")
        c.fill(ribbon(curve((36, -54), (50, -61), (66, -57)), 1, 5, 1) * (side, 1), "#a898b8")
    mouth = mirrored(join(curve((0, 54), (12, 60), (25, 57)), curve((25, 58), (17, 78), (0, 85))))
    c.fill(mouth, "#781838")
    with c.inside(mouth):
        c.mould(oval(0, 82, 16, 12), "#ff7890", 6)
    for side in (-1, 1):
        c.fill(ribbon(curve((0, 42), (3, 55), (18, 60), (35, 49)), 3.5, 4, 1.5) * (side, 1), INK)
    plump(c, mirrored(curve((0, 22), (18, 25), (16, 37), (0, 46))), SOOT, 0.8)
