"""Repaint each world's mist: `python -m assets.mist`. Every picture joins itself at its edges."""

import math
from itertools import product
from pathlib import Path

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageColor

from assets.illustrations.relief import Field

SIDE, ROWS, COLUMNS, STARS, FIREFLIES = 896, 5, 3, 70, 16
REACH = 330
"""No part of a cloud is further than this from its middle."""
COLOURS = {
    "harbour": ("#24226d", "#3e3a94", "#6058b8", "#e0d0ff", "#ffd08a"),
    "woodland": ("#0f315e", "#1e5180", "#3478a4", "#c0f0f0", "#e8ff7a"),
    "pond": ("#122c73", "#244999", "#3c6cc0", "#c8e8ff", "#ffec90"),
    "hills": ("#1f2a7a", "#3646a0", "#5468c4", "#dce4ff", "#fff0a8"),
    "hall": ("#32196d", "#503194", "#7450b8", "#f0d4ff", "#ffd890"),
    "space": ("#1c0c44", "#48206e", "#8c3c9c", "#ffd4f4", "#8ff8ff"),
}
"""From deep shadow to the silver lining, and then of its fireflies."""
TONES = (0, 0.3, 0.6, 1)
DRIFT = (0.26, -0.12, -0.03)


def offsets(x: float, y: float) -> tuple[Field, Field]:
    """From a point to every pixel, the short way round."""
    across, down = ((np.arange(SIDE) - at + SIDE / 2) % SIDE - SIDE / 2 for at in (x, y))
    return across[None, :], down[:, None]


def cloud(random: Generator) -> tuple[Field, Field]:
    """Its light, already multiplied by its cover, and its cover: three tiers of scallops."""
    y, x = np.ogrid[-REACH:REACH, -REACH:REACH]
    light, cover = np.zeros((2, 2 * REACH, 2 * REACH))
    moon = random.uniform(0.72, 1.1)
    for tier, (half, size) in enumerate(((205, 1), (150, 0.8), (110, 0.62))):
        middle, along, lobes = random.uniform(-45, 45) * tier, -float(half), []
        while along < half:
            arch = 1 - (along / half) ** 2
            radius = size * random.uniform(0.65, 1.3) * (24 + 32 * arch)
            lobes.append((middle + along, 34 + tier * 42 - arch * 62 * size, radius))
            along += radius * 1.3
        shape, swell = np.full((2, *light.shape), -999.0)
        for i, j, radius in lobes:
            shape = np.maximum(shape, radius - np.hypot(x - i, y - j))
            shine = 1.1 - np.hypot(x - i + radius * 0.3, y - j + radius * 0.95) / (radius * 2)
            swell = np.logaddexp(swell * 14, shine * 14) / 14
        heap = np.clip(np.maximum.accumulate(shape) + 0.5, 0, 1)
        skirt = heap * np.clip((half - 10 - abs(x - middle)) / 70, 0, 1)
        fade = np.clip((200 - y) / 70, 0, 1) * np.exp(-((np.maximum(-swell, 0) * 1.6) ** 2))
        below = np.cumsum(heap, axis=0)
        solid = np.clip(shape + 0.5, 0, 1) * np.clip(2 - below / 32, 0, 1)
        lining = np.exp(-((below / 4.2) ** 2)) * (0.42 - 0.12 * tier) + 0.14 * np.exp(-below / 13)
        tone = moon * (0.1 + np.maximum(swell, -0.2) * (0.43 - 0.05 * tier) + lining)
        shade = np.exp(np.minimum(shape, 0) / 16) * (1 - heap) * 0.3 * np.clip(swell * 2, 0, 1)
        for paint, share in ((0, shade), (tone, np.maximum(solid, skirt) * fade)):
            light += (paint - light) * share
            cover += (1 - cover) * share
    return light, cover


def billows(random: Generator, shades: Field) -> Field:
    """Lower clouds lie in front, across the joins too."""

    def coloured(tones: Field) -> Field:
        return np.dstack([np.interp(tones, TONES, channel) for channel in shades.T])

    placed = []
    for row, column in product(range(ROWS), range(COLUMNS)):
        x = (column + row * 3 / ROWS + random.uniform(-0.15, 0.15)) / COLUMNS % 1 * SIDE
        y = (row + random.uniform(-0.3, 0.3)) / ROWS % 1 * SIDE
        light, cover = cloud(random)
        colour = coloured(light / np.maximum(cover, 1e-6)) * cover[..., None]
        placed += [
            (round(y) + j - REACH, round(x) + i - REACH, (colour, cover[..., None]))
            for i, j in product((-SIDE, 0, SIDE), repeat=2)
        ]
    pixels = coloured(np.full((SIDE, SIDE), 0.06))
    for top, left, (light, cover) in sorted(placed, key=lambda place: place[0]):
        part = pixels[
            max(top, 0) : max(top + 2 * REACH, 0), max(left, 0) : max(left + 2 * REACH, 0)
        ]
        seen = np.s_[max(-top, 0) :, max(-left, 0) :]
        rows, columns = part.shape[:2]
        part[...] = part * (1 - cover[seen][:rows, :columns]) + light[seen][:rows, :columns]
    return pixels


def aurora(phase: float) -> Field:
    """To multiply by: slow drifts from warm to cool, so that no two clouds are one colour."""
    y, x = np.mgrid[:SIDE, :SIDE] * math.tau / SIDE
    warmth = np.sin(x + y + phase + np.sin(2 * x)) + 0.5 * np.sin(2 * y - x)
    drift: Field = 1 + warmth[..., None] * DRIFT
    return drift


def sparks(random: Generator, darkness: Field) -> tuple[Field, Field]:
    """The stars, which keep to the dark between the clouds, and the fireflies."""
    stars, flies = np.zeros((2, SIDE, SIDE))
    for y, x in random.choice(np.argwhere(darkness > np.quantile(darkness, 0.7)), STARS):
        across, down = (abs(axis) / (0.7 + 1.6 * (x % 7 == 0)) for axis in offsets(x, y))
        stars += np.clip(2.9 - across**0.6 - down**0.6, 0, 1) * 0.85
        stars += 0.2 * np.exp(-np.hypot(across, down) / 4)
    for x, y, size in random.uniform((0, 0, 1.8), (SIDE, SIDE, 3), (FIREFLIES, 3)):
        distance = np.hypot(*offsets(x, y)) / size
        flies += np.exp(-(distance**2)) + 0.55 * np.exp(-distance / 3.2)
    return stars.clip(0, 1), flies.clip(0, 1)


def main() -> None:
    for seed, (world, colours) in enumerate(COLOURS.items()):
        random = np.random.default_rng(seed)
        *shades, firefly = (np.array(ImageColor.getrgb(colour)) for colour in colours)
        pixels = billows(random, np.array(shades))
        pixels *= aurora(seed)
        lights = sparks(random, -pixels.sum(axis=2))
        for paint, share in zip((np.full(3, 255), firefly), lights, strict=True):
            pixels += (paint - pixels) * share[..., None]
        picture = Image.fromarray(pixels.clip(0, 255).round().astype(np.uint8))
        picture.save(Path(__file__).with_name(f"{world}.webp"), quality=86)


if __name__ == "__main__":
    main()
