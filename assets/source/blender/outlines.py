"""Flat outlines and paths, as arrays of points."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]
PointsLike = Sequence[Sequence[float]] | Points


def blurred(outline: Points, share: float) -> Points:
    """A closed outline with each point averaged over about that share of its length."""
    waves = np.fft.fftfreq(len(outline), 1 / len(outline))
    kernel = np.exp(-2 * (np.pi * waves * share) ** 2)[:, None]
    return np.asarray(np.fft.ifft(np.fft.fft(outline, axis=0) * kernel, axis=0).real)


def rounded(polygon: PointsLike, share: float, count: int = 120) -> Points:
    """An anticlockwise polygon as evenly spaced points, with its corners rounded by `blurred`."""
    corners = np.array([*polygon, polygon[0]], dtype=float)
    sides = np.linalg.norm(np.diff(corners, axis=0), axis=1)
    distances = np.concatenate(([0], np.cumsum(sides)))
    wanted = np.linspace(0, distances[-1], count, endpoint=False)
    points = np.column_stack([np.interp(wanted, distances, axis) for axis in corners.T])
    return blurred(points, share)


def smoothed(path: PointsLike, rounds: int = 2) -> Points:
    """An open path with its corners cut, by Chaikin's method. Its ends stay where they are."""
    points = np.array(path, dtype=float)
    for _ in range(rounds):
        starts, ends = points[:-1], points[1:]
        cuts = np.stack((0.75 * starts + 0.25 * ends, 0.25 * starts + 0.75 * ends), axis=1)
        points = np.vstack((points[:1], cuts.reshape(-1, points.shape[1]), points[-1:]))
    return points


def circle(count: int) -> Points:
    """That many points round the unit circle, anticlockwise from the right."""
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return np.column_stack((np.cos(angles), np.sin(angles)))


def star(points: int, outer: float, inner: float) -> Points:
    """The corners of a star that has one point straight up."""
    across, up = circle(2 * points).T
    radii = np.resize((outer, inner), 2 * points)
    return np.column_stack((-up * radii, across * radii))
