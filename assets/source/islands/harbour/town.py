"""The harbour's houses, and the furniture of its streets."""

import math
from random import uniform

import numpy as np

from assets.source.blender.solids import Solid, ball, box, group, lathe, place, torus, tube
from assets.source.dioramas.harbour import chandlery
from assets.source.dioramas.harbour.chandlery import IRON, SPAR, WHITE
from assets.source.dioramas.kit import fittings, plants
from assets.source.dioramas.kit.paints import BRASS, dimmed, light, paint
from assets.source.dioramas.kit.stage import lamp_mark
from assets.source.emblems.forms import arc, disc, slab, stroke

PANE = light("#ffbc48")
FOOTING = paint("#c8b4ac")
GERANIUM = paint("#f84838", glow=0.4)
LEAVES = ("#14603c", "#248438", "#48a834", "#7cc838")
STOREY = 0.62


def _window(shutters: str, has_flowers: bool = False) -> Solid:
    parts = [box((0.115, 0.145, 0.025), WHITE, 0.02), box((0.085, 0.115, 0.032), PANE, 0.01)]
    parts += [box(sides, WHITE, 0.004) for sides in ((0.01, 0.12, 0.038), (0.09, 0.01, 0.038))]
    for x in (-0.15, 0.15):
        parts.append(place(box((0.04, 0.135, 0.025), paint(shutters), 0.015), (x, 0, 0)))
    if has_flowers:
        parts.append(place(ball((0.15, 0.05, 0.07), paint(LEAVES[2]), 3), (0, -0.17, 0.05)))
        parts += [place(ball(0.035, GERANIUM), (x, -0.12, 0.09)) for x in (-0.09, 0, 0.09)]
    return group(*parts)


def _door(colour: str) -> Solid:
    shape = np.array([(0.12, 0), *arc(0.12, 0, 180, (0, 0.3)), (-0.12, 0)])
    return group(
        slab(shape, 0.03, 0.01, paint(colour, 0.3)),
        stroke(shape * (1.15, 1.05), 0.028, WHITE),
        place(ball(0.022, BRASS), (0.06, 0.2, 0.04)),
        place(box((0.18, 0.035, 0.1), FOOTING, 0.025), (0, 0.02, 0.06)),
        lamp_mark((0, 0.32, 0.2)),
    )


def _roof(half_width: float, half_depth: float, rise: float, colour: str) -> Solid:
    """Rows of plump tiles on a ridge that runs north. Its eaves are at y = 0."""
    tiles = paint(colour, 0.2)
    pitch = math.degrees(math.atan2(rise, half_width))
    half_tile = math.hypot(rise, half_width) / 6
    count = round(half_depth / 0.11)
    ridge = [(0, rise + 0.09, z) for z in (-half_depth - 0.03, half_depth + 0.03)]
    parts = [tube(ridge, 0.065, dimmed(tiles, 0.85))]
    for side in (-1, 1):
        for share in (0.16, 0.44, 0.72, 1):
            for z in np.linspace(-half_depth, half_depth, count):
                glaze = dimmed(tiles, round(uniform(0.86, 1.04), 1))
                tile = box((half_tile, 0.035, half_depth / (count - 1)), glaze, 0.03)
                at = side * half_width * share, rise * (1 - share) + 0.06, z
                parts.append(place(tile, at, (0, 0, -side * (pitch - 9))))
    return group(*parts)


def awning(half_width: float, reach: float, colour: str, stripes: int = 7) -> Solid:
    """Striped canvas that slopes down to the south from the origin."""
    bands = []
    for stripe, x in enumerate(np.linspace(-half_width, half_width, stripes)):
        cloth = WHITE if stripe % 2 else paint(colour, glow=0.36)
        path = [(0, 0, 0), (0, -0.18 * reach, 0.9 * reach), (0, -0.5 * reach, reach)]
        band = tube(path, 0.035, cloth)
        bands.append(place(band, (x, 0, 0), scale=(half_width / (stripes - 1) / 0.031, 1, 1)))
    return group(*bands)


def _shell(half_width: float, half_depth: float, eaves: float, walls: str, roof: str) -> Solid:
    rise = half_width * 0.95
    gable = [(-half_width, -0.2), (half_width, -0.2), (half_width, eaves), (0, eaves + rise)]
    chimney = group(
        box((0.08, 0.22, 0.08), WHITE, 0.025),
        place(box((0.1, 0.035, 0.1), paint("#d87048"), 0.02), (0, 0.22, 0)),
    )
    return group(
        slab([*gable, (-half_width, eaves)], half_depth, 0.03, paint(walls, glow=0.36)),
        box((half_width + 0.05, 0.1, half_depth + 0.02), FOOTING, 0.03),
        place(_roof(half_width + 0.06, half_depth - 0.03, rise + 0.03, roof), (0, eaves, 0)),
        place(chimney, (half_width * 0.5, eaves + rise * 0.85, -half_depth * 0.4)),
    )


