"""A friendly fox in an autumn wood. The sun is low behind the trees, on the left."""

from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    join,
    loop,
    mirrored,
    mix,
    oval,
    pebble,
    petal,
    polygon,
    rect,
    ribbon,
    star,
)

INK, CREAM, FUR, RUST, BARK = "#3a1f35", "#fff6e4", "#fb8428", "#d4491f", "#7a4438"
RED, GOLD, PLUM, MOSS = "#e2363a", "#ffc53a", "#9a3a78", "#7fae3c"
AUTUMN = (RED, GOLD, FUR, RUST, "#c9c23a")


def paint(c: Canvas) -> None:
    distance(c)
    ground(c)
    stream(c)
    trees(c)
    canopy(c)
    with c.at(88, 350):
        owl(c)
    with c.at(470, 800):
        body(c)
    with c.at(470, 425, 1.08, -7):
        head(c)
    for x, y, scale, cap in (
        (105, 895, 1.4, RED), (215, 930, 0.85, FUR), (40, 955, 0.7, RED),
        (878, 678, 0.62, "#9a5ad0"), (945, 690, 0.48, "#9a5ad0"), (190, 660, 0.5, GOLD),
    ):  # fmt: skip
        with c.at(x, y, scale, c.random.uniform(-9, 9)):
            mushroom(c, cap)
    with c.at(390, 950):
        hedgehog(c)
    with c.at(735, 320, 1, 20):
        butterfly(c)
    for x, y in (
        (250, 300), (215, 480), (690, 225), (835, 410), (560, 900), (800, 905), (440, 215),
    ):  # fmt: skip
        leaf(c, x, y, 42, c.random.choice((RED, GOLD, RUST)))


def distance(c: Canvas) -> None:
    c.fill(rect(0, 0, 1000, 680), Fade(("#3fa8b8", "#8fd8cc", "#e4f2c4", "#ffe2a0")))
    c.glow(960, 430, 480, "#58a8d0")
    c.glow(260, 380, 380, "#fffbd8")
    for colour, width, gap in (("#5aa0a038", 16, 62), ("#3f808c70", 24, 135)):
        for x in range(30, 1000, gap):
            lean, fork = c.random.uniform(-25, 25), c.random.uniform(280, 440)
            trunk = curve((x, 660), (x + lean / 3, 350), (x + lean, 0))
            c.fill(ribbon(trunk, width, width / 2), colour)
            bough = curve((x + width / 3, fork), (x + 36, fork - 50), (x + 52, fork - 150))
            c.fill(ribbon(bough, width / 3, 2), colour)
    for y, blend in ((585, 0.45), (625, 0.1)):
        for x in range(0, 1050, 70):
            colour = mix(c.random.choice((GOLD, MOSS, "#3f9a78", "#d8628a")), "#d8ecc8", blend)
            for dx, dy in ((0, -22), (-26, 4), (26, 4)):
                bush = oval(x + dx, y + dy + x % 23, 34)
                c.fill(bush, Fade((colour, mix(colour, "#2a6a70", 0.3))))
    for reach in (420, 680, 980):
        c.haze(polygon((130, 60), (reach, 700), (reach - 110, 700)), "#fffbe040", 6)


def ground(c: Canvas) -> None:
    edge = curve((-10, 625), (250, 645), (600, 625), (1010, 645))
    c.fill(join(edge, (1010, 1000), (-10, 1000)), Fade(("#c9cf52", MOSS, "#3f8a4c", "#1f5a4c")))
    c.glow(330, 790, 300, "#ffe070b0")
    for _ in range(130):
        x, y = c.random.uniform(0, 1000), c.random.uniform(660, 1000)
        leaf(c, x, y, (y - 480) / 14, c.random.choice(AUTUMN))
    for _ in range(45):
        x, y = c.random.uniform(0, 1000), c.random.uniform(660, 1010)
        for degrees in (-28, 0, 24):
            with c.at(x, y, (y - 500) / 400, degrees):
                c.fill(petal(30, 5), Fade(("#a8d050", "#2a7048")))


