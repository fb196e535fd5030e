"""What tells the three puzzles: a gem, falling tiles and a maze."""

from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from assets.source.kit.canvas import Canvas, Fade, Shape, curve, join, mix, oval, polygon
from assets.source.kit.relief import Field
from assets.source.wordmark.layers import FINE, FINE_SIZE

INK = "#2a0f45"
NUMERALS = (
    join(
        curve((-14, -20), (0, -25), (13, -14), (-2, -2)),
        curve((-2, -2), (15, 10), (2, 24), (-15, 19)),
    ),
    join(curve((-15, -17), (-2, -25), (13, -18), (9, -1), (-14, 23)), (16, 23)),
    polygon((-12, -14), (4, -24), (4, 24)),
)


def gem(canvas: Canvas) -> None:
    table = [(-30, -36), (0, -36), (30, -36)]
    girdle = [(-54, -8), (-22, -8), (22, -8), (54, -8)]
    tip = (0, 50)
    edge = polygon(table[0], table[2], girdle[3], tip, girdle[0])
    canvas.outline(edge, INK, 17)
    canvas.outline(edge, "#ffd9ec", 4)
    zigzag = [girdle[0], table[0], girdle[1], table[1], girdle[2], table[2], girdle[3]]
    for index, colour in enumerate(("#ff8fbd", "#ffd6e8", "#ff6aa5", "#ffa3c9", "#e82a78")):
        facet = polygon(*zigzag[index : index + 3])
        canvas.fill(facet, Fade((mix(colour, "#ffffff", 0.3), colour)))
    lower = (("#ff3f86", "#ff86b6"), ("#e8125e", "#ff6fa8"), ("#97094a", "#de2470"))
    for (left, right), colours in zip(pairwise(girdle), lower, strict=True):
        canvas.fill(polygon(left, right, tip), Fade(colours))
    canvas.line(girdle[0], girdle[3], "#ffffff90", 1.6)


def tile(canvas: Canvas, colour: str, numeral: Shape) -> None:
    """A sliding tile, 100 wide."""
    circle = oval(0, 0, 1)
    square = np.sign(circle) * np.abs(circle) ** 0.36 * 50
    lip = square + np.array([1, 13])
    for shape in (square, lip):
        canvas.outline(shape, INK, 17)
    canvas.fill(lip, mix(colour, INK, 0.45))
    canvas.mould(square, Fade((mix(colour, "#ffffff", 0.4), colour, colour)), 13, 0.9)
    there_and_back = join(numeral, numeral[::-1])
    canvas.outline(there_and_back + np.array([1, 3]), mix(colour, INK, 0.5), 15)
    canvas.outline(there_and_back, "#ffffff", 13)


def glint(canvas: Canvas, radius: float) -> None:
    rays: Shape = oval(0, 0, 1) ** 5 * radius
    canvas.glow(0, 0, radius * 0.9, "#fff6d0e0")
    canvas.fill(rays, "#ffffff")


def maze(room: int, wall: int) -> Field:
    """A mask of winding walls that cover the whole picture."""
    random, image = Random(4), Image.new("L", FINE_SIZE)
    draw, step = ImageDraw.Draw(image), room * FINE
    unvisited = {(x, y) for x in range(0, image.width, step) for y in range(0, image.height, step)}
    trail = [(0, 0)]
    while trail:
        x, y = trail[-1]
        unvisited.discard((x, y))
        draw.circle((x, y), wall * FINE / 2, 255)
        around = ((x + step, y), (x - step, y), (x, y + step), (x, y - step))
        if ways := [way for way in around if way in unvisited]:
            trail.append(random.choice(ways))
            draw.line(trail[-2:], 255, wall * FINE)
        else:
            trail.pop()
    return np.asarray(image, dtype=np.float32) / 255
