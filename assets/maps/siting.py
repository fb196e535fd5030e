"""Finds each ornament a place beside its stop, and strews plants over what is left."""

from collections.abc import Sequence
from random import Random

import numpy as np
from PIL import Image

from assets.backdrops.lighting import Field
from assets.illustrations.relief import blurred

from .camera import FOOT, FRAME, sprite
from .land import Land
from .survey import HEIGHT, WIDTH, X, Y, mottle, spot
from .trails import LEG, Trails
from .world import Growth, World

STEP = 4
Site = tuple[int, int, int]
"""The bottom middle of a frame, and its side."""


def _controls(trails: Trails) -> Field:
    """Where the game draws buttons, stars and signs."""
    taken = spot(*trails.plaza, 70) > 0
    for path in trails.paths:
        taken |= (abs(X - path[LEG // 2, 0]) < 68) & (abs(Y - path[LEG // 2, 1]) < 25)
        for x, y in path[LEG::LEG]:
            taken |= (spot(x, y, 50, 1) > 0) | ((abs(X - x) < 50) & (abs(Y - y - 42) < 22))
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


def site_things(
    world: World, land: Land, frames: Sequence[Image.Image]
) -> tuple[list[Site], Field]:
    """Their sites, and all that they hide."""
    trails, controls = world.trails, _controls(world.trails)
    stops = [stop for stops in trails.stops for stop in stops]
    x, y = X[::STEP, ::STEP], Y[::STEP, ::STEP]
    hero = np.any([spot(left, top - 60, 40, 0.7) > 0 for left, top in stops], axis=0)
    sites: dict[int, Site] = {}
    hidden = np.zeros((HEIGHT, WIDTH))
    # The largest choose first. Each may shrink a little, rather than be in the way.
    for index in sorted(range(len(stops)), key=lambda index: -world.things[index].side):
        thing, (stop_x, stop_y) = world.things[index], stops[index]
        alpha, choices = frames[index].getchannel("A"), []
        busy = 12.0 * controls + 1.3 * (trails.shape > 0) + 5 * hidden + 0.35 * hero
        for shrink in (0, 12, 24, 36):
            side = max(130, thing.side - shrink)
            body = np.asarray(alpha.resize((side // STEP,) * 2)) > 200
            feet = body & (np.arange(len(body))[:, None] > len(body) * 0.76)
            cost = _overlap(busy, body, 30) + shrink * 4
            cost += _overlap(~_footing(land, trails, thing.afloat), feet, 1) * 700 / feet.sum()
            cost += (np.hypot(x - stop_x, y - side * 0.35 - stop_y + 20) / 15) ** 2
            cost += 1e4 * ((y < side) | (abs(x - WIDTH / 2) > (WIDTH - side) / 2))
            best = np.unravel_index(cost.argmin(), cost.shape)
            choices.append((float(cost[best]), (int(x[best]), int(y[best]), side)))
        sites[index] = left, bottom, side = min(choices)[1]
        mask = Image.new("L", (WIDTH, HEIGHT))
        mask.paste(alpha.resize((side, side)), (left - side // 2, bottom - side))
        hidden = np.maximum(hidden, blurred(np.asarray(mask) / 255, 4) > 0.4)
    return [sites[index] for index in range(len(stops))], hidden


def strew(picture: Image.Image, world: World, land: Land, hidden: Field) -> None:
    random, kept = Random(1), (world.trails.shape > -2) | _controls(world.trails)
    crowd = np.zeros((HEIGHT, WIDTH), bool)
    # Plants gather in thickets and along edges, which leaves the open ground calm.
    lush = mottle(120, 4, 1) ** 3 + 2 * blurred(np.maximum(land.steep, 1 - land.alpha), 22)
    stamps = []
    for growth in world.growth:
        kinds = [sprite(growth.model, seed, growth.afloat, 0.25) for seed in range(3)]
        room = _room(growth, land, world.trails, kept, hidden) * lush[::STEP, ::STEP].clip(0.02)
        spots = random.choices(
            range(room.size), (room.ravel() + 1e-12).tolist(), k=growth.number * 6
        )
        left = growth.number
        for row, column in (divmod(index, room.shape[1]) for index in spots):
            x, y, side = column * STEP, row * STEP, int(growth.side * random.uniform(0.7, 1.05))
            if left and room[row, column] and not crowd[y, x]:
                reach, left = growth.side * 2 // 5, left - 1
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
    if growth.side > 45:
        blocked += _overlap(hidden, v > 0.6, 0) / side
    return np.asarray(blocked < 0.5)
