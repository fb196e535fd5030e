"""How Pip's parts move: within a pose, and from one pose to the next.

With no GPU, turning is slow and softens the art. So within a pose his head and body never turn.
"""

import math
from typing import NamedTuple

from pygame import Vector2

from scenes.ui.puppet.rig import FEET, parts_of

ON_THE_HEAD = ("head", "eyes", "hat")
"""The parts that always move as one."""
HEAD_REACH = 0.014
"""How far his head moves toward what he looks at."""
BREATH_STRETCH = 0.022
HOP_STRETCH = 0.07
STALK_SWAY = 3.5
LANTERN_SWAY = 9
SCARF_SWAY = 5
TOKEN_BOB = 0.012
LAG = 0.14
"""The share of a cycle by which each loose part trails the one that it hangs from."""
PASSING_SECONDS = 0.55
PASSING_DAMPING = 10
PASSING_HERTZ = 2.1
PASSING_DIP = 0.3
"""How hard he ducks as he changes pose."""


class Manner(NamedTuple):
    """How he moves while he holds a pose. Rates are in cycles a second, and swings in degrees."""

    breath_rate: float = 0.45
    wing_rate: float = 2.2
    wing_swing: float = 8
    arm_rate: float = 0.45
    arm_swings: tuple[float, float] = (1.5, -3)
    sway: float = 0.004
    """How far his head rocks from side to side, once in two swings of his arms."""
    hop: float = 0
    """How high he jumps, once a breath."""
    looks_about: bool = True


MANNERS = {
    "stand": Manner(),
    "watch": Manner(wing_rate=2.8, arm_rate=1.6, arm_swings=(3, 6)),
    "talk": Manner(breath_rate=0.7, arm_rate=0.9, arm_swings=(1.5, 8), sway=0.006),
    "wave": Manner(breath_rate=0.8, arm_rate=1.6, arm_swings=(12, 4), sway=0.007),
    "cheer": Manner(1.7, 2.9, 12, 1.7, (10, -10), hop=0.07),
    "fret": Manner(1.5, 2.9, 5, 5.6, (1, 1)),
    "think": Manner(wing_rate=1.2, wing_swing=5, arm_swings=(2, 1), looks_about=False),
    "sad": Manner(0.3, 0.3, 3, 0.3, (1, -1), looks_about=False),
    "sleep": Manner(0.26, 0.26, 5, 0.26, (2, -2), sway=0),
}


class Shift(NamedTuple):
    """How far a part has moved from where it lies when he is still."""

    offset: Vector2
    turn: float = 0
    stretch: float = 1

    @property
    def scale(self) -> tuple[float, float]:
        """Its scale across and down. What is stretched grows thinner."""
        return 1 / math.sqrt(self.stretch), self.stretch


Stance = dict[str, Shift]
"""The shift of each part, by name."""


def holding(pose: str, seconds: float, energy: float, gaze: Vector2) -> Stance:
    """The stance at some time in a pose. An `energy` of 0 leaves every part where it lies."""
    manner = MANNERS[pose]
    parts = parts_of(pose)

    def cycle(rate: float, lag: float = 0) -> float:
        return energy * math.sin(math.tau * (seconds * rate - lag))

    bounce = abs(math.sin(math.pi * seconds * manner.breath_rate))
    lift = Vector2(0, -manner.hop * energy * (bounce - 0.4))
    if manner.hop:
        stretch = 1 + HOP_STRETCH * energy * (bounce - 0.35)
    else:
        stretch = 1 + BREATH_STRETCH * cycle(manner.breath_rate)

    def on_body(name: str, turn: float = 0) -> Shift:
        return Shift(lift + Vector2(0, (parts[name].joint[1] - FEET[1]) * (stretch - 1)), turn)

    rocking = Vector2(manner.sway * cycle(manner.arm_rate / 2), 0)
    head = on_body("head").offset + rocking + gaze * HEAD_REACH * energy
    stalk_turn = STALK_SWAY * cycle(manner.breath_rate, LAG)
    stalk = Vector2(parts["lantern"].joint) - parts["stalk"].joint
    beat = manner.wing_swing * cycle(manner.wing_rate)
    left_swing, right_swing = manner.arm_swings
    return {
        "shadow": Shift(Vector2()),
        "body": Shift(lift, stretch=stretch),
        "left_wing": on_body("left_wing", beat),
        "right_wing": on_body("right_wing", -beat),
        "left_arm": on_body("left_arm", left_swing * cycle(manner.arm_rate)),
        "right_arm": on_body("right_arm", right_swing * cycle(manner.arm_rate)),
        "scarf": on_body("scarf", SCARF_SWAY * cycle(manner.breath_rate, LAG)),
        "stalk": Shift(head, stalk_turn),
        "lantern": Shift(
            head + stalk.rotate(stalk_turn) - stalk,
            LANTERN_SWAY * cycle(manner.breath_rate, 2 * LAG),
        ),
        "token": Shift(head + Vector2(0, TOKEN_BOB * cycle(manner.breath_rate, 2 * LAG))),
        **dict.fromkeys(ON_THE_HEAD, Shift(head)),
    }


def carried_over(stance: Stance, old_pose: str, new_pose: str) -> Stance:
    """The stance that puts a new pose's parts where a stance in the old pose had them."""
    old_parts, new_parts = parts_of(old_pose), parts_of(new_pose)
    carried = {}
    for name, shift in stance.items():
        if name in old_parts and name in new_parts:
            old, new = old_parts[name], new_parts[name]
            offset = shift.offset + old.joint - new.joint
            carried[name] = Shift(offset, shift.turn + old.angle - new.angle)
    carried |= dict.fromkeys((*ON_THE_HEAD, "token"), carried["head"])
    lift = carried["body"].offset
    neck_height = FEET[1] - new_parts["head"].joint[1]
    stretch = 1 - (carried["head"].offset.y - lift.y) / neck_height
    carried["body"] = Shift(lift, stretch=stretch)
    return carried


def passing(start: Stance, goal: Stance, pose: str, seconds: float) -> Stance:
    """The stance some time after a change of pose. He ducks, and springs a little too far."""
    if seconds >= PASSING_SECONDS:
        return goal
    fading = math.exp(-PASSING_DAMPING * seconds)
    phase = math.tau * PASSING_HERTZ * seconds
    share = fading * math.cos(phase)
    squash = PASSING_DIP * fading * math.sin(phase)
    dip = Vector2(0, squash * (FEET[1] - parts_of(pose)["head"].joint[1]))
    stance = {}
    for name, end in goal.items():
        begin = start[name]
        offset = end.offset + (begin.offset - end.offset) * share
        turn = end.turn + (begin.turn - end.turn) * share
        if name == "body":
            stretch = end.stretch + (begin.stretch - end.stretch) * share - squash
            stance[name] = Shift(offset, stretch=stretch)
        elif name == "shadow":
            stance[name] = end
        else:
            stance[name] = Shift(offset + dip, turn)
    return stance
