"""The hills' lens: a hot-air balloon drifts between the sun and a cloud."""

from itertools import pairwise

from assets.source.illustrations.figures import moved
from assets.source.kit.canvas import (
    Canvas,
    cumulus,
    curve,
    join,
    mirrored,
    mix,
    oval,
    polygon,
    rect,
)

from .glazing import LEAD, LIGHT, banded, below, pane, rays
from .lens import Lens

SUN = (268, 48)
PROFILE = curve(
    (0, -385), (115, -358), (200, -272), (222, -165), (182, -50), (104, 48), (56, 112)
)  # fmt: skip
GORES = ("#9048e0", "#f02848", "#ff8820", "#ffe030", "#48d048", "#18b8e8")


def motif(c: Canvas) -> None:
    rays(c, SUN, 22, ("#58c8f8", "#a0e8f8", "#b0f0f0", "#70d8f8", "#3090f0"))
    pane(c, oval(*SUN, 80), "#fff890", "#ffc020")
    with c.at(-262, 62, 1.12):
        pane(c, cumulus(c.random) * (1, 1.5), "#ffffff", "#ffd0e8")
    pane(c, below(curve((-420, 240), (0, 215), (220, 120), (420, 150))), "#c080f0", "#7848d0")
    pane(c, below(curve((-420, 170), (-230, 150), (0, 250), (420, 330))), "#b0e838", "#38b040")
    pane(c, below(curve((-420, 380), (-60, 315), (190, 245), (420, 250))), "#ffe040", "#f8a020")
    with c.at(-218, 200):
        cottage(c)
    with c.at(-12, -22, 1, 7):
        balloon(c)


def cottage(c: Canvas) -> None:
    pane(c, rect(-36, -20, 72, 52), LIGHT, lead=5)
    pane(c, polygon((-50, -18), (0, -66), (50, -18)), "#f83838", lead=5)
    pane(c, rect(-11, -2, 22, 34), "#2878e8", lead=4)


def balloon(c: Canvas) -> None:
    for x in (-52, -18, 18, 52):
        c.line((x, 120), (x * 0.85, 205), LEAD, 5)
    pane(c, mirrored(curve((0, 122), (17, 160), (12, 180), (0, 186))), "#fff060", "#ff7820", lead=4)
    widths = (-1, -0.8, -0.45, 0, 0.45, 0.8, 1)
    for (left, right), colour in zip(pairwise(widths), GORES, strict=True):
        gore = join(PROFILE * (left, 1), PROFILE[::-1] * (right, 1))
        pane(c, gore, mix(colour, LIGHT, 0.15), colour)
    for left, right in pairwise(widths):
        middle, half = (left + right) * 110, (right - left) * 110
        y = -128 - middle**2 / 1100
        diamond = polygon((-half, 0), (0, -44), (half, 0), (0, 44))
        pane(c, moved(diamond, middle, y - 14), "#ffffff", "#ffe8b0", lead=5)
    c.outline(mirrored(PROFILE), LEAD, 10)
    pane(c, mirrored(polygon((66, 104), (54, 132))), "#f02848")
    weave = [(rect(x, 190, 22, 100), "#f8b858") for x in (-33, 11)]
    banded(c, mirrored(curve((52, 210), (50, 252), (38, 274), (0, 276))), weave, "#d07830")
    pane(c, rect(-60, 198, 120, 20), "#a84820")


LENS = Lens(
    motif,
    ring=("#fff8b0", "#ffc828", "#ff7838", "#ff68a8", "#ffd058", "#58c838", "#38d8d0", "#88d8ff"),
    corners=("#ff70a8", "#38a8f8", "#58c838", "#ff9828"),
)
