"""Repaint each world's mist: `python -m assets.mist`. Every picture joins itself at its edges."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageColor

from assets.illustrations.relief import Field, blurred

SIDE, PUFFS, FIREFLIES = 896, 150, 46
COLOURS = {
    "harbour": ("#141a4d", "#4a55ad", "#ffd9a0"),
    "woodland": ("#0b2433", "#33707f", "#e8ff8a"),
    "pond": ("#0a2247", "#2f6fa3", "#b8fff0"),
    "hills": ("#16205a", "#5a6cc0", "#ffffff"),
    "hall": ("#201045", "#6a48ad", "#ffc8f0"),
    "space": ("#140f40", "#5540a8", "#b0f0ff"),
}
"""In shadow, in moonlight, and of its sparks."""


def offsets(x: float, y: float) -> tuple[Field, Field]:
    """From a point to every pixel, the short way round."""
    across, down = ((np.arange(SIDE) - at + SIDE / 2) % SIDE - SIDE / 2 for at in (x, y))
    return across[None, :], down[:, None]


def billows(random: np.random.Generator) -> Field:
    """How much moonlight each pixel catches, on a heap of round puffs."""
    heights = np.zeros((SIDE, SIDE))
    for radius in np.geomspace(150, 34, PUFFS):
        x, y = random.uniform(0, SIDE, 2)
        across, down = offsets(x, y)
        inside = radius**2 - across**2 - (down * 1.3) ** 2
        dome = np.sqrt(np.maximum(inside, 0)) + heights[int(y), int(x)] * 0.62
        heights = np.where(inside > 0, np.maximum(heights, dome), heights)
    heights = blurred(heights, 5)
    slope = np.roll(heights, (-5, -3), (0, 1)) - heights
    hollow = heights - blurred(heights, 30)
    return np.asarray(np.clip(0.4 + 0.3 * np.tanh(slope / 9) + hollow / 110, 0, 1))


def main() -> None:
    for seed, (world, colours) in enumerate(COLOURS.items()):
        random = np.random.default_rng(seed)
        dark, pale, spark = (np.array(ImageColor.getrgb(colour)) for colour in colours)
        pixels = dark + (pale - dark) * billows(random)[..., None]
        for x, y, size in random.uniform((0, 0, 0.8), (SIDE, SIDE, 2.2), (FIREFLIES, 3)):
            distance = np.hypot(*offsets(x, y))[..., None] / size
            pixels += (spark - pixels) * (0.7 * np.exp(-(distance**2)) + 0.25 * np.exp(-distance / 4))
        picture = Image.fromarray(pixels.clip(0, 255).round().astype(np.uint8))
        picture.save(Path(__file__).with_name(f"{world}.webp"), quality=92)


if __name__ == "__main__":
    main()
