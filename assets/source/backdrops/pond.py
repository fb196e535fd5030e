"""A koi pond seen from its terrace, with a pagoda and a red bridge on the right."""

import numpy as np

from assets.source.backdrops import pond_garden as garden
from assets.source.backdrops.air import (
    Water,
    cloud,
    ease,
    everywhere,
    facing,
    finish,
    fog,
    layer,
    lying_flat,
    noise,
    shade,
    shafts,
    solid,
    tones,
    wings,
)
from assets.source.backdrops.plants import (
    GREEN,
    MAPLE,
    SCARLET,
    crown,
    leaf,
    ridge,
    rock,
    spray,
    tuft,
)
from assets.source.backdrops.pond_garden import STONE
from assets.source.illustrations import koi
from assets.source.kit.canvas import (
    Canvas,
    Fade,
    curve,
    join,
    oval,
    petal,
    polygon,
    rect,
    ribbon,
)
from assets.source.kit.relief import Field

SHORE, ISLAND = 585, 672
SKY = ("#1c58c8", "#2c90e4", "#6cccf0", "#c8ecec", "#ffe4cc", "#fffbe4")
CLOUD = ("#80a4e8", "#98acec", "#c4bcec", "#fce0e4", "#fffcf0")
BLOSSOM = ("#6c2c80", "#b84494", "#f078b0", "#ffb4d0", "#fff0f0")
PINE = ("#0c2848", "#10485c", "#1c7c68", "#58b468", "#d0ec88")
DEPTHS = ("#0a2c78", "#0c58a0", "#0c94b4", "#30d0c4", "#b8f8e0")


def paint(c: Canvas) -> None:
    left, right = wings(c)
    pond = Water(c, SHORE, chop=7)
    c.fill(everywhere(c), DEPTHS[2])
    with pond.mirroring(SHORE, reach=700, opacity=0.95), c.inside(rect(0, 0, c.width, SHORE)):
        sky(c, left, right)
        mountain(c, c.width / 2 - 40)
        far_shore(c)
    shallows(pond)
    with pond.mirroring(ISLAND - 30, reach=170, opacity=0.55):
        island(c, left, right)
    with pond.mirroring(ISLAND + 20, reach=130, opacity=0.6):
        with c.at(right - 260, ISLAND + 20, 0.95):
            garden.bridge(c)
        for dx, radius in ((-505, 30), (-462, 40), (-20, 52), (-66, 32), (50, 38)):
            rock(c, right + dx, ISLAND + 17, radius, STONE, GREEN)
    fish(c, left, right)
    lilies(c, left, right)
    shafts(c, (left + 150, -200), "#fff4d060", 1250, 9)
    terrace(c, left)
    maple(c, -40, left + min(600, c.width * 0.6), 250)
    maple(c, c.width + 40, right - 150, 190)
    with layer(c, blur=1.2):
        for x in np.arange(right - 20, c.width + 40, 130):
            garden.iris(c, x, 1030, c.random.uniform(170, 220))
    for _ in range(int(c.width / 45)):
        place = c.random.uniform(0, c.width), c.random.uniform(150, 980)
        leaf(c, place, c.random.uniform(6, 11), BLOSSOM, 0.8)
    finish(c, "#c0b0e0", bloom=0.16)


def sky(c: Canvas, left: float, right: float) -> None:
    def air(x: Field, y: Field) -> Field:
        return tones(
            SKY, 0.05 + y / SHORE * 0.72 + np.exp(-np.hypot(x - left - 330, y - 200) / 300) * 0.42
        )

    shade(c, everywhere(c), air, 8)
    for x, y, size in (
        (right - 250, 420, (420, 250)),
        (left + 130, 470, (420, 210)),
        (left + 1010, 170, (170, 90)),
        (right + 330, 300, (240, 130)),
    ):
        cloud(c, x, y, size, CLOUD, np.array((-0.7, -0.6, 0.38)))


def mountain(c: Canvas, centre: float) -> None:
    def slopes(x: Field, y: Field) -> Field:
        bearing = x / np.maximum(y - 165, 20)
        gullies = abs(noise(bearing * 4 + noise(x / 40, y / 40) * 0.25, y / 170, 4))
        lit = facing(gullies * 15, float(x[0, 1] - x[0, 0])) * 0.45 + 0.3 - bearing * 0.28
        snow = ease(y + gullies * 85, 372, 364)[..., None]
        colours = tones(("#8890dc", "#b8b8f0", "#ffe8ec", "#fffdf8"), lit) * snow
        colours += tones(("#4c60c0", "#6480d4", "#a0a4e4"), lit) * (1 - snow)
        colours[..., 3] = ease(y, 590, 380)
        return np.asarray(colours)

    west = curve((-520, 560), (-290, 455), (-130, 330), (-46, 238))
    with layer(c, blur=0.8, mist="#b8d8f830"), c.at(centre, 0):
        shade(c, join(west, (-22, 242), (-4, 236), (20, 244), west[::-1] * (-1.04, 1)), slopes)


