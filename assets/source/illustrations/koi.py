"""A koi pond from above. The light is at the top left, and higher things cast longer shadows."""

import numpy as np

from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Shape,
    curve,
    join,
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

DEEP, SHADOW, WHITE, BLACK = "#0b3468", "#06204a78", "#fff8ec", "#232442"
RED, ORANGE, GOLD, PINK = "#e8352e", "#ff8324", "#ffc93c", "#f2599b"
STONES = ("#a9a6bd", "#d6bfa4", "#8496b0", "#c79f96", "#e3d8c4")

# A straight fish that swims upwards, until `bend` curls it.
FLANK = curve((0, -150), (19, -143), (35, -112), (43, -60), (37, 10), (22, 80), (8, 138))
FIN = curve((0, 0), (30, -4), (62, 14), (76, 46), (52, 50), (22, 36), (0, 20))
TAIL = curve((0, 0), (20, 24), (46, 60), (54, 108), (24, 92), (2, 66), (-4, 30))


def paint(c: Canvas) -> None:
    water(c)
    for x, y, scale, degrees, turn, skin, spots in (
        (130, 490, 0.6, 200, -300, GOLD, (WHITE,)),
        (870, 510, 0.66, 165, 330, "#cfe0f5", (BLACK, ORANGE, "#3c5fa8")),
        (520, 125, 0.55, 262, -380, RED, (ORANGE,)),
        (560, 875, 0.6, 80, -340, WHITE, (BLACK, RED)),
        (368, 445, 1.4, 22, 175, WHITE, (RED,)),
        (660, 578, 1.28, 202, 180, ORANGE, (RED, WHITE, BLACK, WHITE)),
    ):
        with c.at(x + 16, y + 24, scale, degrees):
            c.haze(bend(mirrored(FLANK) * 1.05, turn), SHADOW, 7)
        with c.at(x, y, scale, degrees):
            koi(c, turn, skin, spots)
    bank(c)
    lilies(c)
    with c.at(865, 135, 1, 42):
        bridge(c)
    maple(c)
    with c.at(275, 700, 0.9, 40):
        dragonfly(c)


def water(c: Canvas) -> None:
    c.fill(rect(0, 0, 1000, 1000), Fade(("#27b5b0", "#128aa8", "#1668a8", "#3a4aa8")))
    c.glow(60, 680, 520, "#62e0b0")
    c.glow(1000, 430, 420, "#6a62d8")
    for _ in range(330):
        x, y = c.random.uniform(0, 1000), c.random.uniform(0, 1000)
        shallowness = min(1, np.hypot(x - 510, y - 510) / 560) ** 2  # The bed sinks out of sight.
        with c.at(x, y, 1, x):
            tint = c.random.choice((DEEP, DEEP, "#b8f0dc", "#f0dca0"))
            c.fill(pebble(c.random, c.random.uniform(9, 25)), f"{tint}{int(62 * shallowness):02x}")
    c.glow(515, 515, 470, DEEP + "e0")
    for x, y, rings in ((512, 508, 6), (395, 150, 3), (700, 815, 3), (890, 620, 3)):
        for ring in range(rings):
            for start in range(ring * 50, ring * 50 + 360, 120):
                with c.at(x, y, 1, start):
                    arc = oval(0, 0, 18 + 24 * ring**1.45)[:36]
                    c.fill(ribbon(arc, 0, 4.5, 0), f"#c8fbff{150 - 20 * ring:02x}")


def bend(shape: Shape, turn: float) -> Shape:
    """Wrap the y axis round a circle of radius `turn`: to the right if that is positive."""
    angle, reach = shape[:, 1] / turn, turn - shape[:, 0]
    return np.column_stack((turn - reach * np.cos(angle), reach * np.sin(angle)))


