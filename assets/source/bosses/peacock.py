"""The glass hall's boss: a vain peacock with a stained-glass tail."""

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.solids import Solid, ball, cushion, draped, group, place, torus, tube
from assets.source.bosses.face import GLEE, SIDES, WINCE, Expression, Features, Mouth
from assets.source.bosses.head import brows, faced
from assets.source.bosses.poses import Pose
from assets.source.bosses.trimmings import twinkles
from assets.source.emblems import paints
from assets.source.emblems.forms import rim, stroke
from assets.source.hero.melting import melted

PLUMAGE = Material(Tones("#30c8ff", "#0c20a0", "#0c48d8", "#1474f8", "#48b8ff"), 0.42, 0.4)
BROW = Material(Tones("#202878", "#080830", "#0c1048", "#141c60", "#283488"), 0.6, 0.1)
BEAK = Material(Tones("#ffb030", "#d05800", "#f88400", "#ffb018", "#ffe060"), coat=0.6)
PANES = (
    Material(Tones("#70ffc0", "#047850", "#08a060", "#10cc78", "#90ffb8"), glow=0.62),
    Material(Tones("#ff90d8", "#a00868", "#d01888", "#f838a0", "#ffa0d8"), glow=0.62),
    Material(Tones("#fff080", "#f08c08", "#ffb018", "#ffd838", "#fff8a8"), glow=0.62),
)
LEAD = Material(Tones("#483888", "#140c30", "#20144c", "#302068", "#6050a8"), coat=0.4)
FEATURES = Features(0.68, "#0c1048", "#b060f0", "#f08818", "#ff70c8", "#58c0ff90", 160, 215)
LOOKS = {
    Pose.WAITING: Expression(Mouth(105, 42, smirk=12), (0.6, -0.2), (0.44, 0.38), 0.03, 4, (0, 45)),
    Pose.HURT: WINCE._replace(mouth=Mouth(85, -15, 105)),
    Pose.ACTING: GLEE._replace(mouth=Mouth(125, 40, 100), gaze=(1, 0), scowl=4),
}

HUB = (0, -0.14, -0.2)
FEATHER = outlines.rounded(
    (
        (0, 0),
        (0.05, 0.2),
        (0.125, 0.45),
        (0.08, 0.56),
        (0, 0.63),
        (-0.08, 0.56),
        (-0.125, 0.45),
        (-0.05, 0.2),
    ),
    0.015,
)
LEADS = (((0, 0.1), (0, 0.42)), ((-0.09, 0.41), (0, 0.33)), ((0.09, 0.41), (0, 0.33)))
FAN = ((0, 1.02), (24, 1.05), (48, 1.02), (73, 0.84), (99, 0.8), (126, 0.82))
"""The turn and the size of each pair of feathers, from the middle outward."""
RUFFLE = (5, -5, 4, -7)
"""How far feathers are knocked askew, one after another."""
EYE_HEIGHT = 0.49
WING_TURNS = {Pose.WAITING: (-32, 32), Pose.HURT: (-95, 95), Pose.ACTING: (-120, 95)}
HEAD_TILTS = {Pose.WAITING: 7, Pose.HURT: -9, Pose.ACTING: -6}
TWINKLES = {
    Pose.WAITING: (),
    Pose.HURT: ((0.42, 0.42, 0.065), (-0.43, 0.42, 0.055)),
    Pose.ACTING: ((0.44, 0.06, 0.06), (-0.42, 0.42, 0.075), (0.42, 0.42, 0.06)),
}


def _feather(pane: Material) -> Solid:
    """Panes of glass in dark leading, with a jewel for its eye."""
    eye = group(
        ball((0.058, 0.058, 0.02), paints.SKY),
        place(torus(0.06, 0.007, LEAD), (0, 0, 0.008)),
        place(ball(0.03, paints.BLUE), (0, -0.008, 0.01)),
    )
    leads = [stroke(path, 0.006, LEAD) for path in LEADS]
    return group(
        cushion(FEATHER, 0.03, pane, 0.01),
        rim(FEATHER, 0.012, GOLD),
        place(rim(FEATHER * (0.86, 0.95) + (0, 0.014), 0.007, LEAD), (0, 0, 0.02)),
        place(group(*leads), (0, 0, 0.028)),
        place(eye, (0, EYE_HEIGHT, 0.028), scale=(1, 1.2, 1)),
    )


