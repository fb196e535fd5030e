"""Paints a boss's eyes, cheeks and mouth. The painting is 1000 units square, and y runs down."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from assets.source.kit.canvas import Canvas, Fade, Point, Shape, curve, join, mix, oval, ribbon

PAINTING_PIXELS = 512
EYE_WIDTH, EYE_HEIGHT = 128, 146
"""The two radii of an open eye."""
GAZE_REACH = (32, 28)
IRIS_SIZE = 1.16
PUPIL = "#140c28"
SIDES = (-1, 1)


class Features(NamedTuple):
    """What stays the same in a face. The eyes are level with its middle."""

    side: float
    """The side of the painting, in the model's units."""
    ink: str
    lid: str
    iris: str
    blush: str
    muzzle: str
    """The paler colour round the mouth, with its alpha."""
    eye_x: float = 158
    mouth_y: float = 225


class Mouth(NamedTuple):
    """The shape of a mouth, whose `width` is from its middle to a corner."""

    width: float
    smile: float
    gape: float = 0
    smirk: float = 0
    """How far its right corner is pulled up."""
    teeth: float = 0
    """How far the upper teeth show."""


class Expression(NamedTuple):
    """What changes in a face. Pairs are left and then right on screen."""

    mouth: Mouth
    gaze: Point = (0, 0)
    """Where the eyes look, from -1 to 1, to the right and down."""
    lids: Point = (0.2, 0.2)
    """The share of each eye that its lid covers."""
    squint: float = 0
    """The share of each eye that its cheek covers."""
    scowl: float = 30
    """How far the inner ends of the lids and brows are lowered."""
    brows: Point = (0, 0)
    """How far each brow is raised."""
    is_wincing: bool = False


WINCE = Expression(Mouth(120, -38, 145, -10, 30), scowl=-58, brows=(5, 5), is_wincing=True)
GLEE = Expression(Mouth(175, 45, 135, 10, 40), (0, -0.1), (0.08, 0.08), 0.2, 18, (34, 34))


def mouth_edges(mouth: Mouth) -> tuple[Shape, Shape]:
    """The upper and the lower lip about the mouth's middle, each from left to right."""
    across = -np.cos(np.linspace(0, np.pi, 60))
    bow = np.maximum(1 - across**2, 0)
    upper = np.column_stack(
        (across * mouth.width, mouth.smile * (bow - 0.7) - mouth.smirk * across)
    )
    return upper, upper + np.outer(bow**0.5, (0, mouth.gape))


def _paint_iris(c: Canvas, colour: str) -> None:
    c.fill(oval(0, 0, 82, 94), mix(colour, PUPIL, 0.8))
    shades = (mix(colour, PUPIL, 0.75), colour, mix(colour, "#ffffff", 0.5))
    c.fill(oval(0, 2, 74, 86), Fade(shades))
    c.fill(oval(0, -4, 51, 60), PUPIL)
    c.fill(oval(-28, -24, 25, 28), "#ffffff")
    c.fill(oval(32, 34, 11), "#ffffff")


def _paint_open_eye(c: Canvas, features: Features, look: Expression, side: int, lid: float) -> None:
    angles = np.linspace(np.pi, 0, 60)
    outward, height = np.cos(angles), np.sin(angles) * EYE_HEIGHT
    across = outward * EYE_WIDTH * side
    lid_edge = EYE_HEIGHT * (2 * lid - 1) + 16 * outward**2 - look.scowl * outward
    cheek_edge = EYE_HEIGHT * (1 - 2 * look.squint) + 30 * outward**2
    upper = np.column_stack((across, np.clip(lid_edge, -height, height)))
    lower = np.column_stack((across, np.minimum(height, cheek_edge)))
    socket = join(np.column_stack((across, -height)), lower[::-1])
    opening = join(upper, lower[::-1])

    c.haze(socket * 1.1, features.ink + "70", 12)
    c.fill(socket, Fade((mix(features.lid, "#ffffff", 0.3), features.lid, features.lid)))
    c.fill(opening, Fade(("#d0c8ec", "#ffffff", "#ffffff", "#ece4f4")))
    with c.inside(opening):
        x, y = np.multiply(look.gaze, GAZE_REACH)
        with c.at(x - 14 * side, y + 60 * lid, IRIS_SIZE):
            _paint_iris(c, features.iris)
        c.haze(ribbon(upper, 10, 50, 10), "#20104060", 9)
    c.outline(socket, mix(features.ink, features.lid, 0.35), 8)
    c.fill(ribbon(upper, 8, 20, 25, 25, 12), features.ink)


def _paint_squeezed_eye(c: Canvas, features: Features, side: int) -> None:
    """A chevron that points at the nose."""
    c.haze(oval(0, 0, 120, 95), features.lid + "b0", 20)
    corner = (-88 * side, 22)
    for bend, end in ((0, -42), (92 * side, -68)), ((10 * side, 28), (104 * side, 66)):
        lash = curve(corner, bend, end)
        c.fill(ribbon(lash, 42, 42, 26), features.ink)
        c.fill(oval(*end, 13), features.ink)
    c.fill(oval(*corner, 21), features.ink)


def _paint_mouth(c: Canvas, mouth: Mouth, ink: str) -> None:
    upper, lower = mouth_edges(mouth)
    opening = join(upper, lower[::-1])
    if mouth.gape:
        c.fill(opening, Fade(("#38061c", "#8c1430")))
        with c.inside(opening):
            tongue = oval(8, lower[:, 1].max(), mouth.width * 0.62, mouth.gape * 0.45)
            c.fill(tongue, Fade(("#ff8c98", "#f04c68", "#d02c54")))
            if mouth.teeth:
                c.fill(join(upper, upper[::-1] * (0.85, 1) + (0, mouth.teeth)), "#fffaf4")
    c.outline(opening, ink, 13 if mouth.gape else 24)


def painting(features: Features, look: Expression) -> Image.Image:
    """The face on a clear ground."""
    c = Canvas((PAINTING_PIXELS, PAINTING_PIXELS), features.lid + "00", 2)
    with c.at(500, 500):
        c.haze(oval(0, features.mouth_y - 15, 260, 115), features.muzzle, 42)
        for side, lid in zip(SIDES, look.lids, strict=True):
            c.haze(oval((features.eye_x + 125) * side, 172, 72, 48), features.blush + "c0", 24)
            with c.at(features.eye_x * side, 0):
                if look.is_wincing:
                    _paint_squeezed_eye(c, features, side)
                else:
                    _paint_open_eye(c, features, look, side, lid)
        with c.at(0, features.mouth_y):
            _paint_mouth(c, look.mouth, features.ink)
    return c.picture()
