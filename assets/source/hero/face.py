"""Pip's face, painted flat and then wrapped round the head. Here y points down."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from assets.source.hero.solids import Array, ease
from assets.source.kit.canvas import Canvas, Fade, Point, Shape, join, oval, ribbon

LASH, BROW = "#3d140e", "#8c3410"
SPAN, PIXELS = 400, 1000
EYE_X, EYE_Y, EYE_WIDTH, EYE_HEIGHT = 63, 4, 39, 45


class Face(NamedTuple):
    gaze: Point = (0, 0)
    lid: float = 0  # How much of the eye is covered.
    shut: float = 0  # Closed eyes arch by this much: up for joy, down for rest.
    iris: float = 1
    brows: tuple[float, float] = (0, 0)  # How far each is raised.
    worry: float = 0  # Lifts the inner ends of brows and lids.
    mouth: float = 30  # Half its width.
    smile: float = 10
    gape: float = 0
    smirk: float = 0


def wrapped(face: Face) -> Callable[[Array], Array]:
    """The face's colour at points on the head."""
    canvas = Canvas((PIXELS, PIXELS), "#ffb03000", 2)
    with canvas.at(500, 500, 1000 / SPAN):
        canvas.haze(oval(0, 58, 96, 46), "#ffe89a88", 45)
        canvas.haze(oval(0, -140, 110, 40), "#f5701460", 45)
        for side in (-1, 1):
            _cheek(canvas, side)
            with canvas.at(side * EYE_X, EYE_Y):
                (_shut_eye if face.shut else _open_eye)(canvas, face, side)
                _brow(canvas, face, side)
        _nose(canvas)
        with canvas.at(face.smirk, 60, degrees=-face.smirk):
            _mouth(canvas, face)
    texture = np.asarray(canvas.picture(), dtype=np.float32) / 255

    def colour(points: Array) -> Array:
        x, y, z = points
        across = np.arctan2(x, z + 50) * 184
        row, column = ((np.array([-y, across]) / SPAN + 0.5) * PIXELS).clip(0, PIXELS - 1)
        paint: Array = texture[row.astype(int), column.astype(int)].T
        paint[3] *= ease(z, -30, 10)
        return paint

    return colour


def _stroke(canvas: Canvas, path: Shape, colour: str, *widths: float) -> None:
    canvas.fill(ribbon(path, *widths), colour)
    for end in (0, -1):
        canvas.fill(oval(path[end, 0], path[end, 1], widths[end] / 2), colour)


def _cheek(canvas: Canvas, side: int) -> None:
    canvas.haze(oval(side * 103, 57, 29, 19), "#ff5468d0", 16)
    for x, y in ((92, 56), (104, 62), (113, 52)):
        canvas.fill(oval(side * x, y, 2.7), "#ffe6d2d8")


def _nose(canvas: Canvas) -> None:
    canvas.haze(oval(1, 43, 11, 6), "#d4500fb0", 5)
    canvas.fill(oval(0, 38, 10, 7), Fade(("#ffc559", "#f8892a", "#e4611c")))
    canvas.haze(oval(-3, 35, 4, 2.2), "#fffbe8", 2)


def _open_eye(canvas: Canvas, face: Face, side: int) -> None:
    eye = oval(0, 0, EYE_WIDTH, EYE_HEIGHT)
    canvas.haze(eye * 1.12 - (0, 4), "#d9560e68", 11)
    canvas.haze(eye * 0.9 + (0, 7), "#fff0b0c0", 5)
    if face.lid:
        canvas.fill(eye * 1.03, Fade(("#ee7d1a", "#ffbd45", "#ffbd45")))
    x = eye[:, 0]
    lid = EYE_HEIGHT * (2 * face.lid - 1) + side * x * face.worry * 0.022 * bool(face.lid)
    eye[:, 1] = np.maximum(eye[:, 1], lid + x**2 / 170)
    eye[:, 1] -= np.maximum(eye[:, 1], 0) ** 2 / 420
    canvas.fill(eye * 1.045, "#8a3412")
    canvas.fill(eye, Fade(("#c9bfdc", "#ffffff", "#ffffff", "#f6eaea")))
    with canvas.inside(eye):
        with canvas.at(face.gaze[0] - side * 4, face.gaze[1], face.iris * 1.1):
            _iris(canvas)
        canvas.haze(ribbon(eye[62:118], 16), "#2a104060", 6)
    lash = eye[58:][::side] * 1.02
    _stroke(canvas, lash, LASH, 1.5, 4.5, 7, 8, 7, 2)


def _iris(canvas: Canvas) -> None:
    canvas.fill(oval(0, 0, 30, 35), "#14203f")
    iris = oval(0, 0, 27.5, 32.5)
    canvas.fill(iris, Fade(("#141a3c", "#104f72", "#12a5b0")))
    with canvas.inside(iris):
        canvas.haze(oval(3, 26, 18, 10), "#7dffe0", 9)
    canvas.fill(oval(0, -2, 18.5, 22), "#110c26")
    canvas.haze(oval(-10, -14, 13, 14), "#a8dcff50", 6)
    canvas.fill(oval(-10, -14, 10, 11.5), "#ffffff")
    canvas.fill(oval(12, 12, 4.6), "#ffffffe8")


def _shut_eye(canvas: Canvas, face: Face, side: int) -> None:
    level = 10 + face.shut * 0.4
    x = np.linspace(-1, 1, 60)
    path = np.column_stack((x * 33 * side, level - face.shut * np.sqrt(1.15 - x**2) * 1.3 + 4))
    canvas.haze(oval(0, 2, 36, 32), "#e8701648", 14)
    canvas.haze(ribbon(path + np.array([0, 6]), 8), "#fff0b0a0", 5)
    _stroke(canvas, path, LASH, 4, 8, 9.5, 8.5, 5)


def _brow(canvas: Canvas, face: Face, side: int) -> None:
    y, worry = -64 - face.brows[side > 0], face.worry
    along = np.linspace(-1, 1, 40)
    arch = (6 - worry * 0.7) * (along**2 - 1) + (2 + worry * 0.75) * along
    path = np.column_stack(((4 + 20 * along) * side, y + 3 + arch - worry * 0.2))
    canvas.haze(ribbon(path + np.array([1, 3]), 9), "#d9560e80", 4)
    _stroke(canvas, path, BROW, 7.5, 9, 8, 4.5)


def _mouth(canvas: Canvas, face: Face) -> None:
    x = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 80))
    lip = np.column_stack((x * face.mouth, face.smile * (0.55 - x**2) + 1))
    if not face.gape:
        canvas.haze(oval(0, 14 + face.smile / 2, face.mouth / 2, 3.5), "#d9560e80", 6)
        _stroke(canvas, lip, "#5c1a10", 4, 6.5, 4)
        return
    jaw = lip + np.outer(np.maximum(0, 1 - x**2) ** 0.45, (0, face.gape))
    hole, floor = join(lip, jaw[::-1]), float(jaw[:, 1].max())
    canvas.haze(hole + np.array([0, 5]), "#fff3c0c0", 4)
    canvas.outline(hole, "#5c1a10", 5)
    canvas.fill(hole, Fade(("#4a0c1c", "#9c1c32")))
    with canvas.inside(hole):
        tongue = oval(2, floor, face.mouth * 0.62, face.gape * 0.52)
        canvas.fill(tongue, Fade(("#ff9a9c", "#ee4560", "#ee4560")))
        if face.gape > 25:
            canvas.fill(ribbon(lip[20:60], 2, 12, 14, 14, 14, 12, 2), "#fffaf2")
