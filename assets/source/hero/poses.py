"""Pip's poses, as data. Pairs are left and then right on screen, and angles are in degrees.

He is 1.85 tall with his antenna. Arms are measured from his hips, and feet from the ground.
"""

from typing import NamedTuple

from assets.source.hero.face import Face

Vector = tuple[float, float, float]


class Arm(NamedTuple):
    """An arm and its glove. X points outward, so that one arm serves either side."""

    elbow: Vector
    wrist: Vector
    aim: float
    """Where the fingers point, outward from straight up."""
    twist: float
    """0 shows the palm, and 180 the back of the hand."""
    curls: Vector = (0, 0, 0)


class Foot(NamedTuple):
    """An ankle and its boot. X points outward."""

    ankle: Vector = (0.125, 0.15, 0)
    splay: float = 24
    dip: float = 0
    """How far the toe points down."""
    roll: float = 0


class Pose(NamedTuple):
    """All of Pip at one moment. A lean or a tilt is clockwise, and a turn is to the right."""

    face: Face
    arms: tuple[Arm, Arm]
    feet: tuple[Foot, Foot] = (Foot(), Foot())
    hips: Vector = (0, 0.33, 0)
    turn: float = 14
    lean: float = 0
    head_turn: float = 8
    tilt: float = 0
    head_size: float = 1
    stalk: tuple[Vector, ...] = (
        (0.03, 0.64, -0.1),
        (0.28, 0.8, -0.1),
        (0.53, 0.74, -0.1),
        (0.57, 0.57, -0.1),
    )
    """The antenna's path from the head's middle, after its root."""
    swing: float = 0
    """How far the lantern swings out to the right."""
    is_bright: bool = True
    wings: float = 0
    """How far the wings are raised."""
    sweep: float = 0
    """How far the wings are swept back."""
    breeze: float = 0.25
    """How far the scarf's ends are lifted, from 0 to 1."""
    token: str = ""
    """What floats beside his head."""


FIST = (1, 1, 1)
LOOSE = Arm((0.34, 0.2, 0.04), (0.385, 0.11, 0.09), 152, 150, (0.5, 0.5, 0.5))
ON_HIP = Arm((0.54, 0.2, 0.04), (0.375, 0.1, 0.17), 234, 165, FIST)
OFFERED = Arm((0.37, 0.14, 0.1), (0.5, 0.22, 0.17), 62, -22, (0.05, 0.1, 0.25))
WAVING = Arm((0.52, 0.25, 0.12), (0.61, 0.49, 0.2), 26, 0)
FLUNG_UP = Arm((0.48, 0.31, 0.14), (0.6, 0.55, 0.22), 28, 0)
PUNCHING = Arm((0.5, 0.29, 0.14), (0.6, 0.55, 0.24), 14, 10, FIST)
AT_CHEEK = Arm((0.38, 0.2, 0.3), (0.3, 0.4, 0.44), 14, 160, (0.3, 0.3, 0.35))
AT_CHIN = Arm((0.38, 0.13, 0.3), (0.22, 0.35, 0.46), -34, 160, (0.85, 0.95, 1))
SWEPT_BACK = Arm((0.37, 0.22, 0.02), (0.47, 0.15, 0.02), 112, 165, (0.1, 0.15, 0.25))
POINTING = Arm((0.38, 0.13, 0.08), (0.52, 0.19, 0.12), 78, -16, (0, 1, 1))
CLASPED = Arm((0.35, 0.13, 0.17), (0.16, 0.08, 0.3), 246, 170, (0.6, 0.7, 0.8))
IN_LAP = Arm((0.37, 0.16, 0.1), (0.41, 0.07, 0.14), 128, 160, (0.4, 0.5, 0.6))
ON_BELLY = Arm((0.36, 0.13, 0.2), (0.19, 0.13, 0.32), 262, 175, (0.3, 0.3, 0.4))
SPREAD = Arm((0.42, 0.25, 0.08), (0.62, 0.26, 0.12), 80, 0, (0.05, 0.1, 0.15))
REACHING = Arm((0.3, 0.2, 0.24), (0.36, 0.24, 0.48), 50, 0, (0.05, 0.1, 0.15))
TRAILING = Arm((0.4, 0.22, -0.1), (0.56, 0.25, -0.28), 80, 0, (0.05, 0.1, 0.15))
FLAILING = Arm((0.44, 0.22, 0.16), (0.62, 0.34, 0.26), 44, 0)
ON_HEEL = Foot((0.2, 0.175, 0.08), 38, -30, 8)
ON_TOE = Foot((0.17, 0.2, -0.05), 40, 30, 6)
PIGEON_TOED = Foot((0.135, 0.15, 0), -20)
DROOPING = ((0.04, 0.62, -0.1), (0.32, 0.72, -0.1), (0.6, 0.56, -0.1), (0.69, 0.3, -0.1))

