"""A stained-glass window: a long-tailed bird flies across the sun, in a wreath of flowers."""

from itertools import cycle, pairwise

import numpy as np

from assets.source.kit.canvas import (
    Canvas,
    Fade,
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
    star,
)

LEAD, LIGHT = "#1a1428", "#fffbe6"
RUBY, ORANGE, GOLD, LIME, GREEN = "#e0213f", "#ff7f22", "#ffc828", "#9ad432", "#1a9e52"
TEAL, AZURE, COBALT, VIOLET, ROSE = "#12c2b8", "#2a9df0", "#2248d0", "#8a3fd6", "#ff6aa5"
SKY = ("#c23a8c", "#5a2aa0", "#1c3a9a", "#0f6f8a", "#1a78c8", "#3a48c0", "#8a3fc8", "#e0528a")
SUN = (510, 450)


def paint(c: Canvas) -> None:
    with c.at(*SUN):
        sky(c)
    border(c)
    foliage(c)
    flowers(c)
    with c.at(535, 480, 1.05):
        bird(c)
    for x, y, scale, degrees, colour in ((850, 455, 0.85, 20, ORANGE), (500, 105, 0.62, -25, ROSE)):
        with c.at(x, y, scale, degrees):
            butterfly(c, colour)
    c.glow(*SUN, 420, "#fff0c018")


def pane(c: Canvas, shape: Shape, colour: str, lead: float = 4.5) -> None:
    """One piece of glass: unevenly tinted, streaked, and brightest away from its lead."""
    centre, size = (shape.min(axis=0) + shape.max(axis=0)) / 2, np.ptp(shape, axis=0)
    colour = mix(colour, c.random.choice((LIGHT, ROSE, TEAL, GOLD)), c.random.uniform(0, 0.1))
    tints = c.random.sample((mix(colour, LEAD, 0.25), colour), 2)
    c.fill(shape, Fade(tints, across=c.random.random() < 0.5))
    with c.inside(shape):
        lit = (shape - centre) * 0.58 + centre + size * c.random.uniform(-0.14, 0.14)
        c.haze(lit, backlit(colour), max(2, size.min() / 7))
        for _ in range(3):
            wisp = curve(*((c.random.uniform(-0.12, 0.12) + y / 2, y) for y in (-0.6, 0, 0.6)))
            streak = (ribbon(wisp, 0, 0.08, 0) + polygon((c.random.uniform(-0.4, 0.4), 0))) * size
            c.fill(streak + centre, "#ffffff1c")
    c.outline(shape, LEAD, lead)


def backlit(colour: str) -> str:
    """Brighter but still saturated, where mixing in white alone would look chalky."""
    channels = bytes.fromhex(colour[1:])
    return mix("#" + bytes(min(255, round(v * 1.45)) for v in channels).hex(), LIGHT, 0.2) + "d0"


def sky(c: Canvas) -> None:
    """Rings of panes, laid like bricks, whose colour travels round the window."""
    for ring, (outer, inner) in enumerate(pairwise((760, 620, 530, 450, 380, 318))):
        for i in range(28):
            turn = (i + ring % 2 / 2) / 28
            index, blend = divmod(turn * len(SKY), 1)
            colour = mix(SKY[int(index)], SKY[(int(index) + 1) % len(SKY)], blend)
            colour = mix(colour, c.random.choice(SKY), 0.2)
            pane(c, sector(inner, outer, turn, 1 / 28), mix(colour, LEAD, 0.2 - ring * 0.04))
    for i in range(40):
        pane(c, sector(292, 318, i / 40, 1 / 40), (RUBY, ORANGE)[i % 2])
    for i in range(24):
        pane(c, sector(170, 292, i / 24, 1 / 24), (GOLD, "#ffe98a")[i % 2])
    for i in range(12):
        pane(c, sector(0, 170, i / 12, 1 / 12), "#fff3c0")


