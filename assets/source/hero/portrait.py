"""Pip in full: the solid body, with the shadow, wings, lamplight and tokens painted round it."""

import numpy as np
from PIL import Image

from assets.source.hero import rig
from assets.source.hero.poses import Pose
from assets.source.hero.solids import Array, column, frame, mirror, placed
from assets.source.hero.studio import INK, photograph
from assets.source.kit.canvas import (
    UNITS,
    Canvas,
    Fade,
    Point,
    Shape,
    curve,
    loop,
    mirrored,
    oval,
    polygon,
    ribbon,
    star,
)

OVERSAMPLING = 3
WING = loop((0, 0), (-20, 50), (-36, 112), (-16, 156), (22, 152), (38, 104), (18, 46))
VEINS = (
    curve((0, 6), (1, 70), (2, 138)),
    curve((0, 40), (-12, 84), (-22, 118)),
    curve((0, 52), (14, 88), (24, 116)),
)


def portrait(
    pose: Pose, side: int, feet: Point, scale: float = 1, tilt: float = 7, line: float = 3
) -> Image.Image:
    """`feet` and the outline's width are in pixels, and `tilt` is how far the eye looks down."""
    view = frame((feet[0], -feet[1], 0), nod=tilt, scale=scale)
    large = side * OVERSAMPLING
    parts = rig.pip(pose, frame(scale=OVERSAMPLING) @ view)
    behind, before = (Canvas((large, large), "#ffe9a000", 1) for _ in range(2))
    zoom = UNITS / side
    with behind.at(0, 0, zoom), before.at(0, 0, zoom):
        spread = scale * (1 - pose.rise / 220)
        for width, height, colour, blur in ((128, 17, "#24103c58", 11), (88, 11, "#24103c78", 6)):
            behind.haze(oval(*feet, width * spread, height * spread), colour, blur * scale * zoom)
        wings = before if abs(pose.turn) > 90 else behind
        _wings(wings, view @ rig.body_frame(pose), pose.wings, line * 0.7)
        x, y = _seen(view @ rig.lamp_frame(pose), polygon((0, -4)))[0]
        reach = min(120 * scale, x, y, side - x)  # The light must end inside the picture.
        behind.glow(x, y, reach, f"#ffb92e{round(255 * pose.lamp):02x}")
        behind.glow(x, y, reach * 0.8, f"#fff07a{round(255 * pose.lamp):02x}")
        before.glow(x, y, reach * 0.7, f"#fff6b0{round(140 * pose.lamp):02x}")
        if pose.token:
            x, y = _seen(view @ rig.head_frame(pose), polygon((0, 0)))[0]
            with before.at(x, y, scale):
                TOKENS[pose.token](before)
    picture = behind.picture()
    picture.alpha_composite(photograph(parts, large, line * OVERSAMPLING))
    picture.alpha_composite(before.picture())
    return picture.resize((side, side), Image.Resampling.LANCZOS)


def _seen(place: Array, shape: Shape) -> Shape:
    """Where a flat shape falls in the picture."""
    points = np.hstack([column((x, y, 0)) for x, y in shape])
    return np.asarray(placed(place, points)[:2].T * (1, -1), dtype=float)


def _wings(canvas: Canvas, body: Array, lift: float, line: float) -> None:
    for side in (-1, 1):
        root = body @ mirror(side) @ frame((46, 34, -76), 16)
        for roll, scale in ((102, 0.9), (68, 1.22)):
            place = root @ frame(roll=roll - lift, scale=scale)
            wing = _seen(place, WING)
            colours = ("#f0c4ffc0", "#9fe8ffb8", "#e4fffae0")
            canvas.outline(wing, "#3f4a8c", line * 2)
            canvas.fill(wing, Fade(colours[::side], across=True))
            with canvas.inside(wing):
                canvas.haze(_seen(place, ribbon(WING, 8)), "#ffffff", 4)
                for vein in VEINS:
                    canvas.fill(_seen(place, ribbon(vein, 3.5, 2.5, 0.6)), "#5b9bd890")
                gleam = curve((-22, 96), (-22, 126), (-8, 144))
                canvas.fill(_seen(place, ribbon(gleam, 1, 8, 2)), "#ffffffe8")


def _badge(canvas: Canvas, shape: Shape, colours: tuple[str, ...], ink: str = INK) -> None:
    canvas.outline(shape, ink, 5)
    canvas.mould(shape, Fade(colours), 6, 0.8)


def _sweat(canvas: Canvas) -> None:
    with canvas.at(-122, -56, 1.1, 14):
        drop = mirrored(curve((0, -30), (7, -14), (16, 5), (11, 18), (0, 22)))
        _badge(canvas, drop, ("#e6fbff", "#7fd8ff", "#38a8f0"), "#1d5490")
        canvas.fill(oval(-6, 4, 3.4, 6), "#ffffff")


def _sparkles(canvas: Canvas) -> None:
    for x, y, scale, turn in ((-196, -92, 1, -16), (-122, -168, 0.66, 12), (226, -62, 0.72, 20)):
        with canvas.at(x, y, scale, turn):
            _badge(canvas, star(5, 28, 15), ("#fff7b0", "#ffd23c", "#ffa51f"))


def _question(canvas: Canvas) -> None:
    with canvas.at(-178, -136, 1.15, -16):
        hook = curve((-17, -16), (-10, -30), (8, -32), (17, -17), (3, -2), (0, 11))
        _lettering(canvas, hook, 11)
        _lettering(canvas, oval(0, 31, 1.5), 11)


def _snores(canvas: Canvas) -> None:
    for x, y, scale in ((158, -84, 0.7), (198, -138, 0.95), (238, -208, 1.25)):
        with canvas.at(x, y, scale, 12):
            _lettering(canvas, polygon((-14, -16), (14, -16), (-14, 16), (14, 16)), 10)


def _lettering(canvas: Canvas, path: Shape, width: float) -> None:
    there_and_back = np.vstack((path, path[::-1]))
    canvas.outline(there_and_back, "#2b2a6e", width + 6)
    canvas.outline(there_and_back, "#a9dcff", width)
    canvas.outline(there_and_back - 1, "#ffffff", width * 0.6)


TOKENS = {"sweat": _sweat, "sparkles": _sparkles, "question": _question, "snores": _snores}
