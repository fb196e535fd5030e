"""The dance floor, the dais that it is laid on, and the ballroom's marble round them."""

import itertools
from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.solids import Solid, dyed, group, place
from assets.source.dioramas.hall.materials import GILT
from assets.source.dioramas.hall.walls import moulding
from assets.source.dioramas.kit import grounds
from assets.source.dioramas.kit.paints import UNLIT, paint, ramp
from assets.source.dioramas.kit.roles import FLOOR_SIDE, GROUND_SIDE

MAPLE = ("#f2c884", "#fad89c", "#ffe6b4")
JOINT = "#d8a468"
HERRINGBONE = ((0, 0, 4, 1), (4, -3, 5, 1))
"""The corners of two planks, in planks' widths, before they are turned to lie aslant."""
ASLANT = np.array(((1, 1), (-1, 1))) * 0.1
PLANK_STEP = (0.8, 0.2)

MARBLE_DETAIL = 480
DARK_TILE = ("#401848", "#4c2050", "#58285c")
LIGHT_TILE = ("#502454", "#603064", "#784478")

STEP = paint("#f4c8b4", shine=0.3, glow=0.4)
DAIS_HALF_SIDE = 0.74
DAIS_HEIGHT = 0.26


def parquet() -> Solid:
    """Pale herringbone. Each plank is lighter at one end, as waxed wood is."""
    parts = [grounds.field(FLOOR_SIDE, ramp(np.zeros((2, 2)), [JOINT]))]
    xs, zs = (np.arange(-FLOOR_SIDE / 2, FLOOR_SIDE / 2 - step / 2, step) for step in PLANK_STEP)
    for x, z, (left, top, right, bottom) in itertools.product(xs, zs, HERRINGBONE):
        corners = np.array(((left, top), (right, top), (right, bottom), (left, bottom)))
        corners = corners - 0.025 * np.sign(corners - corners.mean(axis=0))
        outline = outlines.rounded(corners @ ASLANT, 0.002, 80)
        plank = grounds.plate(outline, 0, 0.005, 0.005, UNLIT)
        along = np.array([vertex.co.x for vertex in plank.data.vertices]) - outline[:, 0].mean()
        shares = uniform(0.25, 0.8) + along * uniform(-0.8, 0.8)
        parts.append(place(dyed(plank, ramp(shares, MAPLE)), (x, 0, z)))
    return group(*parts)


def dais_shadow() -> Solid:
    shadow = grounds.halo(0.75, 1.25, -DAIS_HEIGHT, ("#280418b0", "#28041838", "#28041800"))
    return group(place(shadow, (0.05, 0, 0.03)))


def chequers() -> Solid:
    """Polished marble in two plums."""
    z, x = np.mgrid[:MARBLE_DETAIL, :MARBLE_DETAIL] * GROUND_SIDE / MARBLE_DETAIL
    first, second = x + z, x - z
    is_light = (np.floor(first) + np.floor(second)) % 2 == 0
    veins = np.exp(-np.abs(grounds.noise(MARBLE_DETAIL, 9) - 0.5) * 22)
    polish = 0.45 * (1 - first % 1) + 0.35 * grounds.noise(MARBLE_DETAIL, 4) + 0.2 * veins
    colours = np.where(is_light[..., None], ramp(polish, LIGHT_TILE), ramp(polish, DARK_TILE))
    return grounds.field(GROUND_SIDE, colours)


def dais() -> Solid:
    """A marble step, with a gilt foot."""
    side, half_height = DAIS_HALF_SIDE, DAIS_HEIGHT / 2
    return group(
        place(moulding(half_height, side, STEP, side), (0, -half_height, 0)),
        place(moulding(0.035, side + 0.03, GILT, side), (0, 0.03 - DAIS_HEIGHT, 0)),
    )
