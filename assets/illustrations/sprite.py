"""Saving a picture that has clear parts."""

from pathlib import Path

import numpy as np
from PIL import Image

from assets.illustrations.relief import blurred


def save_sprite(image: Image.Image, path: Path) -> None:
    """Clear pixels take the colour beside them, or scaling would leave a dark fringe."""
    pixels = np.array(image, dtype=float)
    alpha = pixels[..., 3]
    cover = np.maximum(blurred(alpha, 4), 1e-3)
    for channel in np.moveaxis(pixels[..., :3], 2, 0):
        channel[alpha == 0] = (blurred(channel * alpha, 4) / cover)[alpha == 0]
    bled = Image.fromarray(pixels.clip(0, 255).round().astype(np.uint8))
    bled.save(path, quality=92, alpha_quality=100, exact=True)
