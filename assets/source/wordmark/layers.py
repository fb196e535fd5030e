"""Masks as large as the logo, and ways to grow, raise and paint them."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageColor

from assets.source.kit.relief import Field, blurred

SIZE = (1600, 520)
FINE = 2  # Pixels in a mask for each one saved. Lengths here are in saved pixels.
FINE_SIZE = (SIZE[0] * FINE, SIZE[1] * FINE)


def distance_to(mask: Field, limit: float) -> Field:
    """How far each pixel is from the mask, as far as `limit`."""
    reach = int(limit * FINE) + 2
    squares = np.where(mask > 0.5, 0, reach**2).astype(np.float32)
    rows, columns = np.nonzero(mask > 0.5)
    near = squares[
        max(0, rows.min() - reach) : rows.max() + reach,
        max(0, columns.min() - reach) : columns.max() + reach,
    ]
    for view in (near, near.T):
        before = view.copy(order="K")
        for step in range(1, reach):
            np.minimum(view[step:], before[:-step] + step**2, out=view[step:])
            np.minimum(view[:-step], before[step:] + step**2, out=view[:-step])
    return np.sqrt(squares) / FINE


def grown(mask: Field, by: float) -> Field:
    return np.clip((by - distance_to(mask, by)) * FINE + 0.5, 0, 1)


def soft(mask: Field, radius: float) -> Field:
    return blurred(mask, radius * FINE).astype(np.float32)


def moved(mask: Field, right: float, down: float) -> Field:
    return np.roll(mask, (round(down * FINE), round(right * FINE)), (0, 1))


def extruded(mask: Field, depth: int) -> Field:
    solid = mask
    for step in range(1, depth * FINE):
        solid = np.maximum(solid, moved(mask, step / FINE / 5, step / FINE))
    return solid


def bevel(mask: Field, width: float) -> Field:
    """Surface normals of a mask whose edge is rounded over `width`."""
    inside = np.minimum(distance_to(1 - mask, width) / width, 1)
    heights = soft(width * 0.8 * (1 - (1 - inside) ** 2.2), 2.8) * FINE
    down, across = np.gradient(heights)
    normals = np.dstack((-across, -down, np.ones_like(heights)))
    return np.asarray(normals / np.linalg.norm(normals, axis=2, keepdims=True))


def ramp(colours: Sequence[str], shares: Field) -> Field:
    stops = np.array([ImageColor.getrgb(colour) for colour in colours])
    places = np.linspace(0, 1, len(stops))
    return np.dstack([np.interp(shares, places, channel) for channel in stops.T])


def paint(picture: Image.Image, mask: Field, colour: str | Field) -> None:
    pixels = np.empty((*mask.shape, 4), dtype=np.uint8)
    pixels[..., :3] = ImageColor.getrgb(colour) if isinstance(colour, str) else colour
    pixels[..., 3] = mask.clip(0, 1) * 255
    picture.alpha_composite(Image.fromarray(pixels))
