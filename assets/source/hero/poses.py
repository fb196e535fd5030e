"""Pip's poses, as data. Pairs are left then right on screen, and x in a limb points outwards."""

from typing import NamedTuple

from assets.source.hero.face import Face
from assets.source.hero.solids import Vector


class Arm(NamedTuple):
    """Measured from the middle of the body."""

    elbow: Vector = (108, 22, 14)
    wrist: Vector = (116, -6, 26)
    aim: float = 165  # Where the fingers point, in degrees outwards from straight up.
    twist: float = 130  # 0 shows the palm, and 180 the back of the hand.
    curl: float = 0.55


class Foot(NamedTuple):
    at: Vector = (45, 0, 0)
    splay: float = 24
    dip: float = 0
    roll: float = 0


class Pose(NamedTuple):
    face: Face
    turn: float = 8
    lean: float = 0
    rise: float = 0
    head: Vector = (0, 0, 0)  # Yaw, nod and roll.
    head_size: float = 1
    arms: tuple[Arm, Arm] = (Arm(), Arm())
    feet: tuple[Foot, Foot] = (Foot(), Foot())
    stalk: tuple[Vector, ...] = ((6, 240, -50), (142, 272, -10), (146, 194, 10))
    swing: float = 0  # The lamp's, clockwise.
    lamp: float = 1  # Its brightness.
    wings: float = 0  # How far they are raised, in degrees.
    breeze: float = 0  # Lifts the scarf.
    token: str = ""  # What floats beside the head.


ON_HIP = Arm((142, 22, 0), (106, -10, 40), 232, 170, 1)
RAISED = Arm((146, 50, 44), (178, 112, 70), 24, 0, 0)
AT_CHEEK = Arm((116, 14, 84), (104, 78, 112), 8, 128, 0.5)
PROPPED = Arm((118, 20, 30), (122, -22, 36), 140, 150, 0.6)
LIMP = Arm((102, 16, 20), (104, -18, 38), 182, 140, 0.5)
DROOPING = ((20, 225, -50), (200, 235, -10), (206, 100, 20))

STAND = Pose(Face(brows=(3, 3), mouth=29, smile=9, gape=21), head=(-2, -3, -4))
POSES = {
    "stand": STAND,
    "blink": STAND._replace(face=STAND.face._replace(shut=-14)),
    "watch": Pose(
        Face(gaze=(9, -1), iris=0.94, brows=(5, 11), mouth=23, smile=11, smirk=3),
        turn=15,
        lean=4,
        head=(5, -3, -3),
        arms=(ON_HIP, Arm()),
        wings=6,
    ),
    "talk": Pose(
        Face(gaze=(-3, 0), brows=(6, 12), mouth=27, smile=6, gape=33),
        turn=13,
        lean=-2,
        head=(0, -4, -5),
        arms=(ON_HIP, Arm((122, 14, 30), (160, 30, 50), 76, -28, 0.08)),
    ),
    "wave": Pose(
        Face(brows=(10, 10), mouth=38, smile=12, gape=30),
        turn=2,
        lean=4,
        head=(-5, -4, 6),
        arms=(Arm((150, 34, 36), (182, 92, 54), 26, 0, 0), Arm()),
        feet=(Foot((56, 12, 14), 30, -22, 6), Foot()),
        wings=8,
        breeze=0.3,
        swing=-10,
    ),
    "cheer": Pose(
        Face(shut=22, brows=(6, 6), mouth=43, smile=11, gape=42),
        turn=0,
        lean=-4,
        rise=42,
        head=(0, -7, -3),
        arms=(RAISED, RAISED),
        feet=(Foot((70, 52, 16), 30, -24, 26), Foot((68, 70, -12), 34, 24, 30)),
        stalk=((6, 205, -50), (100, 226, -20), (146, 172, 0)),
        swing=-38,
        wings=-22,
        breeze=0.8,
        token="sparkles",
    ),
    "fret": Pose(
        Face(gaze=(4, 0), iris=0.84, brows=(3, 3), worry=13, mouth=23, smile=-8, gape=18),
        turn=4,
        rise=-5,
        head=(2, 0, 2),
        arms=(AT_CHEEK, AT_CHEEK),
        feet=(Foot((44, 0, 0), -14), Foot((44, 0, 0), -14)),
        stalk=((-20, 250, -50), (150, 268, -10), (158, 176, 10)),
        swing=-12,
        wings=-8,
        token="sweat",
    ),
    "sad": Pose(
        Face(gaze=(0, 3), lid=0.17, iris=1.08, brows=(-4, -4), worry=13, mouth=17, smile=-8),
        rise=-7,
        head=(-5, 7, 6),
        arms=(LIMP, LIMP),
        feet=(Foot(splay=4), Foot(splay=-8)),
        stalk=DROOPING,
        swing=-6,
        lamp=0.4,
        wings=-30,
    ),
    "think": Pose(
        Face(gaze=(8, -8), iris=0.9, brows=(-3, 14), worry=2, mouth=15, smile=-2, smirk=10),
        head=(5, -7, -8),
        arms=(Arm((104, -10, 104), (30, 58, 140), -24, 150, 1.05), ON_HIP),
        token="question",
    ),
    "sleep": Pose(
        Face(shut=-15, brows=(-10, -10), worry=4, mouth=9, smile=0, gape=13),
        turn=4,
        lean=-3,
        rise=-50,
        head=(-4, 7, -11),
        arms=(PROPPED, PROPPED),
        feet=(Foot((66, 32, 122), 26, -56, 16), Foot((66, 32, 122), 26, -56, 16)),
        stalk=tuple((-0.88 * x, y + 6, z) for x, y, z in DROOPING),
        swing=14,
        lamp=0.4,
        wings=-24,
        token="snores",
    ),
}


def walking(turn: float, step: int) -> Pose:
    """`step` is 0 to stand, or 1 or -1 for the foot that leads."""
    # The lamp leads the way, or else hangs to the right.
    sideways = 0 < abs(turn) < 90
    reach = ((0, 164, -40), (0, 176, 60), (0, 140, 172))
    aside = tuple((z * (0.64 if turn == 0 else -0.64), y, 0) for _, y, z in reach)
    left, right = (Foot((48, 18 * abs(lead), 44 * lead), 12, -26 * lead) for lead in (step, -step))
    left_arm, right_arm = (
        Arm((108, 22, 24 * lead), (120, 12 * lead, 10 + 52 * lead), 160, curl=1)
        for lead in (-step, step)
    )
    return Pose(
        Face(brows=(2, 2), iris=1.05, mouth=32, gape=24),
        turn=turn,
        lean=2.5 * step,
        rise=4 * abs(step) - 12,
        head=(-turn * 0.3 if abs(turn) < 90 else 0, -10 if abs(turn) < 90 else 8, 0),
        head_size=1.42,
        arms=(left_arm, right_arm),
        feet=(left, right),
        stalk=reach if sideways else aside,
        swing=(-54 + 5 * step) * (-1 if turn < 0 else 1),
        wings=6 * step - 24,
    )
