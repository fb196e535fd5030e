"""The pond's maze itself: raked sand, the wall round it, the pagoda and the bridge."""

import itertools
import math
from random import uniform

import numpy as np

from assets.source.blender.solids import Solid, ball, box, group, lathe, place, tube
from assets.source.dioramas.kit import fittings, grounds
from assets.source.dioramas.kit.paints import BRASS, light, paint, ramp
from assets.source.dioramas.kit.roles import (
    FLOOR_SIDE,
    POST_HALF_WIDTH,
    POST_HEIGHT,
    WALL_HALF_WIDTH,
    WALL_HEIGHT,
)
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.dioramas.pond.shapes import GLAZED, graded, hip_roof

SAND = ("#e8b068", "#fcd48c", "#ffe6ac")
FURROWS_PER_ROOM = 5
RAKED_CIRCLES = ((0.5, 0.5, 4), (2.5, 1.5, 3), (1.5, 2.5, 3), (3.5, 3.5, 4))
"""The middle of each in x and z, and its number of furrows."""
SLATE = ("#141030", "#282450", "#444070", "#74709c")
RED_GLAZE = ("#70080c", "#d01810", "#f84824")
EAVES = 0.2
RIM_HALF_WIDTH = WALL_HALF_WIDTH + 0.025
PIER_HALF_WIDTH = POST_HALF_WIDTH + 0.025
TIMBER = paint("#582818")
PLASTER = paint("#fff4e4", glow=0.45)
PLINTH = paint("#d8c8c0")
VERMILION = paint("#d82414", shine=0.4)
LIT_PAPER = light("#ffc858")


def raked_sand() -> Solid:
    """Gentle waves, and a few rings that are raked across them."""
    count = 440
    z, x = np.mgrid[:count, :count] * FLOOR_SIDE / count
    furrows = (z + 0.05 * np.sin(x * math.tau)) * FURROWS_PER_ROOM
    for *middle, rings in RAKED_CIRCLES:
        east, south = (
            (along - at + FLOOR_SIDE / 2) % FLOOR_SIDE - FLOOR_SIDE / 2
            for along, at in zip((x, z), middle, strict=True)
        )
        distances = np.hypot(east, south) * FURROWS_PER_ROOM
        furrows = np.where(distances < rings, distances, furrows)
    swell = np.abs(np.sin(furrows * math.pi)) ** 0.7
    grain = grounds.generator().normal(0, 0.03, swell.shape)
    shares = 0.26 + 0.3 * swell + 0.24 * grounds.noise(count, 3) + grain
    return grounds.field(FLOOR_SIDE, ramp(shares, SAND), 0.011 * swell)


def _coping(half_length: float, half_width: float) -> Solid:
    return graded(ball((half_length, 0.08, half_width), GLAZED, 3.8), SLATE)


def outer_wall() -> Solid:
    """White plaster under two long slates."""
    joint = uniform(-0.16, 0.16)
    slates = [
        place(_coping((east - west) / 2 + 0.02, RIM_HALF_WIDTH), ((west + east) / 2, 0, 0))
        for west, east in ((-0.5, joint), (joint, 0.5))
    ]
    return group(
        place(box((0.505, EAVES / 2, RIM_HALF_WIDTH - 0.015), PLASTER, 0.002), (0, EAVES / 2, 0)),
        box((0.505, 0.05, RIM_HALF_WIDTH), TIMBER, 0.002),
        place(group(*slates), (0, WALL_HEIGHT - 0.06, 0)),
    )


def pier() -> Solid:
    """A plastered pillar under one slate."""
    face, eaves = PIER_HALF_WIDTH - 0.015, POST_HEIGHT - 0.07
    return group(
        place(box((face, eaves / 2, face), PLASTER, 0.03), (0, eaves / 2, 0)),
        box((PIER_HALF_WIDTH, 0.06, PIER_HALF_WIDTH), TIMBER, 0.025),
        place(_coping(PIER_HALF_WIDTH + 0.01, PIER_HALF_WIDTH + 0.01), (0, eaves, 0)),
    )


def corner_lantern() -> Solid:
    """A pillar whose upper storey is a paper lantern."""
    bars = [place(box((0.011, 0.11, 0.011), TIMBER, 0.004), (x, 0.11, 0.1)) for x in (-0.1, 0, 0.1)]
    lantern = group(
        place(box((0.1, 0.12, 0.1), LIT_PAPER, 0.015), (0, 0.12, 0)),
        *bars,
        place(
            graded(lathe([(0, 0), (0.25, 0), (0.1, 0.07), (0, 0.13)], GLAZED), SLATE), (0, 0.23, 0)
        ),
        lamp_mark((0, 0.1, 0.1)),
    )
    return group(pier(), place(lantern, (0, POST_HEIGHT, 0.05), (-28, 0, 0)))


def _storey(half_width: float, height: float, half_depth: float) -> Solid:
    """White walls between vermilion columns."""
    columns = [
        tube([(x, 0, half_depth), (x, height, half_depth)], half_width * 0.18, VERMILION)
        for x in (-half_width, half_width)
    ]
    return group(
        place(box((half_width, height / 2, half_depth), PLASTER, 0.01), (0, height / 2, 0)),
        place(box((half_width + 0.03, 0.035, half_depth + 0.02), TIMBER, 0.01), (0, height, 0)),
        *columns,
    )


def _pagoda_roof(half_side: float, height: float, ribs: int) -> Solid:
    """Red tiles, with a gold bead at each corner."""
    depth = 0.52
    roof = place(hip_roof(half_side, height, RED_GLAZE, VERMILION, ribs), scale=(1, 1, depth))
    beads = [
        place(ball(0.03, BRASS), (x, half_side * 0.24, z * depth))
        for x, z in itertools.product((-half_side, half_side), repeat=2)
    ]
    return group(roof, *beads)


def pagoda(is_open: bool) -> Solid:
    windows = [place(box((0.036, 0.05, 0.01), LIT_PAPER, 0.01), (x, 0, 0)) for x in (-0.05, 0.05)]
    beads = [(0.04, 0), (0.015, 0.03), (0.05, 0.05), (0.012, 0.075), (0.036, 0.1), (0, 0.16)]
    tower = group(
        _storey(0.265, 0.46, 0.13),
        place(_pagoda_roof(0.338, 0.24, 5), (0, 0.5, 0)),
        place(_storey(0.125, 0.17, 0.07), (0, 0.6, 0)),
        place(group(*windows), (0, 0.71, 0.075)),
        place(_pagoda_roof(0.245, 0.19, 3), (0, 0.79, 0)),
        place(lathe(beads, BRASS), (0, 0.915, 0)),
    )
    plinth = place(box((0.39, 0.05, 0.24), PLINTH, 0.03), (0, 0.04, 0.08))
    step = place(box((0.22, 0.028, 0.07), PLINTH, 0.02), (0, 0.02, 0.35))
    building = fittings.leaning(place(tower, (0, 0, -0.145)), fittings.gate_door(is_open))
    return group(plinth, step, place(group(building), (0, 0.08, 0)))


def bridge() -> Solid:
    planks = [paint("#dc9850"), paint("#cc8844")]
    return fittings.arched_bridge(planks, paint("#985028", shine=0.2), paint("#c07838", shine=0.2))
