"""An autumn wood in morning mist: a mossy bank on the left, a great tree on the right."""

from functools import partial

import numpy as np

from assets.source.backdrops import woodland_tree as tree
from assets.source.backdrops.air import (
    ease,
    everywhere,
    finish,
    fog,
    layer,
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
    clump,
    crown,
    fern,
    flower,
    leaf,
    rock,
    spray,
    tuft,
)
from assets.source.kit.canvas import Canvas, Fade, curve, join, mix, oval, rect, ribbon
from assets.source.kit.relief import Field

FLOOR = 640
AIR = ("#0a2858", "#0e5484", "#168c9c", "#48c0a8", "#b8e8a0", "#fff0b0")
BROOK = ("#0c3478", "#1468a8", "#22a8c8", "#80e4dc", "#f4fcd0")
AMBER = ("#481830", "#a03820", "#ec7418", "#ffb82c", "#fff08c")
VIOLET = ("#201458", "#42249c", "#8248e0", "#c488ff", "#ffe0ff")
STONE = ("#122040", "#34446c", "#6c7c9c", "#b8bcb8", "#fff4d0")
RUBY = ("#400c38", "#8c1038", "#d81c30", "#ff4830", "#ffa060")


def paint(c: Canvas) -> None:
    left, right = wings(c)
    distance(c, left + 560)
    glade(c)
    fog(c, FLOOR + 22, 52, "#b8ecb870")
    for x, y, radius in ((left + 215, 700, 62), (left + 470, 688, 44), (right - 560, 700, 52)):
        thicket(c, x, y, radius)
    for x, y, width in ((left - 260, 760, 120), (right + 290, 730, 110), (left + 30, 830, 150)):
        side_tree(c, x, y, width)
    shafts(c, (left + 230, -260), "#ffeca0b0", 1500, 13)
    great_tree(c, right - 185, 735)
    canopy(c)
    bank(c, left)
    for x, y, scale, ramp in (
        (right - 305, 812, 1.05, RUBY), (right - 232, 832, 0.55, AMBER),
        (right - 62, 800, 0.85, VIOLET), (right - 112, 818, 0.48, VIOLET),
        (left + 82, 885, 1.15, RUBY), (left + 140, 900, 0.55, AMBER),
        (right + 150, 880, 1.1, RUBY), (left - 170, 900, 0.8, VIOLET),
    ):  # fmt: skip
        tree.toadstool(c, x, y, scale, ramp)
        for dx in (-20, 4, 22):
            tuft(c, x + dx * scale, y + 7, 26 * scale, GREEN, 0.5)
    with layer(c, blur=0.9, rim="#58b868"):
        for x in (left - 50, left - 240, right + 220, right - 10, right - 210, right - 400):
            fern(c, x, 1050, 235 if abs(x - c.width / 2) > 700 else 160, GREEN, 0.12)
    fireflies(c)
    finish(c, "#a088b8")


def fireflies(c: Canvas) -> None:
    for _ in range(int(c.width / 24)):
        x, y = c.random.uniform(0, c.width), c.random.triangular(200, 950)
        size = c.random.uniform(1, 2.6)
        c.glow(x, y, size * 8, "#ffe860b0")
        c.fill(oval(x, y, size), "#fffde0")


def distance(c: Canvas, sun: float) -> None:
    def air(x: Field, y: Field, opacity: float = 1) -> Field:
        return tones(
            AIR, 0.12 + np.exp(-((np.hypot((x - sun) / 1.5, y - 380) / 430) ** 1.4)) * 0.86, opacity
        )

    shade(c, everywhere(c), air, 8)
    for width, gap, blur, colour, veil in (
        (13, 62, 3.2, "#2a8c9c", 0.62),
        (24, 135, 2, "#1a6c84", 0.45),
        (44, 250, 1.1, "#17485f", 0.2),
    ):
        foot = FLOOR + width * 0.5
        with layer(c, blur, rim="#fff0b0"):
            for slot in np.arange(gap / 3, c.width + gap, gap):
                x, lean = slot + c.random.uniform(-0.3, 0.3) * gap, c.random.uniform(-50, 50)
                stem = curve(
                    (x, foot + 20),
                    (x + lean * 0.1, 480),
                    (x + lean * 0.7, 250),
                    (x + lean * 0.6, -20),
                )
                if width > 40 and abs(x - c.width / 2) < 200:
                    continue
                for side in (-1, 1):
                    fork = stem[c.random.randrange(30, 52)]
                    bough = curve((0, 0), (side * 40, -55), (side * 62, -130), (side * 130, -290))
                    c.fill(
                        ribbon(bough * c.random.uniform(0.8, 1.3) + fork, width * 0.5, 3), colour
                    )
                bole = ribbon(stem, *(width * np.array((2.2, 1.2, 1, 0.95, 0.9, 0.8, 0.7, 0.7))))
                bark = ("#0c2c50", colour, mix(colour, "#e8d890", 0.45))
                solid(c, bole, bark, width / 2, lambda u, v: tree.furrows(u * 2, v) * 0.3)
                crown(
                    c,
                    x,
                    260 - width * 4 + lean,
                    85 + width * 1.6,
                    c.random.choice((GREEN, AMBER, AMBER)),
                    14,
                )
            for x in np.arange(0, c.width + 50, 75):
                if abs(x - c.width / 2) > width * 3:
                    ramp = c.random.choice((GREEN, GREEN, GREEN, AMBER))
                    crown(c, x, foot - 10, c.random.uniform(38, 70), ramp, 11)
        shade(c, everywhere(c), partial(air, opacity=veil), 8)
        fog(c, FLOOR, 75, "#d0f8d040")