POSES = {
    "stand": Pose(
        Face(brows=(8, 22), mouth=92, smile=32, gape=72, smirk=6),
        (ON_HIP, LOOSE),
        feet=(Foot((0.11, 0.15, 0), 14), Foot((0.16, 0.15, 0.03), 30)),
        hips=(-0.03, 0.33, 0),
        lean=4,
        tilt=-7,
    ),
    "watch": Pose(
        Face(gaze=(0.8, -0.1), brows=(14, 30), mouth=80, smile=40, smirk=10),
        (SWEPT_BACK, POINTING),
        feet=(ON_TOE, Foot((0.13, 0.15, 0.02), 30)),
        turn=22,
        lean=8,
        head_turn=17,
        tilt=3,
        swing=-8,
        wings=8,
    ),
    "talk": Pose(
        Face(brows=(10, 34), mouth=78, smile=24, gape=84, smirk=8),
        (ON_HIP, OFFERED),
        feet=(Foot((0.11, 0.15, 0), 12), ON_HEEL),
        hips=(-0.01, 0.33, 0),
        turn=16,
        lean=-4,
        head_turn=10,
        tilt=-9,
        swing=8,
        wings=5,
    ),
    "wave": Pose(
        Face(squint=0.13, brows=(32, 22), mouth=104, smile=34, gape=88),
        (WAVING, LOOSE._replace(wrist=(0.42, 0.15, 0.06), aim=122)),
        feet=(ON_HEEL, Foot((0.11, 0.15, 0), 22)),
        hips=(-0.01, 0.335, 0),
        turn=4,
        lean=7,
        head_turn=-3,
        tilt=10,
        swing=10,
        wings=-19,
        breeze=0.5,
    ),
    "cheer": Pose(
        Face(shut=62, brows=(16, 16), mouth=118, smile=32, gape=122),
        (FLUNG_UP, PUNCHING),
        feet=(Foot((0.22, 0.3, 0.14), 26, -38, 20), Foot((0.25, 0.33, -0.08), 52, 46, 24)),
        hips=(0.03, 0.42, 0),
        turn=4,
        lean=-6,
        head_turn=2,
        tilt=-8,
        stalk=((0.06, 0.58, -0.1), (0.28, 0.68, -0.1), (0.48, 0.64, -0.1), (0.58, 0.53, -0.1)),
        swing=44,
        wings=-22,
        breeze=0.9,
        token="stars",
    ),
    "fret": Pose(
        Face(
            gaze=(0.3, 0),
            iris=0.84,
            squint=0,
            brows=(22, 22),
            worry=42,
            mouth=64,
            smile=-28,
            gape=60,
        ),
        (AT_CHEEK, AT_CHEEK),
        feet=(PIGEON_TOED, Foot((0.15, 0.18, 0), -26, 18)),
        hips=(0.02, 0.31, 0),
        turn=6,
        lean=-4,
        head_turn=6,
        tilt=4,
        swing=-10,
        wings=-8,
        breeze=0,
        token="sweat",
    ),
    "sad": Pose(
        Face(
            gaze=(0, 0.1),
            iris=1.1,
            lid=0.1,
            brows=(-4, -4),
            worry=42,
            mouth=46,
            smile=-22,
            is_tearful=True,
        ),
        (CLASPED, CLASPED),
        feet=(PIGEON_TOED, PIGEON_TOED._replace(splay=-6)),
        hips=(-0.03, 0.3, 0),
        turn=4,
        lean=3,
        head_turn=0,
        tilt=9,
        stalk=DROOPING,
        is_bright=False,
        wings=-44,
        breeze=0,
    ),
    "think": Pose(
        Face(gaze=(-0.7, -0.8), iris=0.94, brows=(36, -4), worry=6, mouth=40, smile=-6, smirk=20),
        (AT_CHIN, ON_HIP),
        feet=(Foot((0.15, 0.165, 0.05), 30, -20), Foot((0.11, 0.15, 0), 20)),
        hips=(0.03, 0.33, 0),
        turn=4,
        lean=-3,
        head_turn=-6,
        tilt=10,
        token="question",
    ),
    "sleep": Pose(
        Face(shut=-44, brows=(-34, -34), worry=14, mouth=26, smile=-8, gape=36),
        (IN_LAP, ON_BELLY),
        feet=(Foot((0.2, 0.16, 0.28), 22, -62, 14), Foot((0.2, 0.16, 0.28), 22, -62, 22)),
        hips=(0.03, 0.17, 0),
        turn=6,
        lean=-5,
        head_turn=0,
        tilt=-15,
        stalk=DROOPING,
        is_bright=False,
        wings=-18,
        breeze=0,
        token="snores",
    ),
}


