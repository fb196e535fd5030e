"""The owl's tree, the library in its hollow, and the wood around it."""

import numpy as np

from assets.source.backdrops.air import fog, layer, noise, shafts, solid
from assets.source.backdrops.harbour_town import arch
from assets.source.backdrops.lighting import Field
from assets.source.backdrops.plants import SCARLET, clump, crown, fern, rock, spray, tuft
from assets.source.backdrops.woodland_tree import BARK, door, furrows, lantern, limb, toadstool
from assets.source.kit.canvas import Canvas, Fade, curve, join, mix, oval, polygon, rect, ribbon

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
    cast,
    daisy,
    form,
    sparkle,
)

LEAVES = ("#0a1038", "#0c3458", "#147078", "#40b090", "#c0f0c0")
HEATHER = ("#180c40", "#3c1c78", "#7838a8", "#d068c0", "#ffc8e0")
PLANK = "#c88044"


def night(c: Canvas) -> None:
    c.fill(rect(0, 0, 1000, 1000), Fade(("#141458", "#203090", "#3058b8", "#48a0c8", "#184878")))
    c.glow(1000, 620, 430, "#b058d8d0")
    for _ in range(170):
        c.fill(
            oval(c.random.uniform(0, 1000), c.random.uniform(0, 520), c.random.uniform(0.6, 1.6)),
            "#ffffffc0",
        )
    c.glow(115, 130, 360, "#a8d8ff")
    shafts(c, (115, 130), "#c8e8ff48", 900, 8)
    moon = oval(115, 130, 88)
    c.fill(moon, Fade((WHITE, "#fff4c0")))
    with c.inside(moon):
        c.haze(ribbon(moon[:40], 0, 50, 20), "#e0c8a890", 9)
        for x, y, radius in (
            (85, 100, 19),
            (146, 150, 24),
            (96, 168, 12),
            (138, 84, 10),
            (56, 142, 8),
        ):
            c.haze(oval(x, y, radius), "#d8c8a8a0", 1)
    c.glow(108, 122, 150, "#fffce850")
    for x, y in ((35, 270), (215, 275), (975, 215), (770, 290)):
        sparkle(c, x, y, 10, "#a8d8ff")
    for blur, mist, base, start in ((2, "#4878d0a8", 850, 10), (1, "#28409860", 900, 60)):
        with layer(c, blur, mist):
            for x in range(start, 1050, 105):
                top = base - c.random.uniform(200, 310)
                c.fill(ribbon(polygon((x, base), (x + 6, top)), 20, 9), LEAVES[0])
                crown(c, x, top, 72, LEAVES if x < 500 else HEATHER, 11)
        fog(c, base - 30, 60, "#90d8f080")


def ground(c: Canvas) -> None:
    edge = curve((-10, 870), (200, 885), (800, 880), (1010, 860))
    c.fill(join(edge, (1010, 1010), (-10, 1010)), Fade(("#288888", "#145858", "#0c2c40")))
    for _ in range(150):
        tuft(c, c.random.uniform(0, 1000), c.random.uniform(880, 1010), 26, LEAVES, 0.5)


def trunk(c: Canvas) -> None:
    with layer(c, rim="#a8d8ff"):
        limb(c, curve((300, 520), (170, 452), (-20, 440)), 84, 46, 32)
        limb(c, curve((700, 500), (830, 432), (1020, 420)), 84, 50, 36)
        left = curve(
            (250, -20), (312, 110), (250, 300), (238, 560), (290, 760), (276, 890), (170, 965)
        )
        roots = curve((176, 972), (330, 978), (500, 968), (680, 978), (830, 972))
        right = curve(
            (836, 965), (728, 890), (712, 760), (762, 560), (752, 300), (700, 120), (800, -20)
        )
        outline = join(left, roots, right)
        solid(c, outline, BARK, 130, furrows)
        with c.inside(outline):
            c.fill(outline, Fade(("#200c40c0", "#30104050", "#30104020", "#30104000")))
            c.haze(ribbon(left, 70), "#4878e868", 16)
            c.haze(ribbon(right, 90), "#50209088", 20)
            c.haze(oval(500, 760, 280, 50), INK + "c0", 18)
    with c.at(500, 945, 1.08):
        door(c)
    lantern(c, 622, 835, 100)
    ladder(c)


def ladder(c: Canvas) -> None:
    ropes = [curve((x, 730), (x + 8, 830), (x + 2, 950)) for x in (312, 366)]
    for rope in ropes:
        c.mould(ribbon(rope, 5), "#f0d098", 2)
    for (left, y), (right, _) in zip(ropes[0][12::6], ropes[1][12::6], strict=True):
        rung = rect(left - 8, y - 6, right - left + 16, 10)
        cast(c, rung, 5)
        c.mould(rung, "#e8a860", 4)


