"""The woodland's boss: a grumpy old tree stump, who sows ivy."""

from dataclasses import replace

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import WHITE, Material, Tones
from assets.source.blender.outlines import Points, PointsLike
from assets.source.blender.solids import (
    Solid,
    ball,
    cushion,
    draped,
    group,
    place,
    skin,
    torus,
    tube,
)
from assets.source.bosses.face import GLEE, SIDES, WINCE, Expression, Features, Mouth
from assets.source.bosses.head import brows, faced
from assets.source.bosses.poses import Pose
from assets.source.bosses.trimmings import flipped, twinkles
from assets.source.emblems import paints
from assets.source.emblems.forms import stroke
from assets.source.hero.melting import melted

BARK = Material(Tones("#d07838", "#58240c", "#90441c", "#c4702c", "#eca858"), 0.6, 0.08, 0.48)
HEARTWOOD = Material(Tones("#f8c878", "#c88840", "#e8b060", "#f8d08c", "#ffe4a8"), 0.6, 0, 0.5)
GRAIN = Material(Tones("#a85820", "#70340c", "#94501c", "#b87030", "#cc8840"), 0.7, 0)
LICHEN = Material(Tones("#e0f0b0", "#789860", "#b0c890", "#e4f0c4", "#fcffe8"), 0.7, 0, 0.5)
IVY = Material(Tones("#48c848", "#045428", "#0c8030", "#24ac38", "#70dc48"), coat=0.35)
YOUNG_IVY = replace(paints.GREEN, coat=0.35)
VEIN = Material(Tones("#b0f070", "#60b840", "#90dc58", "#c0f080", "#e0ffa8"), coat=0)
FEATURES = Features(0.84, "#381404", "#b86428", "#58c018", "#f05838", "#e8a05870", 150, 275)
LOOKS = {
    Pose.WAITING: Expression(
        Mouth(125, -46, smirk=-10), (-0.4, 0), (0.34, 0.22), 0.04, 26, (-22, 4)
    ),
    Pose.HURT: WINCE._replace(brows=(-15, -15)),
    Pose.ACTING: GLEE._replace(mouth=Mouth(180, 45, 115, 10, 34), brows=(12, 12)),
}

TRUNK_PROFILE = (
    (0.001, -0.41),
    (0.35, -0.41),
    (0.37, -0.3),
    (0.355, -0.1),
    (0.32, 0.17),
    (0.335, 0.34),
    (0.32, 0.35),
    (0.001, 0.35),
)
RIDGE_COUNT = 11
TOP_TILT = 17
"""The cut leans forward by this many degrees, so that its rings are seen."""
TOP_HEIGHT = 0.355
ROOTS = (
    ((0.2, -0.2, 0), (0.32, -0.34, 0.03), (0.42, -0.41, 0.05), (0.47, -0.4, 0.05)),
    ((0.14, -0.32, 0.12), (0.19, -0.39, 0.22), (0.24, -0.44, 0.28)),
)
BRANCHES = {
    Pose.WAITING: ((0.27, -0.02, 0), (0.45, -0.04, 0.02), (0.5, -0.14, 0.1), (0.39, -0.21, 0.2)),
    Pose.HURT: ((0.27, -0.1, 0), (0.45, -0.12, 0.05), (0.46, -0.02, 0.12), (0.39, 0.06, 0.2)),
    Pose.ACTING: ((0.27, -0.16, 0), (0.43, -0.17, 0.05), (0.46, -0.08, 0.1), (0.45, 0.01, 0.15)),
}
HALF_LEAF = ((0.35, -0.35), (0.95, -0.05), (0.85, 0.5), (0.48, 0.62))
WREATH = (
    (-0.35, 0.36, 50),
    (-0.36, 0.24, 140),
    (-0.26, 0.285, 160),
    (-0.26, 0.43, 25),
    (-0.135, 0.29, 80),
    (0.35, 0.36, -40),
    (0.36, 0.25, -135),
    (0.25, 0.29, -165),
    (0.26, 0.43, -20),
    (0.125, 0.29, -75),
)
"""The x, y and turn of each leaf."""
CREEPER = ((-0.33, -0.3, 60), (-0.25, -0.37, -130))
LOOSE_LEAVES = {
    Pose.WAITING: (),
    Pose.HURT: ((0.45, 0.47, -50),),
    Pose.ACTING: ((-0.45, 0.47, 30), (0.45, 0.47, -30), (-0.46, 0.16, 10), (0.46, 0.16, -15)),
}
HURT_TWINKLES = ((-0.45, 0.47, 0.06),)


