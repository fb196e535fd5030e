"""The posters for Match, and for choosing one's own game."""

import numpy as np

from assets.source.kit.canvas import curve
from assets.source.pieces.fields import bell
from assets.source.pieces.materials import AMBER, EMERALD, GOLD, PEARL, ROSE, SAPPHIRE, shade

from . import props
from .poster import Poster, X, Y, oval

MEADOW = ("#085030", "#1c8830", "#50bc34", "#a0e048", "#e0f880")


def journey() -> Poster:
    poster = Poster(MEADOW)
    poster.scenery("hills", (300, 330, 1700, 1530))
    for top, phase, tone in ((168, 0.6, 0.85), (236, 3.6, 0.75), (330, 1, 0.66)):
        below = Y - top - 24 * np.sin(X / 105 + phase)
        poster.wash(shade(MEADOW, tone - below / 230 + 0.14 * bell(below, 9)), below)
    road = curve((70, 500), (180, 400), (370, 360), (410, 290), (320, 232), (340, 185), (400, 160))
    edge = np.min([oval(x, y, y * 0.22 - 12, y * 0.13 - 8) for x, y in road[::2].tolist()], axis=0)
    poster.wash("#2c7020", (1.25 - edge) * 3)
    poster.wash(shade(("#d8903c", "#ffd888", "#fff0c0"), (1 - edge) * 1.7), (1 - edge) * 25)
    for x, y, width, material in (
        (40, 176, 76, MEADOW),
        (250, 150, 52, ROSE),
        (486, 200, 76, MEADOW),
        (522, 250, 104, ROSE),
        (494, 424, 140, MEADOW),
    ):
        poster.contact(x, y + width * 0.45, width * 0.35)
        poster.put(props.tree(material), x, y, width)
    poster.flash("effects/rays", 400, 112, 360, colour="#fff4b0")
    for x, y, width, turn in ((336, 122, 64, -18), (464, 122, 64, 18), (400, 106, 100, 0)):
        poster.put("emblems/star", x, y, width, turn)
    for number, x, y, width, material in (
        (4, 350, 184, 54, AMBER),
        (3, 338, 238, 74, EMERALD),
        (2, 420, 298, 96, SAPPHIRE),
        (1, 342, 372, 120, ROSE),
    ):
        poster.put(props.stone(material), x, y, width)
        poster.put(props.figures(str(number), PEARL), x, y - width * 0.16, width * 0.85)
    poster.put(props.stone(AMBER), 186, 404, 160)
    poster.pip("wave", 186, 404, 320)
    poster.put("emblems/map", 88, 238, 112, -14)
    return poster


def moves() -> Poster:
    poster = Poster(("#200850", "#4c14a8", "#9430e8", "#e078ff", "#ffe0ff"), 280, 170)
    poster.motes("#ffb0ff")
    for index, x in enumerate(range(10, 580, 60)):
        y = 322 + abs(x - 280) * 0.08 + index % 2 * 16
        poster.put(f"pieces/gem-{(4, 2, 5, 6, 3)[index % 5]}", x, y, 88, index * 47 % 60 - 30)
    for index, x in enumerate(range(-10, 600, 72)):
        y = 432 - index % 2 * 22
        poster.put(f"pieces/gem-{(5, 3, 6, 4, 2)[index % 5]}", x, y, 112, index * 37 % 60 - 30)
    poster.wash("#300868", ((Y - 350) / 400).clip(0, 0.25))
    poster.put(props.figures("30", GOLD), 322, 172, 370, -5, halo="#ffc860")
    poster.put("hero/cheer", 124, 208, 225, -10)
    poster.wash("#300868", 0.7 * bell(oval(280, 356, 230, 75) ** 2, 1))
    poster.flash("effects/beam", 280, 356, 640, colour="#ffc850")
    for x in (168, 280, 392):
        poster.put("pieces/gem-1", x, 356, 122, halo="#ffd870")
    poster.flash("effects/flare", 424, 98, 130)
    return poster


def blitz() -> Poster:
    poster = Poster(("#58042c", "#b81020", "#f85810", "#ffb820", "#fff8c0"), 340, 220, 1.8)
    for x, y, turn in ((150, 110, 32), (480, 380, 50), (470, 70, -48)):
        poster.flash("source/effects/arc", x, y, 380, turn, "#fff8d0")
    for colour, x, y, width in (
        (5, 104, 98, 84),
        (4, 462, 384, 92),
        (6, 236, 74, 62),
        (5, 336, 410, 66),
    ):
        poster.streak((340, 220), (x, y), width * 0.3, "#fff0a0")
        poster.put(f"pieces/gem-{colour}", x, y, width, x % 50 - 25)
    poster.put("emblems/clock", 342, 212, 310, 12, halo="#fff0a0")
    poster.put("source/pieces/bolt", 458, 170, 200, 8)
    poster.put("hero/cheer", 168, 290, 330, -9)
    poster.motes("#ffe080", 10)
    return poster


def zen() -> Poster:
    poster = Poster(("#282080", "#5858c0", "#b088e0", "#ffc0d8", "#fff4e0"), 330, 200, 0.3)
    poster.scenery("pond", (620, 150, 1900, 1250), 0.22)
    ripples = np.sin(oval(270, 372, 9, 2.6) ** 0.9) * bell(oval(270, 372, 340, 110), 1)
    water = 0.85 - (Y - 270) / 330 + 0.1 * ripples + 0.25 * bell(X - 330, 110)
    poster.wash(
        shade(("#083868", "#0878a0", "#30b8c8", "#a8ece8", "#ffe8f0"), water), (Y - 268) / 22
    )
    for x, y, width in ((60, 305, 120), (510, 312, 110), (215, 378, 320)):
        poster.put(props.pad(), x, y, width)
    poster.pip("sleep", 210, 384, 345)
    poster.put("source/pieces/lotus", 408, 338, 190, halo="#ffc0e0")
    for colour, x, y, width in (
        (5, 440, 190, 70),
        (4, 430, 96, 54),
        (6, 108, 112, 62),
        (3, 240, 84, 50),
    ):
        poster.put(f"pieces/gem-{colour}", x, y, width, x % 40 - 20, halo="#ffe8ff")
        poster.flash("effects/ring", x, y, width * 1.5, colour="#c0d8e8")
    poster.motes("#ffe0f0")
    return poster


def custom() -> Poster:
    poster = Poster(("#0c1858", "#1444b0", "#2484f0", "#70ccff", "#e8fcff"), 280, 190, 0.4)
    poster.light("#80c8ff", 0.3 * np.maximum(bell(X % 40 - 20, 1), bell(Y % 40 - 20, 1)))
    poster.motes("#a0e0ff")
    poster.put("emblems/gear", 132, 130, 168, 10)
    for count, x, y, width, turn in (
        (4, 416, 176, 164, 7),
        (3, 274, 126, 120, -7),
        (2, 274, 240, 84, 6),
    ):
        poster.put(props.board(count), x, y, width, turn)
    for material, y, setting in ((ROSE, 318, 0.75), (EMERALD, 384, 0.3)):
        poster.put(props.slider(material, setting), 358, y, 275)
    poster.pip("talk", 140, 430, 260)
    return poster
