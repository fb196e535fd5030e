"""The one light and camera under which every sprite is rendered."""

import math
import tempfile
from pathlib import Path
from typing import Any

import bpy
import mathutils
from PIL import Image

from assets.source.blender.materials import linear
from assets.source.blender.solids import Vector

Bounds = tuple[float, float, float, float]
"""The left, bottom, right and top of what the camera sees."""


def add_lamp(kind: str, at: Vector, power: float) -> Any:
    light = bpy.data.lights.new("lamp", kind)
    light.energy = power
    lamp = bpy.data.objects.new("lamp", light)
    lamp.location = at
    lamp.rotation_euler = mathutils.Vector(at).to_track_quat("Z", "Y").to_euler()
    bpy.context.scene.collection.objects.link(lamp)
    return lamp


def add_softbox(at: Vector, power: float, width: float, height: float) -> Any:
    lamp = add_lamp("AREA", at, power)
    lamp.data.shape = "ELLIPSE"
    lamp.data.size = width
    lamp.data.size_y = height
    return lamp


def empty(sky_colour: str, sky_strength: float) -> None:
    """Take every model and lamp out of the studio, and leave an even light from all round."""
    for solid in list(bpy.data.objects):
        bpy.data.objects.remove(solid)
    for mesh in list(bpy.data.meshes):
        bpy.data.meshes.remove(mesh)

    sky = bpy.context.scene.world.node_tree.nodes["Background"].inputs
    sky["Color"].default_value = linear(sky_colour)
    sky["Strength"].default_value = sky_strength


def clear() -> None:
    """Empty the studio and set its lamps, for a model that is about one unit across."""
    empty("#f0f0ff", 0.2)
    sun = add_lamp("SUN", (-0.3, 0.45, 1), 1.6)
    sun.data.color = linear("#fff8ec")[:3]
    sun.data.angle = math.radians(40)
    sun.visible_glossy = False
    highlight = add_softbox((-1.5, 2.1, 1.5), 290, 4.2, 2.5)
    highlight.visible_diffuse = False
    add_softbox((2.2, -2.6, -1.2), 22, 3.4, 1.4)  # rims the lower right


def _aim_camera(bounds: Bounds, pitch: float) -> None:
    left, bottom, right, top = bounds
    camera = bpy.data.objects.new("camera", bpy.data.cameras.new("camera"))
    camera.data.type = "ORTHO"
    camera.data.sensor_fit = "HORIZONTAL"
    camera.data.ortho_scale = right - left
    camera.rotation_euler = (-math.radians(pitch), 0, 0)
    camera.location = ((left + right) / 2, (bottom + top) / 2, 20)
    camera.location.rotate(camera.rotation_euler)
    bpy.context.scene.collection.objects.link(camera)
    bpy.context.scene.camera = camera


def _set_up_cycles(samples: int) -> None:
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.render.film_transparent = True
    scene.render.dither_intensity = 0
    scene.render.use_compositing = False
    scene.view_settings.view_transform = "Standard"
    scene.world.cycles.sampling_method = "NONE"
    cycles = scene.cycles
    cycles.device = "CPU"
    cycles.samples = samples
    cycles.use_adaptive_sampling = False
    cycles.use_light_tree = False
    cycles.max_bounces = 3
    cycles.caustics_reflective = False
    cycles.caustics_refractive = False
    cycles.sample_clamp_indirect = 3
    cycles.filter_width = 1.2
    cycles.use_denoising = True
    cycles.denoising_prefilter = "NONE"
    cycles.denoising_quality = "BALANCED"


def render(bounds: Bounds, width: int, samples: int = 12, pitch: float = 0) -> Image.Image:
    """A picture of what is in the studio, `width` pixels wide, on a clear ground.

    The camera looks down by `pitch` degrees.
    """
    left, bottom, right, top = bounds
    _aim_camera(bounds, pitch)
    _set_up_cycles(samples)
    settings = bpy.context.scene.render
    settings.resolution_x = width
    settings.resolution_y = round(width * (top - bottom) / (right - left))
    settings.resolution_percentage = 100
    with tempfile.TemporaryDirectory() as folder:
        settings.filepath = str(Path(folder) / "sprite.png")
        bpy.ops.render.render(write_still=True)
        with Image.open(settings.filepath) as picture:
            return picture.convert("RGBA")
