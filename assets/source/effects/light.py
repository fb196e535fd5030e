"""Light. All but the mist is white, with its shape in its alpha, for the game to tint."""

from itertools import product

import numpy as np
from PIL import Image

from assets.source.kit.fields import Field, X, Y, axes, bell, cover, noise, spot, twinkle

RADIUS, ANGLE = np.hypot(X, Y), np.arctan2(Y, X)


def _white(amount: Field, width: int, height: int) -> Image.Image:
    alpha = Image.fromarray((amount.clip(0, 1) * 255).round().astype(np.uint8))
    picture = Image.new("RGBA", (width, height), "white")
    picture.putalpha(alpha.resize(picture.size, Image.Resampling.HAMMING))
    return picture


def _spokes(seed: int, fewest: int, most: int) -> Field:
    """Noise that changes only with the angle, mostly between -1 and 1."""
    random, counts = np.random.default_rng(seed), range(fewest, most)
    waves = [np.sin(ANGLE * count + random.uniform(0, 7)) for count in counts]
    return np.asarray(np.sum(waves, axis=0) / len(counts) ** 0.5)


def ring() -> Image.Image:
    depth = (93 - RADIUS).clip(0)
    wake = 0.68 * np.exp(-depth / (13 + 2.2 * _spokes(1, 14, 60))) + 0.12 * bell(depth - 17, 1.5)
    inside = (bell(depth, 3.4) + wake) * cover(RADIUS - 93, 1) * cover(40 - RADIUS, 50)
    return _white(inside + 0.3 * bell(RADIUS - 93, 2.8), 512, 512)


def rays() -> Image.Image:
    random, light = np.random.default_rng(5), 0.9 * spot(0, 0, 22)
    for index in range(28):
        heading = (index + random.uniform(-0.25, 0.25)) * np.pi / 14
        off = abs((ANGLE - heading + np.pi) % (2 * np.pi) - np.pi)
        width = random.uniform(0.015, 0.035) if index % 2 else random.uniform(0.06, 0.115)
        length = random.uniform(65, 90) if index % 2 else random.uniform(88, 99)
        fade = (1 - (RADIUS / length) ** 1.4).clip(0) ** 1.3
        light += cover(off - width, 0.08) * fade * random.uniform(0.55, 0.85)
    return _white(light + 0.2 * spot(0, 0, 42), 512, 512)


def _needles(degrees: float, length: float, width: float) -> Field:
    light: Field = np.zeros_like(X)
    across, down = axes(0, 0, degrees)
    for along, off in ((across, down), (down, across)):
        taper = (1 - abs(along) / length).clip(1e-3)
        light += bell(off / (0.1 + taper**2.5), width) * taper**0.6 * (taper > 1e-3)
    return light


def flare() -> Image.Image:
    core = 1.2 * spot(0, 0, 15) + spot(0, 0, 40) * (0.45 + 0.06 * _spokes(2, 10, 40))
    return _white(core + _needles(0, 98, 8) + 0.55 * _needles(45, 54, 4.5), 256, 256)


def spark() -> Image.Image:
    return _white(twinkle(0, 0, 104) * cover(RADIUS - 94, 10) + 0.5 * _needles(45, 50, 8), 64, 64)


def beam() -> Image.Image:
    light = 1.2 * bell(Y / (1 + 0.1 * noise(1, 7, 30)), 14) + 0.5 * bell(Y, 46)
    light += 0.36 * (noise(2, 16, 1.6) - 0.2).clip(-0.2) * bell(Y, 54)
    for waves, height, phase in ((2, 40, 0), (3, 30, 2)):
        turn = X * np.pi / 100 * waves + phase
        light += bell(Y - height * np.sin(turn), 3.2) * (0.38 + 0.25 * np.cos(turn))
    return _white(light * cover(abs(Y) - 82, 32), 512, 128)


def comet() -> Image.Image:
    head, behind = np.hypot(X - 62, Y / 2), ((62 - X) / 160).clip(0, 1)
    tail = bell(Y / (1.08 - behind), 42) * (1 - behind) ** 0.8 * cover(X - 64, 22)
    light = 1.5 * bell(head, 14) + 0.5 * bell(head, 23) + tail * (0.85 + 0.2 * noise(3, 24, 2))
    random = np.random.default_rng(3)
    for x in np.linspace(-70, 30, 9):
        light += 0.8 * bell(np.hypot(X - x, Y / 2 - random.uniform(-22, 22)), random.uniform(1, 2))
    return _white(light * cover(np.maximum(abs(X), abs(Y)) - 93, 13), 256, 128)


def mist() -> Image.Image:
    """A bank of fog with moonlit tops, for the unseen part of a night maze. It tiles."""
    random = np.random.default_rng(11)
    cloud = np.zeros_like(X)
    puffs = []
    for column, row in product(range(6), range(9)):
        bank = np.array((column + row / 2, row)) * 200 / (6, 9) + random.uniform(-9, 9, 2)
        for _puff in range(random.integers(3, 9)):
            (x, y), radius = random.normal(bank, (11, 4.5)), random.uniform(7, 15)
            puffs += [(x, y % 200 + copy, radius) for copy in (-400, -200, 0)]  # so that it tiles
    ragged = 0.5 * noise(4, 1.6) + 0.7 * noise(5, 4)
    for x, y, radius in sorted(puffs, key=lambda puff: puff[1]):
        if abs(y) > 100 + 2 * radius:
            continue
        across, down = (X - x + 100) % 200 - 100, Y - y
        distance = np.hypot(across, down * 0.95) + ragged * 0.7
        lit = (0.42 - (0.25 * across + 0.6 * down) / radius).clip(0.08, 1)
        opacity = 0.8 * cover(distance - radius, 2.2) * cover(down - radius * 0.55, radius * 1.2)
        cloud += (lit - cloud) * opacity
    colours = (0.4 + cloud * (0.6 + 0.1 * noise(6, 18)))[..., None] * (112, 118, 168)
    return Image.fromarray(colours.astype(np.uint8)).convert("RGBA")
