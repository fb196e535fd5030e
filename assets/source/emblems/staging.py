"""Turning a toy toward the camera, framing it, and saving its picture."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import bpy
import numpy as np
from PIL import Image, ImageChops, ImageFilter

from assets.source.blender import finish, studio
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, group, place
from assets.source.kit.sprite import save_sprite

FRAME = (-0.555, -0.57, 0.555, 0.54)
"""What the camera sees of a toy one unit across, with room for its shadow."""
SAMPLES = 10
OVERSAMPLING = 1.5
KEYLINE_TINT = "#70445c"
KEYLINE_SHARE = 1 / 200
SHADOW_SHARE = 1 / 56
SHADOW_OPACITY = 0.36
QUALITY = 90


class View(NamedTuple):
    """How far a toy is turned to the right, tipped toward the viewer, and leant to the left."""

    yaw: float
    pitch: float
    roll: float = 0


FACING = View(0, 0)
TURNED = View(-17, 11, 5)


class Toy(NamedTuple):
    """A model, and the side from which it is seen."""

    model: Callable[[], Solid]
    view: View = TURNED
    stands: bool = False
    """Whether it rests on the foot of its picture. Otherwise it is centred."""
    keyline_tint: str = KEYLINE_TINT
    shadow_opacity: float = SHADOW_OPACITY


def turned(model: Solid, view: View) -> Solid:
    for turn in ((0, view.yaw, 0), (view.pitch, 0, view.roll)):
        model = place(group(model), turn=turn)
    return group(model)


def _vertices() -> Points:
    """Every vertex in the studio."""
    clouds = []
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        if instance.object.type == "MESH":
            vertices = instance.object.data.vertices
            local = np.empty(len(vertices) * 3, dtype=np.float32)
            vertices.foreach_get("co", local)
            matrix = np.array(instance.matrix_world)
            clouds.append(local.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3])
    return np.vstack(clouds)


def _fit(model: Solid, stands: bool) -> None:
    """Make the model one unit across, in the middle of the frame or at its foot."""
    vertices = _vertices()
    low = vertices.min(axis=0)
    high = vertices.max(axis=0)
    scale = 1 / max((high - low)[:2])
    at = -(low + high) / 2 * scale
    if stands:
        at[1] = -0.5 - low[1] * scale
    place(model, at, scale=scale)


def _add_gleam() -> None:
    """Carry the studio's highlight down the left, since upright forms face below its lamp."""
    light = bpy.data.lights.new("gleam", "AREA")
    light.shape = "ELLIPSE"
    light.size = 1
    light.size_y = 3.6
    light.energy = 85
    lamp = bpy.data.objects.new("gleam", light)
    lamp.visible_diffuse = False
    bpy.context.scene.collection.objects.link(lamp)
    place(lamp, (-2.7, -0.9, 1.2), (18, -66, 0))


def _keylined(picture: Image.Image, tint: str) -> Image.Image:
    """The picture inside a thin line, which is a dark shade of the colour beside it."""
    width = picture.width * KEYLINE_SHARE
    nearby = picture.convert("RGBa").filter(ImageFilter.GaussianBlur(width * 2)).convert("RGBA")
    line = ImageChops.multiply(nearby, Image.new("RGBA", picture.size, tint))
    line.putalpha(finish.outlined(picture, tint, width).getchannel("A"))
    return Image.alpha_composite(line, picture)


def save_toy(toy: Toy, side: int, path: Path) -> None:
    studio.clear()
    _fit(turned(toy.model(), toy.view), toy.stands)
    _add_gleam()
    large = _keylined(studio.render(FRAME, round(side * OVERSAMPLING), SAMPLES), toy.keyline_tint)
    picture = large.resize((side, side), Image.Resampling.LANCZOS)
    shadowed = finish.shadowed(picture, round(side * SHADOW_SHARE), toy.shadow_opacity)
    save_sprite(shadowed, path, QUALITY)
