"""A rocket climbs from a moon base. The sun is at the top left, and lights every globe."""

from collections.abc import Iterator
from contextlib import contextmanager

from assets.source.kit.canvas import (
    Canvas,
    Fade,
    cumulus,
    curve,
    join,
    loop,
    mirrored,
    mix,
    oval,
    pebble,
    polygon,
    rect,
    ribbon,
    star,
)

INK, WHITE, STEEL, DUST = "#191548", "#fff8f0", "#8f92c8", "#b9a8dc"
RED, ORANGE, GOLD = "#ee3a4c", "#ff8a30", "#ffd24a"
TEAL, BLUE, PINK = "#2fd6c4", "#2f86e8", "#f868b0"
ROUNDING = Fade(("#ffffff30", "#ffffff00", "#2a1a7020", "#2a1a70a0"), across=True)


def paint(c: Canvas) -> None:
    space(c)
    stars(c)
    sun(c)
    planets(c)
    with c.at(400, 150, 1, -16):
        comet(c)
    with c.at(895, 370, 0.9, 14):
        saucer(c)
    with c.at(105, 610, 0.8, -28):
        satellite(c)
    moon(c)
    with c.at(700, 880):
        base(c)
    with c.at(520, 430, 1.08, 30):
        exhaust(c)
        rocket(c)
    smoke(c)
    with c.at(455, 982, 0.85):
        astronaut(c)


def space(c: Canvas) -> None:
    c.fill(rect(0, 0, 1000, 1000), Fade(("#141450", "#2a1c78", "#4a2088", "#8a3090")))
    for x, y, radius, colour in (
        (60, 620, 460, "#e8408c"), (980, 520, 480, "#10a8c0"), (640, 20, 380, "#2f5ae0"),
        (520, 480, 380, "#8a50e8"),
    ):  # fmt: skip
        c.glow(x, y, radius, colour)
    for x, y in curve((0, 520), (300, 330), (640, 620), (1000, 560))[::3]:
        with c.at(x, y + c.random.uniform(-70, 70), 1, x):
            c.haze(pebble(c.random, 70) * (1.4, 0.7), mix(PINK, TEAL, x / 1000) + "24", 5)


def stars(c: Canvas) -> None:
    for _ in range(420):
        x, y = c.random.uniform(0, 1000), c.random.uniform(0, 820)
        radius = c.random.triangular(0.5, 2.4, 0.5)
        c.fill(oval(x, y, radius), c.random.choice((WHITE, GOLD, "#a8e0ff")))
    for _ in range(30):
        with c.at(c.random.uniform(0, 1000), c.random.uniform(0, 780), c.random.uniform(0.5, 1.2)):
            c.glow(0, 0, 26, "#ffffff80")
            c.fill(star(4, 14, 3), WHITE)


def sun(c: Canvas) -> None:
    c.glow(30, 30, 360, "#ff7040")
    with c.at(30, 30):
        c.fill(star(22, 190, 130), "#ff9a3070")
        c.fill(star(22, 158, 122), ORANGE)
        c.fill(oval(0, 0, 120), GOLD)
        c.glow(0, 0, 150, WHITE)


@contextmanager
def globe(c: Canvas, x: float, y: float, radius: float, colour: str) -> Iterator[None]:
    """A shaded ball. Paint its markings in the block, on a disc of radius 100."""
    with c.at(x, y, radius / 100):
        c.haze(oval(0, 0, 105), colour + "90", radius / 12)
        c.fill(oval(0, 0, 100), colour)
        with c.inside(oval(0, 0, 100)):
            yield
            for reach in (112, 128):
                c.fill(join(oval(-32, -30, reach), oval(-32, -30, 150)), "#40108048")
            c.haze(oval(-42, -44, 34), "#ffffff60", radius / 7)