def far_shore(c: Canvas) -> None:
    for height, span, colours in (
        (150, 170, ("#6c98d8", "#d0e4ec")),
        (100, 120, ("#3c90b0", "#a8dcd8")),
    ):
        with layer(c, blur=1):
            c.fill(ridge(c, SHORE, height, span), Fade(colours))
    for mist, rise, gap in (("#b0d8e890", 26, 46), ("#b8e0e848", 12, 60)):
        with layer(c, blur=0.8, mist=mist):
            for x in np.arange(0, c.width + 40, gap):
                radius = c.random.uniform(22, 36) + min(36, abs(x - c.width / 2) / 18)
                crown(
                    c,
                    x,
                    SHORE - rise - radius * 0.2,
                    radius,
                    c.random.choice((BLOSSOM, PINE, GREEN)),
                    8,
                )
    fog(c, SHORE, 20, "#f0fcf890")


def shallows(pond: Water) -> None:
    def shader(x: Field, y: Field) -> Field:
        near, swell = (y - SHORE) / (1000 - SHORE), pond.swell(x, y)
        web = ease(abs(noise(x / 62 + swell * 0.25, y / 24, 2)), 0.13, 0) * ease(near, 0.25, 0.9)
        tone = 0.76 - near * 0.5 - swell * 0.06 + web * 0.1 + ease(swell, 0.65, 0.85) * 0.16
        return tones(DEPTHS, tone, 0.2 + near * 1.05 + swell * 0.08)

    pond.tint(shader)


def blossom_tree(c: Canvas, x: float, y: float, radius: float) -> None:
    for lean in (-0.55, 0.5, 0):
        bough = curve((0, 0), (-0.08, -0.45), (lean * 0.5, -0.85), (lean, -1.3)) * radius + (x, y)
        c.fill(
            ribbon(bough, radius * 0.18, radius * 0.09, 2),
            Fade(("#8a5058", "#38204c"), across=True),
        )
    for dx, dy, size in ((0, -1.5, 0.75), (0.55, -1.1, 0.6), (-0.55, -1.12, 0.62)):
        crown(c, x + dx * radius, y + dy * radius, radius * size, BLOSSOM, 8)


def island(c: Canvas, left: float, right: float) -> None:
    waterline = ISLAND - 30
    for start, end in ((right - 470, c.width + 90), (-90, left + 300)):
        brow = curve(
            (start, waterline),
            (start + 90, waterline - 42),
            (end - 90, waterline - 46),
            (end, waterline),
        )
        solid(c, brow, GREEN, 22, lambda x, y: noise(x / 5, y / 3) * 0.5)
    for x, radius in (
        (right - 10, 135),
        (right - 385, 92),
        (right + 240, 120),
        (left + 100, 125),
        (left - 190, 110),
    ):
        blossom_tree(c, x, waterline - 36, radius)
    for dx, radius in ((-320, 55), (-90, 62)):
        crown(c, right + dx, waterline - 80, radius, PINE, 9)
    with layer(c, rim="#fff0c0"), c.at(right - 215, waterline - 48, 1.04):
        garden.pagoda(c)
    for x in (*np.arange(right - 450, c.width + 40, 52), *np.arange(left + 275, -40, -52)):
        crown(
            c,
            x,
            waterline - 27,
            c.random.uniform(22, 34),
            c.random.choice((GREEN, GREEN, PINE, SCARLET)),
            7,
        )
        rock(c, x + c.random.uniform(-20, 20), waterline - 2, c.random.uniform(13, 25), STONE)


def fish(c: Canvas, left: float, right: float) -> None:
    for x, y, scale, degrees, turn, skin, spots in (
        (right - 262, 800, 0.5, 255, 260, koi.ORANGE, (koi.RED, koi.WHITE)),
        (left + 1130, 885, 0.52, 70, -240, koi.WHITE, (koi.RED,)),
        (left + 745, 880, 0.5, 285, -280, koi.WHITE, (koi.RED, koi.BLACK)),
        (right - 1040, 770, 0.36, 95, 300, koi.GOLD, (koi.ORANGE,)),
        (right + 130, 830, 0.46, 250, 300, koi.GOLD, (koi.WHITE,)),
    ):
        with lying_flat(c, x + 8, y + 22), c.at(0, 0, scale * 1.1, degrees):
            c.haze(koi.bend(oval(0, 0, 36, 150), turn), "#06205c70", 6)
        with lying_flat(c, x, y), c.at(0, 0, scale * 1.1, degrees):
            koi.koi(c, turn, skin, spots)
        for radius in (24, 46, 74):
            ring = oval(x + np.sin(np.radians(degrees)) * 135 * scale, y, radius, radius * 0.36)
            c.fill(ribbon(ring, 0, 2.4, 0, 1.8, 0), f"#e0fcff{190 - radius * 2:02x}")


