"""The sky behind the moonlets: its nebulae, stars and planets."""

from dataclasses import replace
from random import choice, uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, cushion, dyed, group, place, tube
from assets.source.dioramas.kit.paints import DYED, UNLIT, light, paint, ramp
from assets.source.dioramas.pond.shapes import mixed, polar, sheet
from assets.source.dioramas.space.finishes import graded, vertices_of
from assets.source.emblems.forms import arc, plump_star, stroke
from assets.source.islands.kit import grid, view
from assets.source.islands.kit.batches import Batch
from assets.source.islands.kit.cliffs import tone
from assets.source.islands.kit.island import Colours
from assets.source.islands.kit.view import Pixel
from assets.source.islands.space.wilds import GEM

DISTANCE = -30
"""The sky lies so far below that no shadow falls on it."""
DEEP = ("#0c1048", "#141c68", "#1c308c", "#2450ac")
NEBULAE = (
    ((1200, 300), (600, 230), ("#20389c", "#2068c0", "#28a0d4", "#68d8dc")),
    ((1480, 1150), (640, 300), ("#201c78", "#2c2c98", "#4040b4", "#4878d0")),
    ((-40, 900), (380, 460), ("#1c3090", "#1858b0", "#1888c0", "#40c0cc")),
    ((2400, 100), (560, 340), ("#282080", "#502c9c", "#8c3cac", "#d068b0")),
    ((1100, 1400), (640, 150), ("#242080", "#402c9c", "#6838ac", "#9850b8")),
)
"""Each one's middle, reach and colours."""
STARS = ("#ffffff", "#c0f0ff", "#ffe8a8", "#ffd0e8")
STARLIGHT = replace(UNLIT, glow=0.8)
MOONLIGHT = ("#f0b868", "#fce0a0", "#fff4d0")
HOME = ("#1850b0", "#1878c8", "#20a0d0", "#50c8c0", "#d8f4f0")
HORIZON = (1250, 2380, 1020)
"""The middle and the radius of the world that lies far below."""
FACING = (-view.PITCH, 0, 0)


def _far(pixel: Pixel, nearer: float = 0) -> tuple[float, ...]:
    return tuple(view.to_model(pixel, DISTANCE + nearer))


def _nebulae() -> Points:
    across, down = view.WIDTH / 2 + grid.X * view.UNIT, view.HEIGHT / 2 + grid.Z * view.DEPTH
    billows = sum(
        share * grid.noise(size)
        for size, share in ((3.5, 0.5), (1.3, 0.3), (0.5, 0.14), (0.2, 0.06))
    )
    colours = ramp(0.1 + 0.7 * grid.noise(7), DEEP)
    for (x, y), (wide, tall), hues in NEBULAE:
        away = np.hypot((across - x) / wide, (down - y + 0.22 * (across - x)) / tall)
        density = np.tanh(np.exp(-(away**2)) * (1.9 * billows - 0.1))
        colours = mixed(colours, ramp(density, hues), grid.step(density, 0, 0.35))
    altitude = np.hypot(across - HORIZON[0], down - HORIZON[1]) - HORIZON[2]
    colours = mixed(colours, ramp(1.1 * grid.noise(0.6, 3) - 0.2, HOME), grid.step(altitude, 4, -4))
    air = np.exp(-np.abs(altitude) / np.where(altitude > 0, 20, 34))
    return mixed(colours, tone(("#88ecf8",), 0), 0.8 * air)


def heavens() -> None:
    """Nebulae and stars, which run to every edge of the picture."""
    ones = np.ones(grid.X.shape)
    backdrop = place(grid.surface(0 * ones, _nebulae(), UNLIT, ones), _far((1200, 750)))
    backdrop.visible_diffuse = False
    dust = Batch(6, STARLIGHT)
    for _ in range(900):
        size = 0.009 + 0.022 * uniform(0, 1) ** 5
        at = _far((uniform(0, view.WIDTH), uniform(0, view.HEIGHT)), 0.02)
        dust.add(at, (size,) * 3, tone(STARS, uniform(0, 1)) * uniform(0.6, 1), squareness=2)
    dust.build()
    for _ in range(60):
        size = uniform(0.07, 0.17)
        sparkle = cushion(outlines.star(4, size, size * 0.24), 0.005, light(choice(STARS)), 0)
        place(sparkle, _far((uniform(0, view.WIDTH), uniform(0, view.HEIGHT)), 0.3), FACING)
        sparkle.visible_shadow = False


def planet(bands: Colours, ring: Colours = ()) -> Solid:
    """A banded globe of radius 1, which may have a ring."""
    globe = ball(1, replace(DYED, glow=0.3))
    globe_parts = [
        place(dyed(globe, ramp(vertices_of(globe)[:, 2] / 2 + 0.5, bands)), turn=(-90, 0, 0))
    ]
    if ring:
        shares, angles = polar(40, 120)
        reach = 1.3 + 0.6 * shares
        colours = ramp(shares + 0 * angles, ring)
        globe_parts.append(
            sheet(reach * np.cos(angles), 0 * reach, reach * np.sin(angles), colours)
        )
    return group(place(group(place(group(*globe_parts), turn=(20, 0, 18))), turn=FACING))


def cradle() -> Solid:
    """The crescent moon on which the star will sit. It dozes, and little stars hang from it."""
    turns = np.radians(np.linspace(115, 345, 40))
    girth = 0.02 + 0.4 * np.sin(np.linspace(0, np.pi, 40))
    path = np.column_stack((np.cos(turns), np.sin(turns), 0 * turns)) * 1.25
    parts = [graded(tube(path, tuple(girth), GEM), MOONLIGHT)]
    lash = paint("#a06038")
    for centre, radius in (((-1.02, -0.76), 0.09), ((-0.68, -0.84), 0.09), ((-0.88, -0.98), 0.06)):
        parts.append(place(stroke(arc(radius, 185, 330, centre), 0.022, lash), (0, 0, 0.4)))
    for x, y, drop in ((0.95, -0.8, 0.55), (0.45, -1.2, 0.5)):
        parts += [
            stroke([(x, y), (x, y - drop)], 0.012, light(STARS[2])),
            place(plump_star(light("#ffd840")), (x, y - drop, 0.05), scale=0.24),
        ]
    return group(place(group(*parts), turn=FACING))
