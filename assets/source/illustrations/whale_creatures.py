"""The small animals that keep the whales company."""

import numpy as np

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
    ribbon,
)

from .figures import (
    INK,
    ORANGE,
    PINK,
    RED,
    TEAL,
    WHITE,
    eye,
    form,
    moved,
    plump,
    sausage,
)


def fish(c: Canvas, colour: str, stripe: str) -> None:
    for fin in (
        loop((-26, 0), (-56, -22), (-50, 0), (-56, 22)),
        loop((-20, -12), (-14, -36), (16, -24)),
        loop((-14, 14), (-12, 32), (10, 20)),
    ):
        c.mould(fin, mix(colour, stripe, 0.35), 4)
    with form(c, loop((42, 2), (18, -24), (-16, -20), (-36, 0), (-16, 19), (18, 22)), colour, 0.5):
        for x in (-20, 6):
            c.stroke(curve((x + 4, -30), (x - 2, 0), (x + 4, 30)), stripe, 10)
    eye(c, 24, -5, 5.5, TEAL)


def turtle(c: Canvas) -> None:
    for shape in (
        sausage((-40, 10), (-58, 22), (-76, 24), 20, 10),
        sausage((30, 4), (52, -2), (68, -8), 22, 28),
        oval(72, -10, 22, 18),
    ):
        plump(c, shape, "#a8e070")
    plump(c, oval(0, 12, 52, 15), "#ffe8a0")
    with form(
        c, loop((-56, 10), (-36, -28), (6, -38), (42, -18), (50, 10), (0, 16)), "#8a4828", 0.5, 3
    ):
        for x, y in ((-42, 2), (-14, 2), (14, 2), (42, 2), (-28, -22), (0, -23), (28, -22)):
            c.mould(oval(x, y, 14, 13)[10::20], ORANGE, 4)
    plump(c, loop((14, 14), (34, 16), (24, 48), (-12, 68), (0, 40)), "#a8e070", 0.2, 3)
    eye(c, 76, -15, 5, TEAL)
    c.stroke(curve((76, -2), (84, 0), (92, -4)), INK, 1.5)


def jellyfish(c: Canvas, colour: str) -> None:
    c.glow(0, 0, 130, colour + "b0")
    for x in range(-32, 33, 8):
        y = np.linspace(0, c.random.uniform(80, 130), 40)
        strand = np.column_stack((x + np.sin(y / 11 + x) * y / 16, y))
        c.fill(ribbon(strand, 9 if abs(x) < 10 else 3, 1), mix(colour, WHITE, 0.5) + "d0")
    plump(
        c,
        mirrored(curve((0, -54), (32, -42), (46, -8), (38, 6), (0, 8))),
        Fade((WHITE, colour)),
        0.8,
    )
    for x in range(-36, 37, 12):
        c.mould(oval(x, 6 - x * x / 400, 8, 6), mix(colour, WHITE, 0.5), 4)
    for x in (-14, 14):
        eye(c, x, -16, 4, colour)
    c.stroke(oval(0, -14, 6)[10:50], INK, 1.6)


def crab(c: Canvas) -> None:
    c.haze(oval(4, 26, 56, 9), INK + "70", 3)
    for side in (-1, 1):
        for leg in range(3):
            plump(
                c,
                sausage((20, 6), (46 - leg * 5, 4 + leg * 6), (56 - leg * 11, 26), 8, 4)
                * (side, 1),
                RED,
            )
        plump(c, sausage((24, -4), (42, -14), (46, -30), 8, 8) * (side, 1), RED)
        claw = join(oval(0, 0, 15)[8:112], (0, 0))
        c.mould(moved(claw, 46, -40, -100) * (side, 1), "#ff5848", 7)
    plump(c, oval(0, 0, 34, 22), "#ff5848", 0.6)
    for x in (-11, 11):
        c.mould(oval(x, -23, 9), WHITE, 5)
        eye(c, x, -23, 5, INK)
    c.stroke(oval(0, -4, 10, 8)[8:52], INK, 2)


def seahorse(c: Canvas) -> None:
    for degrees in (-120, -95, -70):
        c.mould(moved(petal(30, 14), -12, 4, degrees), PINK, 3)
    for degrees in (-75, -45, -15):
        c.mould(moved(petal(34, 13), 2, -50, degrees), PINK, 3)
    spine = curve((0, -48), (-5, -22), (5, 6), (-3, 38), (-6, 62), (10, 72), (20, 60), (10, 52))
    with form(c, ribbon(spine, 20, 24, 42, 20, 12, 9, 6, 3), "#ffa828", 0.4):
        c.fill(oval(22, 4, 16, 32), "#fff0a0")
        for y in range(-20, 40, 9):
            c.line((-20, y - 3), (30, y + 3), "#e0682070", 1.6)
    plump(c, sausage((10, -48), (26, -43), (40, -41), 16, 11), "#ffa828")
    plump(c, oval(4, -50, 19, 17), "#ffa828", 0.4)
    eye(c, 8, -52, 6, TEAL)


def octopus(c: Canvas) -> None:
    skin = "#c868f0"
    c.haze(oval(4, 52, 80, 10), INK + "80", 4)
    for arm in (
        curve((18, 10), (52, 20), (76, 2), (70, -16), (60, -10)),
        curve((16, 12), (38, 40), (66, 46), (76, 32), (66, 29)),
        curve((8, 12), (13, 42), (28, 58), (42, 56), (38, 48)),
    ):
        for side in (-1, 1):
            plump(c, ribbon(arm, 24, 17, 11, 4) * (side, 1), skin, 0.4, 2)
            for x, y in arm[24:72:10]:
                c.fill(oval(x * side, y + 2, 2.4), "#ffd8f8")
    with form(c, loop((0, -62), (40, -40), (38, 4), (0, 24), (-38, 4), (-40, -40)), skin, 0.6):
        for x in (-27, 27):
            c.haze(oval(x, 2, 8, 5), "#ff88b8", 1.5)
    for x in (-16, 16):
        c.fill(oval(x, -14, 11, 12), WHITE)
        eye(c, x - 1, -14, 7.5, TEAL)
    c.stroke(oval(0, 1, 8, 7)[8:52], INK, 2)