def _tail(pose: Pose) -> Solid:
    feathers: list[Solid] = []
    for rank, (turn, size) in enumerate(FAN):
        for angle in sorted({-turn, turn}):
            askew = RUFFLE[len(feathers) % len(RUFFLE)] if pose is Pose.HURT else 0
            feather = _feather(PANES[rank % len(PANES)])
            feathers.append(place(feather, (0, 0, -0.05 * rank), (0, 0, angle + askew), size))
    return place(group(*feathers), HUB)


def _head(pose: Pose) -> Solid:
    look = LOOKS[pose]
    skull = faced(ball((0.27, 0.235, 0.2), PLUMAGE, 2.25), PLUMAGE, FEATURES, look)
    bill = outlines.rounded(((0, -0.07), (0.09, 0.015), (0, 0.055), (-0.09, 0.015)), 0.035)
    parts = [
        skull,
        brows(skull, BROW, FEATURES, look, 0.85),
        place(cushion(bill, 0.07, BEAK), (0, -0.108, 0.2)),
    ]
    for turn in -28, 0, 28:
        plume = group(
            stroke(((0, 0), (0, 0.13)), 0.011, PLUMAGE),
            place(ball((0.028, 0.036, 0.025), WHITE), (0, 0.14, 0)),
        )
        parts.append(place(plume, (0, 0.18, 0.05), (0, 0, turn)))
    return place(group(*parts), (0, 0.015, 0.1), (0, 0, HEAD_TILTS[pose]))


def _wing() -> Solid:
    """Three quills, which hang from the origin."""
    quills = [
        place(
            stroke(((0, 0), (0, -0.15)), (0.05, 0.045, 0.02), PLUMAGE),
            (0, 0, -abs(turn) / 900),
            (0, 0, turn),
            (1, 1, 0.6),
        )
        for turn in (-20, 0, 20)
    ]
    return group(*quills)


def _body(pose: Pose) -> Solid:
    lumps = [
        place(ball((0.19, 0.15, 0.15), PLUMAGE), (0, -0.32, 0.05)),
        place(ball((0.1, 0.16, 0.1), PLUMAGE), (0, -0.2, 0.05)),
    ]
    breast = melted(lumps, PLUMAGE, 0.008)
    across = np.linspace(-1, 1, 7)
    necklace = draped(np.column_stack((0.115 * across, 0.05 * across**2 - 0.275)), breast)
    parts = [breast, *(place(ball(0.021, WHITE), pearl) for pearl in necklace)]
    parts.append(place(ball((0.034, 0.042, 0.025), paints.PINK, 1.5), (0, -0.325, 0.21)))
    for side, turn in zip(SIDES, WING_TURNS[pose], strict=True):
        parts.append(place(_wing(), (0.16 * side, -0.285, 0.14), (0, 0, turn)))
        parts += [
            tube(((0.07 * side, -0.45, 0.15), (0.075 * side + toe, -0.485, 0.2)), 0.017, BEAK)
            for toe in (-0.036, 0, 0.036)
        ]
    return group(*parts)


def _hand_mirror() -> Solid:
    glass = place(
        group(ball((0.08, 0.08, 0.02), paints.SKY), torus(0.085, 0.018, GOLD)), scale=(1, 1.2, 1)
    )
    return group(glass, stroke(((0, -0.11), (0, -0.24)), (0.014, 0.022), GOLD))


def model(pose: Pose) -> Solid:
    parts = [_tail(pose), _body(pose), _head(pose), twinkles(TWINKLES[pose])]
    if pose is Pose.ACTING:
        parts.append(place(_hand_mirror(), (0.39, -0.04, 0.25), (0, -15, -12), 1.1))
    return group(*parts)
