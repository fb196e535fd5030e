"""Stands a world's fixtures on its island, and strews plants over the room that is left."""

from collections.abc import Sequence
from random import Random

import numpy as np
from PIL import Image

from assets.source.backdrops.lighting import Field
from assets.source.kit.relief import blurred

from .camera import FOOT, FRAME, sprite
from .land import Land
from .survey import HEIGHT, WIDTH, X, Y, mottle, spot
from .trails import LEG, Trails
from .world import Growth, World

STEP = 4


def _controls(trails: Trails) -> Field:
    """Where the game draws buttons, stars and signs."""
    taken = spot(*trails.plaza, 70) > 0
    for path in trails.paths:
        taken |= (abs(X - path[LEG // 2, 0]) < 68) & (abs(Y - path[LEG // 2, 1]) < 25)
        for x, y in path[LEG::LEG]:
            taken |= (spot(x, y, 56, 1) > 0) | ((abs(X - x) < 52) & (abs(Y - y - 48) < 24))
    return taken


def _footing(land: Land, trails: Trails, afloat: bool) -> Field:
    level = (land.alpha > 0.9) & (land.steep < 0.5) & (trails.shape < -3)
    return np.asarray(level & ((land.wet > 0.5) == afloat))


def _overlap(field: Field, mask: Field, beyond: float) -> Field:
    """How much of `field` a mask covers, for each place of its bottom middle."""
    side, coarse = len(mask), field[::STEP, ::STEP].astype(float)
    padded = np.pad(coarse, ((side, 0), (side // 2, side)), constant_values=beyond)
    product = np.fft.rfft2(padded) * np.fft.rfft2(mask, padded.shape).conj()
    return np.fft.irfft2(product, padded.shape)[: coarse.shape[0], : coarse.shape[1]]


def _hidden(world: World, frames: Sequence[Image.Image]) -> Field:
    """All that the ornaments cover, once they are won."""
    layer = Image.new("RGBA", (WIDTH, HEIGHT))
    for (_, x, y, side, _), frame in zip(world.things, frames, strict=True):
        layer.alpha_composite(frame.resize((side, side)), (x - side // 2, y - side))
    return blurred(np.asarray(layer)[..., 3] / 255, 4) > 0.4


def plant(picture: Image.Image, world: World, land: Land, frames: Sequence[Image.Image]) -> None:
    random, kept = Random(1), (world.trails.shape > -2) | _controls(world.trails)
    hidden = _hidden(world, frames)
    crowd = np.zeros((HEIGHT, WIDTH), bool)
    # Plants gather in thickets and along edges, which leaves the open ground calm.
    lush = mottle(120, 4, 1) ** 3 + 2 * blurred(np.maximum(land.steep, 1 - land.alpha), 22)
    stamps = []
    for fixture in world.fixtures:
        kinds = [sprite(fixture.model, seed, False, 0.4) for seed in range(3)]
        stamps += [(y, x, fixture.side, random.choice(kinds)) for x, y in fixture.places]
    for growth in world.growth:
        kinds = [sprite(growth.model, seed, growth.afloat, 0.25) for seed in range(3)]
        room = _room(growth, land, world.trails, kept, hidden)
        room = room * (1 if growth.afloat else lush[::STEP, ::STEP].clip(0.02) ** 1.5)
        spots = random.choices(
            range(room.size), (room.ravel() + 1e-12).tolist(), k=growth.number * 6
        )
        left = growth.number
        for row, column in (divmod(index, room.shape[1]) for index in spots):
            x, y, side = column * STEP, row * STEP, int(growth.side * random.uniform(0.7, 1.05))
            if left and room[row, column] and not crowd[y, x]:
                reach, left = growth.side * (4 if growth.afloat else 2) // 5, left - 1
                crowd[max(0, y - reach) : y + reach // 2, max(0, x - reach) : x + reach] = True
                stamps.append((y, x, side, random.choice(kinds)))
    for y, x, side, kind in sorted(stamps, key=lambda stamp: stamp[0]):
        small = kind.resize((side, side), Image.Resampling.LANCZOS)
        picture.alpha_composite(small, (x - side // 2, y - side + side * FOOT // FRAME))


def _room(growth: Growth, land: Land, trails: Trails, kept: Field, hidden: Field) -> Field:
    side = max(2, growth.side // STEP)
    v, u = np.indices((side, side)) / (side - 1)
    body = np.hypot(u - 0.5, v - 0.55) < 0.45
    feet = (v > 0.82) & (abs(u - 0.5) < 0.3)
    blocked = _overlap(kept, body, 9) + _overlap(land.bare, feet, 1)
    blocked += _overlap(~_footing(land, trails, growth.afloat), feet, 1)
    if growth.side > 30:
        blocked += _overlap(hidden, v > 0.4, 0) / side
    return np.asarray(blocked < 0.5)
