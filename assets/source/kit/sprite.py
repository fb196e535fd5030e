"""Saving a picture that has clear parts."""

from pathlib import Path

import numpy as np
from PIL import Image

from assets.source.kit.relief import blurred


def atlas(tiles: list[Image.Image], columns: int) -> Image.Image:
    side = tiles[0].width
    sheet = Image.new("RGBA", (columns * side, len(tiles) // columns * side))
    for index, tile in enumerate(tiles):
        sheet.paste(tile, (index % columns * side, index // columns * side))
    return sheet


def save_sprite(image: Image.Image, path: Path, quality: int = 92) -> None:
    """Clear pixels take the colour beside them, or scaling would leave a dark fringe."""
    pixels = np.array(image, dtype=float)
    alpha = pixels[..., 3]
    cover = np.maximum(blurred(alpha, 4), 1e-3)
    for channel in np.moveaxis(pixels[..., :3], 2, 0):
        channel[alpha == 0] = (blurred(channel * alpha, 4) / cover)[alpha == 0]
    bled = Image.fromarray(pixels.clip(0, 255).round().astype(np.uint8))
    bled.save(path, quality=quality, alpha_quality=100, exact=True)
