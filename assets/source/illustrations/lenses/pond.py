"""The pond's lens: a lotus opens under the moon, and a dragonfly visits it."""

import numpy as np

from assets.source.illustrations.figures import moved
from assets.source.kit.canvas import Canvas, curve, join, mix, oval, petal, polygon, ribbon

from .glazing import LEAD, LIGHT, arc, below, pane, rays, trimmed
from .lens import Lens

MOON = (-170, -215)


def motif(c: Canvas) -> None:
    rays(c, MOON, 18, ("#7858e0", "#3878e8", "#20b8d8", "#5860e0", "#9858e0"))
    pane(c, oval(*MOON, 78), LIGHT, "#ffe888")
    pane(c, below(polygon((-420, 95), (420, 95))), "#1898c8", "#1050b0")
    for radius, colour in ((400, "#18b0d0"), (290, "#38d8d8"), (180, "#90f0e0")):
        pane(c, trimmed(oval(0, 200, radius, radius * 0.3)), colour, lead=4)
    pad(c, -205, 205, 170, "#20b050", 0.62)
    pad(c, 262, 175, 118, "#90d830", 0.3)
    with c.at(5, 185, 1, 4):
        lotus(c)
    with c.at(85, 300, 1, -8):
        carp(c)
    with c.at(205, -245, 1, -38):
        dragonfly(c)


def pad(c: Canvas, x: float, y: float, radius: float, colour: str, notch: float) -> None:
    for i in range(7):
        wedge = join((0, 0), arc(radius, notch + i * 0.135, notch + (i + 1) * 0.135)) * (1, 0.46)
        pane(c, moved(wedge, x, y), mix(colour, "#f0f870", i % 2 * 0.3), lead=5)


def lotus(c: Canvas) -> None:
    for length, width, tip, foot, fan in (
        (385, 150, "#e81878", "#ff88b8", (-46, 46, -23, 23, 0)),
        (315, 135, "#f83890", "#ffc0d8", (-76, 76, -56, 56)),
        (275, 140, "#ff68a8", "#ffe0e8", (-30, 30)),
    ):
        for degrees in fan:
            pane(c, moved(petal(length, width), 0, 0, degrees), tip, foot, lead=7)
    for degrees in (-20, 20, -10, 10, 0):
        pane(c, moved(petal(235, 30), 0, 0, degrees), "#ffb020", lead=4)
        pane(c, moved(oval(0, -232, 17), 0, 0, degrees), "#fff060", lead=5)
    for length, degrees in ((205, -52), (205, 52), (190, 0)):
        pane(c, moved(petal(length, 135), 0, 0, degrees), "#ff90c0", "#fff4f0", "#fff0b0", lead=7)


def carp(c: Canvas) -> None:
    for degrees in (60, 118):
        pane(c, moved(petal(72, 38), 62, 0, degrees), "#ffd048", lead=5)
    for degrees in (35, 145):
        pane(c, moved(petal(66, 30), -40, 0, degrees), "#ffd048", lead=5)
    pane(c, moved(petal(175, 70), -95, 0, 90), "#ff9820", "#f85020")
    c.stroke(curve((-48, -28), (-36, 0), (-48, 28)), LEAD, 4)
    c.fill(oval(-66, -5, 6), LEAD)


def dragonfly(c: Canvas) -> None:
    for side in (-1, 1):
        for degrees, colour in ((104, "#a0f0ff"), (72, "#e8ffff")):
            pane(c, moved(petal(122, 42), 0, 0, side * degrees), colour, lead=5)
    pane(c, ribbon(np.linspace((0, -10), (0, 125), 4), 26, 18, 14, 10), "#ffd030", "#ff6028")
    pane(c, oval(0, -26, 18), "#ffd030")


LENS = Lens(
    motif,
    ring=("#ffa0d0", "#fff0c8", "#88e878", "#10b080", "#10c8e0", "#2860e0", "#8040d8", "#e848b0"),
    corners=("#18c0b0", "#8850e8", "#ff58a0", "#88d030"),
)
