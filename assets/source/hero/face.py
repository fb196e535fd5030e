"""Paints Pip's eyes, cheeks and mouth. A unit is a thousandth of the model's, and y runs down."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from assets.source.kit.canvas import Canvas, Fade, Point, Shape, curve, join, oval, ribbon

PAINTING_PIXELS = 640
EYE_CENTRE = (204, 18)
EYE_WIDTH, EYE_HEIGHT = 124, 148
"""The radii of an open eye."""
EYE_SIZE = 1.06
IRIS_SIZE = 1.1
GAZE_REACH = (32, 28)
"""How far an iris can move from the middle of its eye."""
CHEEK_CENTRE = (318, 196)
MOUTH_CENTRE = (0, 204)
LASH_COLOUR = "#3a1410"
LIP_COLOUR = "#7c2410"
SIDES = (-1, 1)


class Face(NamedTuple):
    """An expression. Pairs are left and then right on screen."""

    gaze: Point = (0, 0)
    """Where the eyes look, from -1 to 1, to the right and down."""
    iris: float = 1
    lid: float = 0
    """The share of each eye that its upper lid covers."""
    squint: float = 0.05
    """The share of each eye that its cheek covers."""
    shut: float = 0
    """If it is not 0, the eyes are shut, and curve up by this much in joy or down in sleep."""
    brows: Point = (0, 0)
    """How far each brow is raised."""
    worry: float = 0
    """How far the inner ends of the brows and lids are raised."""
    mouth: float = 80
    """Half the mouth's width."""
    smile: float = 30
    gape: float = 0
    smirk: float = 0
    """How far the mouth is pulled up and to the right."""
    is_tearful: bool = False


def _eye_edges(face: Face, side: int) -> tuple[Shape, Shape]:
    """The upper and the lower edge of an open eye, each from the nose outward."""
    angles = np.linspace(np.pi, 0, 60)
    outward, height = np.cos(angles), np.sin(angles) * EYE_HEIGHT
    lid = -EYE_HEIGHT * (1 - 2 * face.lid) + 26 * outward**2 + face.worry * 0.7 * outward
    cheek = EYE_HEIGHT * (1 - 2 * face.squint) + 14 * (outward - 0.25) ** 2
    upper = np.logaddexp(-height / 9, lid / 9) * 9 if face.lid else -height
    lower = -np.logaddexp(-height / 7, -cheek / 7) * 7
    across = outward * EYE_WIDTH * side
    return np.column_stack((across, upper)), np.column_stack((across, np.maximum(upper, lower)))


def _paint_iris(c: Canvas, face: Face) -> None:
    c.fill(oval(0, 0, 97, 113), "#0a2c48")
    c.fill(oval(0, 2, 89, 104), Fade(("#0a2c50", "#086c90", "#0cb4bc", "#48f0d8")))
    with c.inside(oval(0, 2, 89, 104)):
        c.haze(oval(6, 82, 52, 24), "#b8ffe8d0", 13)
    c.fill(oval(0, -8, 61, 72), Fade(("#080c24", "#0c1838")))
    if face.is_tearful:
        c.fill(oval(-44, 52, 10), "#ffffffe0")
        c.fill(ribbon(curve((-70, 62), (0, 94), (70, 62)), 0, 15, 0), "#ffffffb0")


def _paint_lash(c: Canvas, root: Point, side: int, droop: float) -> None:
    """A lash that flicks outward from a lid, and `droop` degrees down."""
    with c.at(*root, degrees=droop * side):
        flick = curve((-6 * side, 0), (16 * side, 1), (36 * side, -9))
        c.fill(ribbon(flick, 24, 17, 3), LASH_COLOUR)


def _paint_open_eye(c: Canvas, face: Face, side: int) -> None:
    upper, lower = _eye_edges(face, side)
    opening = join(upper, lower[::-1])
    c.haze(opening * 1.12 + (0, -14), "#e8641470", 14)
    c.fill(opening * 1.045, "#b84c14")
    c.fill(opening, Fade(("#c4bce4", "#f8f6ff", "#ffffff", "#f4ecf4")))
    x = face.gaze[0] * GAZE_REACH[0] - side * 10
    y = face.gaze[1] * GAZE_REACH[1] + 2
    with c.inside(opening):
        with c.at(x, y, face.iris * IRIS_SIZE):
            _paint_iris(c, face)
        c.haze(ribbon(upper, 10, 56, 10), "#20104070", 9)
        with c.at(x * 0.8, y * 0.8 + face.lid * 70, face.iris):
            c.haze(oval(-32, -44, 42, 46), "#90d0ff50", 8)
            c.fill(oval(-32, -44, 32, 36), "#ffffff")
            c.fill(oval(40, 34, 14), "#ffffff")
    c.fill(ribbon(upper[2:-3], 2, 15, 23, 27, 24, 6), LASH_COLOUR)
    _paint_lash(c, tuple(upper[-9]), side, 0)
    _paint_lash(c, tuple(upper[-14]), side, -18)


