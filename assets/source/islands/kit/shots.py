"""Lights an island, and renders it by day, at dusk and alone, and each of its sprites."""

import math

import bpy
import numpy as np
from PIL import Image, ImageFilter

from assets.source.blender import finish, studio
from assets.source.blender.materials import linear
from assets.source.blender.solids import Solid, mesh
from assets.source.dioramas.kit.paints import paint
from assets.source.islands.kit import dusk, measures, view
from assets.source.islands.kit.island import Piece
from assets.source.islands.kit.site import Site
from assets.source.islands.kit.view import Box

SUN = (-0.95, 1.12, 0.12)
FILL = (-0.15, 0.4, 1)
HIGHLIGHT = (-0.9, 1, 0.45)
SHADOW_COLOUR = "#142860"
LAMPLIGHT = "#ffa040"
LAMP_POWER = 10
LAMP_OFFSET = np.array((0, 0.1, 0.42))
SHINING = 0.75
"""A material that emits more than this is a light, and stays lit at dusk."""


def clear() -> None:
    studio.empty("#b4c8ff", 0.3)
    for collection in list(bpy.data.collections):
        bpy.data.collections.remove(collection)


def _sun(toward: tuple[float, ...], power: float, colour: str, spread: float) -> Solid:
    sun = studio.add_lamp("SUN", toward, power)
    sun.data.color = linear(colour)[:3]
    sun.data.angle = math.radians(spread)
    sun.visible_glossy = False
    return sun


def daylight() -> list[Solid]:
    highlight = _sun(HIGHLIGHT, 2.2, "#ffffff", 34)
    highlight.visible_glossy, highlight.visible_diffuse = True, False
    return [_sun(SUN, 2.55, "#ffecc8", 11), _sun(FILL, 0.5, "#fff0e4", 50), highlight]


def _render(box: Box, width: int, samples: int) -> Image.Image:
    return studio.render(view.bounds_of(box), width, samples, view.PITCH)


def _by_day(hidden: list[Solid], width: int, samples: int) -> Image.Image:
    lamps = daylight()
    for solid in hidden:
        solid.hide_render = True
    picture = _render(view.WHOLE, width, samples)
    for solid in hidden:
        solid.hide_render = False
    bpy.data.batch_remove(lamps)
    return picture


def day(site: Site, width: int, samples: int) -> Image.Image:
    """The whole picture, rendered at that width and enlarged to its own."""
    picture = _by_day(site.underlay, width, samples).convert("RGB")
    picture = picture.resize((view.WIDTH, view.HEIGHT), Image.Resampling.LANCZOS)
    for radius, percent in ((1.6, 55), (14, 16)):
        picture = picture.filter(ImageFilter.UnsharpMask(radius, percent, 0))
    return picture


def alone(site: Site, width: int, samples: int) -> Image.Image:
    return _by_day(site.surround, width, samples)


def at_dusk(site: Site, by_day: Image.Image, width: int, samples: int) -> Image.Image:
    """The day's picture in the blue hour, with the light of its lamps rendered at that width."""
    shaders = [m.node_tree.nodes.get("Principled BSDF") for m in bpy.data.materials if m.node_tree]
    glows = [shader.inputs["Emission Strength"] for shader in shaders if shader]
    glows.append(bpy.context.scene.world.node_tree.nodes["Background"].inputs["Strength"])
    strengths = [glow.default_value for glow in glows]
    for glow, strength in zip(glows, strengths, strict=True):
        glow.default_value = strength * (strength > SHINING)
    lamps = [studio.add_lamp("POINT", tuple(at + LAMP_OFFSET), LAMP_POWER) for at in site.lamps]
    for lamp in lamps:
        lamp.data.color = linear(LAMPLIGHT)[:3]
        lamp.data.shadow_soft_size = 0.2
        lamp.visible_glossy = lamp.visible_camera = False
    for solid in site.underlay:
        solid.hide_render = True
    lamplight = _render(view.WHOLE, width, samples).convert("RGB")
    for solid in site.underlay:
        solid.hide_render = False
    bpy.data.batch_remove(lamps)
    for glow, strength in zip(glows, strengths, strict=True):
        glow.default_value = strength
    return dusk.graded(by_day, lamplight, site.island.dusk_tint)


def _shadow(solid: Solid, floor: Solid, box: Box, size: tuple[int, int]) -> Image.Image:
    """A model's shadow on level ground, which fades out before the edges of its box."""
    for part in solid.children_recursive:
        part.visible_camera = False
    floor.is_holdout, floor.is_shadow_catcher = False, True
    caught = _render(box, round(box[2] / 2), 16).getchannel("A")
    depth = np.array(caught.resize(size).filter(ImageFilter.GaussianBlur(2)), dtype=float)
    across, down = (
        np.minimum(np.linspace(0, side, count), np.linspace(side, 0, count)) / fade
        for side, count, fade in zip(box[2:], size, (30, 16), strict=True)
    )
    depth = (depth - 12).clip(0) * 0.85 * np.outer(down.clip(0, 1), across.clip(0, 1))
    shadow = Image.new("RGBA", size, SHADOW_COLOUR)
    shadow.putalpha(Image.fromarray(depth.astype(np.uint8)))
    return shadow


def sprite(piece: Piece, box: Box, zoom: float, samples: int = 10) -> Image.Image:
    """A piece over its shadow, at `zoom` times the picture's scale. This empties the studio."""
    clear()
    solid = measures.stand(piece)
    daylight()
    width = round(box[2] * zoom)
    if piece.is_aloft:
        return finish.crisped(_render(box, width, samples))
    corners = np.array(((-1.0, 0, -1), (-1, 0, 1), (1, 0, 1), (1, 0, -1))) * 30
    floor = mesh(corners, [(0, 1, 2, 3)], paint("#90a080"))
    floor.is_holdout = True
    body = finish.crisped(_render(box, width, samples))
    return Image.alpha_composite(_shadow(solid, floor, box, body.size), body)
