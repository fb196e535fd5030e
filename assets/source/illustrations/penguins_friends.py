"""Those who watch the penguins skate: a bear, a seal, an owl and a snowman."""

from assets.source.kit.canvas import Canvas, Fade, curve, loop, oval, petal, polygon, rect, ribbon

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
    eye,
    fluffy,
    form,
    moved,
    plump,
    sausage,
)

FUR, TWIG = "#fff8ec", "#784030"


def muzzle(c: Canvas, x: float, y: float, scale: float) -> None:
    with c.at(x, y, scale):
        for side in (-1, 1):
            c.fill(ribbon(curve((0, 2), (3, 13), (11, 15), (18, 9)), 2.6, 2.6, 1) * (side, 1), INK)
        plump(c, loop((0, -7), (11, -4), (0, 7), (-11, -4)), "#383050", 0.8)


def bear(c: Canvas) -> None:
    c.haze(oval(6, 4, 86, 12), "#3838a090", 4)
    with form(c, oval(0, -58, 64, 66), ORANGE, 0, 0, 0.1):
        for y in (-84, -52):
            c.stroke(polygon(*((x, y + x % 20) for x in range(-70, 71, 10))), CREAM, 6)
    for side in (-1, 1):
        plump(c, oval(50 * side, -12, 25, 27), FUR, 0, 3)
        c.fill(oval(50 * side, -6, 12, 10), "#f0a0b8")
        for toe in (-12, 0, 12):
            c.fill(oval(50 * side + toe, -26 + abs(toe) / 3, 4.5), "#f0a0b8")
        with form(c, oval(40 * side, -190, 18), FUR, 0):
            c.fill(oval(40 * side, -190, 9), "#f0a0b8")
    with form(c, fluffy(c, oval(0, -148, 58, 50), 3), FUR, 0, 4, 0.1):
        for side in (-1, 1):
            c.haze(oval(38 * side, -134, 10, 6), PINK + "b0", 2)
    plump(c, oval(-4, -130, 24, 19), WHITE, 0, 2)
    muzzle(c, -4, -138, 0.9)
    for x in (-28, 20):
        eye(c, x, -158, 7, TWIG)
    plump(c, cushion(-4, -68, 21, 23, 0.7), TEAL, 0.7, 3)
    c.fill(oval(-4, -87, 18, 5), TWIG)
    for side in (-1, 1):
        plump(c, oval(-4 + 30 * side, -68, 16, 14), FUR, 0, 2)


def seal(c: Canvas) -> None:
    plump(c, oval(0, 6, 108, 36), "#e0f0ff", 0.3)
    c.fill(oval(0, 4, 88, 25), Fade(("#0c1860", "#1858b0")))
    body = loop(
        (-4, -112), (40, -94), (54, -40), (52, 12), (0, 22), (-54, 12), (-54, -44), (-44, -94)
    )
    with form(c, body, "#b8bce0", 0.4, 3):
        c.haze(oval(-4, -6, 32, 36), "#f0f0ff", 5)
        for x, y in ((22, -96), (34, -82), (10, -102), (42, -30), (36, -14)):
            c.fill(oval(x, y, 4), "#8888c0")
    for side in (-1, 1):
        plump(c, moved(oval(0, 0, 28, 13), 52, 16, 22) * (side, 1), "#a0a4d0", 0.4, 2)
        plump(c, oval(-5 + 11 * side, -47, 14, 11), WHITE, 0)
        eye(c, -5 + 23 * side, -68, 9.5, "#3858a0")
        for droop in (-6, 2, 10):
            c.line((-5 + 18 * side, -47), (-5 + 48 * side, -47 + droop), "#484878", 1.2)
    muzzle(c, -5, -55, 0.7)
    with c.at(92, -78, 1, 62):
        fish(c, ORANGE)
    for x, y in ((70, -22), (104, -24), (88, -8)):
        c.mould(oval(x, y, 3.5, 5), "#c0f0ff", 3, 1)