def lilies(c: Canvas, left: float, right: float) -> None:
    for x, y, bloom in (
        (left + 450, 680, 0.36), (right - 700, 700, 0.4), (left + 215, 745, 0.55),
        (left - 200, 770, 0.6), (left + 660, 975, 0.9), (left + 1300, 965, 1),
        (right - 90, 800, 0.95), (left + 1010, 790, 0.6), (right + 280, 790, 0.7),
    ):  # fmt: skip
        radius = (y - 520) / 6
        for dx, dy, size in (
            (0.9, -0.55, 0.6),
            (-1.5, -0.1, 0.55),
            (0, 0, 1.1),
            (1.4, 0.5, 0.7),
            (-0.7, 0.75, 0.42),
        ):
            garden.lily_pad(c, x + dx * radius, y + dy * radius, radius * size)
        garden.lotus(c, x, y + 2, bloom)


def terrace(c: Canvas, left: float) -> None:
    slabs = [
        (
            across * 105 + row % 2 * 50 + c.random.uniform(-28, 28),
            row * 92 + c.random.uniform(-24, 24),
        )
        for across in range(-9, 4)
        for row in range(6)
    ]

    def paving(x: Field, y: Field) -> Field:
        u, v = (x - left - 280) * 300 / (y - 640), 960 * np.log((y - 640) / 235)
        gaps = np.array([np.hypot(u - a, v - b) for a, b in slabs])
        nearest, second = np.partition(gaps, 1, axis=0)[:2]
        joint = second - nearest + noise(x / 12, y / 6) * 1.2
        heights = ease(joint, 2, 15) * 2.2 + noise(x / 26, y / 9, 4) * 0.5
        tone = (
            0.2
            + 0.6 * facing(heights, float(x[0, 1] - x[0, 0]))
            + np.sin(gaps.argmin(axis=0) * 7) * 0.05
        )
        tone += np.exp(-(((x - left - 290) / 190) ** 2)) * 0.2
        stone = ease(joint, 3, 5.5)[..., None]
        return np.asarray(
            tones(STONE, tone) * stone
            + tones(GREEN, 0.36 + noise(x / 16, y / 8) * 0.2) * (1 - stone)
        )

    garden.iris(c, left + 440, 900, 125)
    for x in np.arange(left - 10, -90, -120):
        crown(c, x, 850, 85, PINE, 14)
    brow = curve(
        (-30, 880), (left + 260, 880), (left + 440, 900), (left + 510, 950), (left + 525, 1020)
    )
    c.haze(ribbon(brow, 50) + polygon((12, 4)), "#06205c90", 9)
    shade(c, join(brow, (-30, 1020)), paving)
    for x, y in (*((x, 884) for x in np.arange(left + 290, -30, -44)), *brow[32::7]):
        rock(
            c,
            x,
            y + 2,
            c.random.uniform(20, 30) + (y - 880) / 10,
            STONE,
            c.random.choice((GREEN, ())),
        )
        tuft(c, x - 20, y + 6, 22, GREEN, 0.6)
    with layer(c, rim="#fff4d0"), c.at(left + 78, 922):
        garden.stone_lantern(c)
    for _ in range(9):
        place = left + c.random.uniform(0, 460), c.random.uniform(915, 990)
        leaf(c, place, 15, SCARLET, 0.62, MAPLE)


def maple(c: Canvas, edge: float, tip: float, drop: float) -> None:
    """Boughs that lean in over the pond from a top corner."""
    for shadow, blur, size in (("#70184880", 1.4, 19), ("#0000", 0, 25)):
        with layer(c, blur, shadow):
            for far, fall in ((1, 0.14), (0.76, 0.45), (0.42, 0.8), (0.5, -0.05)):
                reach = (tip - edge) * far * c.random.uniform(0.85, 1.05)
                knots = curve((0, 0), (0.3, 0.45), (0.62, 0.55), (1, 1))
                bough = knots * (reach, drop * fall) + (edge, -5)
                c.fill(ribbon(bough, 26, 12, 3), Fade(("#7c3c40", "#30143c")))
                for x, y in bough[np.linspace(6, 72, int(abs(reach) / 30) + 3, dtype=int)]:
                    end = (
                        x + np.sign(reach) * c.random.uniform(10, 70),
                        y + c.random.uniform(-60, 62),
                    )
                    spray(c, (x, y), end, SCARLET, size, MAPLE)


def paint_life(c: Canvas, frame: int) -> None:
    with c.at(600, 540):
        for degrees, length in ((-28, 350), (8, 380), (-152, 300), (172, 320)):
            beat = (1, 0.72, 0.4, 0.72)[frame]
            with c.at(0, -10, 1, degrees):
                wing = petal(length * beat, 120)
                c.fill(wing, Fade(("#ffffffe8", "#b8ecffb0", "#e0c8ffc0")))
                c.stroke(wing[:72], "#4868c8c0", 9)
        for joint in range(7, 0, -1):
            c.mould(oval(-40 - joint * 60, joint**2, 44, 32 - joint * 2), "#ff4838", 16, 0.8)
        c.mould(oval(0, 0, 95, 54), Fade(("#ff9838", "#e02838")), 36, 0.8)
        c.mould(oval(120, -8, 56), "#ff6838", 36, 0.8)
        c.mould(oval(134, -26, 36), "#18306c", 26, 1)