def glade(c: Canvas) -> None:
    centre = c.width / 2

    def turf(x: Field, y: Field) -> Field:
        near = np.maximum(y - FLOOR, 0)
        dapple = noise((x - centre - near * 0.8) / (near + 90) * 2.2, 7 * np.log(near + 30))
        tone = 0.52 - near / 1100 + ease(dapple, -0.2, 0.5) * 0.2 + noise(x / 3, y / 5, 2) * 0.04
        tone += np.exp(-(((x - centre + 130) / 430) ** 2)) * 0.24 - 0.06
        return tones(GREEN, tone, ease(y + noise(x / 90, y * 0) * 8, FLOOR + 8, FLOOR + 36))

    def brook(x: Field, y: Field) -> Field:
        near = np.maximum(y - FLOOR, 0)
        swell = noise((x - centre) / (near + 40) * 5, 36 * np.log(near + 20))
        tone = 0.9 - near / 620 + swell * 0.1 + ease(swell, 0.55, 0.9) * 0.3
        return tones(BROOK, tone, ease(near, 10, 40))

    shade(c, rect(0, FLOOR, c.width, 1000 - FLOOR), turf)
    course = curve((0, 650), (-50, 690), (70, 745), (10, 830), (130, 930), (110, 1020))
    course += (centre, 0)
    spread = (course[:, 1:] - 625) * (0.46, 0)
    water = join(course - spread, (course + spread)[::-1])
    c.haze(join(course - spread * 1.15, (course + spread * 1.15)[::-1])[20:-20], "#0c3840a0", 4)
    shade(c, water, brook)
    for i in range(20, 118, 7):
        for side in (-1, 1):
            x, y = course[i] + spread[i] * side * c.random.uniform(0.92, 1.12)
            if c.random.random() < 0.6:
                rock(c, x, y + 5, (y - 610) * c.random.uniform(0.06, 0.13), STONE, GREEN)
            tuft(c, x + side * 22, y + 6, (y - 600) / 8, GREEN, 0.55)
    for y in np.linspace(FLOOR + 40, 1010, int(c.width * 0.55)):
        x, size = c.random.uniform(0, c.width), (y - 560) / 400
        if abs(x - np.interp(y, course[:, 1], course[:, 0])) < (y - 610) * 0.5:
            continue
        kind, light = c.random.random(), 0.72 - abs(x - centre + 130) / 2600 - size * 0.2
        if kind < 0.68:
            tuft(c, x, y, 30 * size, GREEN, light)
        elif kind < 0.9:
            leaf(c, (x, y), 14 * size, c.random.choice((AMBER, SCARLET)), light + 0.15, MAPLE)
        else:
            flower(c, x, y, 7 * size, c.random.choice(("#fff4e0", "#9c9cff")))


def thicket(c: Canvas, x: float, y: float, radius: float) -> None:
    c.haze(oval(x + radius * 0.6, y + 14, radius * 1.8, radius * 0.3), "#08404890", 8)
    crown(c, x, y - radius * 0.4, radius, GREEN, 10)
    crown(c, x + radius, y - radius * 0.15, radius * 0.6, AMBER, 9)
    rock(c, x - radius * 0.6, y + 14, radius * 0.55, STONE, GREEN)
    fern(c, x + radius * 0.3, y + 20, radius * 0.8, GREEN, 0.55)


def side_tree(c: Canvas, x: float, y: float, width: float) -> None:
    stem = curve((0, 20), (4, -200), (-14, -480), (20, -880))
    with layer(c, mist="#10405828", rim="#ffd890"), c.at(x, y):
        tree.limb(c, curve((0, -520), (130, -640), (380, -740)), width * 0.5, 30, 0)
        outline = ribbon(stem, *(width * np.array((1.8, 1.2, 1.05, 1, 1, 0.95, 0.9, 0.9, 1, 1.1))))
        solid(c, outline, tree.BARK, width * 0.45, tree.furrows)
    for dx in (-90, 100, 0):
        crown(c, x + dx, y + 4, 84, GREEN, 16)


