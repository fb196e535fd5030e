"""A harbour at dusk. The sun sets on the left, so every shadow falls to the right."""

from itertools import cycle

from assets.source.kit.canvas import (
    Canvas,
    Fade,
    cumulus,
    curve,
    join,
    mirrored,
    mix,
    oval,
    polygon,
    rect,
)

HORIZON, QUAY = 585, 650
INK, CREAM, LAMP, RED, TEAL = "#1e1a45", "#fff1dc", "#ffdc73", "#e23d4f", "#2fb0ab"
WALLS = ("#f2695c", "#f7b545", TEAL, "#f8dcc0", "#5b82d9", "#ee85a8", "#7cbf83")
ROOFS = ("#8f2f4f", "#33306b", "#c24d4a", "#28506e")
CLOUDS = ((60, 135, 1.1), (520, 85, 0.7), (930, 160, 1), (650, 370, 0.9), (150, 400, 0.9))
GULLS = ((105, 300, 1.1, -14), (325, 345, 0.7, 10), (300, 105, 1.1, 12), (655, 285, 0.8, -10))
ROUNDING = Fade(("#ffc46b55", "#ffc46b00", "#2a1a6040", "#2a1a60b0"), across=True)


def paint(c: Canvas) -> None:
    c.fill(rect(0, HORIZON, 1000, 415), Fade(("#e8787f", "#5a4aa8", "#1a62a0", "#0c3a6c")))
    with c.reflected(HORIZON, reach=300):
        sky(c)
    with c.reflected(QUAY, reach=230):
        town(c)
        with c.at(450, 612):
            lighthouse(c)
        quay(c)
    ripples(c)
    for x, y, scale, sail in ((70, 660, 0.4, TEAL), (305, 830, 0.85, RED), (895, 935, 0.9, LAMP)):
        with c.at(x, y, scale), c.reflected(0, reach=190):
            sailing_boat(c, sail)
    with c.at(600, 895, 1.12), c.reflected(0, reach=120):
        trawler(c)
    jetty(c)
    for x, y, scale, degrees in GULLS:
        with c.at(x, y, scale, degrees):
            gull(c)


def sky(c: Canvas) -> None:
    dusk = Fade(("#1c2263", "#4b3590", "#a8479a", "#f56f78", "#ffc272"))
    c.fill(rect(0, 0, 1000, HORIZON), dusk)
    c.glow(960, 0, 520, "#1592b8c0")
    c.glow(200, 520, 480, "#ffd05e")
    for _ in range(130):
        x, y = c.random.uniform(0, 1000), c.random.triangular(0, 280, 0)
        c.fill(oval(x, y, c.random.uniform(0.6, 1.9)), "#fff1dcd0")
    for radius in (190, 148, 110):
        c.fill(oval(215, 520, radius), "#fff0b026")
    c.fill(oval(215, 520, 76), Fade(("#fffbe0", "#ffe07a")))
    islands = curve((-40, 585), (10, 525), (150, 582), (270, 582), (350, 545), (640, 500))
    c.fill(join(islands, (640, 585)), Fade(("#7d3c88", "#d8668a")))
    c.glow(730, 82, 120, "#cfe6ff90")
    with c.at(742, 76, 1, 150):
        moon = oval(0, 0, 42)[:60, ::-1]
        c.fill(join(moon, moon[::-1] * (0.45, 1)), CREAM)
    for x, y, scale in CLOUDS:
        top, underside = mix("#43409f", "#ff7d90", y / 450), mix("#c765b8", "#ffe09a", y / 450)
        with c.at(x, y, scale):
            c.fill(cumulus(c.random) * (1, 1.2) + (28, 0), Fade((top, mix(top, underside, 0.4))))
            c.fill(cumulus(c.random) * (1.1, 0.8), Fade((top, underside)))
            c.fill(oval(0, 0, 160, 2.5), underside)


def town(c: Canvas) -> None:
    hill = curve((490, 640), (590, 500), (720, 400), (860, 320), (1010, 290))
    c.fill(join(hill, (1010, 640)), Fade(("#33407f", "#262a60")))
    for x, y in hill[14::3]:
        c.fill(oval(x, y, 13, c.random.uniform(18, 42)), c.random.choice(("#27487a", "#2c6580")))
    with c.at(850, 400):
        church(c)
    walls = cycle(WALLS)
    for x, y, scale, dusk in ((735, 440, 0.7, 0.4), (625, 525, 0.85, 0.25), (535, 622, 1.05, 0)):
        while x < 1010:
            bays = c.random.choice((2, 2, 3))
            with c.at(x, y, scale):
                house(c, bays, c.random.choice((2, 3)), mix(next(walls), "#55358c", dusk))
            x += int((bays * 22 + 24) * scale)
        for x_tree in c.random.sample(range(x - 330, 1000, 30), 4 if dusk else 0):
            c.fill(oval(x_tree, y - 6, 20, 24), Fade(("#35857f", "#1f4668")))


