"""The carousel's ponies, the children who ride them, and its fireflies."""

from dataclasses import dataclass
from itertools import cycle

from assets.source.kit.canvas import Canvas, Fade, curve, loop, mix, oval, petal, polygon, ribbon

from .figures import (
    CREAM,
    GOLD,
    INK,
    PINK,
    RED,
    WHITE,
    cushion,
    daisy,
    eye,
    form,
    moved,
    plump,
    sausage,
)

LAMPLIGHT = "#ffe0a0"


@dataclass(frozen=True)
class Pony:
    """How a wooden pony is painted."""

    coat: str
    hooves: str
    saddle: str
    mane: tuple[str, ...]
    has_horn: bool = False


def pony(c: Canvas, steed: Pony) -> None:
    """It prances to the right, and the origin is the middle of its body."""
    locks = cycle(steed.mane)
    for drop in (0, 22, 44):
        lock = curve(
            (-76, -20),
            (-112, -34 + drop / 3),
            (-132 + drop / 4, drop),
            (-158 + drop / 2, 18 + drop),
        )
        plump(c, ribbon(lock, 10, 30, 24, 1), next(locks), 0.4)
    for hip, knee, foot, shade in (
        ((-44, 20), (-48, 66), (-66, 100), 0.25),
        ((46, 18), (78, 56), (66, 92), 0.25),
        ((-58, 10), (-82, 58), (-114, 82), 0),
        ((56, 6), (108, 22), (112, 62), 0),
    ):
        plump(c, sausage(hip, knee, foot, 40, 20), mix(steed.coat, "#704090", shade), 0.4)
        plump(c, cushion(foot[0], foot[1] + 5, 14, 11), steed.hooves, 0.8, 1)
    body = loop(
        (-88, -8), (-58, -42), (0, -38), (28, -58), (50, -116), (100, -112), (100, -56), (92, 2),
        (52, 42), (-10, 46), (-68, 36),
    )  # fmt: skip
    with form(c, body, steed.coat, 0.5, 0, 0, LAMPLIGHT):
        c.fill(oval(-10, -30, 46, 56), GOLD)
        c.fill(oval(-10, -32, 40, 51), steed.saddle)
        c.stroke(curve((30, -46), (58, -14), (96, -16)), steed.saddle, 12)
    for x, y in ((46, -24), (66, -12), (85, -14)):
        daisy(c, x, y, 9, GOLD, 5)
    for x, y, degrees in ((42, -66, -128), (48, -88, -116), (54, -110, -102), (64, -130, -84)):
        plump(c, moved(petal(52, 30), x + 6, y, degrees), next(locks), 0.4, 1.5)
    with c.at(92, -118):
        head(c, steed)


def head(c: Canvas, steed: Pony) -> None:
    with form(c, moved(petal(42, 24), -18, -22, -14), steed.coat):
        c.fill(moved(petal(32, 11), -18, -24, -14), "#ffa0b8")
    if steed.has_horn:
        with c.at(12, -28, 1, 24), form(c, polygon((-10, 0), (0, -62), (10, 0)), GOLD, 0.8):
            for y in (-10, -24, -38):
                c.line((-10, y + 3), (10, y - 3), "#e08020", 2.5)
    skull = loop((-34, -10), (-4, -36), (30, -22), (52, 4), (68, 24), (54, 46), (20, 40), (-18, 28))
    with form(c, skull, steed.coat, 0.5, 3, 0, LAMPLIGHT):
        c.haze(oval(60, 30, 22, 24), "#ffb8c0", 2)
        c.haze(oval(2, 20, 11, 7), PINK + "b0", 2)
        c.stroke(curve((44, -8), (32, 16), (28, 44)), steed.saddle, 5)
    eye(c, 10, -4, 11, "#8050d0")
    c.fill(oval(57, 20, 3, 4), "#a04868")
    c.stroke(curve((38, 32), (46, 37), (57, 36)), "#a04868", 2)
    plump(c, moved(petal(42, 22), -18, -32, 84), steed.mane[0], 0.4, 1.5)


def child(c: Canvas, fur: str, clothes: str) -> None:
    """All but its ears. It stands on the origin, and holds something in its right paw."""
    for x in (-15, 17):
        plump(c, oval(x, -4, 16, 10), fur, 0)
    plump(c, sausage((-18, -56), (-36, -54), (-46, -70), 17, 16), fur, 0)
    with form(
        c, loop((0, -72), (24, -58), (34, -16), (0, -8), (-34, -16), (-24, -58)), clothes, 0.1
    ):
        for x, y in ((-16, -24), (0, -42), (18, -24), (-16, -50), (1, -18)):
            c.fill(oval(x, y, 3.5), CREAM)
    plump(c, sausage((20, -54), (34, -46), (44, -54), 17, 16), fur, 0, 2)
    with form(c, oval(0, -94, 39, 34), fur, 0, 3, 0.08, LAMPLIGHT):
        c.fill(oval(3, -81, 16, 13), CREAM)
        for x in (-24, 28):
            c.haze(oval(x, -84, 8, 5), PINK + "c0", 1.5)
    for x in (-13, 19):
        eye(c, x, -98, 6.2, "#a06030")
    c.fill(oval(3, -80, 7, 9)[:61], "#901838")
    c.mould(oval(3, -87, 5, 3.6), "#703048", 3, 0.8)


def rabbit(c: Canvas, fur: str, clothes: str) -> None:
    for x, degrees in ((-14, -20), (14, 6)):
        with c.at(x, -116, 1, degrees), form(c, oval(0, -28, 13, 36), fur, 0):
            c.fill(oval(0, -28, 6, 26), "#ffa0b8")
    child(c, fur, clothes)


def bear(c: Canvas, fur: str, clothes: str) -> None:
    for x in (-28, 28):
        with form(c, oval(x, -122, 14), fur, 0):
            c.fill(oval(x, -122, 7), CREAM)
    child(c, fur, clothes)


def firefly(c: Canvas) -> None:
    for i, (x, y) in enumerate(curve((-30, 20), (-58, 34), (-84, 18), (-104, 30))[8::11]):
        c.fill(oval(x, y, 3 - i * 0.35), "#f0ff90")
    c.glow(-14, 12, 85, "#d8ff50e0")
    for degrees in (-52, -16):
        c.mould(moved(petal(40, 22), 2, -4, degrees), "#e0f8ffd0", 4)
    c.fill(oval(-13, 11, 18, 15), Fade((WHITE, "#f8ff70", GOLD)))
    plump(c, oval(3, 2, 11), RED, 0.5)
    for x in (14, 24):
        c.stroke(curve((x, -16), (x + 2, -26), (x + 8, -32)), CREAM, 1.5)
        c.fill(oval(x + 8, -32, 2.6), GOLD)
    plump(c, oval(18, -6, 14), "#ffd8a0", 0.3)
    for x in (15, 25):
        eye(c, x, -8, 3.2, INK)
    c.stroke(oval(20, -3, 4.5)[10:50], INK, 1.2)
