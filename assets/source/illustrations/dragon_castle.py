"""The dragon's castle: its towers, its gate and what hangs on them."""

import numpy as np

from assets.source.backdrops.lighting import lathe
from assets.source.backdrops.plants import GREEN, clump, rock
from assets.source.kit.canvas import (
    Canvas,
    Fade,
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
    cast,
    cushion,
    daisy,
    eye,
    form,
    moved,
    plump,
)

HONEY, ROSE, BLUE, OAK = "#ffd890", "#ffc0a8", "#3870e8", "#a85830"
BOULDER = ("#382268", "#686090", "#a098b8", "#d8c8d0", "#fff0e0")
FOOT = 850


def walls(c: Canvas) -> None:
    tower(c, 812, 250, 40, ROSE, VIOLET, GOLD)
    with c.at(812, 328, 0.62):
        window(c, "#ffd860")
    for left, right in ((120, 400), (660, 900)):
        rampart(c, left, right, 642, mix(HONEY, ROSE, 0.6))
    tower(c, 92, 440, 66, HONEY, RED, TEAL)
    tower(c, 915, 505, 72, HONEY, TEAL, RED)
    rampart(c, 358, 702, 612, HONEY)
    with c.at(530, FOOT):
        gate(c)
    with c.at(92, 545):
        window(c, "#582278")
        cat(c)
    with c.at(915, 625):
        window(c, "#80d8f8")
        flower_box(c)
    with c.at(915, 765):
        clock(c)
    for x, y, colour, charge in (
        (262, 672, BLUE, star(5, 24, 10)),
        (
            398,
            648,
            RED,
            polygon((-19, 13), (-23, -15), (-9, -3), (0, -21), (9, -3), (23, -15), (19, 13)),
        ),
    ):
        with c.at(x, y):
            banner(c, colour, charge)
    for x in (*range(0, 440, 26), *range(630, 1020, 26)):
        rock(c, x, FOOT + 10, c.random.uniform(15, 22), BOULDER)
    for x, y in curve((70, 826), (45, 770), (110, 715), (62, 640))[::9]:
        clump(c, x, y, 34, GREEN, 14, 0.08)
        daisy(c, x + c.random.uniform(-22, 22), y, 13, c.random.choice((RED, PINK)), 6)
    for x in (745, 800):
        clump(c, x, 822, 40, GREEN, 13, 0.08)
        for dx, dy in ((-16, -8), (14, -16), (6, 8)):
            daisy(c, x + dx, 822 + dy, 9, VIOLET, 5)


def masonry(c: Canvas, edges: Shape, top: float, colour: str) -> None:
    """Courses down to the moat. Each joins its stones at every second one of `edges`."""
    for row, y in enumerate(np.arange(top, FOOT, 26)):
        joints = np.concatenate((edges[:1], edges[1 + row % 2 : -1 : 2], edges[-1:]))
        for left, width in zip(joints, np.diff(joints), strict=False):
            tint = mix(colour, c.random.choice((WHITE, WHITE, ORANGE, PINK)), c.random.random() / 4)
            c.mould(cushion(left + width / 2, y + 13, width / 2 - 0.7, 12.2, 0.85), tint, 2.5, 0)


