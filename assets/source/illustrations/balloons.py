"""Hot-air balloons over patchwork hills, in morning light from the left."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from assets.source.kit.canvas import (
    Canvas,
    Fade,
    Shape,
    cumulus,
    curve,
    join,
    mirrored,
    mix,
    oval,
    polygon,
    rect,
)

INK, CREAM, HAZE = "#2b2d5c", "#fff4dc", "#c3dfd2"
RED, ORANGE, GOLD, TEAL = "#e83f4f", "#f98433", "#ffc83d", "#14a9a5"
NAVY, PLUM, PINK = "#2c4a9e", "#8447ad", "#f97fa8"
CROPS = ("#7fbf4a", "#f4c648", "#3f9f5c", "#b9d454", "#e8914a", "#5cb067", "#a47fd0")

GORES, BANDS = 12, 14
PROFILE = curve((0, -100), (50, -88), (88, -50), (98, 0), (80, 52), (45, 96), (19, 126))

Pattern = Callable[[int, int], int]  # From a panel's gore and band to the index of its colour.


def paint(c: Canvas) -> None:
    sky(c)
    mountains(c)
    hill(c, curve((-20, 672), (170, 640), (450, 690), (760, 650), (1020, 675)), 0.45, 0.35)
    hill(c, curve((-20, 760), (230, 735), (520, 740), (830, 700), (1020, 730)), 0.7, 0.08)
    river(c)
    hill(c, curve((560, 1010), (660, 880), (830, 800), (1020, 790)), 1.1, 0)
    hill(c, curve((-20, 800), (130, 800), (290, 870), (400, 1010)), 1.1, 0)
    village(c)
    with c.at(880, 848, 1.1):
        windmill(c)
    flowers(c)
    fleet(c)


def fleet(c: Canvas) -> None:
    for x, y, scale, colours in ((300, 520, 0.3, (PLUM, CREAM)), (745, 85, 0.45, (GOLD, RED))):
        with c.at(x, y, scale):
            balloon(c, colours, lambda gore, band: gore)
    with c.at(680, 520, 0.42):
        balloon(c, (RED, CREAM), lambda gore, band: band // 2)
    with c.at(150, 200, 0.95, -4):
        balloon(c, (TEAL, CREAM, NAVY, CREAM), lambda gore, band: gore)
    with c.at(850, 290, 0.92, 4):
        balloon(c, (PLUM, PINK, CREAM, PINK), lambda gore, band: (gore + band) // 2)
    with c.at(495, 300, 1.9):
        rainbow = (NAVY, TEAL, CREAM, GOLD, ORANGE, RED, PLUM)
        balloon(c, rainbow, lambda gore, band: band // 2, zigzag=4)


def sky(c: Canvas) -> None:
    c.fill(rect(0, 0, 1000, 720), Fade(("#2b7fd0", "#5cbbe6", "#b5e4e0", "#ffd9b0", "#ffab8a")))
    c.glow(1000, 60, 620, "#8a62d8d0")
    c.glow(120, 510, 520, "#ffe58a")
    for degrees in range(-170, 20, 15):
        with c.at(120, 510, 1, degrees):
            c.fill(polygon((0, 0), (1100, -65), (1100, 65)), "#fffbe018")
    for radius in (115, 85):
        c.fill(oval(120, 510, radius), "#fffbe050")
    c.fill(oval(120, 510, 58), "#fffdec")
    banks = ((330, 95, 0.95), (20, 70, 0.7), (950, 140, 0.9), (680, 250, 0.7), (250, 405, 0.9))
    for x, y, scale in (*banks, (850, 512, 0.9), (590, 48, 0.45)):
        shade = mix("#a9c4f2", "#ffb4ae", min(1, y / 420))
        with c.at(x, y, scale):
            c.fill(cumulus(c.random) * (1, 1.2), Fade(("#ffffff", mix(CREAM, shade, 0.5), shade)))
            c.fill(cumulus(c.random) * 0.7 + (-50, 6), Fade(("#ffffff", mix(CREAM, shade, 0.5))))
    for x, y in ((40, 365), (72, 345), (98, 378), (690, 385), (722, 362), (748, 395)):
        wing = join(curve((0, 0), (6, -7), (15, -6)), curve((15, -6), (7, -4), (0, 3)))
        c.fill(mirrored(wing) + polygon((x, y)), NAVY)


def mountains(c: Canvas) -> None:
    peaks = ((590, 585, 0.8), (985, 520, 1.2), (250, 575, 0.8), (810, 545, 1.05), (390, 560, 1))
    outline = polygon((0, 0), (42, 38), (60, 44), (190, 160), (-190, 160), (-70, 52), (-48, 46))
    snow = polygon((-70, 0), (70, 0), (50, 56), (24, 40), (6, 62), (-16, 40), (-52, 60))
    shadow = polygon((0, 0), (-8, 34), (14, 66), (2, 100), (40, 160), (200, 160), (200, 0))
    for x, y, scale in (*peaks, (10, 570, 0.8)):
        with c.at(x, y, scale), c.inside(outline):
            c.fill(outline, Fade(("#8f82cf", "#b79ad0", "#f5c9c0")))
            c.fill(snow, CREAM)
            c.fill(shadow, Fade(("#4a4fb070", "#4a4fb030")))


def hill(c: Canvas, ridge: Shape, scale: float, haze: float) -> None:
    """Rows of fields that follow the ridge, and grow and fan out towards the viewer."""
    land = join(ridge, (ridge[-1, 0], 1010), (ridge[0, 0], 1010))
    contours = [ridge * (1 + 0.09 * i, 1) + (-45 * i, 34 * scale * i**1.3) for i in range(7)]
    for lift in range(4, 30, 4):  # Mist behind the ridge parts it from the last hill.
        c.fill(land - (0, lift * scale), "#fff4dc16")
    with c.inside(land):
        c.fill(land, mix(CROPS[0], HAZE, haze))
        for far, near in pairwise(contours):
            cuts = range(c.random.randint(4, 10), len(ridge) - 4, int(12 * scale) + 4)
            crops = c.random.sample(CROPS, len(CROPS))
            for i, (start, end) in enumerate(pairwise((0, *cuts, len(ridge)))):
                crop = mix(crops[i % len(crops)], HAZE, haze)
                field(c, far[start : end + 1], near[start : end + 1], crop, scale)
        c.fill(land, Fade(("#fff08a40", "#1c4a6a00", "#1c4a6a30")))
    for contour in contours[:3]:
        for x, y in c.random.sample(list(contour[8:-8]), 5):
            for step in range(c.random.randint(1, 3)):
                with c.at(x + step * 15 * scale, y + 8, scale * c.random.uniform(0.6, 1)):
                    tree(c, mix(c.random.choice(("#2f9158", "#56a843", ORANGE)), HAZE, haze))


def field(c: Canvas, far: Shape, near: Shape, crop: str, scale: float) -> None:
    c.fill(join(far, near[::-1]), Fade((mix(crop, CREAM, 0.2), crop), across=True))
    if c.random.random() < 0.6:
        for depth in np.linspace(0.15, 0.85, 5):
            c.stroke(far + (near - far) * depth, mix(crop, INK, 0.14), 2.2 * scale)
    hedge = mix(crop, "#1c6048", 0.65)
    c.stroke(far, hedge, 3.5 * scale)
    c.stroke(join(far[0], near[0]), hedge, 3.5 * scale)


def tree(c: Canvas, leaf: str) -> None:
    c.fill(oval(9, 0, 17, 3.5), "#17404a50")
    c.line((0, 0), (0, -14), "#6b4240", 3.5)
    crown = oval(0, -25, c.random.choice((9, 15, 17)), 18)
    c.fill(crown, mix(leaf, INK, 0.35))
    with c.inside(crown):
        c.fill(oval(-6, -30, 14, 17), Fade((mix(leaf, GOLD, 0.35), leaf)))


def river(c: Canvas) -> None:
    course = curve((600, 726), (505, 756), (600, 800), (440, 865), (520, 940), (440, 1030))
    spread = (course[:, 1:] - 724) * (0.52, 0)  # Perspective: wider as it comes nearer.
    for width, colour in ((1.2, "#f5e3a8"), (1, Fade(("#c5eef0", "#4bb8e0", "#2273c4")))):
        c.fill(join(course - spread * width, (course + spread * width)[::-1]), colour)
    for (x, y), (half, _) in zip(course[20::2], spread[20::2], strict=True):
        c.fill(oval(x + half * c.random.uniform(-0.7, 0.7), y, half / 5, half / 80), "#ffffff90")
    with c.at(500, 945):
        c.fill(oval(4, 5, 40, 5), "#17408060")
        c.fill(polygon((-34, -8), (36, -8), (24, 5), (-26, 5)), RED)
        c.fill(join((2, -11), curve((2, -78), (22, -48), (32, -11))), CREAM)
        c.fill(polygon((-2, -68), (-2, -11), (-30, -11)), GOLD)


def village(c: Canvas) -> None:
    with c.at(205, 838):
        c.fill(rect(-14, -85, 28, 85), CREAM)
        c.fill(rect(5, -85, 9, 85), "#c9b3c4")
        c.fill(mirrored(polygon((0, -140), (18, -84))), Fade((TEAL, NAVY), across=True))
        c.fill(oval(-4, -68, 5.5), NAVY)
    homes = ((150, 838), (232, 858), (88, 852), (180, 882), (262, 900), (112, 898), (205, 930))
    for i, (x, y) in enumerate(homes):
        with c.at(x, y, (y - 560) / 290):
            cottage(c, (CREAM, "#ffd98a", "#ffc9bd")[i % 3], (RED, "#c9573f", NAVY, RED)[i % 4])


def cottage(c: Canvas, wall: str, roof: str) -> None:
    c.fill(polygon((-16, 0), (42, 0), (58, 6), (-4, 6)), "#17404a50")
    c.fill(rect(14, -24, 28, 24), mix(wall, PLUM, 0.3))
    c.fill(mirrored(polygon((0, -42), (16, -24), (16, 0))), wall)
    c.fill(rect(20, -49, 5, 10), mix(roof, INK, 0.4))
    c.fill(polygon((0, -43), (29, -43), (46, -22), (17, -22)), roof)
    c.line((1, -43), (-19, -22), roof, 3)
    for x, y, height in ((-10, -14, 14), (3, -16, 8), (-3, -31, 6), (21, -16, 8), (32, -16, 8)):
        c.fill(rect(x, y, 6, height), "#454a86")


def windmill(c: Canvas) -> None:
    c.fill(oval(22, 0, 52, 7), "#17404a50")
    c.fill(mirrored(polygon((15, -85), (28, 2))), Fade((CREAM, CREAM, "#b79ac0"), across=True))
    c.fill(mirrored(curve((0, -108), (14, -99), (20, -82))), RED)
    c.fill(mirrored(curve((0, -22), (6, -17), (7, 2))), NAVY)
    for degrees in range(25, 385, 90):
        with c.at(0, -86, 1, degrees):
            c.fill(rect(16, 0, 58, 17), CREAM)
            for x in range(16, 75, 9):
                c.line((x, 0), (x, 17), "#a8604a", 1.2)
            c.line((0, 0), (76, 0), "#6b4240", 3)


def flowers(c: Canvas) -> None:
    """Daisies in the left corner and sunflowers in the right one frame the view."""
    leaf = curve((0, 60), (8, 30), (28, 14), (20, 42), (0, 60))
    for edge, inward, petal, heart in ((0, 1, PINK, GOLD), (1000, -1, GOLD, "#5a3040")):
        spots = [(edge + inward * i * 19, 935 + i * 2.5 + i % 3 * 22) for i in range(15)]
        for x, y in spots:
            c.fill(mirrored(leaf * 1.4) + polygon((x, y - 24)), Fade(("#2f9158", "#0f4048")))
        for x, y in spots:
            for degrees in range(0, 360, 30):
                with c.at(x, y, 1, degrees + x):
                    c.fill(oval(11, 0, 9, 3.6), mix(petal, CREAM, c.random.random() / 2))
            c.fill(oval(x, y, 6.5), heart)


def balloon(c: Canvas, colours: Sequence[str], pattern: Pattern, zigzag: int = 0) -> None:
    """An envelope of panels; `zigzag` slants their hems into chevrons."""
    basket(c)
    seams = [
        PROFILE * (np.sin(turn), 1) + PROFILE[:, :1] * (0, 0.12 * np.cos(turn))
        for turn in np.linspace(-np.pi / 2, np.pi / 2, GORES + 1)
    ]
    hems = np.linspace(0, len(PROFILE) - 1, BANDS + 1).astype(int)
    for gore, (left, right) in enumerate(pairwise(seams)):
        slant = zigzag * (-1) ** gore
        for band in range(BANDS):  # Each band runs to the mouth, and the next one covers it.
            top, lean = hems[band], slant if band else 0
            panel = join(left[top + lean :], right[top - lean :][::-1])
            c.fill(panel, colours[pattern(gore, band) % len(colours)])
        c.fill(join(left, right[::-1]), Fade(("#ffffff18", "#ffffff00", "#2b1d5c1c"), across=True))
    c.fill(mirrored(PROFILE), Fade(("#fff0b030", "#8a4d7c08", "#3b1d7c70"), across=True))
    c.glow(-38, -38, 48, "#ffffff60")
    c.fill(oval(0, 127, 19.5, 4), "#5a2748")
    c.glow(0, 133, 34, "#ffd45e")
    c.fill(mirrored(curve((0, 122), (4, 136), (0, 143))), Fade((ORANGE, "#fffbe0")))


def basket(c: Canvas) -> None:
    for x, coat in ((-6, RED), (6, NAVY)):
        c.fill(oval(x, 162, 4.5, 7), coat)
        c.fill(oval(x, 152.5, 3), "#a8623f")
    for x in (-18, -12, 12, 18):
        c.line((x, 126), (x * 0.8, 162), "#5a3a44", 0.8)
    c.fill(mirrored(polygon((16, 162), (13, 182))), Fade(("#e5a558", "#8f5238"), across=True))
    for y in range(167, 182, 4):
        c.line((-13, y), (13, y), "#6b424070", 0.8)
    c.line((-17.5, 162), (17.5, 162), "#6b4240", 3.5)