def _paint_shut_eye(c: Canvas, face: Face, side: int) -> None:
    level = 24 + face.shut * 0.3
    across = np.linspace(-1, 1, 40)
    line = np.column_stack((across * side * 104, level - face.shut * (1 - abs(across) ** 2.3)))
    c.haze(oval(0, level - 34, 104, 62), "#f0701848", 18)
    c.fill(ribbon(line, 10, 25, 30, 28, 18), LASH_COLOUR)
    c.fill(oval(line[0, 0], line[0, 1], 5), LASH_COLOUR)
    _paint_lash(c, tuple(line[-2]), side, 16 if face.shut > 0 else 4)
    _paint_lash(c, tuple(line[-6]), side, -22 if face.shut > 0 else 48)


def _paint_cheek(c: Canvas) -> None:
    c.haze(oval(0, 0, 80, 54), "#ff5c68d8", 22)
    for x, y, radius in ((-26, -10, 9), (4, -20, 6), (14, 6, 5)):
        c.fill(oval(x, y, radius), "#ffe8d8d0")


def _paint_mouth(c: Canvas, face: Face) -> None:
    across = np.linspace(-1, 1, 60)
    bow = 1 - across**2
    top = face.smile * (bow - 0.7) - face.smirk * across * 0.8
    upper = np.column_stack((across * face.mouth + face.smirk, top))
    if face.gape:
        _paint_open_mouth(c, face, upper, upper + np.outer(bow**0.55, (0, face.gape)))
    else:
        c.haze(np.add(upper[12:-12], (0, 26)), "#e8601070", 10)
        c.fill(ribbon(upper, 9, 16, 17, 16, 9), LIP_COLOUR)
    if face.smile > 15:
        for side, corner in zip(SIDES, upper[[0, -1]], strict=True):
            dimple = curve((-13 * side, -12), (3 * side, -3), (12 * side, 12)) + corner
            c.fill(ribbon(dimple, 2, 11, 2), "#b04414")


def _paint_open_mouth(c: Canvas, face: Face, upper: Shape, lower: Shape) -> None:
    opening = join(upper, lower[::-1])
    x, bottom = lower[len(lower) // 2]
    c.haze(np.add(opening, (0, 14)), "#f0781860", 10)
    c.fill(opening, Fade(("#48081c", "#8c1430")))
    with c.inside(opening):
        tongue = oval(x + 8, bottom - face.gape * 0.08, face.mouth * 0.6, face.gape * 0.42)
        c.fill(tongue, Fade(("#ff8c98", "#f04c68", "#d02c54")))
        if face.smile > 15:
            c.fill(ribbon(upper[7:-7], 16, 40, 44, 40, 16), "#fffaf4")
    c.outline(opening, LIP_COLOUR, 8)


def painting(face: Face) -> Image.Image:
    """The face on a clear ground, one unit of the model square, centred on the head's middle."""
    c = Canvas((PAINTING_PIXELS, PAINTING_PIXELS), "#ff981800", 2)
    with c.at(500, 500):
        c.haze(oval(-20, 180, 250, 104), "#ffd860a8", 50)
        c.haze(oval(-150, -310, 110, 40), "#fff4b090", 30)
        for side in SIDES:
            with c.at(CHEEK_CENTRE[0] * side, CHEEK_CENTRE[1]):
                _paint_cheek(c)
            with c.at(EYE_CENTRE[0] * side, EYE_CENTRE[1], EYE_SIZE):
                if face.shut:
                    _paint_shut_eye(c, face, side)
                else:
                    _paint_open_eye(c, face, side)
        with c.at(*MOUTH_CENTRE, 1.08):
            _paint_mouth(c, face)
    return c.picture()
