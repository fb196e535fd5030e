"""Photographs solids: soft light and shadow, a rim light and an inked outline."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from assets.source.hero.solids import Array, Material, Part, column, ease, length

INK = "#54200f"
KEY = column((-0.46, 0.6, 0.655))
RIM = column((0.86, 0.2, -0.47))
FAR = -1e4


def rgb(colour: str) -> Array:
    return column(ImageColor.getrgb(colour)) / 255


def photograph(parts: Sequence[Part], side: int, line: float) -> Image.Image:
    """A unit is a pixel, and the origin is the picture's top left: y is negative in view."""
    depth, owner = _trace(parts, side)
    colour = np.zeros((3, side, side), dtype=np.float32)
    normals = np.zeros_like(colour)
    for index, part in enumerate(parts):
        rows, columns = np.nonzero(owner == index)
        points = np.array([columns, -rows, depth[rows, columns]], dtype=np.float32)
        corners = [column(c) for c in ((1, -1, -1), (-1, -1, 1), (-1, 1, -1), (1, 1, 1))]
        normal = np.sum([c * part.distance(points + c * 0.8) for c in corners], axis=0)
        normal /= length(normal)
        normals[:, rows, columns] = normal
        colour[:, rows, columns] = _shade(part, parts, points, normal)
    creases, cover = _lines(depth, normals, line)
    colour += (rgb(INK)[..., None] - colour) * np.where(owner < 0, 1, creases)
    pixels = np.dstack((*colour, cover)).clip(0, 1)
    return Image.fromarray((pixels * 255).round().astype(np.uint8))


def _trace(parts: Sequence[Part], side: int) -> tuple[Array, NDArray[np.int_]]:
    """How near the surface at each pixel is, and which part it belongs to."""
    depth, owner = np.full((side, side), FAR, dtype=np.float32), np.full((side, side), -1)
    for index, part in enumerate(parts):
        (left, bottom, back), (right, top, front) = (b.ravel().astype(int) for b in part.bounds)
        top, bottom, left, right = np.clip((-top, -bottom, left, right), 0, side)
        rows, columns = np.mgrid[top:bottom, left:right].reshape(2, -1)
        z = np.full(len(rows), front, dtype=np.float32)
        while len(z):
            gap = part.distance(np.array([columns, -rows, z], dtype=np.float32))
            z -= gap
            in_sight = z > np.maximum(back, depth[rows, columns])
            hit, going = in_sight & (gap < 0.15), in_sight & (gap >= 0.15)
            depth[rows[hit], columns[hit]], owner[rows[hit], columns[hit]] = z[hit], index
            rows, columns, z = rows[going], columns[going], z[going]
    return depth, owner


def _clearance(parts: Sequence[Part], points: Array, limit: float) -> Array:
    """The distance to the nearest surface that casts shade, as a share of `limit`."""
    nearest = np.full(points.shape[1], limit, dtype=np.float32)
    for part in parts:
        if not part.material.glow:
            low, high = part.bounds
            near = ((points > low - limit) & (points < high + limit)).all(axis=0)
            nearest[near] = np.minimum(nearest[near], part.distance(points[:, near]))
    return nearest / limit


def _shade(part: Part, parts: Sequence[Part], points: Array, normal: Array) -> Array:
    unit = float(np.linalg.norm(parts[0].place[:3, 0]))
    airy = [_clearance(parts, points + normal * d * unit, d * unit) for d in (5, 13, 28)]
    openness = np.mean(airy, axis=0).clip(0, 1)
    lifted = points + normal * 3 * unit
    sunny = [_clearance(parts, lifted + KEY * d * unit, d * unit / 2) for d in (14, 32, 60)]
    sun = ease(np.mean(sunny, axis=0), -0.5, 0.9)
    facing = (normal * KEY).sum(axis=0)
    bounce = ease(-normal[1], 0.3, 1) * 0.16
    light = 0.3 + 0.7 * (facing * 0.6 + 0.4).clip(0, 1) ** 1.25 * (0.45 + 0.55 * sun) + bounce
    light *= 0.36 + 0.64 * openness
    halfway = KEY + column((0, 0, 1))
    mirrored = (normal * halfway / length(halfway)).sum(axis=0).clip(0, 1)
    shine = (0.35 * mirrored**18 + 0.8 * ease(mirrored, 0.982, 0.997)) * sun
    local = part.local(points)
    colour = _tone(part.material, light, shine, normal)
    for material, covers in part.coats:
        colour += (_tone(material, light, shine, normal) - colour) * covers(local)
    rim = ease((normal * RIM).sum(axis=0), 0.25, 0.75) * openness**2
    colour += (rgb("#fff3dc") - colour) * rim * 0.8
    if part.decal:
        paint = part.decal(local)
        colour += (paint[:3] * np.minimum(1, 0.7 + 0.45 * light) - colour) * paint[3]
    return colour


def _tone(material: Material, light: Array, shine: Array, normal: Array) -> Array:
    light = light + (normal[2] ** 2 - light) * material.glow
    tones = np.hstack([rgb(tone) for tone in material.tones])
    stops = np.linspace(0.1, 1, len(material.tones))
    colour = np.array([np.interp(light, stops, channel) for channel in tones], dtype=np.float32)
    return np.asarray(colour + (1 - colour) * (shine * material.gloss).clip(0, 1))


def _lines(depth: Array, normals: Array, width: float) -> tuple[Array, Array]:
    """Ink where a neighbour stands clear of the surface, and the silhouette with its outline."""
    slope = normals[:2] / np.maximum(normals[2], 0.08)
    creases, cover = np.zeros_like(depth), depth > FAR
    margin, side = int(width) + 1, len(depth)
    padded = np.pad(depth, margin, mode="edge")

    def beside(across: int, down: int) -> Array:
        return padded[margin - down :, margin - across :][:side, :side]

    for angle in np.linspace(0, 2 * np.pi, 32, endpoint=False):
        x, y = np.cos(angle) * width, np.sin(angle) * width
        cover |= beside(round(x), round(y)) > FAR
        across, down = round(x * 0.6), round(y * 0.6)
        rise = beside(across, down) - depth - slope[0] * across + slope[1] * down
        creases = np.maximum(creases, ease(rise, width * 0.3, width * 2.6))
    return creases * 0.85, cover.astype(np.float32)