def fish(c: Canvas, colour: str) -> None:
    c.mould(polygon((18, 0), (44, -17), (38, 0), (44, 17)), colour, 4)
    with form(c, oval(-4, 0, 30, 16), colour, 0.6):
        c.stroke(curve((2, -18), (7, 0), (2, 18)), WHITE, 7)
    eye(c, -20, -3, 4.2, INK)


def owl(c: Canvas) -> None:
    with form(
        c, loop((0, -76), (36, -62), (42, -8), (22, 28), (-22, 28), (-42, -8), (-36, -62)), FUR
    ):
        for x, y in ((-14, -6), (0, -2), (14, -6), (-8, 10), (8, 10)):
            c.stroke(curve((x - 4, y), (x, y + 4), (x + 4, y)), "#7878a8", 2)
    for side in (-1, 1):
        plump(c, moved(petal(56, 22), 36, -32, 172) * (side, 1), "#d8dcf4", 0, 2)
        c.fill(oval(16 * side, -42, 14), GOLD)
        eye(c, 15 * side, -42, 9, ORANGE)
        c.mould(oval(11 * side, 29, 8, 5), GOLD, 3)
    c.mould(polygon((-5, -32), (5, -32), (0, -18)), ORANGE, 3)


def snowman(c: Canvas) -> None:
    c.haze(oval(8, 2, 66, 10), "#18287890", 4)
    c.mould(sausage((36, -92), (66, -108), (84, -138), 7, 4), TWIG, 3)
    c.line((68, -110), (92, -112), TWIG, 3.5)
    plump(c, oval(0, -54, 58, 56), WHITE, 0)
    plump(c, oval(0, -134, 42, 39), WHITE, 0, 4)
    plump(c, sausage((-22, -100), (-32, -78), (-30, -54), 17, 20), "#58c838", 0, 2)
    plump(c, sausage((-32, -106), (0, -97), (32, -106), 16, 16), "#58c838", 0, 2)
    for y, colour in ((-72, RED), (-48, TEAL), (-24, GOLD)):
        c.mould(oval(10, y, 6.5), colour, 5, 0.8)
    for x in (-9, 19):
        eye(c, x, -143, 5, INK)
    for x, y in oval(5, -132, 19, 16)[14:52:8]:
        c.fill(oval(x, y, 2.2), INK)
    c.mould(polygon((4, -138), (44, -129), (4, -125)), ORANGE, 4)
    with c.at(-6, -166, 1, -10):
        with form(c, cushion(0, -24, 27, 26, 0.85), VIOLET, 0.4):
            c.fill(rect(-30, -17, 60, 10), GOLD)
        plump(c, oval(0, 0, 44, 8), VIOLET, 0.4)


def sledge(c: Canvas) -> None:
    c.haze(oval(0, 4, 96, 8), "#18287890", 3)
    for x in (-48, 30):
        c.line((x, -26), (x, 0), TWIG, 7)
    runner = curve((-86, 0), (40, 0), (84, -10), (92, -38), (74, -44), (70, -30))
    c.mould(ribbon(runner, 8), GOLD, 3, 0.9)
    for x, y, degrees, colour in ((22, -92, 100, ORANGE), (46, -86, 125, PINK)):
        with c.at(x, y, 0.85, degrees):
            fish(c, colour)
    plump(c, polygon((2, -84), (62, -84), (55, -34), (9, -34)), "#f0c070", 0.3, 2)
    c.mould(cushion(32, -82, 33, 5), TWIG, 3)
    with form(c, cushion(-38, -62, 33, 29, 0.88), "#38b858", 0.3):
        c.fill(rect(-44, -94, 12, 64), CREAM)
    for degrees in (-60, 60):
        c.mould(moved(petal(28, 20), -38, -91, degrees), CREAM, 4)
    c.mould(cushion(-6, -29, 80, 8, 0.8), RED, 6, 0.7)
