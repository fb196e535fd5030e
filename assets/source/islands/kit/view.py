"""The map's camera: how pixels of the picture and points of the model answer to each other.

In the model x runs east, y up and z south, and the sea, or whatever lies round, is at y = 0.
"""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from assets.source.blender.outlines import Points, PointsLike
from assets.source.blender.studio import Bounds

Pixel = tuple[float, float]
Box = tuple[float, float, float, float]
"""A left, top, width and height, in pixels."""

WIDTH, HEIGHT = 2400, 1500
WHOLE: Box = (0, 0, WIDTH, HEIGHT)
UNIT = 100
"""The pixels across one unit of the model."""
PITCH = 44
DEPTH = UNIT * math.sin(math.radians(PITCH))
"""The pixels down the picture for one unit southward."""
RISE = UNIT * math.cos(math.radians(PITCH))
"""The pixels up the picture for one unit upward."""


def to_pixels(points: Points) -> Points:
    x, y, z = np.moveaxis(points, -1, 0)
    return np.stack((WIDTH / 2 + x * UNIT, HEIGHT / 2 + z * DEPTH - y * RISE), axis=-1)


def to_model(pixels: PointsLike | Pixel, heights: Points | float) -> Points:
    """The points at those heights that are seen at those pixels."""
    across, down = np.moveaxis(np.asarray(pixels, dtype=float), -1, 0)
    x, z = (across - WIDTH / 2) / UNIT, (down - HEIGHT / 2 + heights * RISE) / DEPTH
    return np.stack(np.broadcast_arrays(x, heights, z), axis=-1)


def bounds_of(box: Box) -> Bounds:
    """What the studio's camera must see, to render that part of the picture."""
    left, top = (box[0] - WIDTH / 2) / UNIT, (HEIGHT / 2 - box[1]) / UNIT
    return left, top - box[3] / UNIT, left + box[2] / UNIT, top


def lengths(line: Points) -> Points:
    """How far along a line each of its points is."""
    return np.append(0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1)))


def resampled(line: Points, step: float) -> Points:
    """A line as evenly spaced points, about `step` apart, that keep its ends."""
    along = lengths(line)
    wanted = np.linspace(0, along[-1], max(2, round(along[-1] / step) + 1))
    return np.column_stack([np.interp(wanted, along, axis) for axis in line.T])


def curve(controls: Sequence[Pixel], step: float, is_closed: bool = False) -> Points:
    """A smooth line through each control point. A closed one ends where it began."""
    points = np.array(controls, dtype=float)
    if is_closed:
        points = np.vstack((points[-1:], points, points[:2]))
    else:
        points = np.vstack((2 * points[0] - points[1], points, 2 * points[-1] - points[-2]))
    chords = np.diff(points, axis=0)
    spans = np.linalg.norm(chords, axis=1, keepdims=True)
    headings = (chords / spans)[:-1] / 2 + (chords / spans)[1:] / 2
    t = np.linspace(0, 1, 24, endpoint=False)[:, None]
    pieces = []
    for index, (start, end) in enumerate(itertools.pairwise(points[1:-1])):
        leaving, arriving = headings[index : index + 2] * spans[index + 1] * 1.1
        ease = t * t * (3 - 2 * t)
        bend = t * (1 - t) * ((1 - t) * leaving - t * arriving)
        pieces.append(start + (end - start) * ease + bend)
    return resampled(np.vstack((*pieces, points[-2])), step)


def oval(x: float, y: float, across: float, down: float | None = None) -> list[Pixel]:
    """Control points for an oval with those radii. With one radius it is a circle on the ground."""
    down = across * DEPTH / UNIT if down is None else down
    turns = np.linspace(0, math.tau, 10, endpoint=False)
    return [(x + across * math.cos(turn), y + down * math.sin(turn)) for turn in turns]


def is_within(points: Points, outline: Points) -> Points:
    """1 for each point that lies inside a closed line, and 0 for the rest."""
    x, y = points[..., 0, None], points[..., 1, None]
    (x0, y0), (x1, y1) = outline[:-1].T, outline[1:].T
    crossings = ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0 + 1e-12))
    return np.asarray(crossings.sum(axis=-1) % 2, dtype=float)
