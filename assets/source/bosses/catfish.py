"""The koi pond's boss: a fat catfish in a ring of water, who dives."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material, Tones
from assets.source.blender.solids import Solid, ball, cushion, group, place, tube
from assets.source.bosses.face import GLEE, SIDES, WINCE, Expression, Features, Mouth
from assets.source.bosses.head import brows, faced, lips
from assets.source.bosses.poses import Pose
from assets.source.bosses.trimmings import WATER, drops, flipped, twinkles
from assets.source.emblems import paints
from assets.source.emblems.forms import stroke
from assets.source.hero.melting import melted

SKIN = Material(Tones("#ff9850", "#b82808", "#e84810", "#ff7020", "#ffa850"), 0.4, 0.55)
LIP = Material(Tones("#ff9880", "#c83838", "#f06058", "#ff8c78", "#ffc4a8"), coat=0.5, glow=0.52)
FIN = Material(Tones("#ffc860", "#e06810", "#f89020", "#ffb840", "#ffe088"), coat=0.5)
WHISKER = Material(Tones("#a03820", "#48100c", "#681c10", "#902c14", "#c04c20"), coat=0.5)
POOL = Material(Tones("#20b0f0", "#0848b0", "#0868d0", "#1088e8", "#28a8f4"), coat=0.2)
FOAM = Material(Tones("#d0f8ff", "#70b8f0", "#a8e0fc", "#e8faff", "#ffffff"), coat=0.4)
FEATURES = Features(0.84, "#541008", "#f86820", "#18b8a8", "#ff3048", "#ffe8c0e0", 175, 275)
LOOKS = {
    Pose.WAITING: Expression(Mouth(235, 52, 80, 12), (-0.7, 0), (0.12, 0.3), 0.03, 18, (16, -10)),
    Pose.HURT: WINCE._replace(mouth=Mouth(150, -50, 150)),
    Pose.ACTING: GLEE._replace(mouth=Mouth(235, 50, 150, 8), gaze=(0.4, 0.3), brows=(15, 15)),
}

FISH_PLACES = {
    Pose.WAITING: ((0, 0.125, 0), (0, 0, 0)),
    Pose.HURT: ((0, 0.125, 0), (0, 0, 8)),
    Pose.ACTING: ((0.015, 0.05, 0), (0, 0, -12)),
}
TAIL_PLACES = {
    Pose.WAITING: ((0.35, 0.29, -0.3), (0, 0, -32), 0.75),
    Pose.HURT: ((0.35, 0.27, -0.3), (0, 0, -40), 0.72),
    Pose.ACTING: ((-0.27, 0.29, -0.3), (0, 0, 26), 0.9),
}
FIN_TURNS = {Pose.WAITING: -108, Pose.HURT: -95, Pose.ACTING: -85}
DROOPING_WHISKER = (
    (0.19, -0.19, 0.24),
    (0.29, -0.12, 0.32),
    (0.4, -0.14, 0.33),
    (0.44, -0.21, 0.34),
    (0.5, -0.16, 0.35),
    (0.47, -0.09, 0.35),
)
STARTLED_WHISKER = (
    (0.17, -0.19, 0.24),
    (0.27, -0.19, 0.32),
    (0.34, -0.09, 0.33),
    (0.4, -0.16, 0.34),
    (0.43, -0.06, 0.35),
    (0.46, -0.05, 0.35),
)
POOL_HEIGHT = -0.29
POOL_TILT = 22
FOAM_COUNT = 40
WAVE_COUNT = 11
SPRAY = {
    Pose.WAITING: ((-0.42, 0.3, 0.028, -150), (-0.33, 0.41, 0.02, -165)),
    Pose.HURT: ((-0.44, 0.27, 0.03, -130), (-0.35, 0.42, 0.026, -150)),
    Pose.ACTING: ((0.43, 0.3, 0.038, 150), (0.33, 0.43, 0.028, 165), (-0.47, 0.17, 0.028, -160)),
}
HURT_TWINKLES = ((0.26, 0.45, 0.055),)
SPLASH = (
    (-0.4, -0.33, 0.036, -135),
    (-0.27, -0.34, 0.045, -155),
    (-0.12, -0.385, 0.03, -170),
    (0.12, -0.39, 0.03, 170),
    (0.28, -0.35, 0.045, 155),
    (0.42, -0.3, 0.036, 135),
)


def _fin() -> Solid:
    """A fan of plump rays, which grows upward from the origin."""
    rays = [
        place(stroke(((0, 0), (0, 0.15)), (0.03, 0.045), FIN), turn=(0, 0, turn), scale=(1, 1, 0.6))
        for turn in (-39, -13, 13, 39)
    ]
    return group(*rays)


def _tail() -> Solid:
    lobe = outlines.rounded(
        ((0, -0.04), (0.07, 0.06), (0.06, 0.17), (0, 0.26), (-0.06, 0.17), (-0.07, 0.06)), 0.02
    )
    flukes = [place(cushion(lobe, 0.04, FIN), turn=(0, 0, 32 * side)) for side in SIDES]
    return group(stroke(((0, -0.3), (0, 0)), (0.15, 0.05), SKIN), *flukes)


def _lily_hat() -> Solid:
    """A lily pad with its flower."""
    petals = [
        place(
            group(place(ball((0.026, 0.058, 0.02), paints.PINK, 1.7), (0, 0.05, 0))),
            (0, 0.02, 0.14 - abs(turn) / 2000),
            (0, 0, turn),
        )
        for turn in (-66, -33, 0, 33, 66)
    ]
    return group(place(ball((0.19, 0.028, 0.16), paints.GREEN), turn=(14, 0, 0)), *petals)


def _fish(pose: Pose) -> Solid:
    look = LOOKS[pose]
    lumps = [
        place(ball((0.34, 0.27, 0.26), SKIN, 2.3), (0, -0.01, 0)),
        place(ball((0.385, 0.26, 0.28), SKIN), (0, -0.18, 0)),
        place(ball((0.3, 0.2, 0.24), SKIN), (0, -0.28, 0)),
    ]
    body = faced(melted(lumps, SKIN, 0.008), SKIN, FEATURES, look)
    parts = [
        body,
        brows(body, WHISKER, FEATURES, look),
        lips(body, LIP, FEATURES, look, 0.026),
        place(_lily_hat(), (-0.03, 0.26, 0.03), (0, 0, 10)),
    ]
    whisker = STARTLED_WHISKER if pose is Pose.HURT else DROOPING_WHISKER
    for side in SIDES:
        parts.append(
            tube(outlines.smoothed(flipped(whisker, side), 1), (0.02, 0.019, 0.014, 0.008), WHISKER)
        )
        parts.append(
            place(_fin(), (0.29 * side, -0.31, 0.12), (0, 0, FIN_TURNS[pose] * side), 0.85)
        )
    return group(*parts)


def _ripple(radius: float, thickness: float, swell: float) -> Solid:
    """A ring that rises and falls in waves."""
    angles = np.linspace(0, 2 * np.pi, 6 * WAVE_COUNT + 1)
    path = np.column_stack(
        (radius * np.cos(angles), radius * np.sin(angles), swell * np.sin(WAVE_COUNT * angles))
    )
    return tube(path, thickness, WATER)


def _pool() -> Solid:
    """A ring of water with a collar of foam, tilted to be seen from above."""
    foam = [
        place(ball(0.032 + 0.012 * np.sin(2.4 * index), FOAM), (x, y, 0.03))
        for index, (x, y) in enumerate(outlines.circle(FOAM_COUNT) * (0.31, 0.27))
    ]
    ring = group(
        ball((0.48, 0.48, 0.02), POOL),
        _ripple(0.475, 0.026, 0.014),
        place(_ripple(0.39, 0.011, 0.003), (0, 0, 0.018)),
        melted(foam, FOAM, 0.008),
    )
    return place(ring, (0, POOL_HEIGHT, 0), (POOL_TILT - 90, 0, 0))


def model(pose: Pose) -> Solid:
    parts = [
        _pool(),
        place(_fish(pose), *FISH_PLACES[pose]),
        place(_tail(), *TAIL_PLACES[pose]),
        drops(SPRAY[pose]),
    ]
    if pose is Pose.HURT:
        parts.append(twinkles(HURT_TWINKLES))
    if pose is Pose.ACTING:
        parts.append(drops(SPLASH))
    return group(*parts)
