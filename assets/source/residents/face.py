"""Paints an animal's face. The painting is 1000 units square, and y runs down."""

from typing import NamedTuple

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid
from assets.source.bosses.face import PAINTING_PIXELS, PUPIL, SIDES, Mouth, mouth_edges
from assets.source.hero.materials import paint
from assets.source.kit.canvas import Canvas, Fade, Point, curve, join, mix, oval, ribbon
from assets.source.residents.moods import Mood

SIDE = 0.7
"""The side of the painting, in the model's units."""


class Face(NamedTuple):
    """An animal's colouring, and where its features are. Points are on the right of the face."""

    ink: str
    iris: str
    blush: str
    muzzle: str
    """The paler colour round the mouth, with its alpha."""
    eye: Point = (172, 0)
    cheek: Point = (275, 140)
    mouth_y: float = 185
    mouth_width: float = 95
    has_brows: bool = True


def _paint_wishing_eye(c: Canvas, face: Face, side: int) -> None:
    """A wide, brimming eye that looks a little upward."""
    white = oval(0, 0, 104, 118)
    c.haze(white * 1.1, face.ink + "50", 10)
    c.fill(oval(3 * side, -8, 111, 124), face.ink)
    c.fill(white, Fade(("#d8d0f0", "#ffffff", "#ffffff", "#f0e8f8")))
    with c.inside(white), c.at(-11 * side, -10):
        c.fill(oval(0, 0, 90, 104), mix(face.iris, PUPIL, 0.8))
        shades = (PUPIL, mix(face.iris, PUPIL, 0.6), face.iris, mix(face.iris, "#ffffff", 0.45))
        c.fill(oval(0, 2, 82, 95), Fade(shades))
        c.fill(oval(0, -8, 60, 69), PUPIL)
        c.fill(oval(-28, -36, 31, 34), "#ffffff")
        c.fill(oval(34, 34, 15), "#ffffff")
        c.fill(oval(42, -6, 7), "#ffffff")


def _paint_laughing_eye(c: Canvas, ink: str) -> None:
    lash = curve((-82, 34), (-52, -26), (0, -48), (52, -26), (82, 34))
    c.fill(ribbon(lash, 26, 42, 42, 26), ink)
    for x, y in lash[[0, -1]]:
        c.fill(oval(x, y, 13), ink)


def _paint_brow(c: Canvas, ink: str, side: int, mood: Mood) -> None:
    if mood is Mood.HAPPY:
        brow = curve((-45, -135), (5, -152), (55, -135))
    else:
        brow = curve((-52, -188), (0, -164), (66, -152))
    c.fill(ribbon(brow * (side, 1), 12, 24, 20, 8), ink)


def _paint_laugh(c: Canvas, face: Face) -> None:
    upper, lower = mouth_edges(Mouth(face.mouth_width, 20, 100))
    opening = join(upper, lower[::-1])
    c.fill(opening, Fade(("#48081c", "#a01838")))
    with c.inside(opening):
        c.fill(oval(0, 104, face.mouth_width * 0.66, 52), Fade(("#ff9ca4", "#f04c68", "#d02c54")))
    c.outline(opening, face.ink, 11)


def _paint_smile(c: Canvas, face: Face) -> None:
    upper, _lower = mouth_edges(Mouth(face.mouth_width * 0.55, face.mouth_width * 0.22))
    c.outline(np.add(join(upper, upper[::-1]), (0, 28)), face.ink, 15)


def faced(head: Solid, skin: Material, face: Face, mood: Mood) -> Solid:
    """Paint a face round the origin of a head that has not been placed. Returns the head."""
    c = Canvas((PAINTING_PIXELS, PAINTING_PIXELS), face.muzzle[:7] + "00", 2)
    with c.at(500, 500):
        c.haze(oval(0, face.mouth_y, 230, 110), face.muzzle, 36)
        for side in SIDES:
            c.haze(oval(face.cheek[0] * side, face.cheek[1], 68, 46), face.blush + "d0", 20)
            with c.at(face.eye[0] * side, face.eye[1]):
                if face.has_brows:
                    _paint_brow(c, face.ink, side, mood)
                if mood is Mood.HAPPY:
                    _paint_laughing_eye(c, face.ink)
                else:
                    _paint_wishing_eye(c, face, side)
        with c.at(0, face.mouth_y):
            if mood is Mood.HAPPY:
                _paint_laugh(c, face)
            else:
                _paint_smile(c, face)
    return paint(head, skin, c.picture(), SIDE)
