"""Wind: a little cloud that blows a plump, sky-blue arrow."""

import math
from functools import partial

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, ball, cushion, group, place
from assets.source.dioramas.kit.paints import paint
from assets.source.dioramas.kit.stage import Shot
from assets.source.dioramas.tricks import layers
from assets.source.emblems.forms import arc, rim, stroke

HEADINGS = {"R": 0, "U": 90, "L": 180, "D": 270}
"""How far each wind is turned from blowing east."""
FRAMES = 10
OUTLINE_COLOUR = "#2060b0"
WHITE = paint("#f0f8ff", shine=0.3, glow=0.36)
SKY = paint("#30b4f8", shine=0.8, glow=0.36)
INK = paint("#28508c")
BLUSH = paint("#ffb0b8", glow=0.4)
ARROW_HALF = ((-0.2, 0.04), (0.17, 0.105), (0.15, 0.235), (0.46, 0))
"""The upper half of an arrow that points to the right."""
CLOUD_DISTANCE = 0.23
PUFFS = (
    (-0.135, -0.035, 0.09),
    (0.135, -0.035, 0.09),
    (-0.065, 0.06, 0.105),
    (0.07, 0.05, 0.09),
    (-0.055, -0.075, 0.08),
    (0.055, -0.075, 0.08),
)
"""The middle and the radius of each of a cloud's lobes."""
STREAKS = ((0.1, 0.04), (0.6, -0.04))
"""Each streak's lead in the cycle, and how far it is from the arrow's middle."""


def _cloud() -> Solid:
    """It faces the viewer, with its eyes shut and its lips pursed."""
    parts = [place(ball((size, size, 0.07), WHITE), (x, y, 0)) for x, y, size in PUFFS]
    parts.append(place(ball((0.165, 0.115, 0.09), WHITE), (0, -0.02, 0)))
    for side in (-1, 1):
        eye = stroke(arc(0.027, 10, 170, (side * 0.062, 0)), 0.0095, INK)
        cheek = place(ball((0.032, 0.022, 0.01), BLUSH), (side * 0.105, -0.048, 0.078))
        parts += [place(eye, (0, 0, 0.092)), cheek]
    return group(*parts, place(rim(outlines.circle(12) * 0.016, 0.009, INK), (0, -0.055, 0.09)))


def _arrow(phase: float) -> Solid:
    """It points to the right, and streaks of air run along it."""
    corners = [*((x, -y) for x, y in ARROW_HALF), *ARROW_HALF[-2::-1]]
    parts = [cushion(outlines.rounded(corners, 0.012), 0.06, SKY)]
    for lead, y in STREAKS:
        age = (phase + lead) % 1
        streak = stroke([(-0.075, 0), (0.075, 0)], (0.008, 0.018), WHITE)
        at = (-0.05 + 0.36 * age, y, 0.065)
        parts.append(place(streak, at, scale=0.05 + math.sin(age * math.pi) ** 0.5))
    return group(*parts)


def _wind(heading: float, phase: float) -> Solid:
    puff = math.sin(phase * math.tau)
    arrow = group(place(_arrow(phase), (0.015 * puff, 0, 0)))
    x, y = math.cos(math.radians(heading)), math.sin(math.radians(heading))
    at = (-CLOUD_DISTANCE * x, -CLOUD_DISTANCE * y * 0.8, 0.08)
    cloud = place(_cloud(), at, scale=1 - 0.025 * puff)
    return layers.facing_camera(place(arrow, turn=(0, 0, heading)), cloud)


def _curl(length: float, thickness: float) -> Solid:
    """A line of air that runs to the right, and curls up and back at its end."""
    along = np.linspace(-1, 0, 8, endpoint=False)
    ripple = 0.022 * np.sin(along * 1.2 * math.tau) * -along
    angles = np.linspace(0, 1.55 * math.pi, 12)
    radii = np.linspace(0.085, 0.045, len(angles))
    coil = np.column_stack((radii * np.sin(angles), radii[0] - radii * np.cos(angles)))
    path = np.vstack((np.column_stack((along * length, ripple)), coil))
    widths = np.multiply((0.25, 0.8, 1, 1, 0.85, 0.7), thickness)
    return group(place(stroke(path, widths.tolist(), WHITE), (length / 2 - 0.04, 0, 0)))


def shoot_wind(direction: str) -> Shot:
    """The frames of a wind, which repeat."""
    models = [partial(_wind, HEADINGS[direction], frame / FRAMES) for frame in range(FRAMES)]
    winds = [layers.on_soft_shadow(layers.outlined(model, OUTLINE_COLOUR)) for model in models]
    return layers.as_frames([layers.shifted(wind, 0, layers.FLOOR_RISE) for wind in winds])


def shoot_gust(direction: str) -> Shot:
    """One long curl of air, of which a gust throws several."""

    def gust() -> Solid:
        return place(layers.lying(_curl(0.9, 0.028)), turn=(0, HEADINGS[direction], 0))

    return Shot(layers.outlined(gust, OUTLINE_COLOUR))


def emblem() -> Solid:
    """A wind that blows to the right, to stand for them all on a card."""
    return _wind(HEADINGS["R"], 0.2)
