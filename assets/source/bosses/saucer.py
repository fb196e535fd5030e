"""Outer space's boss: a little alien in a flying saucer, who turns gravity over."""

import numpy as np

from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.solids import Solid, ball, cushion, group, lathe, place, torus, tube
from assets.source.bosses.face import GLEE, SIDES, WINCE, Expression, Features, Mouth
from assets.source.bosses.head import brows, faced
from assets.source.bosses.poses import Pose
from assets.source.bosses.trimmings import flipped, twinkles
from assets.source.emblems import paints
from assets.source.emblems.forms import TRIANGLE, arc, stroke

SKIN = Material(Tones("#b0f050", "#188030", "#40ac24", "#7cdc28", "#c4f860"), 0.42, 0.35, 0.54)
BROW = Material(Tones("#206828", "#082c14", "#0c401c", "#145824", "#287830"), 0.6, 0.1)
CABIN = Material(Tones("#60d8ff", "#48b0f0", "#3888e0", "#2c60c0", "#3878d8"), coat=0, glow=0.55)
GLASS = Material(Tones("#d0f8ff", "#70c8f8", "#98e0ff", "#c8f4ff", "#ffffff"), glow=0.65)
LAMP = Material(Tones("#fff060", "#ffb010", "#ffd020", "#fff060", "#ffffd0"), glow=0.8)
HULL = Material(Tones("#ff7060", "#98001e", "#c00820", "#e01c2c", "#f83c40"), coat=0.3, glow=0.5)
BEAM = Material(Tones("#ffa0f0", "#e040d0", "#f860e0", "#ff90ec", "#ffd8fc"), coat=0.3, glow=0.75)
FEATURES = Features(0.7, "#0c3818", "#68c828", "#a838f8", "#ffa878", "#b8f058a0", 165, 195)
LOOKS = {
    Pose.WAITING: Expression(
        Mouth(110, 42, 52, -18, 34), (-0.6, 0), (0.08, 0.3), 0.03, 20, (20, -14)
    ),
    Pose.HURT: WINCE._replace(mouth=Mouth(90, -38, 115, -8, 26)),
    Pose.ACTING: GLEE._replace(mouth=Mouth(150, 40, 105, 8, 32), brows=(12, 12)),
}

HULL_PROFILE = (
    (0, -0.1),
    (0.28, -0.1),
    (0.46, -0.03),
    (0.51, 0),
    (0.46, 0.04),
    (0.33, 0.1),
    (0, 0.1),
)
HULL_TILT = 13
LAMP_ANGLES = (-58, -29, 0, 29, 58)
DOME_RADIUS = 0.38
DOME_HEIGHT = 0.115
ANTENNAE = {
    Pose.WAITING: ((0.07, 0.15, 0), (0.08, 0.26, 0), (0.14, 0.29, 0)),
    Pose.HURT: ((0.07, 0.15, 0), (0.08, 0.3, 0), (0.15, 0.3, 0), (0.18, 0.25, 0.05)),
    Pose.ACTING: ((0.07, 0.15, 0), (0.11, 0.25, 0), (0.09, 0.32, 0)),
}
HANDS = {
    Pose.WAITING: (0.2, -0.12, 0.3),
    Pose.HURT: (0.29, -0.02, 0.22),
    Pose.ACTING: (0.3, -0.03, 0.22),
}
PLACES = {
    Pose.WAITING: ((0, 0, 0), (0, 0, -4), 1.0),
    Pose.HURT: ((0, 0, 0), (0, 0, 13), 1.0),
    Pose.ACTING: ((0, 0, 0), (0, 0, -24), 0.9),
}
HURT_TWINKLES = ((0.41, 0.39, 0.065), (-0.43, 0.41, 0.05))
ARROW_RADIUS = 0.455


def _hull(pose: Pose) -> Solid:
    bulb = paints.NAVY if pose is Pose.HURT else LAMP
    parts = [
        lathe(HULL_PROFILE, HULL),
        place(torus(0.475, 0.032, paints.STEEL), (0, -0.008, 0), (90, 0, 0)),
        place(torus(0.31, 0.028, GOLD), (0, 0.1, 0), (90, 0, 0)),
        place(ball((0.27, 0.11, 0.27), paints.STEEL), (0, -0.11, 0)),
    ]
    for angle in np.radians(LAMP_ANGLES):
        parts.append(place(ball(0.04, bulb), (0.42 * np.sin(angle), 0.055, 0.42 * np.cos(angle))))
    return place(group(*parts), (0, -0.205, 0), (HULL_TILT, 0, 0))


def _dome() -> Solid:
    """The glass dome. It has only a back, an edge and a glint, so that nothing veils the face."""
    back = place(ball((DOME_RADIUS, DOME_RADIUS, 0.02), CABIN), (0, 0, -0.2))
    edge = stroke(arc(DOME_RADIUS + 0.003, -45, 225), 0.013, GLASS)
    glint = stroke(arc(DOME_RADIUS - 0.045, 122, 160), (0.008, 0.017, 0.008), WHITE)
    return place(group(back, edge, glint), (0, DOME_HEIGHT, 0))


def _alien(pose: Pose) -> Solid:
    look = LOOKS[pose]
    skull = faced(ball((0.29, 0.23, 0.2), SKIN, 2.35), SKIN, FEATURES, look)
    parts = [skull, brows(skull, BROW, FEATURES, look, 0.85)]
    for side in SIDES:
        stalk = flipped(ANTENNAE[pose], side)
        parts += [
            tube(stalk, (0.02, 0.012), SKIN),
            place(ball(0.034, paints.PINK), stalk[-1].tolist()),
        ]
    return place(group(*parts), (0, 0.1, 0.08))


def _hands(pose: Pose) -> Solid:
    x, y, z = HANDS[pose]
    parts = []
    for side in SIDES:
        palm = (x * side, y, z)
        parts.append(tube(((0.2 * side, -0.15, 0.1), palm), (0.025, 0.032), SKIN))
        rise = -0.03 if pose is Pose.WAITING else 0.05
        parts += [
            tube((palm, (x * side + spread, y + rise, z + 0.05)), 0.018, SKIN)
            for spread in (-0.035, 0, 0.035)
        ]
    return group(*parts)


def _beam() -> Solid:
    """Two rings of light under the hull."""
    rings = [
        place(torus(radius, 0.017, BEAM), (0, y, 0), (HULL_TILT - 90, 0, 0))
        for radius, y in ((0.19, -0.425), (0.1, -0.485))
    ]
    return group(*rings)


def _arrow(turn: float) -> Solid:
    """An arrow that curves clockwise round the saucer. Unturned, it points down on the right."""
    shaft = stroke(arc(ARROW_RADIUS, 0, 34), (0.032, 0.016), BEAM)
    tip = place(cushion(TRIANGLE, 0.25, BEAM), (ARROW_RADIUS, 0, 0), (0, 0, -96), 0.13)
    return place(group(shaft, tip), (0, 0, 0.5), (0, 0, turn))


def model(pose: Pose) -> Solid:
    craft = place(group(_hull(pose), _dome(), _alien(pose), _hands(pose), _beam()), *PLACES[pose])
    parts = [craft]
    if pose is Pose.HURT:
        parts.append(twinkles(HURT_TWINKLES))
    if pose is Pose.ACTING:
        parts += [_arrow(0), _arrow(132)]
    return group(*parts)
