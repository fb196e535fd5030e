"""Renders one solid at a time, as layers that line up in Pip's square picture."""

from collections.abc import Sequence
from typing import NamedTuple

import bpy
import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from assets.source.blender import finish, studio
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid

SIDE = 768
PIXELS_PER_UNIT = 360
SAMPLES = 8
MARGIN = 10
"""The clear pixels round a layer, which leave room for its keyline and for turning it."""
KEYLINE_COLOUR = "#80300c"
KEYLINE_WIDTH = 1.25

Box = tuple[int, int, int, int]
"""A left, top, right and bottom, in pixels of the square picture."""


class Layer(NamedTuple):
    """A picture, and the place in the square picture where it belongs."""

    picture: Image.Image
    box: Box

    def trimmed(self) -> "Layer":
        """The layer without the clear pixels that it does not need."""
        left, top, right, bottom = self.picture.getchannel("A").getbbox() or (0, 0, 0, 0)
        kept = left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN
        x, y = self.box[:2]
        return Layer(self.picture.crop(kept), (x + kept[0], y + kept[1], x + kept[2], y + kept[3]))


def to_pixels(points: Points) -> Points:
    """Where points in the studio are in the square picture."""
    return SIDE / 2 + points[..., :2] * (PIXELS_PER_UNIT, -PIXELS_PER_UNIT)


def box_round(pixels: Points, margin: float) -> Box:
    left, top = np.round(pixels.min(axis=0) - margin).astype(int).tolist()
    right, bottom = np.round(pixels.max(axis=0) + margin).astype(int).tolist()
    return left, top, right, bottom


def _meshes(solids: Sequence[Solid]) -> list[Solid]:
    members = [member for solid in solids for member in (solid, *solid.children_recursive)]
    return [member for member in members if member.type == "MESH"]


def box_of(solid: Solid) -> Box:
    """A box that holds all of a solid."""
    bpy.context.view_layer.update()
    corners = [
        np.array(member.matrix_world) @ (*corner, 1)
        for member in _meshes([solid])
        for corner in member.bound_box
    ]
    return box_round(to_pixels(np.array(corners)), MARGIN)


def show_only(solid: Solid, hidden_by: Sequence[Solid] = (), without: Sequence[Solid] = ()) -> None:
    """Have the camera see one solid, less what `hidden_by` covers.

    All the other solids still shade it, except those in `without`.
    """
    shown, covers, absent = _meshes([solid]), _meshes(hidden_by), _meshes(without)
    for member in bpy.data.objects:
        member.visible_camera = member in shown or member in covers
        member.hide_render = member in absent
        member.is_holdout = member not in shown


def render(box: Box) -> Image.Image:
    left, top, right, bottom = ((edge - SIDE / 2) / PIXELS_PER_UNIT for edge in box)
    return studio.render((left, -bottom, right, -top), box[2] - box[0], SAMPLES)


def with_keyline(picture: Image.Image, colour: str = KEYLINE_COLOUR) -> Image.Image:
    return finish.outlined(picture, colour, KEYLINE_WIDTH)


def soft_spots(box: Box, centres: Points, radii: tuple[float, float], blur: float) -> Image.Image:
    """A mask that fills a box, and is white in a blurred ellipse about each of these pixels."""
    mask = Image.new("L", (box[2] - box[0], box[3] - box[1]))
    for centre in centres - box[:2]:
        ImageDraw.Draw(mask).ellipse((*(centre - radii), *(centre + radii)), 255)
    return mask.filter(ImageFilter.GaussianBlur(blur))


def masked(picture: Image.Image, mask: Image.Image) -> Image.Image:
    """A copy of a picture that shows only where the mask is white."""
    copy = picture.copy()
    copy.putalpha(ImageChops.multiply(picture.getchannel("A"), mask))
    return copy


def haze(centre: Points, radii: tuple[float, float], blur: float, colour: str) -> Layer:
    """A blurred ellipse of one colour, such as a glow or a shadow."""
    box = box_round(np.array((centre - radii, centre + radii)), 2.6 * blur)
    mask = soft_spots(box, centre[None], radii, blur)
    return Layer(masked(Image.new("RGBA", mask.size, colour), mask), box)
