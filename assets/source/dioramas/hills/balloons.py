"""Hot-air balloons."""

import math
from collections.abc import Sequence

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, group, lathe, mesh, place, torus, tube
from assets.source.dioramas.kit.paints import light, paint
from assets.source.dioramas.kit.stage import lamp_mark

Pattern = Sequence[Sequence[str]]
"""The colours of a gore's panels from the mouth up, for each gore in turn."""

CREAM = "#fff4e4"
RAINBOW = (("#e82c48", "#f04030", "#ff8420", "#ffc428", CREAM, "#18b0a8", "#2870d0"),)
TEAL_STRIPES = (("#10a8b0",), (CREAM,))
RED_STRIPES = (("#f03838",), (CREAM,))
ENVELOPE = (
    (0.15, 0.58),
    (0.24, 0.76),
    (0.62, 1.1),
    (0.76, 1.5),
    (0.6, 1.9),
    (0.26, 2.05),
    (0, 2.06),
)
GORES = 14
GORE_COLUMNS = 7
PANEL_ROWS = 16
WICKER = paint("#c07c38")
LEATHER = paint("#84441c")
ROPE = paint("#f8e4b8")
ALTITUDE = 0.75
LEAN = -33
"""A balloon leans back by this much, or it would hide its basket."""


def _panel(low: float, high: float, colour: str) -> Solid:
    """The part of a puffed gore between two shares of its length. Its seams are chevrons."""
    profile = outlines.smoothed(ENVELOPE, 3)
    lengths = np.cumsum(np.linalg.norm(np.diff(profile, axis=0, prepend=profile[:1]), axis=1))
    shares, sides = np.meshgrid(
        np.linspace(low, high, PANEL_ROWS), np.linspace(-1, 1, GORE_COLUMNS), indexing="ij"
    )
    shares = shares + 0.035 * np.abs(sides) * np.sin(shares * math.pi)
    radii, y = (np.interp(shares * lengths[-1], lengths, axis) for axis in profile.T)
    radii *= 1 - 0.05 * sides**2
    angles = sides * math.pi / GORES
    vertices = np.dstack((radii * np.sin(angles), y, radii * np.cos(angles)))
    corners = np.arange(sides.size).reshape(sides.shape)[:-1, :-1].reshape(-1, 1)
    faces = corners + np.array((0, 1, GORE_COLUMNS + 1, GORE_COLUMNS))
    return mesh(vertices.reshape(-1, 3), faces.tolist(), paint(colour, 0.45, 0.36))


def _hoop(radius: float, thickness: float, y: float) -> Solid:
    return place(torus(radius, thickness, LEATHER), (0, y, 0), (90, 0, 0))


def balloon_of(pattern: Pattern) -> Solid:
    parts = [
        lathe([(0, 0.02), (0.15, 0.02), (0.19, 0.14), (0.19, 0.25)], WICKER),
        _hoop(0.19, 0.032, 0.25),
        _hoop(0.175, 0.014, 0.13),
        _hoop(0.15, 0.025, 0.58),
        place(ball((0.055, 0.1, 0.055), light("#ffc040")), (0, 0.45, 0)),
        lamp_mark((0, 0.45, 0)),
    ]
    for x, z in outlines.circle(8)[1::2]:
        parts.append(tube([(x * 0.19, 0.25, z * 0.19), (x * 0.15, 0.58, z * 0.15)], 0.014, ROPE))
        parts.append(place(ball((0.045, 0.06, 0.045), ROPE), (x * 0.23, 0.15, z * 0.23)))
    for gore in range(GORES):
        colours = pattern[gore % len(pattern)]
        for row, colour in enumerate(colours):
            panel = _panel(row / len(colours), (row + 1) / len(colours), colour)
            parts.append(place(panel, turn=(0, gore * 360 / GORES, 0)))
    return group(*parts)


def flying(pattern: Pattern) -> Solid:
    """A balloon high over the grass. An unseen disc casts its shadow, so that it lies beneath."""
    balloon = place(balloon_of(pattern), (0, ALTITUDE, 0.3), (LEAN, 0, -4), 0.72)
    for part in balloon.children_recursive:
        part.visible_shadow = part.visible_diffuse = False
    disc = place(ball((0.4, 0.02, 0.28), LEATHER), (-0.12, 0.22, 0.3))
    disc.visible_camera = False
    return group(balloon, disc)


def toy_balloon() -> Solid:
    return place(balloon_of(RAINBOW), turn=(-50, 0, -8), scale=0.5)
