"""An owl reads in her treehouse library: cold moonlight outside, and warm lamplight within."""

from assets.source.backdrops.air import layer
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
    rect,
    ribbon,
)

from . import owl_tree as tree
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
    eye,
    fluffy,
    form,
    moved,
    paper_lantern,
    plump,
    sausage,
    varnish,
)


def paint(c: Canvas) -> None:
    tree.night(c)
    tree.ground(c)
    tree.trunk(c)
    tree.library(c)
    tree.canopy(c)
    with c.at(865, 400):
        tree.turret(c)
    with layer(c, rim="#d8f0ff"), c.at(120, 425):
        telescope(c)
    tree.balcony(c)
    for i, (half, colour) in enumerate(((112, VIOLET), (98, "#28a060"))):
        with c.at(500 - i * 6, 690 - i * 27):
            closed_book(c, half, colour)
    with layer(c), c.at(500, 484, 1.1):
        owl(c, "#a070e8")
        with c.at(0, 96, 0.94, -4):
            open_book(c, RED)
        for side in (-1, 1):
            wing_tip(c, side, "#a070e8")
    with layer(c), c.at(728, 636, 0.42, -7):
        owl(c, "#38b8d0", spectacles=False)
        with c.at(-6, -176, 1, -6):
            nightcap(c)
    for i, colour in enumerate((ORANGE, "#3878e0", PINK)):
        with c.at(278 + i % 2 * 7, 694 - i * 17, 0.62):
            closed_book(c, 74 - i * 7, colour)
    with layer(c), c.at(280, 650, 0.85):
        mouse(c)
    with c.at(900, 720):
        book_basket(c)
    for x, y, cord, radius, colour in (
        (60, 570, 125, 34, PINK), (150, 625, 165, 27, ORANGE), (830, 545, 100, 29, "#40d880"),
        (950, 510, 90, 24, RED), (305, 180, 110, 25, ORANGE), (690, 160, 100, 28, "#d060f0"),
    ):  # fmt: skip
        c.line((x, y - cord), (x, y), "#d8b890", 1.8)
        paper_lantern(c, x, y, radius, colour)
    tree.undergrowth(c)
    fireflies(c)
    varnish(c)


def fireflies(c: Canvas) -> None:
    for _ in range(44):
        x, y = c.random.choice((110, 890)) + c.random.gauss(0, 80), c.random.uniform(450, 960)
        c.glow(x, y, c.random.uniform(10, 22), "#e8ff70d0")
        c.fill(oval(x, y, 1.8), "#ffffe0")


def owl(c: Canvas, plume: str, spectacles: bool = True) -> None:
    for side in (-1, 1):
        for degrees, length in ((62, 70), (44, 88), (26, 72)):
            plump(c, moved(petal(length, 34), 72, -132, degrees) * (side, 1), plume, 0.1, 2)
    with form(c, fluffy(c, oval(0, 42, 118, 112), 6), plume, 0.05, fur=0.15):
        c.haze(oval(0, 62, 82, 100), CREAM, 5)
        for row, y in enumerate(range(140, 0, -20)):
            for x in range(-60 + row % 2 * 12, 61, 24):
                c.fill(ribbon(oval(x, y, 10)[5:56:5], 0, 4, 0), mix(plume, CREAM, 0.35))
    for side in (-1, 1):
        for x, y, length in (
            (116, 50, 90),
            (104, 44, 96),
            (122, 14, 76),
            (104, 6, 76),
            (108, -18, 62),
        ):
            feather = moved(petal(length, 40), x, y, 178 + y / 4) * (side, 1)
            plump(c, feather, Fade((plume, mix(plume, PINK, 0.45))), 0.1, 3)
        for toe in (26, 42, 58):
            plump(c, oval(toe * side, 153, 9, 14), "#ffae30", 0.5, 2)
    head = fluffy(
        c,
        loop(
            (0, -166),
            (88, -152),
            (134, -80),
            (104, -4),
            (0, 22),
            (-104, -4),
            (-134, -80),
            (-88, -152),
        ),
        6,
    )
    with form(c, head, mix(plume, WHITE, 0.1), 0.05, 9, 0.18):
        disc = mirrored(
            curve((0, -102), (34, -134), (84, -130), (116, -78), (92, -18), (40, 0), (0, 8))
        )
        c.haze(disc * 1.06 + (0, 4), mix(plume, INK, 0.5), 2)
        c.fill(disc, CREAM)
        for side in (-1, 1):
            for degrees in range(0, 360, 12):
                c.fill(moved(petal(60, 5), 53 * side, -70, degrees), "#e8b89060")
            c.haze(oval(84 * side, -22, 18, 11), "#ff80a0b0", 3)
        for x, y in ((0, -146), (-20, -154), (20, -154), (0, -126)):
            c.fill(ribbon(oval(x, y, 7)[5:56:5], 0, 4, 0), mix(plume, WHITE, 0.6))
    for x in (-53, 53):
        c.fill(oval(x, -71, 38), INK)
        c.fill(oval(x, -69, 35), Fade(("#c85010", "#ffb820", "#fff080")))
        eye(c, x * 0.94, -67, 25, "#a05020")
        if spectacles:
            c.stroke(oval(x + 1, -65, 47), INK + "40", 7)
            c.mould(ribbon(oval(x, -70, 47), 7), "#f0a820", 3, 0.9)
    if spectacles:
        c.mould(ribbon(curve((-9, -76), (0, -81), (9, -76)), 6), "#f0a820", 3, 0.9)
    plump(c, mirrored(curve((0, -50), (14, -42), (13, -24), (0, -2))), ORANGE, 0.7, 3)