def stream(c: Canvas) -> None:
    course = curve((810, 634), (775, 670), (870, 740), (860, 820), (740, 910), (790, 1030))
    spread = (course[:, 1:] - 600) * (0.5, 0)  # Perspective: wider as it comes nearer.
    for width, colour in ((1.14, "#6a5040"), (1, Fade(("#c5f2f0", "#3fb8e0", "#2468c0")))):
        c.fill(join(course - spread * width, (course + spread * width)[::-1]), colour)
    for start in range(10, 104, 3):
        current = (course + spread * c.random.uniform(-0.85, 0.85))[start : start + 12]
        c.fill(ribbon(current, 0, start / 22, 0), "#ffffff90")
    for x, y, scale in (
        (915, 790, 0.8), (900, 935, 1.2), (610, 965, 1.1), (690, 985, 0.65), (810, 790, 0.55),
    ):  # fmt: skip
        with c.at(x, y, scale):
            rock = pebble(c.random, 42) * (1, 0.68)
            c.fill(oval(0, 16, 52, 14), "#e0faff80")
            c.fill(rock, "#625a88")
            with c.inside(rock):
                c.fill(rock - (6, 9), Fade(("#e0d4dc", "#9a90b0")))


def trees(c: Canvas) -> None:
    birch = ribbon(curve((897, 645), (905, 350), (880, 0)), 62, 48, 42)
    c.fill(ribbon(curve((900, 300), (810, 215), (740, 90)), 20, 8), "#eadcd4")
    c.fill(birch, Fade((CREAM, CREAM, "#a898bc"), across=True))
    with c.inside(birch):
        for i, y in enumerate(range(170, 650, 30)):
            c.fill(oval(875 + i % 2 * 50, y, c.random.uniform(12, 30), 4), INK)
    left = curve((-20, 740), (15, 620), (15, 300), (-10, 0))
    right = curve((150, 0), (155, 300), (150, 600), (205, 725))
    oak = join(left, right, curve((130, 708), (90, 745), (50, 715)))
    c.fill(ribbon(curve((120, 260), (240, 170), (420, 110)), 52, 26, 12), BARK)
    c.fill(oak, Fade(("#4a2838", BARK, "#b06a40"), across=True))
    for x in range(30, 150, 17):
        furrow = curve((x, 0), (x + 5, 80), (x - 3, 180)) + polygon((0, c.random.uniform(400, 520)))
        c.fill(ribbon(furrow, 0, 5, 0), "#3a1f3560")


def canopy(c: Canvas) -> None:
    crowns = (
        (960, 150, GOLD), (660, 50, "#b9b838"), (820, 70, GOLD), (980, 20, FUR), (490, 20, FUR),
        (340, 60, RUST), (20, 20, RED), (30, 130, "#c8386e"), (170, 50, RED),
    )  # fmt: skip
    for x, y, colour in crowns:
        with c.at(x, y):
            c.fill(pebble(c.random, 105) * (1.15, 0.85), mix(colour, "#6a1838", 0.55))
            for _ in range(85):
                dx, dy = oval(0, 0, 115, 85)[c.random.randrange(120)] * c.random.random() ** 0.4
                tint = c.random.choice((GOLD, RED, CREAM))
                leaf(c, dx, dy, 44, mix(colour, tint, c.random.random() / 3))


def leaf(c: Canvas, x: float, y: float, length: float, colour: str) -> None:
    with c.at(x, y, length / 40, c.random.uniform(70, 290)):
        c.fill(petal(40, 23), colour)
        c.fill(petal(40, 23)[:73], mix(colour, PLUM, 0.22))
        c.line((0, 7), (0, -28), mix(colour, INK, 0.4), 1.3)