def great_tree(c: Canvas, x: float, y: float) -> None:
    for dx in (-240, 230):
        crown(c, x + dx, y - 55, 95, GREEN, 15)
    with layer(c, rim="#ffe098"), c.at(x, y):
        tree.limb(c, curve((-70, -470), (-200, -540), (-330, -545), (-500, -640)), 70, 40, 26, 10)
        tree.trunk(c)
    with c.at(x - 15, y - (385 if c.width > 1000 else 600)):  # Above the board, when tall.
        tree.hollow(c)
    with c.at(x - 5, y - 4):
        tree.door(c)
    ivy = curve((150, -30), (100, -160), (30, -225), (95, -300), (105, -460), (60, -560))
    ivy += (x, y)
    c.stroke(ivy, GREEN[0], 3)
    for u, v in ivy[::3]:
        leaf(
            c,
            (u + c.random.gauss(0, 9), v),
            c.random.uniform(16, 25),
            GREEN,
            c.random.uniform(0.35, 0.75),
        )
    for dx in (-215, -150, 130, 200):
        fern(c, x + dx, y + 42, 85, GREEN, 0.45)
    for dx, dy, radius in ((-470, -630, 70), (-370, -590, 44)):
        clump(c, x + dx, y + dy, radius, AMBER, 20, 0.08)
    tree.lantern(c, x - 140, y - 410, 90)
    tree.lantern(c, x - 290, y - 465, 70)
    tree.lantern(c, x + 88, y - 135, 45)


def canopy(c: Canvas) -> None:
    for lift, light, size, gap in ((0, -0.26, 19, 105), (40, -0.04, 22, 150), (110, 0.06, 26, 170)):
        for x in np.arange(-30 + lift / 2, c.width + 90, gap):
            droop = min(1, abs(x - c.width / 2) / 760) ** 2 * (200 if x < c.width / 2 else 130)
            y = (
                min(25, c.width / 25 - 45)
                + droop
                - lift * (0.5 + droop / 220)
                + c.random.uniform(-36, 30)
            )
            ramp, radius = c.random.choice((AMBER, AMBER, SCARLET)), c.random.uniform(72, 104)
            c.haze(oval(x + 8, y, radius, radius * 0.72), "#30103080" if lift else "#0000", 12)
            clump(c, x, y - 70, radius * 1.2, ramp, size, light - 0.14)
            clump(c, x, y, radius, ramp, size, light)
            spray(
                c,
                (x, y + radius * 0.4),
                (x + c.random.uniform(-60, 60), y + radius * 1.05),
                ramp,
                size,
            )


def bank(c: Canvas, left: float) -> None:
    brow = curve(
        (min(-20, left - 200), 860),
        (left + 120, 872),
        (left + 380, 880),
        (left + 540, 935),
        (left + 620, 1030),
    )

    def moss(x: Field, y: Field) -> Field:
        sun = np.exp(-(((x - left - 290) / 260) ** 2) - ((y - 915) / 80) ** 2)
        return tones(
            GREEN,
            0.36 + sun * 0.52 + noise(x / 46, y / 13) * 0.07 + noise(x / 2.2, y / 4, 2) * 0.06,
        )

    c.haze(ribbon(brow, 60), "#06283490", 16)
    shade(c, join(brow, (-20, 1030)), moss)
    for x, y in brow:
        tuft(c, x + c.random.uniform(-6, 6), y + 7, c.random.uniform(12, 26), GREEN, 0.68)
    rock(c, left + 490, 935, 44, STONE, GREEN)
    for _ in range(46):
        x, y = left + c.random.uniform(-100, 540), c.random.uniform(900, 1000)
        tuft(c, x, y, 15, GREEN, 0.62)
        if c.random.random() < 0.4:
            leaf(c, (x + 20, y), 17, AMBER, c.random.uniform(0.45, 0.8), MAPLE * (1, 0.8))
    for dx, y in ((440, 930), (462, 952), (528, 950), (120, 945), (98, 925)):
        flower(c, left + dx, y, 10, "#fff4e0")


def paint_life(c: Canvas, frame: int) -> None:
    blade = MAPLE * (470 * (1, 0.8, 0.5, 0.8)[frame], 470)
    with c.at(470, 510, 1, (60, 85, 110, 85)[frame]):
        c.fill(ribbon(curve((0, 0), (6, 180), (45, 320)), 26, 16), AMBER[1])
        c.mould(blade, Fade((AMBER[3], AMBER[2], SCARLET[2])), 24)
        for tip in blade[[0, 4, 8, -5, -9]]:
            c.fill(ribbon(np.linspace((0, 0), tip * 0.85, 4), 18, 3), AMBER[4])