def library(c: Canvas) -> None:
    def grain(x: Field, y: Field) -> Field:
        return np.asarray(noise(np.hypot(x - 500, np.minimum(y - 440, 0)) / 4, (x + y) / 90) + 3)

    c.haze(arch(500, 710, 250, 510), INK + "b0", 8)
    solid(c, arch(500, 710, 238, 505), BARK, 18, grain)
    room = arch(500, 710, 214, 480)
    c.fill(room, Fade(("#702c28", "#401430")))
    with c.inside(room):
        for floor in range(340, 720, 88):
            shelf(c, floor)
        c.haze(ribbon(room, 50), "#300c28e0", 16)
    c.glow(500, 390, 250, "#ffc040e0")
    string = oval(500, 446, 228)[61:119]
    for (x, y), colour in zip(string[::4], (GOLD, PINK, TEAL) * 5, strict=True):
        c.glow(x, y, 30, colour)
        c.mould(oval(x, y, 6), mix(colour, WHITE, 0.6), 4)
    c.mould(oval(500, 140, 54), PLANK, 9)
    c.fill(oval(500, 140, 42), Fade(("#fff8d0", "#ffb848")))
    for hour in oval(500, 140, 35)[:-1:10]:
        c.fill(oval(hour[0], hour[1], 2.6), BARK[1])
    for tip in ((500, 110), (481, 128)):
        c.fill(ribbon(polygon((500, 140), tip), 6, 2), BARK[1])
    c.glow(500, 140, 110, "#ffc85070")


def shelf(c: Canvas, floor: float) -> None:
    x = 284.0
    while x < 716:
        width, height = c.random.uniform(13, 23), c.random.uniform(50, 72)
        colour = c.random.choice(
            (RED, TEAL, "#3868d8", "#28a060", ORANGE, VIOLET, CREAM, "#a02050")
        )
        c.mould(
            rect(x, floor - height, width - 1, height), Fade((mix(colour, INK, 0.3), colour)), 5
        )
        for y in (floor - height + 8, floor - 12):
            c.fill(rect(x + 1, y, width - 3, 2.5), GOLD)
        c.fill(oval(x + width / 2, floor - height * 0.6, width / 5, 6), GOLD + "c0")
        x += width
    c.haze(rect(280, floor + 6, 440, 12), INK + "a0", 4)
    c.mould(rect(280, floor, 440, 11), PLANK, 4)


def canopy(c: Canvas) -> None:
    for x, y, radius, leaves in (
        (820, 70, 130, HEATHER), (970, 70, 110, HEATHER), (660, 20, 110, LEAVES),
        (330, 30, 105, LEAVES), (490, -5, 95, LEAVES),
    ):  # fmt: skip
        crown(c, x, y, radius, leaves, 20)
    for start, end in (((270, 60), (250, 215)), ((760, 100), (775, 240)), ((380, 70), (392, 170))):
        spray(c, start, end, LEAVES, 24)


def turret(c: Canvas) -> None:
    """A reading room, out on a bough."""
    with form(c, rect(-62, -118, 124, 120), PLANK, 0):
        for x in range(-62, 62, 18):
            c.line((x, -120), (x, 4), BARK[1] + "90", 2)
    c.mould(arch(0, -22, 32, 80), BARK[2], 4)
    c.fill(arch(0, -27, 26, 69), Fade(("#fffbd0", "#ffb030")))
    for bar in (rect(-1.5, -96, 3, 70), rect(-26, -62, 52, 3)):
        c.fill(bar, BARK[2])
    c.glow(0, -60, 100, "#ffc850a0")
    roof = join(
        curve((-88, -108), (-40, -156), (6, -232)),
        curve((8, -232), (42, -156), (88, -108)),
        (0, -100),
    )
    with form(c, roof, "#107080", 0.2, 6):
        for row in range(8):
            for x in range(-90 + row % 2 * 10, 91, 20):
                c.mould(
                    oval(x, -112 - row * 15, 10.5, 13), mix(TEAL, "#3878e0", c.random.random()), 4
                )
    c.mould(oval(7, -234, 7), GOLD, 5, 0.8)
    c.mould(rect(-80, -2, 160, 16), PLANK, 4)


def balcony(c: Canvas) -> None:
    for side in (-1, 1):
        c.mould(ribbon(polygon((500 + side * 290, 725), (500 + side * 205, 810)), 16), BARK[2], 6)
    c.fill(polygon((230, 694), (770, 694), (820, 716), (180, 716)), Fade(("#ffd080", "#d89050")))
    for x in range(180, 820, 32):
        c.mould(rect(x, 714, 31, 22), mix(PLANK, BARK[2], c.random.random() * 0.7), 4)
    for left, right in ((300, 500), (500, 700)):
        cord = curve((left, 728), (left + 100, 752), (right, 728))
        c.stroke(cord, CREAM, 1.6)
        for (x, y), colour in zip(
            cord[6:46:7], (RED, GOLD, TEAL, PINK, VIOLET, ORANGE), strict=True
        ):
            c.mould(polygon((x - 13, y), (x + 13, y), (x, y + 28)), colour, 3)


def undergrowth(c: Canvas) -> None:
    for x in (*range(160, 420, 13), *range(590, 850, 13)):
        tuft(c, x, c.random.uniform(978, 996), 34, LEAVES, 0.55)
    fern(c, 40, 900, 170, LEAVES, 0.55)
    rock(c, 790, 950, 46, HEATHER, LEAVES)
    clump(c, 960, 900, 75, HEATHER, 17)
    c.glow(880, 900, 170, "#40e0ffa0")
    blue = ("#102068", "#1850c0", "#20a8f0", "#78f0ff", WHITE)
    for x, y, scale, cap in (
        (110, 975, 1.15, SCARLET),
        (205, 995, 0.65, SCARLET),
        (880, 975, 0.95, blue),
        (955, 1000, 0.65, blue),
    ):
        toadstool(c, x, y, scale, cap)
    for x, y, colour in (
        (660, 950, WHITE),
        (700, 925, PINK),
        (730, 968, GOLD),
        (290, 975, "#90b8ff"),
    ):
        daisy(c, x, y, 20, colour, 6)