def body(c: Canvas) -> None:
    c.haze(oval(40, 6, 200, 26), "#1f403890", 6)
    underside = curve((60, -5), (200, -15), (300, -115), (305, -250), (240, -365))
    brush = join(underside, curve((228, -300), (165, -225), (145, -140), (60, -90)))
    c.fill(brush, Fade((RUST, FUR, "#ffa53c"), across=True))
    with c.inside(brush):
        zigzag = polygon((150, -250), (205, -215), (212, -250), (250, -200), (262, -238))
        c.fill(join(zigzag, (300, -195), (330, -240), (260, -400)), CREAM)
        c.haze(ribbon(brush[:97], 60, 50, 10), "#a02c3050", 8)
    for side in (-1, 1):
        c.fill(oval(78 * side, -72, 60, 72), Fade((FUR, RUST)))
        c.fill(oval(108 * side, -6, 42, 18), INK)
    torso = mirrored(curve((55, -310), (88, -210), (92, -110), (60, -20), (0, -12)))
    c.fill(torso, Fade(("#ffa53c", FUR, RUST), across=True))
    c.fill(oval(0, -70, 34, 58), Fade((FUR + "00", RUST, "#8a2c20")))
    for side in (-1, 1):
        leg = ribbon(curve((50, -170), (42, -80), (36, 0)), 62, 46, 36) * (side, 1)
        c.fill(leg, Fade((FUR + "00", FUR, FUR, "#7a3028", INK)))
        c.fill(oval(39 * side, 2, 28, 17), INK)
        for toe in (-8, 8):
            c.line((39 * side + toe, 5), (39 * side + toe, 17), "#8a5a60", 2)
    tufts = polygon((40, -184), (30, -136), (19, -150), (0, -104))
    ruff = join(curve((52, -300), (64, -230), (50, -170)), tufts)
    c.fill(mirrored(ruff), Fade(("#e8b8a0", CREAM, CREAM)))
    scarf(c)


def scarf(c: Canvas) -> None:
    end = curve((-45, -255), (-82, -212), (-100, -150))
    collar = curve((-72, -280), (0, -246), (74, -286))
    for path in (end, collar):
        c.stroke(path, Fade(("#2cc4bc", "#137f9a")), 42)
        for start in range(4, 44, 9):
            c.stroke(path[start : start + 3], "#c8f5e0", 42)


def head(c: Canvas) -> None:
    inner_edge = curve((28, -88), (70, -155), (122, -192))
    ear = join(inner_edge, curve((126, -186), (138, -115), (112, -40)))
    for side in (-1, 1):
        c.fill(ear * (side, 1), Fade((INK, RUST, FUR, FUR)))
        c.fill((ear * 0.58 + (40, -40)) * (side, 1), Fade(("#e8788a", "#ffd8c0", CREAM)))
    tufts = polygon((168, 14), (146, 22), (162, 44), (132, 48))
    brow = curve((0, -108), (70, -94), (118, -48), (140, -8))
    face = mirrored(join(brow, tufts, curve((122, 60), (65, 92), (0, 108))))
    c.fill(face, Fade(("#ffa53c", FUR, "#ee6420")))
    with c.inside(face):
        for side in (-1, 1):
            cheekbone = curve((0, 58), (20, 42), (40, 8), (85, -2), (170, 22))
            cheek = join(cheekbone, (170, 120), (0, 120))
            c.fill(cheek * (side, 1), Fade((CREAM, CREAM, "#f2cfb8")))
            c.haze(oval(90 * side, 38, 21, 13), "#ff7a8aa0", 4)
        c.haze(oval(-25, -68, 50, 20), "#ffe08a80", 10)
    c.fill(mirrored(curve((24, 74), (14, 92), (0, 97))), "#8a2038")
    c.fill(oval(0, 90, 11, 7), "#ff7a8a")
    for side in (-1, 1):
        c.fill(oval(58 * side, -6, 17, 21), Fade((INK, INK, "#8a4428")))
        c.fill(oval(58 * side - 5, -14, 6.5), "#ffffff")
        c.fill(oval(58 * side + 6, 3, 3), "#ffffff")
        c.fill(ribbon(curve((42, -44), (58, -52), (76, -44)), 1, 6, 1) * (side, 1), "#a8381f")
        smile = curve((0, 62), (8, 75), (26, 75), (42, 60))
        c.fill(ribbon(smile, 4, 4.5, 2) * (side, 1), INK)
    c.fill(loop((0, 36), (19, 41), (13, 57), (0, 65), (-13, 57), (-19, 41)), INK)
    c.fill(oval(-5, 43, 7, 3), "#ffffffa0")