def koi(c: Canvas, turn: float, skin: str, spots: tuple[str, ...]) -> None:
    for side in (-1, 1):
        for shape in (FIN + polygon((32, -92)), FIN * 0.55 + (26, 22), TAIL + polygon((0, 122))):
            fin(c, bend(shape * (side, 1), turn), skin)
        whisker = curve((14, -143), (28, -146), (38, -134)) * (side, 1)
        c.fill(bend(ribbon(whisker, 3, 0.5), turn), WHITE)
    body = bend(mirrored(FLANK), turn)
    c.fill(body, skin)
    with c.inside(body):
        for i, (x, y, size) in enumerate(
            ((0, -117, 22), (-14, -48, 40), (16, 18, 34), (-6, 88, 24))
        ):
            for _ in range(4):  # Overlapping lumps give a patch its ragged edge.
                lump = polygon((x + c.random.gauss(0, size / 3), y + c.random.gauss(0, size / 3)))
                c.fill(bend(pebble(c.random, size * 0.7) + lump, turn), spots[i % len(spots)])
        for row, y in enumerate(range(-88, 130, 9)):
            for x in range(-42 + row % 2 * 6, 43, 12):
                c.fill(bend(ribbon(oval(x, y, 6.5)[4:57:4], 0, 1.5, 0), turn), "#8a30303c")
        for side in (-1, 1):
            c.haze(bend(ribbon(FLANK, 6, 20, 20, 8) * (side, 1), turn), "#4a2a7870", 5)
            gill = ribbon(curve((40, -100), (28, -92), (12, -93)), 2.5, 0)
            c.fill(bend(gill * (side, 1), turn), "#6a284870")
        c.haze(bend(oval(-6, -40, 9, 95), turn), "#ffffff58", 5)
    dorsal = join(curve((0, -48), (11, -10), (10, 35), (0, 62)), curve((0, 62), (-1, 0), (0, -48)))
    c.fill(bend(dorsal, turn), mix(skin, WHITE, 0.6) + "d8")
    for side in (-1, 1):
        for x, y, radius, colour in (
            (26, -122, 6.2, WHITE), (27, -122, 4.6, BLACK), (26, -124, 1.4, WHITE),
        ):  # fmt: skip
            c.fill(bend(oval(x * side, y, radius), turn), colour)


def fin(c: Canvas, shape: Shape, skin: str) -> None:
    root = (shape[0] + shape[-1]) / 2
    c.fill(shape, mix(skin, WHITE, 0.5) + "c0")
    for tip in shape[36:126:8]:
        c.fill(ribbon(np.linspace(root, tip, 5), 3, 0.6), mix(skin, ORANGE, 0.35))


def bank(c: Canvas) -> None:
    shore = curve((-30, 690), (90, 745), (190, 835), (310, 900), (400, 1030))
    c.fill(join(shore, (-30, 1030)), Fade(("#6fae3c", "#25683f")))
    for x, y in ((70, 850), (150, 930), (250, 985), (10, 790)):
        stone(c, x, y, 44)
    for x, y in shore[::11]:
        stone(c, x, y, c.random.uniform(42, 62))
    for x, y in shore[5::8]:
        stone(
            c, x + c.random.uniform(25, 42), y - c.random.uniform(20, 38), c.random.uniform(10, 19)
        )
    for degrees in (-8, 92, 16, 68, 42):
        with c.at(5, 1000, c.random.uniform(0.85, 1.05), degrees):
            fern(c)


def stone(c: Canvas, x: float, y: float, radius: float) -> None:
    shape, colour = pebble(c.random, radius), c.random.choice(STONES)
    with c.at(x, y):
        c.haze(shape * 1.04 + (6, 9), SHADOW, 4)
        c.fill(shape, mix(colour, BLACK, 0.42))
        with c.inside(shape):
            c.fill(shape - (radius / 8, radius / 5), Fade((mix(colour, WHITE, 0.4), colour)))
            c.haze(shape * 0.45 - radius * 0.35, "#ffffff60", 4)
            c.fill(pebble(c.random, radius * 0.6) + polygon((-0.6, 0.7)) * radius, "#6fa83cb0")


def fern(c: Canvas) -> None:
    for step in range(13):
        for degrees in (-62, 62):
            with c.at(step**2 / 9, -20 - step * 14, 1.1 - step / 14, degrees):
                c.fill(petal(44, 14) + 2, SHADOW)
                c.fill(petal(44, 14), mix("#1f8a4c", "#c6ea5a", step / 13))


def lilies(c: Canvas) -> None:
    for x, y, radius, green in (
        (960, 760, 78, "#2fa070"), (745, 955, 66, "#8cc63f"), (945, 945, 92, "#b5c93c"),
        (820, 820, 92, "#45b04f"), (965, 635, 36, "#a5d048"), (640, 965, 30, "#6cc04a"),
        (45, 350, 58, "#2fa060"), (225, 320, 34, "#a5d048"), (735, 275, 46, "#5cb84c"),
        (50, 630, 40, "#8cc63f"),
    ):  # fmt: skip
        c.haze(oval(x + 10, y + 15, radius), SHADOW, 5)
        with c.at(x, y, radius / 50, c.random.uniform(0, 360)):
            lily_pad(c, green)
    for x, y, scale, colour in (
        (835, 825, 1.15, PINK), (738, 275, 0.56, "#b88af0"), (52, 352, 0.6, GOLD),
    ):  # fmt: skip
        with c.at(x, y, scale):
            lotus(c, colour)


