"""The fireball and the confetti, in full colour."""

import numpy as np
from PIL import Image

from assets.source.kit.canvas import star
from assets.source.kit.relief import LIGHT
from assets.source.pieces.fields import (
    X,
    area,
    around,
    axes,
    bell,
    common,
    cover,
    disc,
    noise,
    soft,
    spot,
)
from assets.source.pieces.materials import (
    AMBER,
    AMETHYST,
    CITRINE,
    EMERALD,
    FIRE,
    ROSE,
    SAPPHIRE,
    shade,
)
from assets.source.pieces.studio import MARGIN, Sprite, normals, strip

SMOKE_TO_FLAME = ("#6a5688", "#b98a94", "#ee4a1c", *FIRE[2:])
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


def _fireball(frame: int) -> Sprite:
    flight, size, heat, opacity = STAGES[frame]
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
    mask = soft(heights >= 0, 0.5 + max(0, frame - 4) * 0.6)
    lit = normals(soft(heights, 0.9)) @ LIGHT - 0.55
    light = heat + 0.25 * lit + 0.42 * (spot(0, 0, flight * 0.95) - 0.3) + 0.025 * noise(frame, 4)
    sprite = Sprite().lay(shade(SMOKE_TO_FLAME, light), mask * opacity * MARGIN)
    sprite.haloed(FIRE[3 if frame < 2 else 2], 8, max(0, heat - 0.25) * 1.8)
    if frame < 3:
        points = star(10, 1, 0.42) * random.uniform(0.72, 1, (20, 1)) * (70, 98, 100)[frame]
        flash = area(points)
        paint = sprite.behind if frame == 2 else sprite.lay
        paint(shade(FIRE, 0.66 - flash / 30), cover(flash, 1.5))
        sprite.haloed(FIRE[3], 6, 0.6).lay("#fff", 1.2 * spot(0, 0, 26))
    random = np.random.default_rng(8)  # The same embers fly through every frame.
    for heading in around(20, 1) + random.normal(0, 0.1, (20, 2)) if frame > 3 else ():
        x, y = heading / np.hypot(*heading) * random.uniform(0.3, 1) * (56 + frame * 5)
        radius = random.uniform(0.6, 1.2) * (5.4 - frame * 0.55)
        sprite.lay(FIRE[2], 0.7 * spot(x, y, radius * 2.2) * MARGIN)
        sprite.lay(FIRE[4], 1.6 * spot(x, y, radius * 0.8))
    return sprite


def blast() -> Image.Image:
    return strip([_fireball(frame).picture() for frame in range(len(STAGES))])


def confetti() -> Image.Image:
    scraps = []
    for index, material in enumerate((ROSE, AMBER, CITRINE, EMERALD, SAPPHIRE, AMETHYST)):
        for length, width, curl, wave in ((60, 38, 9, 42), (76, 22, 24, 24)):
            along, across = axes(0, 0, index * 53 + curl * 4)
            scrap = common(abs(along) - length, abs(across - curl * np.sin(along / wave)) - width)
            light = 0.5 + 0.17 * np.cos(along / wave * 1.6 + 1) + 0.2 * bell(scrap, 5)
            scraps.append(Sprite().lay(shade(material, light), cover(scrap)).picture(48))
    return strip(scraps)
