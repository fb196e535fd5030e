"""A peacock spreads his tail in a glass conservatory. The sun is at the upper left."""

import numpy as np

from assets.source.backdrops.air import layer, shafts
from assets.source.backdrops.plants import pick
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    join,
    loop,
    mirrored,
    mix,
    oval,
    petal,
    polygon,
    ribbon,
)

from . import peacock_house as house
from .figures import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    PINK,
    TEAL,
    WHITE,
    butterfly,
    cast,
    eye,
    form,
    moved,
    plump,
    sausage,
    varnish,
)

SHEEN = ("#d8c828", "#58c038", "#10a878", "#1090c0", "#4858d8", "#a840c8")
"""The tail's colour changes as it turns from the sun, which also tells its tiles apart."""
BLUE = "#1860e8"


def paint(c: Canvas) -> None:
    house.glass(c)
    house.floor(c)
    house.greenery(c)
    shafts(c, (60, -40), "#fff8d070", 1100)
    c.haze(oval(520, 822, 250, 26), "#28185890", 12)
    with layer(c):
        with c.at(500, 655):
            tail(c)
        # Deep shade at the root of the tail sets the bird apart from it.
        c.haze(oval(505, 540, 100, 190), "#082038b0", 30)
        c.haze(oval(425, 388, 62, 44), "#082038c0", 14)
        with c.at(500, 645, 1.2):
            bird(c)
    house.foreground(c)
    for x, y, scale, colour in (
        (300, 235, 0.8, ORANGE),
        (715, 250, 0.65, PINK),
        (545, 915, 0.9, "#40b0ff"),
    ):
        with c.at(x, y, scale, (x - 480) / 8):
            butterfly(c, colour)
    varnish(c)


def tail(c: Canvas) -> None:
    for length, count, size in ((345, 19, 1.05), (278, 16, 0.95), (212, 13, 0.82), (152, 10, 0.66)):
        fan = np.linspace(-104, 104, count)
        for degrees in sorted(fan, key=abs, reverse=True):
            with c.at(0, 0, 1, degrees), c.at(0, -length, size):
                feather(c, pick(SHEEN, 0.5 + degrees / 215), length / size)
    for length in (118, 92):
        for degrees in np.linspace(-112, 112, 15) * length / 118:
            with c.at(0, 0, 1, degrees):
                plump(
                    c,
                    moved(petal(56, 30), 0, 56 - length),
                    Fade(("#fff078", "#68c038", "#108858")),
                    0.2,
                    2,
                )


def feather(c: Canvas, colour: str, quill: float) -> None:
    """Its eye is at the origin, and its quill runs downwards."""
    vane = mirrored(curve((0, -44), (26, -30), (36, 4), (26, 70), (4, quill)))
    cast(c, vane[np.nonzero(vane[:, 1] < 70)], 7)
    c.fill(vane, Fade((colour, mix(colour, "#082848", 0.5), "#083048")))
    for y in range(110, -24, -11):
        reach, rise = 44 - abs(y - 20) * 0.22 - max(0, -y) * 0.9, c.random.uniform(30, 40)
        tint = mix(mix(colour, "#f0ffb0", c.random.uniform(0.1, 0.35)), "#083048", max(0, y) / 190)
        for side in (-1, 1):
            barb = polygon((0, y), (side * reach * 0.6, y - rise * 0.4), (side * reach, y - rise))
            c.fill(ribbon(barb, 3, 5, 0.4), tint)
    c.line((0, 20), (0, quill), mix(colour, CREAM, 0.4), 2)
    drop = mirrored(curve((0, -33), (17, -17), (23, 6), (14, 24), (0, 28)))
    c.fill(drop * 1.12, mix(colour, "#f8ff90", 0.65))
    c.mould(drop, Fade((GOLD, "#e07028")), 6, 0.3)
    c.fill(oval(0, 6, 16, 16.5), Fade(("#90fff0", TEAL)))
    c.mould(
        mirrored(curve((0, -5), (9, -2), (11, 9), (5, 17), (0, 14))),
        Fade((BLUE, "#201078")),
        5,
        0.6,
    )
    c.fill(oval(-4, 1, 2.4), WHITE + "d0")


def bird(c: Canvas) -> None:
    for side in (-1, 1):
        c.mould(ribbon(polygon((20 * side, 80), (24 * side, 140)), 10, 7), "#f0a040", 4)
        for toe in (-20, 0, 20):
            c.mould(
                sausage((24 * side, 138), (24 * side + toe / 2, 143), (24 * side + toe, 152), 8, 5),
                "#f0a040",
                3,
            )
    for degrees in range(-30, 55, 21):
        with c.at(-8, -270, 1, degrees):
            c.line((0, 0), (0, -52), GOLD, 3)
            c.mould(moved(petal(36, 22), 0, -44), GOLD, 3, 0.7)
            c.mould(moved(petal(25, 13), 0, -49), "#e83890", 4, 0.7)
    c.mould(polygon((-54, -220), (-96, -213), (-76, -203), (-50, -198)), "#e87818", 4)
    plump(c, join(curve((-54, -240), (-84, -232), (-106, -212)), (-54, -210)), "#ffb830", 0.7)
    body = loop(
        (-14, -282), (26, -268), (42, -228), (28, -180), (18, -135), (34, -85),
        (74, -30), (82, 35), (52, 88), (0, 102), (-56, 80), (-84, 18),
        (-72, -50), (-42, -112), (-30, -165), (-46, -190), (-67, -222), (-55, -265),
    )  # fmt: skip
    with form(c, body, Fade(("#38b0ff", "#1878f8", "#20a0f0", BLUE, "#4838d0")), 0.5, 6):
        for row, y in enumerate(range(96, -170, -13)):
            for x in range(-90 + row % 2 * 9, 91, 18):
                sheen = mix("#78ffe8", "#b898ff", min(1, abs(y + 70) / 170))
                c.fill(
                    ribbon(oval(x, y, 9.5)[4:57:4], 0, 3.6, 0), f"{sheen}{min(190, y + 190):02x}"
                )
        c.fill(oval(-18, -236, 23, 24), WHITE)
        c.haze(oval(-4, -200, 14, 8), "#ff88c8", 2)
    eye(c, -21, -235, 17.5, "#c07830")
    c.fill(ribbon(oval(-18, -236, 23, 24)[62:116], 1, 4, 3), INK)
    c.fill(ribbon(curve((-64, -212), (-50, -203), (-36, -204)), 3, 3, 1), INK)
    wing(c)


def wing(c: Canvas) -> None:
    for x, y, length, colour in (
        (36, 22, 100, "#e85820"),
        (30, -4, 80, "#ffb040"),
        (24, -24, 62, CREAM),
        (18, -42, 46, TEAL),
    ):
        for spread in (1, 0, -1):
            with c.at(x + spread * 17, y - spread * 6, 1, 156 - spread * 13):
                plump(c, petal(length, 31), colour, 0.3, 2)