def lily_pad(c: Canvas, green: str) -> None:
    rim = oval(0, 0, 50)[4:-4]
    c.fill(join(rim, (4, 0)), mix(green, "#f0f58a", 0.55))
    c.fill(join(rim * 0.95, (2, 0)), Fade((mix(green, GOLD, 0.15), mix(green, DEEP, 0.35))))
    for x, y in rim[5::10] * 0.9:
        c.fill(ribbon(polygon((0, 0), (x, y)), 2, 0.3), "#e8ffb080")


def lotus(c: Canvas, colour: str) -> None:
    for ring, length in enumerate((82, 66, 48)):
        c.haze(oval(3, 5, length * 0.8), "#50104870", 4)
        for degrees in range(ring * 18, ring * 18 + 360, 36):
            with c.at(0, 0, 1, degrees):
                c.fill(petal(length, length * 0.42), mix(colour, WHITE, ring * 0.3))
                c.fill(petal(length * 0.9, length * 0.3), mix(colour, WHITE, 0.3 + ring * 0.3))
    c.fill(star(18, 23, 12), ORANGE)
    c.fill(oval(0, 0, 11), GOLD)


def bridge(c: Canvas) -> None:
    c.haze(rect(-330, -40, 660, 150), SHADOW, 8)
    for x in range(-330, 330, 26):
        wood = mix("#b8683c", "#f2bd78", c.random.uniform(0.5, 1) - abs(x) / 700)
        c.fill(rect(x, -78, 26, 156), "#5a2c30")
        c.fill(rect(x + 1, -78, 23.5, 156), Fade((wood, mix(wood, RED, 0.15))))
        for grain in (7, 16):
            c.fill(oval(x + grain, c.random.uniform(-40, 40), 0.7, 34), "#7a3c3060")
    for y in (-70, 70):
        rail = curve((-330, y * 0.9), (0, y * 1.08), (330, y * 0.9))
        for drop, colour, width in ((12, "#40183050", 18), (0, "#a81f30", 19), (-3, "#f04a3a", 11)):
            c.stroke(rail + polygon((0, drop)), colour, width)
        for x, y_post in rail[::6]:
            c.fill(rect(x - 14, y_post - 14, 28, 28), "#8a1830")
            c.fill(oval(x, y_post, 10), Fade(("#fff0a0", "#e08a20"), across=True))


def maple(c: Canvas) -> None:
    ends = ((400, 35), (315, 170), (175, 255), (25, 245))
    boughs = [curve((-20, -10), (x * 0.55, y * 0.35), (x, y)) for x, y in ends]
    for bough in boughs:
        c.haze(ribbon(bough, 150, 60) + 30, "#06204a50", 14)
    for bough in boughs:
        c.fill(ribbon(bough, 26, 12, 3), "#4a2434")
    for bough in boughs:
        for x, y in bough[8::3]:
            colour = mix(c.random.choice((RED, "#b81c44", ORANGE)), GOLD, x / 900)
            maple_leaf(c, x + c.random.uniform(-38, 38), y + c.random.uniform(-38, 38), 42, colour)
    for x, y, colour in ((512, 508, GOLD), (950, 395, ORANGE), (165, 670, RED), (585, 215, GOLD)):
        maple_leaf(c, x, y, 30, colour)


def maple_leaf(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    heading = c.random.uniform(60, 220)
    for drop, shade in ((3, "#40103060"), (0, colour)):
        for lobe in (-3, 3, -2, 2, -1, 1, 0):
            with c.at(x + drop, y + drop, size / 40 * (1 - lobe**2 / 17), heading + lobe * 40):
                c.fill(petal(40, 13), shade)
                c.fill(petal(33, 1.6), "#ffe9a070")


def dragonfly(c: Canvas) -> None:
    for degrees in (-105, -72, 72, 105):
        with c.at(0, 0, 1, degrees):
            c.fill(petal(60, 17), Fade(("#ffffffe8", "#c9e8ff90")))
            c.line((0, 0), (0, -54), "#5a6ac880", 1)
    c.fill(ribbon(curve((0, 0), (0, 35), (4, 68)), 8, 5, 3), Fade((RED, PINK, GOLD)))
    c.fill(oval(0, 0, 6, 12), RED)
    c.fill(oval(0, -14, 8, 5.5), BLACK)
