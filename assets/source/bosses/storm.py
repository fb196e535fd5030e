"""The balloon hills' boss: a thundercloud with puffed cheeks and a lightning bolt."""

from assets.source.blender import outlines
from assets.source.blender.materials import Material, Tones
from assets.source.blender.solids import Solid, ball, group, place
from assets.source.bosses.face import GLEE, SIDES, WINCE, Expression, Features, Mouth
from assets.source.bosses.head import brows, faced
from assets.source.bosses.poses import Pose
from assets.source.bosses.trimmings import drops, twinkles
from assets.source.emblems.forms import slab
from assets.source.hero.melting import melted

CLOUD = Material(Tones("#a8a0f0", "#2c2c68", "#484890", "#7074b8", "#b4bcec"), 0.5, 0.2, 0.5)
BROW = Material(Tones("#e0e0ff", "#9898d0", "#c4c8ec", "#eef0ff", "#ffffff"), 0.6, 0, 0.52)
LIGHTNING = Material(Tones("#ffe040", "#f08800", "#ffb400", "#ffe018", "#fff890"), glow=0.68)
FEATURES = Features(0.84, "#1c1440", "#6c6ca8", "#ffc010", "#f080c0", "#9ca0d860", 145, 215)
LOOKS = {
    Pose.WAITING: Expression(Mouth(46, -32, 84), (0.5, 0), (0.26, 0.16), 0.12, 30, (-12, 10)),
    Pose.HURT: WINCE._replace(mouth=Mouth(105, -34, 120, -10, 28)),
    Pose.ACTING: GLEE._replace(mouth=Mouth(145, 42, 115, 10, 34), gaze=(0, 0.2), scowl=24),
}

BILLOWS = (
    (-0.08, 0.19, -0.01, 0.18),
    (0.15, 0.17, -0.01, 0.16),
    (-0.29, 0.12, -0.02, 0.145),
    (0.33, 0.08, -0.02, 0.135),
    (-0.38, -0.06, -0.07, 0.12),
    (0.39, -0.09, -0.07, 0.11),
    (-0.27, -0.19, -0.08, 0.11),
    (0.27, -0.2, -0.08, 0.11),
    (0, -0.17, 0, 0.125),
)
"""The x, y, z and radius of each billow."""
CHEEK_RADII = {Pose.WAITING: 0.135, Pose.HURT: 0.105, Pose.ACTING: 0.11}
BOLT = (
    (-0.1, 0.6),
    (-0.4, -0.14),
    (-0.06, -0.12),
    (-0.24, -0.7),
    (0.46, 0.14),
    (0.14, 0.12),
    (0.38, 0.6),
)
BOLTS = {
    Pose.WAITING: ((0, -0.38, -4, 0.36),),
    Pose.HURT: ((0.02, -0.38, 22, 0.28),),
    Pose.ACTING: ((0, -0.38, 0, 0.36), (-0.33, -0.39, -12, 0.27), (0.33, -0.39, 42, 0.27)),
}
"""The x, y, turn and size of each bolt."""
RAIN = {
    Pose.WAITING: (
        (-0.27, -0.42, 0.032, -12),
        (-0.41, -0.33, 0.025, -12),
        (0.27, -0.44, 0.032, -12),
        (0.4, -0.35, 0.025, -12),
    ),
    Pose.HURT: ((-0.3, -0.4, 0.03, -25), (0.32, -0.41, 0.03, 25)),
    Pose.ACTING: (),
}
TWINKLES = {
    Pose.WAITING: (),
    Pose.HURT: ((0.39, 0.3, 0.06), (-0.37, 0.33, 0.05)),
    Pose.ACTING: ((0.41, 0.28, 0.05), (-0.41, 0.3, 0.045)),
}
TILTS = {Pose.WAITING: 0, Pose.HURT: 7, Pose.ACTING: -3}


def _cloud(pose: Pose) -> Solid:
    look = LOOKS[pose]
    lumps = [ball((0.34, 0.26, 0.2), CLOUD, 2.3)]
    lumps += [place(ball(radius, CLOUD), at) for *at, radius in BILLOWS]
    lumps += [place(ball(CHEEK_RADII[pose], CLOUD), (0.215 * side, -0.17, 0.11)) for side in SIDES]
    lumps.append(place(ball((0.16, 0.14, 0.12), CLOUD), (0, -0.16, 0.07)))
    body = faced(melted(lumps, CLOUD, 0.007), CLOUD, FEATURES, look)
    return group(body, brows(body, BROW, FEATURES, look, 1.2))


def model(pose: Pose) -> Solid:
    outline = outlines.rounded(BOLT, 0.009, 200)
    bolts = [
        place(slab(outline * 0.8, 0.12, 0.12, LIGHTNING), (x, y - 0.025, -0.1), (0, 0, turn), size)
        for x, y, turn, size in BOLTS[pose]
    ]
    cloud = place(_cloud(pose), turn=(0, 0, TILTS[pose]))
    storm = group(cloud, *bolts, drops(RAIN[pose]), twinkles(TWINKLES[pose]))
    return place(storm, (0, 0.135, 0))