def wing_tip(c: Canvas, side: int, plume: str) -> None:
    for degrees, length in ((-128, 58), (-106, 68), (-84, 62)):
        feather = moved(petal(length, 27), 124, 88, degrees) * (side, 1)
        plump(c, moved(feather, 0, -6 * side), mix(plume, PINK, 0.25), 0.1, 2)


def open_book(c: Canvas, colour: str) -> None:
    """Its pages face the reader."""
    for side in (-1, 1):
        pages = join(curve((0, -32), (34, -60), (92, -62)), (96, 20), (0, 40))
        c.mould(pages * (side, 1), Fade((WHITE, GOLD)), 3)
        for drop in (5, 10):
            c.stroke(moved(pages[:48], 0, drop) * (side, 1), "#c8986080", 1)
        cover = polygon((0, -26), (102, -48), (98, 34), (0, 54))
        c.mould(cover * (side, 1), Fade((colour, mix(colour, INK, 0.25 + side * 0.1))), 5)
        panel = polygon((18, -18), (91, -35), (88, 26), (18, 40))
        c.outline(panel * (side, 1), GOLD, 2)
    c.mould(join(oval(54, 3, 19)[15:106], oval(62, 3, 14.5)[100:20:-1]), GOLD, 3)
    for y in (-10, 2, 14):
        c.line((-76, y - 5), (-32, y + 5), GOLD, 3)
    c.mould(sausage((0, -22), (0, 10), (0, 50), 15, 15), mix(colour, INK, 0.2), 7)


def closed_book(c: Canvas, half: float, colour: str) -> None:
    c.haze(oval(0, 14, half * 1.1, 6), INK + "b0", 3)
    c.mould(rect(-half, -14, 2 * half, 28), colour, 10)
    for x in (-0.82, -0.7, 0.7, 0.82):
        c.mould(rect(x * half - 2, -14, 4, 28), GOLD, 2)
    c.mould(rect(-half / 3, -6, half / 1.5, 12), CREAM, 2)


def nightcap(c: Canvas) -> None:
    cap = join(
        curve((-84, 20), (-50, -70), (40, -108), (130, -40)), curve((122, -28), (70, -46), (84, 20))
    )
    with form(c, cap, RED, 0.1):
        for y in (-84, -48, -12):
            c.line((-90, y), (140, y - 16), CREAM, 15)
    plump(c, sausage((-80, 24), (0, 14), (80, 24), 36, 36), CREAM, 0, 4)
    plump(c, fluffy(c, oval(132, -24, 26), 6), CREAM, 0)


def mouse(c: Canvas) -> None:
    c.stroke(curve((-18, -6), (-46, -4), (-52, -30), (-66, -40)), "#ffa8b8", 4)
    with form(c, oval(0, -26, 25, 28), "#c8c0d8", 0):
        c.fill(oval(6, -20, 15, 20), CREAM)
    for x in (-20, 24):
        with form(c, oval(x, -88, 17), "#c8c0d8", 0):
            c.fill(oval(x, -87, 11), "#ffa8b8")
    plump(c, oval(2, -66, 25, 21), "#d8d0e4", 0, 3)
    for x in (-6, 15):
        eye(c, x, -70, 4.4, INK)
    c.mould(oval(6, -60, 4, 3), PINK, 3)
    with c.at(6, -26, 0.27):
        open_book(c, TEAL)


def telescope(c: Canvas) -> None:
    for x in (-34, 4, 34):
        c.mould(ribbon(polygon((0, -68), (x, 6)), 7), "#c08048", 3)
    with c.at(0, -80, 1, 42):
        for left, length, half, colour in (
            (44, 30, 7, GOLD),
            (6, 44, 12, GOLD),
            (-66, 78, 17, "#3878e0"),
            (-78, 15, 21, GOLD),
        ):
            plump(c, rect(left, -half, length, 2 * half), colour, 0.8)
    c.mould(oval(0, -74, 9), GOLD, 6, 0.8)


def book_basket(c: Canvas) -> None:
    c.line((0, -300), (0, -70), "#d8b890", 3)
    for x in (-44, 44):
        c.line((0, -72), (x, 0), "#d8b890", 2.5)
    for x, colour in ((-24, RED), (-4, TEAL), (20, VIOLET)):
        with c.at(x, -6, 0.7, 90 + x / 2):
            closed_book(c, 48, colour)
    with form(c, mirrored(curve((48, 0), (44, 30), (30, 48), (0, 50))), "#a86030", 0):
        for row in range(5):
            for x in range(-48 + row % 2 * 8, 49, 16):
                c.mould(oval(x, 6 + row * 10, 8, 5), "#f0b860", 3)
    c.mould(sausage((-46, 0), (0, 2), (46, 0), 10, 10), "#f8c878", 4)