def house(c: Canvas, bays: int, storeys: int, wall: str) -> None:
    width, height = bays * 22 + 10, storeys * 27 + 10
    c.fill(rect(width, -height, 14, height), mix(wall, INK, 0.5))
    c.fill(rect(width - 10, -height - 34, 8, 30), mix(wall, INK, 0.35))
    eave, ridge = (width, -height), (width / 2, -height - 30)
    front = polygon((0, 0), (0, -height), ridge, eave, (width, 0))
    c.fill(front, Fade((wall, mix(wall, INK, 0.2))))
    roof = c.random.choice(ROOFS)
    c.fill(polygon(ridge, (ridge[0] + 17, ridge[1]), (width + 18, -height), eave), roof)
    c.line(ridge, (-3, 3 - height), roof, 4)
    c.fill(oval(width / 2, -height - 9, 4), LAMP)
    for bay in range(bays):
        for storey in range(storeys):
            with c.at(16 + bay * 22, 16 + storey * 27 - height):
                window(c, wall, lit=c.random.random() < 0.7)


def window(c: Canvas, wall: str, lit: bool) -> None:
    if lit:
        c.glow(0, 0, 24, "#ffcf5ec0")
    c.fill(rect(-6.5, -9, 13, 18.5), mix(wall, INK, 0.55))
    for x, y in ((-5, -7.5), (0.5, -7.5), (-5, 0.5), (0.5, 0.5)):
        c.fill(rect(x, y, 4.5, 7), "#ffe992" if lit else "#45488f")


def church(c: Canvas) -> None:
    c.fill(rect(-22, -125, 44, 125), Fade(("#ffd3b0", "#e2a3a8", "#8a62a0"), across=True))
    spire = mirrored(curve((0, -205), (7, -170), (25, -145), (25, -122)))
    c.fill(spire, Fade(("#6fdcc0", "#2a9a9f", "#225580"), across=True))
    c.fill(oval(0, -98, 13), "#fffbe6")
    c.stroke(polygon((0, -107), (0, -98), (6, -94)), INK, 2)


def lighthouse(c: Canvas) -> None:
    beam, light = polygon((0, -372), (480, -460), (480, -338)), ("#ffe08ad8", "#ffc0a000")
    c.fill(beam, Fade(light, across=True))
    c.fill(beam * (-1, 1), Fade(light[::-1], across=True))
    c.glow(0, -376, 170, LAMP)
    tower = mirrored(polygon((33, -335), (60, 0)))
    with c.inside(tower):
        c.fill(tower, CREAM)
        for y in (-300, -185, -70):
            c.stroke(curve((-70, y + 14), (0, y), (70, y - 24)), RED, 56)
        c.fill(tower, ROUNDING)
    for y in (-243, -128, -22):
        with c.at(0, y, 1.3):
            window(c, RED, lit=True)
    c.fill(rect(-28, -398, 56, 58), Fade((LAMP, "#fffbe6", "#ffb347")))
    for x in (-28, -11, 11, 28):
        c.line((x, -398), (x, -340), ROOFS[0], 3)
    c.fill(mirrored(polygon((52, -342), (52, -334), (34, -318))), INK)
    for x in range(-50, 51, 10):
        c.line((x, -360), (x, -340), INK, 1.8)
    c.line((-52, -360), (52, -360), INK, 2.5)
    dome = mirrored(curve((0, -452), (5, -430), (26, -416), (37, -395)))
    c.fill(dome, RED)
    c.fill(dome, ROUNDING)
    c.glow(0, -378, 70, "#fffbe6")


def quay(c: Canvas) -> None:
    c.fill(rect(380, 618, 620, 32), "#3a2c62")
    for row, y in enumerate((622, 632, 642)):
        for x in range(380 + row % 2 * 12, 1000, 24):
            c.fill(rect(x, y, 22, 8), mix("#513c78", "#a96a8a", c.random.random()))
    c.line((380, 618), (1000, 618), "#f0ac94", 5)
    rock = polygon((-42, 12), (-26, -28), (2, -40), (30, -22), (44, 12))
    for x, y, scale in ((375, 640, 1.3), (505, 652, 1), (335, 654, 0.9), (425, 658, 1.2)):
        with c.at(x, y, scale):
            c.fill(rock, "#3a2c62")
            c.fill(join(rock[:3], (-6, -12)), Fade(("#e08a80", "#6a4079")))