def sector(inner: float, outer: float, start: float, sweep: float) -> Shape:
    """Part of a ring; `start` and `sweep` are fractions of a turn."""
    angles = np.linspace(start, start + sweep, 10) * 2 * np.pi
    arc = np.column_stack((np.cos(angles), np.sin(angles)))
    return join(arc * outer, arc[::-1] * inner)


def border(c: Canvas) -> None:
    sides = ((GOLD, RUBY), (TEAL, GOLD), (ORANGE, VIOLET), (LIME, COBALT))
    for quarter, colours in enumerate(sides):
        with c.at(500, 500, 1, quarter * 90):
            for i, x in enumerate(range(-500, 500, 100)):
                pane(c, rect(x, -500, 100, 34), colours[i % 2], 6)
            for x in range(-400, 500, 100):
                pane(c, star(2, 17, 20) + polygon((x, -483)), "#e8f4ff")


def foliage(c: Canvas) -> None:
    greens = cycle((GREEN, LIME, "#35bd6a", "#6cc03a"))
    for stem in (
        curve((150, 970), (85, 720), (105, 450), (95, 250), (200, 110), (350, 90)),
        curve((800, 970), (905, 780), (925, 560), (915, 300), (820, 120), (650, 85)),
        curve((560, 970), (640, 850), (760, 720), (830, 640)),
        curve((640, 960), (470, 925), (300, 935), (150, 880)),
    ):
        pane(c, ribbon(stem, 15, 9), GREEN)
        for i in range(8, len(stem) - 1, 8):
            degrees = heading(stem, i) + 48 * (-1) ** (i // 8)
            with c.at(stem[i, 0], stem[i, 1], c.random.uniform(0.85, 1.1), degrees):
                green = next(greens)
                pane(c, petal(88, 44), green)
                pane(c, petal(88, 44)[:73], mix(green, GOLD, 0.3), 3.5)


def heading(path: Shape, index: int) -> float:
    """The turn, in degrees, that points an upright shape along `path`."""
    dx, dy = path[index + 1] - path[index]
    return float(np.degrees(np.arctan2(dx, -dy)))


def flowers(c: Canvas) -> None:
    for x, y, scale, flower, colour in (
        (135, 140, 0.95, lily, "#fff0f4"), (865, 140, 1, rose, ROSE), (680, 92, 0.55, daisy, LIGHT),
        (95, 530, 0.78, rose, ORANGE), (905, 300, 0.55, lily, GOLD),
        (885, 635, 0.8, lily, "#c08aff"), (835, 845, 1.35, rose, RUBY),
        (585, 865, 1.1, daisy, GOLD), (105, 895, 0.9, rose, ROSE),
        (720, 715, 0.55, daisy, "#bfe4ff"), (400, 925, 0.6, lily, RUBY),
        (90, 335, 0.55, daisy, GOLD), (355, 88, 0.5, rose, RUBY),
    ):  # fmt: skip
        with c.at(x, y, scale, x):
            flower(c, colour)


def rose(c: Canvas, colour: str) -> None:
    lobe = loop((0, -5), (40, -38), (36, -78), (0, -90), (-36, -78), (-40, -38))
    for ring, scale in enumerate((1, 0.7, 0.42)):
        for degrees in range(ring * 36, ring * 36 + 360, 72):
            with c.at(0, 0, 1, degrees):
                pane(c, lobe * scale, mix(colour, LIGHT, 0.14 - ring * 0.07))
    pane(c, oval(0, 0, 13), GOLD)


def lily(c: Canvas, colour: str) -> None:
    for degrees in (0, 120, 240, 60, 180, 300):
        with c.at(0, 0, 1, degrees):
            pane(c, petal(105, 58), colour, 5.5)
            pane(c, petal(58, 20), mix(colour, RUBY, 0.55))
    pane(c, oval(0, 0, 15), GOLD, 5.5)


def daisy(c: Canvas, colour: str) -> None:
    for degrees in (*range(0, 360, 45), *range(22, 360, 45)):
        with c.at(0, 0, 1, degrees):
            pane(c, petal(95, 36), mix(colour, ORANGE, 0 if degrees % 45 else 0.35), 5)
    pane(c, oval(0, 0, 34), "#b8501c", 5)
    pane(c, oval(0, 0, 17), ORANGE, 5)


def bird(c: Canvas) -> None:
    tail(c)
    with c.at(20, -45, 0.8, 52):
        wing(c, (VIOLET, COBALT, AZURE))
    back = curve((170, -92), (138, -132), (88, -124), (52, -66), (-30, 0), (-105, 105))
    front = curve((-105, 105), (-10, 108), (86, 66), (138, -8), (152, -56), (170, -78))
    for degrees, length in ((-85, 66), (-58, 80), (-30, 68)):
        with c.at(112, -120, 1, degrees):
            pane(c, petal(length, 22), RUBY)
    pane(c, join(back, front), AZURE)
    bib = curve((152, -56), (100, -48), (40, 10), (-30, 62), (-105, 105))
    breast = front[:97][::-1]
    for (start, end), colour in zip(
        pairwise(range(0, 97, 16)), (LIGHT, RUBY, RUBY, ORANGE, ORANGE, GOLD), strict=True
    ):
        pane(c, join(bib[start : end + 1], breast[start : end + 1][::-1]), colour)
    pane(c, join(back[:61], curve((84, -78), (120, -74), (152, -56)), (170, -78)), COBALT)
    c.outline(join(back, front), LEAD, 7)
    pane(c, polygon((164, -102), (228, -88), (160, -84)), ORANGE)
    pane(c, polygon((160, -84), (228, -88), (160, -68)), RUBY)
    pane(c, oval(131, -98, 15), LIGHT, 3.5)
    c.fill(oval(133, -98, 9), LEAD)
    c.fill(oval(136, -101, 3), LIGHT)
    with c.at(22, -8, 1, -8):
        wing(c, (COBALT, AZURE, TEAL))


def wing(c: Canvas, colours: tuple[str, str, str]) -> None:
    """Three fans of feathers, the longest ones lowest."""
    for row, (reach, count) in enumerate(((1, 9), (0.68, 7), (0.4, 5))):
        for i, spread in enumerate(np.linspace(0, 1, count)):
            length = reach * (205 + 150 * spread)
            feather = mirrored(curve((0, 0), (15, -0.45), (24, -0.8), (14, -0.95), (0, -1)))
            with c.at(0, 0, 1, -92 + 72 * spread):
                tint = mix(colours[row], colours[row - 1], i % 2 * 0.25)
                pane(c, feather * (1 - row * 0.14, length), tint, 5)
    for degrees in (-88, -22, -55):
        with c.at(8, 6, 1, degrees):
            pane(c, petal(78, 36), LIME, 5)


def tail(c: Canvas) -> None:
    for bend, tip, colour in (
        ((-215, 105), (-345, 185), VIOLET),
        ((-95, 200), (-75, 290), ROSE),
        ((-215, 165), (-320, 285), TEAL),
        ((-135, 205), (-185, 335), AZURE),
    ):
        quill = curve((-60, 65), bend, tip)
        for length, width, tint in (
            (49, 60, colour),
            (34, 46, mix(colour, COBALT, 0.5)),
            (19, 34, TEAL),
        ):
            pane(c, ribbon(quill[:length], 14, width), tint, 5)
        with c.at(*tip, 1, heading(quill, -2)):
            for length, tint in ((116, colour), (74, GOLD), (36, RUBY)):
                pane(c, petal(length, length * 0.66) + polygon((0, length / 2)), tint, 5)


def butterfly(c: Canvas, colour: str) -> None:
    upper = loop((4, 0), (24, -46), (68, -58), (64, -12))
    lower = loop((4, 2), (48, 2), (50, 42), (20, 44))
    for side in (-1, 1):
        pane(c, lower * (side, 1), GOLD)
        pane(c, upper * (side, 1), colour)
        pane(c, oval(47 * side, -32, 10), LIGHT)
        c.stroke(curve((0, -20), (6 * side, -46), (16 * side, -60)), LEAD, 3.5)
    pane(c, oval(0, 4, 7, 30), VIOLET)