def _trunk() -> Solid:
    """A ridged trunk, whose ridges fade where the face is."""
    angles = np.linspace(0, 2 * np.pi, 180, endpoint=False)
    rings = []
    for radius, height in outlines.smoothed(TRUNK_PROFILE, 3):
        x, z = radius * np.cos(angles), -radius * np.sin(angles)
        ridges = np.abs(np.sin(RIDGE_COUNT * angles + 0.7 * np.sin(9 * height + 3 * angles))) ** 0.6
        roughness = 1 - np.exp(-((x / 0.27) ** 4) - ((height + 0.06) / 0.25) ** 4)
        swell = 1 + 0.085 * (ridges - 0.7) * roughness
        lean = np.tan(np.radians(TOP_TILT)) * np.clip(height / TOP_HEIGHT, 0, 1)
        rings.append(np.column_stack((x * swell, height - z * lean, z * swell * 0.85)))
    return skin(rings, BARK)


def _cut() -> Solid:
    """The pale top, with its rings."""
    rings = [place(torus(radius, 0.008, GRAIN), (0, 0, 0.016)) for radius in (0.05, 0.13, 0.21)]
    top = group(ball((0.29, 0.29, 0.02), HEARTWOOD, 2.2), *rings)
    return place(top, (0, TOP_HEIGHT + 0.005, 0), (TOP_TILT + 3 - 90, 0, 0), (1, 0.93, 1))


def _arm(path: Points) -> list[Solid]:
    """A branch that ends in three twigs."""
    heading = (path[-1] - path[-2]) / np.linalg.norm(path[-1] - path[-2])
    aside = np.array((-heading[1], heading[0], 0))
    twigs = [
        tube((path[-1], path[-1] + 0.07 * heading + spread * aside), (0.028, 0.018), BARK)
        for spread in (-0.055, 0, 0.055)
    ]
    return [tube(path, (0.062, 0.042, 0.038), BARK), *twigs]


def _leaves(spots: PointsLike) -> Solid:
    corners = np.vstack(((0, -0.05), HALF_LEAF, (0, 1.45), flipped(HALF_LEAF[::-1], -1)))
    outline = outlines.rounded(corners, 0.02) - (0, 0.4)
    leaves = []
    for index, (x, y, turn) in enumerate(spots):
        blade = cushion(outline, 0.25, (IVY, YOUNG_IVY)[index % 2], 0.04)
        veins = [
            tube(draped(np.linspace((0, -0.3), tip, 4), blade), (0.045, 0.02), VEIN)
            for tip in ((0, 0.65), (-0.58, -0.1), (0.58, -0.1))
        ]
        at = (x, y, 0.32 + 0.012 * (index % 5))
        leaves.append(place(group(blade, *veins), at, (-10, 0, turn), 0.088))
    return group(*leaves)


def _toadstool() -> Solid:
    cap = ball((0.075, 0.048, 0.06), paints.RED)
    spots = draped(((-0.035, 0.01), (0.01, 0.025), (0.04, -0.005)), cap)
    stalk = stroke(((0, 0), (0, -0.08)), (0.022, 0.028), paints.CREAM)
    return group(cap, stalk, *(place(ball((0.014, 0.012, 0.006), WHITE), spot) for spot in spots))


def model(pose: Pose) -> Solid:
    look = LOOKS[pose]
    limbs = []
    for side in SIDES:
        limbs += [tube(flipped(root, side), (0.11, 0.075, 0.035), BARK) for root in ROOTS]
        limbs += _arm(flipped(BRANCHES[pose], side))
    body = faced(melted([_trunk(), *limbs], BARK, 0.005), BARK, FEATURES, look)
    parts = [
        body,
        brows(body, LICHEN, FEATURES, look, 1.3),
        place(ball((0.062, 0.052, 0.07), BARK), (0, -0.115, 0.31)),
        _cut(),
        _leaves((*WREATH, *CREEPER, *LOOSE_LEAVES[pose])),
        place(_toadstool(), (0.35, -0.33, 0.36), (0, 0, -16)),
    ]
    if pose is Pose.HURT:
        parts.append(twinkles(HURT_TWINKLES))
    return place(group(*parts), (0, -0.025, 0), scale=0.97)