def ripples(c: Canvas) -> None:
    for _ in range(260):
        x, y = c.random.uniform(0, 1000), c.random.uniform(QUAY + 8, 1000)
        size = (y - 520) / 300 * c.random.uniform(0.5, 1.4)
        c.fill(oval(x, y, 26 * size, 1.3 * size), c.random.choice(("#8fe0ee48", "#14205850")))
    for y in range(HORIZON + 3, 900, 5):  # The sun's path of glitter.
        x, length = c.random.gauss(205, (y - 500) / 8), c.random.uniform(10, 48)
        c.fill(oval(x, y, length, 1.7), mix("#fff2b0", "#ff8a70", (y - HORIZON) / 320))


def sailing_boat(c: Canvas, sail: str) -> None:
    main = join((4, -38), curve((4, -225), (58, -140), (88, -42)))
    c.fill(main, Fade((mix(sail, LAMP, 0.25), mix(sail, INK, 0.3)), across=True))
    with c.inside(main):
        c.line((0, -115), (90, -130), CREAM, 20)
    jib = join(curve((-4, -205), (-58, -120), (-88, -34)), curve((-14, -40), (-16, -120)))
    c.fill(jib, Fade((CREAM, "#e9aeb4"), across=True))
    c.line((0, -242), (0, -20), INK, 3.5)
    c.fill(polygon((0, -242), (28, -235), (0, -228)), TEAL)
    c.fill(join(curve((-98, -30), (-82, -10), (-58, 3)), (76, 3), (90, -25)), "#27306e")
    c.stroke(curve((-98, -30), (0, -23), (90, -25)), CREAM, 4)


def trawler(c: Canvas) -> None:
    c.line((-55, -185), (-55, -40), INK, 5)
    for end in ((-148, -72), (112, -105)):
        rope = curve((-55, -180), ((end[0] - 55) / 2, (end[1] - 165) / 2), end)
        c.stroke(rope, INK, 1.5)
        for (x, y), colour in zip(rope[5::6], cycle(WALLS)):
            c.fill(polygon((x - 6, y), (x + 6, y), (x, y + 15)), colour)
    c.fill(rect(62, -132, 20, 32), Fade((INK, RED, RED)))
    c.fill(rect(-8, -104, 110, 70), Fade((CREAM, "#f3cfc0", "#a98bb8"), across=True))
    c.fill(rect(-17, -111, 129, 9), RED)
    for x in (2, 34, 66):
        c.glow(x + 12, -82, 38, "#ffcf5e")
        c.fill(rect(x - 2, -95, 28, 26), ROOFS[0])
        c.fill(rect(x, -93, 24, 22), Fade(("#fff3b8", "#ffb347")))
    deck = curve((-150, -74), (-70, -52), (40, -44), (135, -50))
    hull = join(deck, curve((132, -22), (116, 3)), curve((-104, 3), (-134, -30), (-150, -74)))
    c.fill(hull, Fade(("#4fe0c8", "#1fa5a8", "#155078")))
    c.stroke(deck, CREAM, 7)
    c.line((-106, -2), (119, -2), INK, 5)
    for x in (-60, 5, 70):
        c.stroke(oval(x, -26, 9), RED if x == 5 else INK, 6)


def jetty(c: Canvas) -> None:
    for x in range(10, 330, 75):
        c.fill(rect(x, 912, 17, 90), Fade(("#a85c5c", "#2c1f4a"), across=True))
        c.fill(oval(x + 8.5, 912, 8.5, 3), "#f0ac94")
        c.stroke(curve((x - 60, 922), (x - 29, 935), (x + 2, 922)), "#e9b98f", 2.5)
    for x in range(-10, 320, 22):
        plank = polygon((x + 12, 948), (x + 33, 948), (x + 21, 974), (x, 974))
        c.fill(plank, mix("#8c4a58", "#d98a68", c.random.random()))
    c.fill(rect(0, 974, 331, 9), "#4a2a50")
    with c.at(56, 964, 0.85):
        c.fill(mirrored(polygon((13, -158), (3, -118), (3, -35), (7, -28), (8, 0))), INK)
        c.glow(0, -142, 105, "#ffc85ee0")
        c.fill(mirrored(polygon((0, -176), (20, -157), (16, -157), (10, -122))), INK)
        c.fill(mirrored(polygon((13, -155), (8, -126))), Fade(("#fffbe6", LAMP)))


def gull(c: Canvas) -> None:
    wing = join(curve((0, 0), (18, -17), (48, -12)), curve((48, -12), (20, -8), (0, 8)))
    c.fill(wing, Fade((CREAM, CREAM, "#8a7ab8"), across=True))
    c.fill(wing * (-1, 1.25), Fade(("#8a7ab8", CREAM, CREAM), across=True))
    c.fill(polygon((-10, 3), (-19, 7), (-10, 8)), LAMP)
    c.fill(oval(0, 5, 12, 4.5), CREAM)
