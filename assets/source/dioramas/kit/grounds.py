"""Flat things: ground that repeats, paving, and the shore round a maze."""

import itertools
import random
from collections.abc import Iterator, Sequence

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, dyed, mesh, skin
from assets.source.dioramas.kit.paints import UNLIT, ramp


def generator() -> np.random.Generator:
    """NumPy's kind of chance, seeded from the sprite's."""
    return np.random.default_rng(random.getrandbits(32))


def noise(count: int, blobs: float, stretch: float = 1) -> Points:
    """A square of `count` by `count` smooth values from 0 to 1, which wraps round at its edges.

    About `blobs` patches fit down it, and they are `stretch` times as wide as they are deep.
    """
    waves = np.fft.fftfreq(count, 1 / count)
    fineness = np.hypot(waves[:, None], waves[None, :] * stretch) / blobs
    spectrum = np.fft.fft2(generator().normal(size=(count, count)))
    values = np.fft.ifft2(spectrum * fineness * np.exp(-(fineness**2))).real
    return np.asarray(np.clip(0.5 + values / values.std() / 5, 0, 1))


def field(side: float, colours: Points, heights: Points | float = 0) -> Solid:
    """A square of ground, dyed by a square of colours that wraps round, and raised by `heights`."""
    count = len(colours)
    wrapped = np.arange(count + 1) % count
    z, x = np.mgrid[: count + 1, : count + 1] * side / count - side / 2
    y = np.broadcast_to(heights, (count, count))[wrapped][:, wrapped]
    corners = np.arange((count + 1) ** 2).reshape(count + 1, -1)[:-1, :-1].reshape(-1, 1)
    faces = corners + np.array((0, count + 1, count + 2, 1))
    square = mesh(np.dstack((x, y, z)).reshape(-1, 3), faces.tolist(), UNLIT)
    return dyed(square, colours[wrapped][:, wrapped])


def scattered(side: float, across: int) -> Points:
    """`across` by `across` points on a square of ground, evenly spread but in no rows."""
    places = np.array(list(itertools.product(range(across), repeat=2))) + 0.5
    x, z = ((places + generator().uniform(-0.38, 0.38, places.shape)) / across - 0.5).T * side
    return np.column_stack((x, np.zeros(len(x)), z))


def _cut(polygon: Points, through: Points, outward: Points) -> Points:
    """What is left of a polygon behind the line through a point that faces `outward`."""
    kept = []
    for start, end in zip(polygon, np.roll(polygon, -1, axis=0), strict=True):
        first, second = (start - through) @ outward, (end - through) @ outward
        if first <= 0:
            kept.append(start)
        if first * second < 0:
            kept.append(start + (end - start) * first / (first - second))
    return np.array(kept)


def crazy_paving(side: float, across: int, gap: float) -> Iterator[Points]:
    """The outlines, in x and z, of stones that fill a square and fit its neighbours' too."""
    seeds = scattered(side, across)[:, ::2]
    shifts = itertools.product((-side, 0, side), repeat=2)
    everywhere = np.vstack([seeds + shift for shift in shifts])
    for seed in seeds:
        polygon = seed + np.array(((-1.0, -1), (1, -1), (1, 1), (-1, 1))) * side / across * 2
        distances = np.linalg.norm(everywhere - seed, axis=1)
        for nearest in np.argsort(distances)[1:13]:
            outward = (everywhere[nearest] - seed) / distances[nearest]
            polygon = _cut(polygon, seed + outward * (distances[nearest] - gap) / 2, outward)
        yield outlines.rounded(polygon, 0.016, 48)


def _ring(outline: Points, y: float) -> Points:
    """An outline in x and z, at a height, in the order that makes a skin face outward."""
    return np.column_stack((outline[:, 0], np.full(len(outline), y), outline[:, 1]))[::-1]


def plate(outline: Points, bottom: float, top: float, edge: float, material: Material) -> Solid:
    """A flat-topped block over a convex outline in x and z, whose top edge is rounded by `edge`."""
    middle = outline.mean(axis=0)
    inward = (middle - outline) / np.linalg.norm(middle - outline, axis=1, keepdims=True)
    rings = [_ring(outline, bottom)]
    for angle in np.linspace(0, np.pi / 2, 5):
        inset = outline + inward * edge * (1 - np.cos(angle))
        rings.append(_ring(inset, top - edge * (1 - np.sin(angle))))
    rings += [_ring(middle + (inset - middle) * share, top) for share in (0.95, 0)]
    return skin(rings, material)


def square(half_side: float, rounding: float = 0.02) -> Points:
    """The outline of a square whose corners are rounded over that share of its length."""
    corners = np.array(((-1.0, -1), (1, -1), (1, 1), (-1, 1))) * half_side
    return outlines.rounded(corners, rounding)


def halo(inner: float, outer: float, y: float, colours: Sequence[str], wobble: float = 0) -> Solid:
    """A flat, round-cornered square, dyed by a ramp from half side `inner` out to `outer`."""
    shares = np.linspace(0, 1, 17)
    outline = square(1, 0.045)
    wavering = 1 + wobble * (noise(len(outline), 5)[0, :, None] - 0.5)
    rings = [
        _ring(outline * (inner + (outer - inner) * share * wavering), y) for share in shares[::-1]
    ]
    flat = skin([*rings, _ring(outline * 0, y)], UNLIT)
    return dyed(flat, ramp(np.repeat((*shares[::-1], 0), len(outline)), colours))