def planets(c: Canvas) -> None:
    rings(c, near=False)
    with globe(c, 205, 365, 92, "#ffc070"), c.at(0, 0, 1, -20):
        bands(c, (ORANGE, "#ffe8b0", "#e8683c"))
    rings(c, near=True)
    with globe(c, 860, 125, 98, "#b070e8"), c.at(0, 0, 1, 18):
        bands(c, (PINK, "#7a48d0", "#ffc0d8"))
        c.fill(oval(-12, 26, 27, 16), "#ffc0d8")
        c.fill(oval(-12, 26, 18, 9), RED)
    with globe(c, 795, 585, 98, BLUE):
        for land in (
            loop((-78, -58), (-30, -74), (-8, -52), (-36, -28), (-44, -2), (-72, -20)),
            loop((-40, 4), (-6, 8), (8, 32), (-16, 60), (-28, 88), (-38, 42)),
            loop((30, -70), (80, -60), (98, 0), (66, 54), (52, 6), (24, -8), (42, -38)),
        ):
            c.fill(land, Fade(("#a8e060", "#28a868")))
        for x, y in ((-10, -88), (10, -24), (-70, 22), (30, 62)):
            cloud = curve((x - 34, y + 4), (x, y - 3), (x + 34, y + 2))
            c.fill(ribbon(cloud, 0, 13, 0), "#ffffffd8")
    for x, y, radius, colour in (
        (635, 695, 36, "#f0603c"), (365, 262, 22, TEAL), (40, 265, 20, DUST),
    ):  # fmt: skip
        with globe(c, x, y, radius, colour):
            for spot in ((-35, -30, 22), (30, 10, 28), (-25, 50, 15), (30, -58, 13)):
                c.fill(oval(*spot), mix(colour, INK, 0.25))


def bands(c: Canvas, colours: tuple[str, str, str]) -> None:
    for i, y in enumerate(range(-84, 100, 23)):
        knots = [(x, y + c.random.uniform(-4, 4) - x * x / 800) for x in range(-110, 111, 44)]
        c.stroke(curve(*knots), colours[i % 3], c.random.uniform(9, 18))


def rings(c: Canvas, near: bool) -> None:
    """Half of the rings, so that the planet can be painted between the two halves."""
    with c.at(205, 365, 1, -20):
        for outer, inner, colour in ((176, 160, TEAL), (155, 130, "#ffe8c0"), (126, 116, PINK)):
            ring = join(oval(0, 0, outer)[:62], oval(0, 0, inner)[:62][::-1])
            c.fill(ring * (1, 0.27 if near else -0.27), colour)


def comet(c: Canvas) -> None:
    for width, length, colour in ((62, 330, BLUE), (40, 290, TEAL), (18, 220, WHITE)):
        tail = ribbon(curve((0, 0), (length / 2, -14), (length, -12)), width * 0.6, width * 1.3)
        c.fill(tail, Fade((colour, colour + "a0", colour + "00"), across=True))
    c.glow(0, 0, 85, "#a8f4ff")
    c.fill(oval(0, 0, 22), "#c8fbff")
    c.fill(star(4, 46, 9), WHITE)