def rampart(c: Canvas, left: float, right: float, top: float, colour: str) -> None:
    face = rect(left, top, right - left, FOOT - top)
    cast(c, face, 10)
    c.fill(face, mix(colour, OAK, 0.5))
    with c.inside(face):
        masonry(c, np.linspace(left, right, int(right - left) // 24), top, colour)
        c.fill(face, Fade(("#ffffff00", "#ffffff00", "#80408050")))
    for x in np.linspace(left + 14, right - 14, int(right - left) // 54):
        plump(c, cushion(x, top - 14, 19, 20, 0.88), mix(colour, ORANGE, 0.12), 0)
    ledge = cushion((left + right) / 2, top + 4, (right - left) / 2 + 8, 9, 0.95)
    cast(c, ledge, 5)
    c.mould(ledge, mix(colour, WHITE, 0.4), 5, 0)


def tower(c: Canvas, x: float, top: float, half: float, stone: str, tiles: str, flag: str) -> None:
    with c.at(x, 0):
        shaft = polygon((half, top), (half, FOOT + 8))
        cast(c, mirrored(shaft), 9)
        c.fill(mirrored(shaft), mix(stone, OAK, 0.5))
        with c.inside(mirrored(shaft)):
            masonry(c, np.sin(np.linspace(-1.4, 1.4, 9)) * half * 1.02, top, stone)
        lathe(c, shaft, 0, "#ffe0f0")
        with c.at(0, top, half / 66):
            roof(c, tiles, flag)


def roof(c: Canvas, colour: str, flag: str) -> None:
    c.line((0, -170), (0, -236), OAK, 4)
    pennant = curve((2, -218), (26, -224), (50, -212), (78, -220))
    c.mould(ribbon(pennant, 30, 2), flag, 5)
    profile = curve((2, -182), (26, -104), (56, -40), (86, 4))
    cast(c, rect(-66, -10, 132, 18), 7)
    c.fill(mirrored(profile), colour)
    with c.inside(mirrored(profile)):
        for row, y in enumerate(range(-6, -190, -17)):
            for x in range(-90 + row % 2 * 10, 91, 20):
                tint = mix(colour, WHITE, c.random.uniform(0.05, 0.35))
                c.fill(oval(x, y + 2, 10.5, 13), mix(colour, INK, 0.35))
                c.fill(oval(x, y, 10, 13), Fade((colour, tint)))
    lathe(c, profile, 0.25, "#ffe0f0")
    c.mould(cushion(0, 4, 89, 6, 0.8), GOLD, 4, 0.7)
    for y, radius in ((-182, 9), (-238, 5)):
        c.mould(oval(0, y, radius), GOLD, radius, 0.9)


def archway(half: float, height: float) -> Shape:
    return join((-half, 0), oval(0, half - height, half)[60:], (half, 0))


def window(c: Canvas, colour: str) -> None:
    c.mould(archway(36, 88), CREAM, 6, 0)
    c.fill(archway(27, 79), Fade((mix(colour, INK, 0.5), colour)))
    c.mould(cushion(0, 3, 42, 6, 0.8), CREAM, 4, 0)


def cat(c: Canvas) -> None:
    for side in (-1, 1):
        c.mould(polygon((6, -46), (24, -62), (25, -32)) * (side, 1), ORANGE, 4)
    with form(c, oval(0, -26, 27, 23), "#ffa040", 0):
        c.fill(oval(0, -13, 14, 10), CREAM)
        for x in (-7, 0, 7):
            c.line((x, -50), (x, -39), "#d05820", 3)
    for side in (-1, 1):
        eye(c, 11 * side, -28, 5.5, "#50c040")
        plump(c, oval(16 * side, -1, 9, 7), CREAM, 0)
    c.fill(oval(0, -19, 3.5, 2.5), PINK)


def flower_box(c: Canvas) -> None:
    c.line((0, -79), (0, 0), CREAM, 4)
    c.line((-27, -46), (27, -46), CREAM, 4)
    plump(c, cushion(0, 18, 44, 14, 0.85), OAK, 0.1, 4)
    clump(c, 0, 0, 36, GREEN, 11, 0.1)
    for x, colour in ((-30, RED), (-10, WHITE), (10, PINK), (30, GOLD)):
        daisy(c, x, -2 - x % 7, 12, colour, 5)


def clock(c: Canvas) -> None:
    plump(c, oval(0, 0, 42), GOLD, 0.8, 4)
    c.fill(oval(0, 0, 34), Fade((BLUE, "#2040a0")))
    for x, y in star(12, 28, 0)[::2]:
        c.fill(oval(x, y, 2.4), CREAM)
    for tip in (-13, -12), (17, -19):
        c.fill(ribbon(polygon((0, 0), tip), 6, 2), GOLD)
    c.mould(oval(0, 0, 5), GOLD, 4)


def banner(c: Canvas, colour: str, charge: Shape) -> None:
    cloth = mirrored(polygon((32, 0), (32, 118), (0, 96)))
    cast(c, cloth, 4)
    c.fill(cloth, GOLD)
    c.mould(mirrored(polygon((27, 0), (27, 108), (0, 90))), colour, 6, 0.1)
    c.mould(moved(charge, 0, 48), GOLD, 4, 0.8)
    c.mould(cushion(0, 0, 40, 4.5), OAK, 3)


def gate(c: Canvas) -> None:
    opening = archway(66, 158)
    cast(c, archway(86, 178), 5)
    c.mould(archway(86, 178), "#e8d8e8", 6, 0)
    for x, y in oval(0, 0, 1)[60::7]:
        c.line((x * 66, y * 66 - 92), (x * 86, y * 86 - 92), "#a080a8", 2)
    c.fill(opening, Fade(("#301850", "#683058", "#c86822")))
    with c.inside(opening):
        c.glow(0, -30, 80, GOLD + "c0")
        for y in range(-52, 4, 7):
            for _ in range((y + 62) // 4):
                x = c.random.uniform(-1.2, 1.2) * (y + 58)
                c.mould(oval(x, y, 8, 5), GOLD, 3, 0.9)
        for x, y, colour in ((-24, -20, RED), (4, -44, TEAL), (28, -14, VIOLET)):
            c.mould(moved(star(3, 10, 10), x, y), colour, 5, 1)
        for x in range(-55, 60, 22):
            c.mould(ribbon(polygon((x, -160), (x, -96), (x, -82)), 7, 7, 0), "#8888b0", 2)
        for y in (-132, -108):
            c.mould(rect(-66, y, 132, 6), "#8888b0", 2)
