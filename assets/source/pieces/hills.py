"""The hills' balloon and cloud."""

import numpy as np

from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.solids import Solid, ball, draped, group, lathe, place, tube
from assets.source.pieces.blockers import OAK, PINE
from assets.source.pieces.forms import arc, gores, hoop, stroke

TEAL = Material(Tones("#58f0e0", "#04607c", "#0890a0", "#14c4c0", "#80f4e4"), coat=0.6)
ROSE = Material(Tones("#ff88c0", "#a01060", "#dc2c80", "#ff58a0", "#ffa0c8"), coat=0.6)
VAPOUR = Material(Tones("#e8f0ff", "#98b0e0", "#bcd0f0", "#ecf4ff", "#ffffff"), 0.9, 0, 0.52)
CHEEK = Material(Tones(*["#ffb0c4"] * 5), roughness=1, coat=0)
LASH = Material(Tones(*["#404888"] * 5), roughness=1, coat=0)

ENVELOPE = ((0.11, -0.2), (0.2, -0.1), (0.44, 0.07), (0.45, 0.33), (0.24, 0.49), (0, 0.5))
PUFFS = (
    (-0.02, 0.05, 0.23),
    (-0.27, -0.03, 0.2),
    (0.25, -0.01, 0.2),
    (-0.31, -0.27, 0.2),
    (0.31, -0.27, 0.2),
    (0, -0.27, 0.22),
)
"""The x, y and radius of each of those round the cloud's face."""


def balloon() -> Solid:
    """A striped hot-air balloon over a wicker basket."""
    ropes = [stroke(((x, -0.18), (1.1 * x, -0.33)), 0.016, WHITE, 0.04) for x in (-0.11, 0.11)]
    weave = [hoop(radius, 0.03, PINE, y) for radius, y in ((0.105, -0.455), (0.12, -0.405))]
    parts = group(
        gores(ENVELOPE, (ROSE, WHITE, TEAL, WHITE) * 4),
        hoop(0.125, 0.032, GOLD, -0.18),
        *ropes,
        *weave,
        lathe(((0, -0.47), (0.11, -0.47), (0.13, -0.35), (0, -0.35)), OAK, 0),
        hoop(0.135, 0.034, PINE, -0.345),
    )
    return place(parts, turn=(6, 0, 0))


def cloud() -> Solid:
    """A sleeping cloud, which leaves the top quarter of its cell bare."""
    face = ball((0.38, 0.27, 0.27), VAPOUR)
    features = [tube(draped(arc(0.04, 200, 340) - (0, 0.07), face), 0.014, LASH)]
    for way in -1, 1:
        lid = arc(0.07, 200, 340) + np.array((0.15 * way, 0.05))
        features.append(tube(draped(lid, face), 0.018, LASH))
        spot = draped([(0.23 * way, -0.08)], face)[0]
        features.append(place(ball((0.055, 0.036, 0.015), CHEEK), spot, (12, 24 * way, 0)))
    puffs = [place(ball(radius, VAPOUR), (x, y, 0)) for x, y, radius in PUFFS]
    return group(place(group(face, *features), (0, -0.15, 0)), *puffs)


def puff() -> Solid:
    """A scrap of cloud."""
    lumps = ((0, 0.08, 0.27), (-0.22, -0.07, 0.19), (0.21, -0.07, 0.2))
    return group(*(place(ball(radius, VAPOUR), (x, y, 0)) for x, y, radius in lumps))