def saucer(c: Canvas) -> None:
    c.fill(oval(0, -16, 38), "#b8f4ff80")
    c.fill(oval(0, -20, 18, 21), "#8ce04a")
    c.fill(oval(0, -25, 9), WHITE)
    c.fill(oval(-2, -25, 4.5), INK)
    c.glow(0, 30, 60, "#b8ff70")
    c.fill(oval(0, 18, 36, 14), "#d8ff90")
    c.fill(oval(0, 6, 76, 20), Fade((WHITE, STEEL, "#4a4898")))
    for x in range(-52, 53, 26):
        c.fill(oval(x, 11 - x * x / 500, 5), (GOLD, RED)[x // 26 % 2])


def satellite(c: Canvas) -> None:
    c.line((-60, 0), (60, 0), WHITE, 4)
    for left in (-108, 34):
        c.fill(rect(left, -23, 74, 46), WHITE)
        for cell in range(8):
            x, y = left + 2 + cell // 2 * 18, cell % 2 * 22 - 21
            c.fill(rect(x, y, 16, 20), Fade((BLUE, "#1c3a9a")))
    c.fill(rect(-19, -28, 38, 60), GOLD)
    c.fill(rect(-19, -28, 38, 60), ROUNDING)
    c.line((0, -28), (0, -68), WHITE, 2.5)
    c.fill(oval(0, -52, 28, 22)[:60], Fade((WHITE, STEEL)))
    c.fill(oval(0, -68, 5), RED)


def moon(c: Canvas) -> None:
    for x, y, width in ((40, 745, 130), (960, 725, 150), (850, 765, 100), (140, 775, 90)):
        c.fill(polygon((x, y), (x + width, 880), (x - width, 880)), Fade(("#c9a8e8", "#7a5ab8")))
        c.fill(polygon((x, y), (x + width, 880), (x + 20, 880), (x - 8, y + 45)), "#4a3490")
    land = join(curve((-10, 860), (250, 812), (600, 800), (1010, 845)), (1010, 1000), (-10, 1000))
    c.fill(land, Fade(("#f0e0f4", DUST, "#6a58b0")))
    c.glow(1000, 1000, 260, "#2fa0c8a0")
    for x, y, radius in (
        (70, 950, 62), (275, 960, 42), (610, 950, 42), (945, 880, 34), (470, 832, 26),
        (705, 982, 24),
    ):  # fmt: skip
        c.fill(oval(x, y + 2, radius * 1.18, radius * 0.42), Fade(("#f4e8fa", "#c9b8e8")))
        with c.inside(oval(x, y, radius, radius * 0.3)):
            c.fill(oval(x, y, radius), "#54428f")
            c.fill(oval(x + radius / 4, y + radius / 7, radius, radius * 0.3), "#8f7cc8")
    for _ in range(50):
        with c.at(c.random.uniform(0, 1000), c.random.uniform(865, 1000)):
            stone = pebble(c.random, c.random.uniform(2, 7)) * (1, 0.6)
            c.fill(stone, Fade((WHITE, "#54428f", "#54428f")))
    with c.at(850, 962):
        rover(c)


def base(c: Canvas) -> None:
    c.fill(oval(20, 2, 205, 16), "#3a2a8060")
    c.fill(ribbon(polygon((112, -10), (112, -125)), 26, 9), Fade((WHITE, STEEL), across=True))
    c.fill(oval(112, -128, 30, 14), Fade((WHITE, STEEL)))
    c.fill(rect(90, -132, 44, 7), ORANGE)
    c.fill(rect(-130, -28, 280, 26), Fade((WHITE, STEEL)))
    for x, scale, colour in ((-128, 0.5, ORANGE), (158, 0.46, PINK), (0, 1, TEAL)):
        with c.at(x, 0, scale):
            dome(c, colour)


def dome(c: Canvas, colour: str) -> None:
    shell = oval(0, -20, 90)[60:]
    c.glow(0, -50, 150, colour + "90")
    c.fill(shell, Fade((mix(colour, WHITE, 0.6), colour, mix(colour, INK, 0.5)), across=True))
    for squash in (1, 0.7, 0.26):
        c.stroke(shell * (squash, 1), WHITE, 2.5)
    for y, half in ((-50, 84), (-82, 65)):
        c.stroke(curve((-half, y), (0, y + 6), (half, y)), WHITE, 2.5)
    c.fill(rect(-95, -24, 190, 28), Fade((WHITE, WHITE, STEEL), across=True))
    for x in range(-80, 80, 28):
        c.fill(rect(x, -16, 19, 12), Fade((GOLD, ORANGE)))


def rover(c: Canvas) -> None:
    c.fill(oval(10, 16, 70, 9), "#3a2a8070")
    c.fill(oval(-18, -28, 24), Fade(("#c8fbff", BLUE)))
    c.line((36, -20), (44, -58), INK, 2.5)
    c.fill(oval(44, -58, 5), RED)
    c.fill(polygon((-58, -2), (-48, -26), (50, -26), (58, -2)), Fade((GOLD, ORANGE)))
    for x in (-38, 0, 38):
        c.fill(oval(x, 3, 15), INK)
        c.fill(oval(x, 3, 6), WHITE)


def exhaust(c: Canvas) -> None:
    c.haze(ribbon(polygon((0, 200), (0, 440)), 70, 130), "#ffb890c0", 9)
    c.glow(0, 250, 220, "#ff8a40")
    flame = mirrored(curve((34, 0), (54, 55), (36, 140), (0, 240)))
    for scale, colours in ((1, (ORANGE, RED)), (0.76, (GOLD, ORANGE)), (0.48, (WHITE, "#fff0a0"))):
        c.fill(flame * scale + (0, 172), Fade(colours))


def smoke(c: Canvas) -> None:
    c.haze(oval(260, 895, 190, 16), "#3a2a8070", 5)
    for x, y, scale in ((262, 868, 1.35), (170, 888, 0.85), (325, 896, 0.8)):
        with c.at(x, y, scale):
            puff = join(cumulus(c.random) * (1, 1.3), oval(0, 0, 120, 9)[:60])
            c.fill(puff, Fade(("#fff8d8", "#ffc0b8", "#b888d0")))


def rocket(c: Canvas) -> None:
    edge = curve((66, 20), (128, 85), (146, 150), (134, 222))
    fin = join(edge, curve((126, 214), (102, 160), (50, 132)))
    c.fill(fin * (-1, 1), Fade(("#ff7a60", RED)))
    c.fill(fin, Fade((RED, "#9a1c50")))
    c.fill(mirrored(polygon((34, 145), (46, 180))), Fade((WHITE, STEEL, INK), across=True))
    hull = mirrored(curve((0, -275), (50, -200), (82, -90), (82, 30), (52, 152)))
    c.fill(hull, WHITE)
    with c.inside(hull):
        c.fill(oval(0, -260, 130, 104), RED)
        for y, colour, width in ((-156, GOLD, 10), (42, TEAL, 22), (62, BLUE, 8), (146, STEEL, 24)):
            c.stroke(curve((-90, y - 14), (0, y), (90, y - 14)), colour, width)
        for x in range(-60, 61, 15):
            c.fill(oval(x, 16 - x * x / 560, 2.2), STEEL)
        c.fill(hull, ROUNDING)
        c.fill(ribbon(curve((-12, -240), (-44, -170), (-62, -90)), 0, 10, 0), "#ffffffb0")
    near_fin = mirrored(curve((0, 72), (9, 120), (7, 180), (0, 228)))
    c.fill(near_fin, Fade(("#ff7a60", "#b8204c"), across=True))
    for radius, paint in ((54, Fade((GOLD, "#d8682c"))), (43, Fade((INK, BLUE)))):
        c.fill(oval(0, -68, radius), paint)
    with c.inside(oval(0, -68, 43)), c.at(0, -70, 1.1):
        c.fill(oval(0, 44, 30, 24), ORANGE)
        helmet(c)


def helmet(c: Canvas) -> None:
    c.fill(oval(0, 0, 27), Fade((WHITE, WHITE, STEEL), across=True))
    c.fill(oval(0, 1, 21, 18), INK)
    c.fill(oval(0, 2, 18, 15), "#f5b888")
    for x in (-7, 7):
        c.fill(oval(x, -1, 2.3, 3), INK)
    c.stroke(oval(0, 4, 7)[10:50], INK, 1.8)


def astronaut(c: Canvas) -> None:
    c.fill(oval(14, 4, 52, 8), "#3a2a8070")
    c.line((48, 2), (48, -135), INK, 3)
    flag = ribbon(curve((49, -118), (70, -123), (90, -115), (108, -120)), 32)
    c.fill(flag, Fade((RED, PINK), across=True))
    c.fill(rect(-29, -76, 58, 40), STEEL)
    for x in (-12, 12):
        c.line((x * 0.8, -36), (x, 0), WHITE, 17)
        c.fill(oval(x * 1.2, 0, 13, 7), ORANGE)
    for hand in ((-44, -88), (46, -62)):
        c.line((0, -58), hand, WHITE, 14)
        c.fill(oval(*hand, 8), ORANGE)
    c.fill(oval(0, -50, 23, 28), Fade((WHITE, WHITE, DUST), across=True))
    c.fill(rect(-10, -56, 20, 13), BLUE)
    with c.at(0, -92):
        helmet(c)
