"""The harbour's lens: a tall ship sails out of the sunrise."""

import numpy as np

from assets.source.illustrations.figures import moved
from assets.source.kit.canvas import Canvas, curve, join, oval, polygon, rect, ribbon

from .glazing import LIGHT, banded, below, pane, rays
from .lens import Lens

RED, GOLD, TIMBER, CANVAS = "#ec2838", "#ffc428", "#a04c20", "#ffe8c0"
SUN = (-262, 62)


def motif(c: Canvas) -> None:
    rays(c, SUN, 22, ("#ffa028", "#ff7858", "#ffd060", "#ff9838", "#ffd838"))
    pane(c, oval(*SUN, 86), LIGHT, "#ffe040")
    swell(c, 138, 0, "#48e0e0", "#1898d8")
    with c.at(10, 0, 1, -5):
        ship(c)
    swell(c, 228, 70, "#20c0e8", "#1868d8")
    swell(c, 305, 5, "#2078e8", "#2038b0")


def swell(c: Canvas, level: float, shift: float, *colours: str) -> None:
    x = np.linspace(-420, 420, 337)
    crests = np.column_stack((x, level - 28 + 40 * abs(np.sin((x + shift) * np.pi / 150))))
    pane(c, below(crests), "#e8ffff")
    pane(c, below(np.column_stack((x, crests[:, 1] * 0.7 + level * 0.3 + 24))), *colours, lead=4)


def ship(c: Canvas) -> None:
    pane(c, ribbon(polygon((190, 130), (372, 66)), 18, 9), TIMBER)
    jib = join(curve((128, -255), (285, -105), (362, 58)), curve((362, 58), (290, 50), (222, 84)))
    pane(c, join(jib, curve((222, 84), (205, -90), (128, -255))), "#60e8e0", "#1890e0", lead=8)
    for x, top, half, flag in ((-118, -255, 82, "#2870e8"), (78, -372, 116, RED)):
        pane(c, rect(x - 7, top, 14, 150 - top), TIMBER)
        pennant = curve((x, top - 22), (x - 40, top - 34), (x - 80, top - 14), (x - 125, top - 22))
        pane(c, ribbon(pennant, 46, 2), flag)
        pane(c, oval(x, top - 46, 10), GOLD)
        height = 62 - top
        for start, end, width in ((0.06, 0.29, 0.6), (0.32, 0.62, 0.82), (0.65, 1.02, 1)):
            with c.at(x, top + start * height):
                sail(c, half * width, (end - start) * height, flag if width == 1 else CANVAS)
    sheer = curve((-140, 112), (0, 128), (140, 120), (258, 88))
    hull = join(
        (-238, 62), (-146, 70), sheer, curve((258, 88), (222, 190), (150, 262)),
        curve((-150, 262), (-212, 180), (-238, 62)),
    )  # fmt: skip
    wale = curve((-260, 118), (-130, 140), (0, 152), (140, 144), (280, 106))
    bands = [(ribbon(wale, 18), GOLD), (ribbon(moved(wale, 0, 98), 70), "#782858")]
    banded(c, hull, bands, "#ff5040", "#c81838")
    for x, y in ((-140, 172), (-55, 184), (35, 187), (125, 180)):
        pane(c, oval(x, y, 15), LIGHT, GOLD, lead=5)


def sail(c: Canvas, half: float, height: float, stripe: str) -> None:
    leech = curve((0.84, 0), (1.06, 0.5), (1, 1))
    foot = curve((1, 1), (0.1, 0.86), (-0.92, 1))
    shape = join(leech, foot, curve((-0.92, 1), (-0.76, 0.5), (-0.84, 0))) * (half, height)
    seam = curve((-0.03, -0.2), (0.14, 0.5), (0.04, 1.2)) * (half, height)
    stripes = [(ribbon(moved(seam, x * half, 0), half * 0.36), stripe) for x in (-0.37, 0.37)]
    banded(c, shape, stripes if stripe != CANVAS else [], "#ffffff", CANVAS)
    pane(c, rect(-half * 0.95, -5, half * 1.9, 11), TIMBER, lead=5)


LENS = Lens(
    motif,
    ring=("#fff0a0", "#38d0f0", "#1848d8", "#1888e8", "#10d0b0", "#c8f070", "#ffb820", "#f03838"),
    corners=("#2860e8", "#ff4058", "#ffb820", "#10c0b8"),
)