def town_house(walls: str, roof: str, trim: str, storeys: int = 2) -> Solid:
    """A narrow house whose gable faces south."""
    eaves = STOREY * storeys
    parts = [
        _shell(0.46, 0.42, eaves, walls, roof),
        place(_door(trim), (-0.22, 0.02, 0.43)),
        place(_window(trim), (0.2, 0.36, 0.42), scale=0.9),
        place(group(disc(0.075, 0.03, PANE), torus(0.085, 0.025, WHITE)), (0, eaves + 0.1, 0.43)),
    ]
    for storey in range(storeys):
        y = 0.3 + STOREY * storey
        parts += [place(_window(trim), (0.49 * s, y, 0), (0, 90 * s, 0)) for s in (-1, 1)]
        if storey:
            parts += [place(_window(trim, True), (x, y, 0.42), scale=0.95) for x in (-0.22, 0.22)]
    return group(*parts)


def shop(walls: str, roof: str, trim: str) -> Solid:
    """A wide house with an awning and a dormer."""
    dormer = group(
        box((0.17, 0.2, 0.2), paint(walls, glow=0.36), 0.02),
        place(_roof(0.22, 0.17, 0.18, roof), (0, 0.14, 0)),
        place(_window(walls), (0, 0.03, 0.2), scale=0.8),
    )
    return group(
        place(_shell(0.42, 0.72, 0.9, walls, roof), turn=(0, 90, 0)),
        place(dormer, (0, 1.15, 0.25)),
        place(_door(trim), (0, 0.02, 0.46)),
        *(place(_window(trim, True), (x, 0.4, 0.45)) for x in (-0.44, 0.44)),
    )


def clock_tower() -> Solid:
    plaster = paint("#fff0d4", glow=0.36)
    face = group(
        disc(0.22, 0.03, light("#fff0c0")),
        torus(0.23, 0.035, BRASS),
        tube([(0, 0.15, 0.04), (0, 0, 0.04)], 0.018, IRON),
        tube([(0.1, -0.05, 0.04), (0, 0, 0.04)], 0.018, IRON),
    )
    dome = [(0, 2.05), (0.46, 2.05), (0.44, 2.35), (0.14, 2.6), (0, 2.8)]
    return group(
        place(box((0.36, 1.05, 0.36), plaster, 0.05), (0, 0.95, 0)),
        *(place(box((0.41, 0.05, 0.41), FOOTING, 0.03), (0, y, 0)) for y in (0.05, 1.2, 2.02)),
        lathe(dome, paint("#20a8a0", 0.5)),
        place(ball(0.07, BRASS), (0, 2.82, 0)),
        place(face, (0, 1.58, 0.37)),
        place(_door("#2860b8"), (0, 0.05, 0.37)),
        place(_window("#fff0d4"), (0, 0.88, 0.36), scale=0.8),
    )


def street_lamp() -> Solid:
    post = lathe([(0.08, 0), (0.07, 0.1), (0.03, 0.14), (0.028, 0.62)], IRON)
    return group(post, place(fittings.lantern(IRON), (0, 0.58, 0), scale=1.25))


def beach_hut(colour: str) -> Solid:
    boards = [
        place(box((0.05, 0.28, 0.26), paint(colour) if n % 2 else WHITE, 0.015), (x, 0.28, 0))
        for n, x in enumerate(np.linspace(-0.2, 0.2, 5))
    ]
    return group(
        *boards,
        slab([(-0.24, 0.54), (0.24, 0.54), (0, 0.76)], 0.25, 0.01, WHITE),
        place(_roof(0.28, 0.22, 0.24, colour), (0, 0.52, 0)),
        place(chandlery.lifebuoy(0.085), (0, 0.34, 0.28)),
    )


def parasol(colour: str) -> Solid:
    """It shades a towel."""
    gores = []
    for gore in range(10):
        cloth = WHITE if gore % 2 else paint(colour, glow=0.36)
        rib = tube([(0, 0.74, 0), (0.2, 0.7, 0), (0.33, 0.6, 0)], (0.02, 0.07, 0.1), cloth)
        gores.append(place(rib, turn=(0, gore * 36, 0)))
    shade = place(group(*gores, tube([(0, 0, 0), (0, 0.8, 0)], 0.018, SPAR)), turn=(-10, 0, 12))
    towel = box((0.16, 0.012, 0.3), paint("#fff8f0"), 0.01)
    return group(shade, place(towel, (0.25, 0.01, 0.22), (0, 30, 0)))


def cargo() -> Solid:
    return group(
        place(chandlery.crate(), (-0.16, 0, 0), (0, 12, 0)),
        place(chandlery.crate(), (-0.13, 0.24, -0.02), (0, -20, 0), 0.8),
        place(chandlery.barrel(), (0.16, 0, 0.06)),
    )


def cypress() -> Solid:
    crown = plants.clump((0.24, 0.62, 0.24), ("#084838", "#106840", "#288c40", "#58b048"), 0.13)
    return group(plants.trunk(0.05, 0.3), place(crown, (0, 0.72, 0)))
