"""The harbour's boss: a pirate octopus, who throws crates."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.outlines import Points
from assets.source.blender.solids import (
    Solid,
    ball,
    box,
    cushion,
    draped,
    group,
    place,
    torus,
    tube,
)
from assets.source.bosses.face import GLEE, SIDES, WINCE, Expression, Features, Mouth
from assets.source.bosses.head import brows, faced
from assets.source.bosses.poses import Pose
from assets.source.bosses.trimmings import flipped, twinkles
from assets.source.emblems import paints
from assets.source.emblems.forms import rim, stroke
from assets.source.hero.melting import melted
from assets.source.pieces.blockers import crate

SKIN = Material(Tones("#ff88a8", "#a81060", "#dc2c74", "#ff5890", "#ff9cb4"), 0.42, 0.45, 0.55)
SUCKER = Material(Tones("#ffd0c0", "#f08898", "#ffb0b0", "#ffdcd0", "#fff4e8"), coat=0.3)
BROW = Material(Tones("#701048", "#380428", "#500834", "#6c1044", "#902058"), 0.6, 0.1)
FELT = Material(Tones("#5858a8", "#0c0820", "#141030", "#242048", "#444078"), 0.6, 0.1)
FEATURES = Features(0.8, "#50082c", "#f04888", "#f8a010", "#ff2c58", "#ff94b0b0", 150, 200)
LOOKS = {
    Pose.WAITING: Expression(
        Mouth(130, 45, 56, 20, 40), (0.5, 0), (0.28, 0.1), 0.04, 24, (-14, 18)
    ),
    Pose.HURT: WINCE._replace(mouth=Mouth(110, -34, 120, -10, 28)),
    Pose.ACTING: GLEE._replace(mouth=Mouth(155, 42, 110, 10, 34), gaze=(0.6, -0.6), brows=(10, 15)),
}

FRONT_ARM = (
    (0.07, -0.2, 0),
    (0.07, -0.32, 0.1),
    (0.13, -0.42, 0.2),
    (0.26, -0.41, 0.23),
    (0.27, -0.31, 0.25),
    (0.2, -0.31, 0.27),
)
SIDE_ARM = (
    (0.13, -0.14, 0),
    (0.25, -0.24, 0.02),
    (0.35, -0.4, 0.04),
    (0.48, -0.35, 0.06),
    (0.48, -0.24, 0.08),
    (0.41, -0.24, 0.1),
)
CURLED_ARM = (
    (0.18, -0.13, -0.1),
    (0.34, -0.18, -0.1),
    (0.47, -0.07, -0.1),
    (0.47, 0.09, -0.08),
    (0.38, 0.11, -0.06),
    (0.38, 0.03, -0.04),
)
FLAILING_ARM = (
    (0.18, -0.13, -0.1),
    (0.36, -0.16, -0.1),
    (0.45, -0.04, -0.1),
    (0.38, 0.07, -0.08),
    (0.42, 0.17, -0.06),
    (0.48, 0.17, -0.04),
)
THROWING_ARM = (
    (0.18, -0.13, -0.1),
    (0.38, -0.17, -0.05),
    (0.48, -0.02, 0),
    (0.41, 0.12, 0.1),
    (0.48, 0.25, 0.2),
    (0.47, 0.33, 0.2),
)
RAISED_ARMS = {
    Pose.WAITING: (CURLED_ARM, CURLED_ARM),
    Pose.HURT: (FLAILING_ARM, FLAILING_ARM),
    Pose.ACTING: (CURLED_ARM, THROWING_ARM),
}
"""The left arm and the right one in each pose. Every arm is given as if it were on the right."""
ARM_RADII = (0.095, 0.078, 0.06, 0.042, 0.022)
SUCKER_SHARES = (0.38, 0.47, 0.56, 0.65, 0.74)
"""How far along an arm each sucker is."""
HALF_HAT = ((0.2, -0.015), (0.36, -0.05), (0.43, 0.06), (0.27, 0.1), (0.17, 0.23))
HAT_PLACES = {
    Pose.WAITING: ((0, 0.255, 0.19), (0, 0, -5), 1.04),
    Pose.HURT: ((-0.04, 0.285, 0.17), (0, 0, 14), 0.95),
    Pose.ACTING: ((-0.1, 0.265, 0.15), (0, 0, 15), 0.92),
}
HURT_TWINKLES = ((0.43, 0.33, 0.06), (-0.42, 0.42, 0.05))


def _suckers(arm: Points, body: Solid) -> list[Solid]:
    line = outlines.smoothed(arm, 4)
    suckers = []
    for share in SUCKER_SHARES:
        x, y, _z = line[round(share * len(line))]
        radius = 0.03 * (1.2 - share)
        suckers.append(place(torus(0.75 * radius, 0.5 * radius, SUCKER), draped([(x, y)], body)[0]))
    return suckers


def _hat() -> Solid:
    """A bicorne with gold braid, and a skull and crossbones."""
    corners = np.vstack(((0, 0.02), HALF_HAT, (0, 0.27), flipped(HALF_HAT[::-1], -1)))
    outline = outlines.rounded(corners, 0.012)
    bones = []
    for degrees in -24, 24:
        knuckles = [
            place(ball(0.015, WHITE), (x, y, 0)) for x in (-0.105, 0.105) for y in (-0.011, 0.011)
        ]
        bone = group(stroke(((-0.1, 0), (0.1, 0)), 0.013, WHITE), *knuckles)
        bones.append(place(bone, (0, 0.12, 0.085), (0, 0, degrees)))
    skull = [
        place(ball((0.06, 0.052, 0.03), WHITE), (0, 0.145, 0.1)),
        place(ball((0.034, 0.03, 0.02), WHITE, 3), (0, 0.1, 0.1)),
        *(place(ball(0.016, FELT), (0.024 * side, 0.138, 0.122)) for side in SIDES),
    ]
    return group(
        cushion(outline, 0.08, FELT, 0.04),
        place(rim(outline, 0.019, GOLD), (0, 0, 0.03)),
        *bones,
        *skull,
    )


def model(pose: Pose) -> Solid:
    arms = [
        flipped(arm, side)
        for side, raised in zip(SIDES, RAISED_ARMS[pose], strict=True)
        for arm in (FRONT_ARM, SIDE_ARM, raised)
    ]
    head = place(ball((0.345, 0.31, 0.28), SKIN, 2.3), (0, 0.015, 0))
    limbs = [tube(outlines.smoothed(arm, 1), ARM_RADII, SKIN) for arm in arms]
    body = faced(melted([head, *limbs], SKIN, 0.006), SKIN, FEATURES, LOOKS[pose])
    parts = [body, brows(body, BROW, FEATURES, LOOKS[pose]), place(_hat(), *HAT_PLACES[pose])]
    for arm in arms:
        parts += _suckers(arm, body)
    if pose is Pose.HURT:
        parts.append(twinkles(HURT_TWINKLES))
    if pose is Pose.ACTING:
        load = group(crate(), place(box((0.48, 0.48, 0.3), paints.DARK_WOOD), (0, 0, -0.35)))
        parts.append(place(load, (0.315, 0.36, 0.22), (10, -14, -12), 0.27))
    return place(group(*parts), (0, -0.04, 0), scale=0.98)
