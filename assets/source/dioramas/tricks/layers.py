"""Paints flat layers, and joins sprites: one over another, or side by side as frames."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageColor, ImageFilter

from assets.source.blender import finish
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, group, place
from assets.source.blender.studio import Bounds
from assets.source.dioramas.kit import stage
from assets.source.dioramas.kit.roles import FINE, Model
from assets.source.dioramas.kit.stage import Shot, Sprite

FLOOR_RISE = 0.1
"""How much higher on screen the middle of a room's floor seems, since a wall hides some."""
ICON_SIDE = 320
"""The help shows the tricks' icons large."""
SHADE_COLOUR = "#281848"
SHADOW_BLUR = 0.02
SHADOW_OFFSET = (0.025, -0.045)


def facing_camera(*parts: Solid) -> Solid:
    """Parts that were built facing south, tipped back to face the camera."""
    return place(group(*parts), turn=(-stage.PITCH, 0, 0))


def lying(*parts: Solid) -> Solid:
    """Parts that were built facing south, laid on their backs."""
    return group(place(group(*parts), turn=(-90, 0, 0)))


def outlined(model: Model, colour: str) -> Sprite:
    """Render a model with a thin line round it, and no shadow."""
    picture, bounds = stage.shoot_loose(model, FINE).body
    return Sprite(finish.outlined(picture, colour, 1.2), bounds)


def shades(shares: Points, colours: Sequence[str]) -> Points:
    """For each share from 0 to 1, the red, green and blue that far along a row of colours."""
    stops = np.array([ImageColor.getrgb(colour) for colour in colours])
    places = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(shares, places, channel) for channel in stops.T], axis=-1)


def inside(distance: Points, softness: float = 1 / FINE) -> Points:
    """1 where the distance from a shape's edge is negative, and 0 where it is positive."""
    return np.asarray(np.clip(0.5 - distance / softness, 0, 1))


def from_oblong(x: Points, y: Points, half_sides: tuple[float, float], corner: float) -> Points:
    """How far each point is outside a round-cornered rectangle about the origin."""
    across, up = abs(x) - half_sides[0] + corner, abs(y) - half_sides[1] + corner
    beyond = np.hypot(np.maximum(across, 0), np.maximum(up, 0))
    return np.asarray(beyond + np.minimum(np.maximum(across, up), 0) - corner)


def pixels_in(bounds: Bounds) -> tuple[Points, Points]:
    """The x and y on screen of each pixel of a picture that covers these bounds."""
    left, bottom, right, top = bounds
    rows, columns = np.mgrid[: round((top - bottom) * FINE), : round((right - left) * FINE)]
    return left + (columns + 0.5) / FINE, top - (rows + 0.5) / FINE


def wash(colour: str | Points, opacity: Points, bounds: Bounds) -> Sprite:
    """A see-through patch, of one colour or of one for each pixel."""
    if isinstance(colour, str):
        picture = Image.new("RGB", opacity.shape[::-1], colour)
    else:
        picture = Image.fromarray(colour.astype(np.uint8))
    picture.putalpha(Image.fromarray((255 * np.clip(opacity, 0, 1)).astype(np.uint8)))
    return Sprite(picture, bounds)


def shifted(sprite: Sprite, x: float, y: float) -> Sprite:
    left, bottom, right, top = sprite.bounds
    return Sprite(sprite.picture, (left + x, bottom + y, right + x, top + y))


def on_soft_shadow(sprite: Sprite) -> Sprite:
    """A sprite over a blurred copy of its own shape, a little lower and to the right."""
    left, bottom, right, top = sprite.bounds
    margin = 3 * SHADOW_BLUR
    bounds = (left - margin, bottom - margin, right + margin, top + margin)
    shape = _spread_to(bounds, sprite).getchannel("A")
    blurred = np.asarray(shape.filter(ImageFilter.GaussianBlur(SHADOW_BLUR * FINE))) / 255
    return stacked(shifted(wash(SHADE_COLOUR, blurred / 2, bounds), *SHADOW_OFFSET), sprite)


def _union(sprites: Sequence[Sprite]) -> Bounds:
    lefts, bottoms, rights, tops = zip(*(sprite.bounds for sprite in sprites), strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def _size_of(bounds: Bounds) -> tuple[int, int]:
    left, bottom, right, top = bounds
    return round((right - left) * FINE), round((top - bottom) * FINE)


def _spread_to(bounds: Bounds, sprite: Sprite) -> Image.Image:
    """A sprite's picture on a clear ground that covers wider bounds."""
    picture = Image.new("RGBA", _size_of(bounds))
    corner = _size_of((bounds[0], sprite.bounds[3], sprite.bounds[0], bounds[3]))
    picture.paste(sprite.picture.resize(_size_of(sprite.bounds)), corner)
    return picture


def stacked(*sprites: Sprite) -> Sprite:
    """Sprites laid one over another, the lowest first, and cut down to what shows."""
    bounds = _union(sprites)
    picture = Image.new("RGBA", _size_of(bounds))
    for sprite in sprites:
        picture.alpha_composite(_spread_to(bounds, sprite))
    box = picture.getbbox()
    assert box
    left, top, right, bottom = np.divide(box, FINE)
    x, y = bounds[0], bounds[3]
    return Sprite(picture.crop(box), (x + left, y - bottom, x + right, y - top))


def as_frames(sprites: Sequence[Sprite]) -> Shot:
    """Sprites in one row, each covering the same bounds."""
    bounds = _union(sprites)
    width, height = _size_of(bounds)
    sheet = Image.new("RGBA", (width * len(sprites), height))
    for number, sprite in enumerate(sprites):
        sheet.paste(_spread_to(bounds, sprite), (number * width, 0))
    return Shot(Sprite(sheet, bounds), frames=len(sprites))
