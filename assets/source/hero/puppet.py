"""Renders a pose as a puppet's parts, and measures their joints for scenes/ui/puppet/rig.py."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, place
from assets.source.hero import figure, head, layers
from assets.source.hero.face import EYE_CENTRE, SIDES
from assets.source.hero.figure import Figure, position
from assets.source.hero.layers import PIXELS_PER_UNIT, Layer, to_pixels
from assets.source.hero.poses import Arm, Pose
from assets.source.hero.tokens import TOKENS

COOL_KEYLINE = "#3c68b8"
SCARF_KEYLINE = "#044858"
SHADOW_COLOUR = "#1c0c3888"
GLOW_COLOUR = "#ffec78c0"
BULB = (0, -0.172, 0)
EYE_PATCH_RADIUS = 72
BLINK_CURVE = -30
GAZES = tuple((np.cos(angle), np.sin(angle)) for angle in np.radians(range(0, 360, 45)))
"""The frames of the eyes look each way, clockwise from the right. One more is a blink."""
HAT_CENTRE = (0, 0.28, 0)
HAT_SIDE = 480
"""A worn hat's picture is a square of this many pixels, about `HAT_CENTRE` on the head."""
BEFORE_THE_SCARF = 0.25
"""An arm whose wrist is farther forward than this is drawn over the scarf's ends."""


class Part(NamedTuple):
    """A layer, the pixel about which it turns, and how far it is already turned clockwise."""

    name: str
    layer: Layer
    joint: Points
    angle: float = 0


def _joint(solid: Solid) -> Points:
    return to_pixels(position(solid))


def _alone(
    solid: Solid, keyline: str = layers.KEYLINE_COLOUR, without: Sequence[Solid] = ()
) -> Layer:
    layers.show_only(solid, without=without)
    box = layers.box_of(solid)
    return Layer(layers.with_keyline(layers.render(box), keyline), box).trimmed()


def _beside_the_head(pip: Figure) -> list[Solid]:
    """What must not shade the head. His chin sinks into his scarf, but is drawn over it."""
    return [part for part in pip if part is not pip.head]


def _shadow(pip: Figure, pose: Pose) -> Part:
    feet = _joint(pip.body)
    width = 170 if pose.hips[1] < 0.2 else 124
    return Part("shadow", layers.haze(feet - (0, 2), (width, 19), 9, SHADOW_COLOUR), feet)


def _lantern(pip: Figure, pose: Pose) -> Part:
    layers.show_only(pip.lantern)
    radius = 54 if pose.is_bright else 30
    glow = layers.haze(to_pixels(position(pip.lantern, BULB)), (radius, radius), 19, GLOW_COLOUR)
    lamp = layers.with_keyline(layers.render(glow.box), "#c87010")
    layer = Layer(Image.alpha_composite(glow.picture, lamp), glow.box)
    return Part("lantern", layer, _joint(pip.lantern), -pose.swing)


def _eyes(pip: Figure, pose: Pose, neck: Points) -> Part:
    """A strip of patches to lay over the face, each with the eyes another way."""
    x, y = np.divide(EYE_CENTRE, 1000)
    on_face = head.on_face(np.array([(x * side, -y) for side in SIDES]))
    centres = to_pixels(np.array([position(pip.head, eye) for eye in on_face]))
    box = layers.box_round(centres, EYE_PATCH_RADIUS + 8)
    mask = layers.soft_spots(box, centres, (EYE_PATCH_RADIUS, EYE_PATCH_RADIUS), 3)
    faces = [pose.face._replace(gaze=gaze) for gaze in GAZES]
    faces.append(pose.face._replace(shut=BLINK_CURVE))
    strip = Image.new("RGBA", (mask.width, mask.height * len(faces)))
    layers.show_only(pip.head, without=_beside_the_head(pip))
    for row, face in enumerate(faces):
        head.paint_face(pip.head, face)
        strip.paste(layers.masked(layers.render(box), mask), (0, row * mask.height))
    return Part("eyes", Layer(strip, box), neck, pose.tilt)


def _hat(pip: Figure, pose: Pose, neck: Points) -> Part:
    """Where any hat goes. The hats set makes their pictures."""
    box = layers.box_round(to_pixels(position(pip.head, HAT_CENTRE))[None], HAT_SIDE / 2)
    return Part("hat", Layer(Image.new("RGBA", (1, 1)), box), neck, pose.tilt)


def _is_before_the_scarf(arm: Arm) -> bool:
    return arm.wrist[2] > BEFORE_THE_SCARF


def _arm(name: str, solid: Solid, arm: Arm, side: int, pip: Figure) -> Part:
    """An arm, with no keyline where it leaves the shoulder."""
    without = [pip.scarf] if _is_before_the_scarf(arm) else []
    layers.show_only(solid, hidden_by=[pip.body], without=without)
    box = layers.box_of(solid)
    bare = layers.render(box)
    radius = 0.11 * PIXELS_PER_UNIT
    near_shoulder = layers.soft_spots(box, _joint(solid)[None], (radius, radius), 5)
    line = layers.masked(layers.with_keyline(bare), near_shoulder.point(lambda level: 255 - level))
    outward, up, _forward = np.subtract(arm.wrist, figure.SHOULDER)
    angle = np.degrees(np.arctan2(outward, up)) % 360 * side
    return Part(name, Layer(Image.alpha_composite(line, bare), box).trimmed(), _joint(solid), angle)


def _scarf_and_arms(pip: Figure, pose: Pose) -> list[Part]:
    behind, before = [], []
    solids = {"left_arm": pip.left_arm, "right_arm": pip.right_arm}
    for (name, solid), arm, side in zip(solids.items(), pose.arms, SIDES, strict=True):
        part = _arm(name, solid, arm, side, pip)
        if _is_before_the_scarf(arm):
            before.append(part)
        else:
            behind.append(part)
    scarf = Part("scarf", _alone(pip.scarf, SCARF_KEYLINE), _joint(pip.scarf), -45 * pose.breeze)
    return [*behind, scarf, *before]


def parts(pose: Pose) -> Iterator[Part]:
    """The parts of a pose, from back to front."""
    pip = figure.build(pose)
    neck = to_pixels(position(pip.head, (0, -figure.HEAD_ABOVE_NECK, 0)))
    yield _shadow(pip, pose)
    yield Part("left_wing", _alone(pip.left_wing, COOL_KEYLINE), _joint(pip.left_wing), pose.wings)
    yield Part(
        "right_wing", _alone(pip.right_wing, COOL_KEYLINE), _joint(pip.right_wing), -pose.wings
    )
    yield Part("stalk", _alone(pip.stalk), _joint(pip.stalk), pose.tilt)
    yield _lantern(pip, pose)
    yield Part("body", _alone(pip.body), _joint(pip.body))
    yield Part("head", _alone(pip.head, without=_beside_the_head(pip)), neck, pose.tilt)
    if not pose.face.shut:
        yield _eyes(pip, pose, neck)
    yield _hat(pip, pose, neck)
    yield from _scarf_and_arms(pip, pose)
    if pose.token:
        token = place(TOKENS[pose.token](), position(pip.head).tolist())
        keyline = layers.KEYLINE_COLOUR if pose.token == "stars" else COOL_KEYLINE
        yield Part("token", _alone(token, keyline), neck)
