"""The fireball and the confetti, in full colour."""

import numpy as np
from PIL import Image, ImageColor

from assets.source.kit.canvas import star
from assets.source.kit.fields import (
    PIXEL,
    Field,
    X,
    Y,
    area,
    around,
    axes,
    common,
    cover,
    disc,
    noise,
    soft,
    spot,
)
from assets.source.kit.sprite import atlas

FLAME = ("#ff7410", "#ffbe26", "#fff08c", "#ffffff")
SMOKE_TO_FLAME = ("#6a5688", "#b98a94", "#ee4a1c", *FLAME)
PAPERS = (
    ("#c4001e", "#ff5a64"),
    ("#e85400", "#ffb03c"),
    ("#ffb400", "#fff45c"),
    ("#10981a", "#8cec38"),
    ("#0664f0", "#50d4ff"),
    ("#7414d4", "#d878ff"),
)
"""The shade and the light of each colour of confetti."""
STAGES = (
    # How far the puffs have flown, their radius, their heat and their opacity.
    (12, 13, 1.15, 1),
    (30, 21, 0.95, 1),
    (46, 27, 0.76, 1),
    (55, 28, 0.62, 1),
    (60, 26, 0.5, 1),
    (65, 23, 0.34, 0.92),
    (70, 19, 0.18, 0.68),
    (75, 13, 0.1, 0.32),
)
MARGIN = cover(common(abs(X), abs(Y)) - 96, 7)
"""Fades a picture out before its frame cuts it."""
BLAST_SIDE = 256
SCRAP_SIDE = 48


def _layer(colours: tuple[str, ...], light: Field, opacity: Field, side: int) -> Image.Image:
    """A picture whose colour runs through `colours` as `light` goes from 0 to 1."""
    stops = np.array([ImageColor.getrgb(colour) for colour in colours])
    channels = [np.interp(light, np.linspace(0, 1, len(stops)), values) for values in stops.T]
    pixels = np.dstack((*channels, opacity.clip(0, 1) * MARGIN * 255))
    return Image.fromarray(pixels.round().astype(np.uint8)).resize((side, side))


def _puff_heights(frame: int) -> Field:
    """How far the cloud stands out toward the viewer. It is negative where there is none."""
    flight, size, _heat, _opacity = STAGES[frame]
    random, heights = np.random.default_rng(7), np.full_like(X, -1)
    billow = 0.45 * noise(4, 3.5)
    for count, share in ((9, 1), (6, 0.56), (3, 0.2)):
        shrink = max(0.0, 1 - max(0, frame - 3) * (1 - share) * 0.95)
        for x, y in around(count, flight * share, share) + random.normal(
            0, flight / 22, (count, 2)
        ):
            for dx, dy, part in (
                (0, 0, 1),
                *((*bud, 0.52) for bud in around(4, 0.62, random.random())),
            ):
                radius = size * part * shrink * random.uniform(0.8, 1.1)
                inside = radius**2 - (disc(x + dx * size, y + dy * size, 0) + billow) ** 2
                dome = np.sqrt(inside.clip(0)) + (1.25 - share - part / 4) * size
                heights = np.maximum(heights, np.where(inside > 0, dome, -1))
    return np.asarray(heights)


def _fireball(frame: int) -> Image.Image:
    flight, _size, heat, opacity = STAGES[frame]
    heights = _puff_heights(frame)
    mask = soft(heights >= 0, 0.5 + max(0, frame - 4) * 0.6)
    down, across = np.gradient(soft(heights, 0.9), PIXEL)
    lit = np.tanh(0.4 * across + 0.6 * down)
    light = heat + 0.14 * lit + 0.42 * (spot(0, 0, flight * 0.95) - 0.3)
    picture = _layer(FLAME, mask, soft(mask, 8) * max(0, heat - 0.25) * 1.8, BLAST_SIDE)
    if frame < 3:
        lengths = np.random.default_rng(7).uniform(0.72, 1, (20, 1)) * (70, 98, 100)[frame]
        flash = area(star(10, 1, 0.42) * lengths)
        picture.alpha_composite(_layer(FLAME, 0.3 - flash / 18, cover(flash, 1.5), BLAST_SIDE))
    picture.alpha_composite(_layer(SMOKE_TO_FLAME, light, mask * opacity, BLAST_SIDE))
    return picture


def blast() -> Image.Image:
    return atlas([_fireball(frame) for frame in range(len(STAGES))], len(STAGES))


def confetti() -> Image.Image:
    scraps = []
    for index, paper in enumerate(PAPERS):
        for length, width, curl, wave in ((60, 38, 9, 42), (76, 22, 24, 24)):
            along, across = axes(0, 0, index * 53 + curl * 4)
            scrap = common(abs(along) - length, abs(across - curl * np.sin(along / wave)) - width)
            light = 0.6 + 0.4 * np.cos(along / wave * 1.6 + 1)
            scraps.append(_layer(paper, light, cover(scrap), SCRAP_SIDE))
    return atlas(scraps, len(scraps))