def walking(turn: float, step: int) -> Pose:
    """Pip in a maze, with a large head. `step` is 0 to stand, or 1 or -1 for the foot that leads.

    His head does not move with the step, so that one picture of a hat serves for all three.
    """
    is_sideways = turn % 180 != 0
    stride = 0.2 if is_sideways else 0.1
    feet, arms = [], []
    for lead in (step, -step):
        lift = 0.08 if lead > 0 else 0.02 * abs(lead)
        feet.append(Foot((0.135, 0.15 + lift, stride * lead), 12, -28 * lead))
        wrist = (0.39, 0.14 - 0.05 * lead, 0.04 - 0.2 * lead)
        arms.append(Arm((0.34, 0.2, -0.06 * lead), wrist, 146, 130, FIST))
    stalk = ((0.02, 0.58, -0.1), (0.22, 0.72, -0.1), (0.42, 0.7, -0.1), (0.48, 0.6, -0.1))
    lamp_side = -1 if turn < 0 else 1
    return Pose(
        Face(iris=1.06, brows=(10, 10), mouth=104, smile=34, gape=84),
        (arms[0], arms[1]),
        feet=(feet[0], feet[1]),
        hips=(0, 0.31, 0),
        turn=turn,
        head_turn=turn * 0.6 if is_sideways else turn,
        head_size=1.34,
        stalk=tuple((x * lamp_side, y, z) for x, y, z in stalk),
        swing=(22 + 8 * step) * (1 if 0 <= turn < 180 else -1),
        wings=8 * step - 10,
        sweep=42 if is_sideways else 0,
        breeze=0.6 if is_sideways else 0.2,
    )


def gliding(turn: float) -> Pose:
    """Pip skating on one foot, with his arms out. His head is where it is when he walks."""
    arms = (SPREAD, SPREAD)
    feet = (Foot((0.06, 0.15, 0.04), 10), Foot((0.34, 0.3, -0.16), 40, 40, 40))
    if turn % 180:
        arms = (TRAILING, REACHING)
        feet = (Foot((0.13, 0.33, -0.4), 8, 84), Foot((0.06, 0.15, 0.1), 4))
    if turn < 0:
        arms, feet = (arms[1], arms[0]), (feet[1], feet[0])
    face = Face(shut=62, brows=(20, 20), mouth=112, smile=34, gape=104)
    return walking(turn, 0)._replace(face=face, arms=arms, feet=feet, wings=12, breeze=1)


def blown(turn: float) -> Pose:
    """Pip swept off his feet. His head is where it is when he walks."""
    face = Face(iris=0.84, squint=0, brows=(38, 38), worry=20, mouth=56, smile=-6, gape=104)
    feet = (Foot((0.24, 0.3, 0.26), 26, -64, 20), Foot((0.25, 0.24, 0.2), 34, -48, 24))
    pose = walking(turn, 0)
    return pose._replace(
        face=face, arms=(FLAILING, FLAILING), feet=feet, swing=pose.swing * 2.4, wings=22, breeze=1
    )
