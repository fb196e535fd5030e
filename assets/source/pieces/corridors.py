"""The maze on a Match board: its sand, its swept path and its gate. The tiles repeat every unit."""

from itertools import product

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, Material, Tones
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, ball, box, cushion, group, mesh, place
from assets.source.pieces import gems
from assets.source.pieces.blockers import OAK
from assets.source.pieces.forms import arc, stroke

THIN_SAND = Material(Tones("#f0dcb0", "#c8a878", "#e0c898", "#f4e4c0", "#fff4dc"), 1, 0, 0.4)
DEEP_SAND = Material(Tones("#8c5828", "#5c3418", "#744420", "#885830", "#b07c48"), 1, 0, 0.36)
GRAIN = Material(Tones("#e8c070", "#a87428", "#d0a048", "#f4d484", "#fff0c0"), 1, 0, 0.42)
COBBLE = Material(Tones("#585470", "#302c48", "#403c58", "#504c68", "#686484"), 1, 0, 0.4)
GROUT = Material(Tones(*["#302c48"] * 5), roughness=1, coat=0, glow=0.4)
DOOR = Material(Tones("#b4642c", "#582408", "#884018", "#b4642c", "#e09850"), 0.6, 0, 0.4)

OVERHANG = 0.75
"""How far a tile's model reaches, so that it is lit at the cell's edge as in its middle."""
DRIFT_POINTS = 121
GRAIN_COUNT = 70
PEBBLES = ((-0.39, 0.38, 0.05), (0.4, -0.39, 0.055), (0.31, -0.43, 0.03), (0.41, 0.33, 0.03))
"""The x, y and radius of each stone that shows through thin sand."""
COBBLES_ACROSS = 3
COBBLES_DOWN = 4
DOOR_HALF_WIDTH = 0.3
DOOR_SILL = -0.42
DOOR_SHOULDER = 0.02


def _drift(material: Material, ripples: int, height: float) -> Solid:
    """Sand with that many scalloped ripples in each unit, strewn with loose grains."""

    def heights(x: Points, y: Points) -> Points:
        phase = 2 * np.pi * ripples * y
        phase += np.sin(4 * np.pi * x + 2 * np.pi * y)
        return np.asarray(height * np.sin(phase + 0.5 * np.sin(phase)))

    steps = np.linspace(-OVERHANG, OVERHANG, DRIFT_POINTS)
    x, y = (axis.ravel() for axis in np.meshgrid(steps, steps))
    corners = np.arange(x.size).reshape(DRIFT_POINTS, -1)[:-1, :-1].ravel().tolist()
    faces = [(n, n + 1, n + DRIFT_POINTS + 1, n + DRIFT_POINTS) for n in corners]
    random = np.random.default_rng(4)
    spots = random.uniform(-0.48, 0.48, (2, GRAIN_COUNT))
    grains = [
        place(ball(random.uniform(0.006, 0.014), GRAIN), at)
        for at in np.column_stack((*spots, heights(*spots)))
    ]
    return group(mesh(np.column_stack((x, y, heights(x, y))), faces, material), *grains)


def thin_sand() -> Solid:
    """Pale sand in fine ripples, through which stones show."""
    stones = [place(ball((size, 0.8 * size, 0.03), COBBLE), (x, y, 0)) for x, y, size in PEBBLES]
    return group(_drift(THIN_SAND, 5, 0.005), *stones)


def deep_sand() -> Solid:
    """Darker sand in dunes."""
    return _drift(DEEP_SAND, 3, 0.023)


def path() -> Solid:
    """Flat cobbles, in rows that are staggered."""
    width, height = 1 / COBBLES_ACROSS, 1 / COBBLES_DOWN
    parts = [box((OVERHANG, OVERHANG, 0.005), GROUT, 0.001)]
    for row, column in product(range(-3, 3), range(-2, 3)):
        cobble = ball((width / 2 - 0.008, height / 2 - 0.008, 0.03), COBBLE, 4)
        parts.append(place(cobble, ((column + row % 2 / 2) * width, (row + 0.5) * height, 0)))
    return group(*parts)


def gate() -> Solid:
    """The maze's door: planks in a golden arch, under a star."""
    top = arc(DOOR_HALF_WIDTH, 0, 180) + np.array((0, DOOR_SHOULDER))
    arch = np.vstack(((DOOR_HALF_WIDTH, DOOR_SILL), top, (-DOOR_HALF_WIDTH, DOOR_SILL)))
    parts = [cushion(outlines.rounded(arch, 0.004), 0.02, OAK), stroke(arch, 0.075, GOLD, 0.06)]
    for x, head in (-0.16, 0.26), (0, 0.32), (0.16, 0.26):
        plank = box((0.076, (head - DOOR_SILL) / 2, 0.03), DOOR, 0.025)
        parts.append(place(plank, (x, (head + DOOR_SILL) / 2, 0.02)))
    star = outlines.rounded(outlines.star(5, 0.2, 0.11), 0.02)
    return group(
        *parts,
        place(ball(0.052, GOLD), (0.12, -0.12, 0.08)),
        place(box((0.44, 0.06, 0.1), GOLD, 0.04), (0, DOOR_SILL - 0.02, 0.08)),
        place(cushion(star, 0.08, gems.YELLOW), (0, 0.32, 0.17)),
    )