def mushroom(c: Canvas, colour: str) -> None:
    c.fill(oval(8, 2, 42, 9), "#1f403870")
    c.fill(oval(0, -62, 58, 13), "#d8a890")
    stalk = mirrored(curve((12, -68), (15, -30), (20, -4), (0, 5)))
    c.fill(stalk, Fade((CREAM, CREAM, "#c9a0a0"), across=True))
    cap = mirrored(curve((0, -122), (36, -110), (60, -80), (60, -64), (0, -66)))
    c.fill(cap, Fade((mix(colour, GOLD, 0.25), colour, mix(colour, INK, 0.3))))
    with c.inside(cap):
        for x, y, radius in (
            (-30, -98, 10), (8, -108, 8), (36, -88, 11), (-4, -82, 8), (-50, -76, 6),
        ):  # fmt: skip
            c.fill(oval(x, y, radius, radius * 0.75), CREAM)


def owl(c: Canvas) -> None:
    c.fill(oval(0, 0, 58, 76), "#c98450")
    c.fill(oval(0, 0, 50, 68), INK)
    with c.inside(oval(0, 0, 50, 68)):
        c.fill(mirrored(join((0, -34), curve((34, -48), (38, -10), (44, 35), (30, 70)))), "#9a7ab8")
        c.fill(oval(0, 48, 25, 34), "#ecd8ec")
    for radius, colour in ((18, CREAM), (12, GOLD), (7.5, INK)):
        for x in (-17, 17):
            c.fill(oval(x, -8, radius), colour)
    c.fill(polygon((-6, 3), (6, 3), (0, 18)), FUR)


def hedgehog(c: Canvas) -> None:
    c.fill(oval(10, 8, 80, 10), "#1f403870")
    for x in (-28, 30):
        c.fill(oval(x, 6, 13, 7), INK)
    with c.inside(rect(-90, -90, 180, 93)):
        for radius, colour in ((76, "#4a2838"), (60, BARK), (42, "#b07850")):
            c.fill(star(20, radius, radius * 0.76) - (0, 6), colour)
    c.fill(loop((34, -44), (62, -34), (92, -24), (68, -2), (26, 0), (20, -24)), "#ffdfb0")
    c.fill(oval(92, -24, 6), INK)
    c.fill(oval(56, -25, 4.5), INK)
    c.fill(oval(48, -12, 7, 4.5), "#ff9a98")
    c.fill(oval(-14, -76, 21, 19), Fade(("#ff7a50", RED)))
    c.fill(petal(20, 11) + polygon((-14, -91)), "#1f5a4c")


def butterfly(c: Canvas) -> None:
    for side in (-1, 1):
        c.fill(loop((2, 0), (28, 2), (28, 26), (10, 26)) * (side, 1), "#9a5ad0")
        wing = loop((2, 0), (14, -28), (42, -34), (38, -6))
        c.fill(wing * (side, 1), Fade(("#2450c8", "#3a90f0")))
        c.fill(oval(29 * side, -20, 6), CREAM)
        c.line((0, -12), (8 * side, -34), INK, 1.5)
    c.fill(oval(0, 2, 4, 18), INK)
