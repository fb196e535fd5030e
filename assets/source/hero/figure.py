"""Puts Pip together in a pose, as the parts that the game moves separately."""

from typing import NamedTuple

import bpy
import numpy as np

from assets.source.blender import studio
from assets.source.blender.outlines import Points, smoothed
from assets.source.blender.solids import Solid, Vector, ball, group, place, tube
from assets.source.hero import limbs
from assets.source.hero.face import SIDES
from assets.source.hero.head import head
from assets.source.hero.materials import LIGHT, SCARF, SKIN, STALK, soften
from assets.source.hero.poses import Arm, Foot, Pose

GROUND = -0.95
"""The height of his feet in the studio."""
PITCH = 9
"""How far the camera looks down on his body. His head always looks level at it."""
SHOULDER = (0.2, 0.27, 0.03)
NECK = (0, 0.375, 0)
KNOT = (0.115, 0.325, 0.26)
HEAD_ABOVE_NECK = 0.415
STALK_ROOT = (0.02, 0.38, -0.1)
GLOVE_SIZE = 1.06


class Figure(NamedTuple):
    """Pip in the studio. Each part's origin is the joint about which it turns."""

    left_wing: Solid
    right_wing: Solid
    stalk: Solid
    lantern: Solid
    body: Solid
    head: Solid
    scarf: Solid
    left_arm: Solid
    right_arm: Solid


def position(solid: Solid, point: Vector = (0, 0, 0)) -> Points:
    """Where a point of a solid is in the studio."""
    bpy.context.view_layer.update()
    return np.asarray(np.array(solid.matrix_world)[:3] @ (*point, 1))


def _mirrored(solid: Solid, side: int) -> Solid:
    return place(group(solid), scale=(side, 1, 1))


def _arm(arm: Arm) -> Solid:
    elbow, wrist = np.subtract((arm.elbow, arm.wrist), SHOULDER)
    twisted = place(limbs.glove(arm.curls), turn=(0, arm.twist, 0), scale=GLOVE_SIZE)
    hand = place(group(twisted), wrist, (0, 0, -arm.aim))
    sleeve = soften(tube(smoothed(((0, 0, 0), elbow, wrist)), (0.066, 0.058, 0.052), SKIN))
    return place(group(sleeve, hand), SHOULDER)


def _leg(foot: Foot, hips: Vector, side: int) -> Solid:
    hip = np.array((hips[0] * side + 0.115, hips[1] - 0.02, 0))
    knee = (hip + foot.ankle) / 2 + (0.01, 0, 0.02)
    leg = soften(tube(np.array((hip, knee, foot.ankle)), (0.085, 0.052), SKIN))
    boot = place(limbs.boot(), foot.ankle, (foot.dip, foot.splay, foot.roll))
    return _mirrored(group(leg, boot), side)


def _scarf_ends(breeze: float) -> Solid:
    knot = soften(ball((0.06, 0.056, 0.05), SCARF))
    long_end = place(limbs.scarf_end(0.22, 14 + 40 * breeze), (0, 0, 0), (-14, 0, 30 * breeze))
    short_end = place(limbs.scarf_end(0.19, 45 * breeze), (0, 0, -0.03), (-4, 8, 50 + 30 * breeze))
    return place(group(knot, long_end, short_end), KNOT)


def _torso() -> Solid:
    tail = place(ball((0.17, 0.16, 0.18), LIGHT), (0, 0.02, -0.21))
    return group(limbs.trunk(), tail, place(limbs.scarf_wrap(), NECK))


def _wings(raised: float, sweep: float) -> Solid:
    upper = place(limbs.wing(0.74), turn=(0, 0, 20 + raised))
    lower = place(limbs.wing(0.54), (0, -0.02, -0.05), (0, 0, -17 + raised * 0.8))
    return place(group(upper, lower), (0.1, 0.3, -0.27), (0, sweep, 0))


def _place_head(solid: Solid, at: Vector, pose: Pose) -> Solid:
    """Turn, tilt and size something that was modelled about the head's middle. Returns it."""
    return place(solid, at, (0, pose.head_turn, -pose.tilt), pose.head_size)


def build(pose: Pose) -> Figure:
    """Empty the studio, and stand Pip in it."""
    studio.clear()
    arms = [_arm(arm) for arm in pose.arms]
    wings = [_wings(pose.wings, pose.sweep) for _side in SIDES]
    torso = _torso()
    scarf = _scarf_ends(pose.breeze)
    sides = [
        _mirrored(group(*parts), side) for side, *parts in zip(SIDES, arms, wings, strict=True)
    ]
    legs = [_leg(foot, pose.hips, side) for side, foot in zip(SIDES, pose.feet, strict=True)]
    body = group(place(torso, pose.hips, (0, 0, -pose.lean)), *legs)
    upper_limbs = place(group(scarf, *sides), pose.hips, (0, 0, -pose.lean))
    turned = place(group(body, upper_limbs), turn=(0, pose.turn, 0))
    place(group(turned), (0, GROUND, 0), (PITCH, 0, 0))

    tilt = np.radians(pose.tilt)
    up = np.array((np.sin(tilt) * 0.8, np.cos(tilt), 0.06))
    middle = position(torso, NECK) + up * HEAD_ABOVE_NECK * pose.head_size
    path = np.subtract((STALK_ROOT, *pose.stalk), STALK_ROOT)
    stalk = place(group(tube(smoothed(path), (0.036, 0.027, 0.022, 0.02), STALK)), STALK_ROOT)
    _place_head(group(stalk), middle, pose)
    tip = position(stalk, path[-1]).tolist()
    lantern = place(limbs.lantern(pose.is_bright), tip, (0, 0, pose.swing), pose.head_size)
    posed_head = _place_head(head(pose.face), middle, pose)
    return Figure(wings[0], wings[1], stalk, lantern, body, posed_head, scarf, arms[0], arms[1])
