"""Model hedge mazes. They lie on the ground, where y is 0, and north is away from the viewer."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import bpy
import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, WHITE, Material, Tones
from assets.source.blender.outlines import Points, PointsLike
from assets.source.blender.solids import BOX_FACES, Solid, ball, group, mesh, place, tube
from assets.source.cards.scenery import flag, ground
from assets.source.emblems import paints
from assets.source.emblems.forms import HEART, arc, around, oblong, slab, stroke
from assets.source.emblems.tokens import jewel, star

HEDGE = paints.matt(Material(Tones("#28a028", "#04501c", "#0c7c1c", "#30b014", "#8ce428")))
HEDGE_HALF_WIDTH = 0.47
SMALL_PLAN = (
    "###   #",
    "#     #",
    "# ### #",
    "#   # #",
    "### ###",
    "#     #",
    "# #####",
)
GIANT_PLAN = (
    "#############",
    "#     #     #",
    "# ### # ### #",
    "# #       # #",
    "# # ##### ###",
    "#   #   #   #",
    "### #   # # #",
    "#   #   # # #",
    "# ##### ### #",
    "# #       # #",
    "# # ##### # #",
    "#     #     #",
    "####### #####",
)


def walls_of(plan: Sequence[str]) -> Iterator[Points]:
    """The ends of each wall that joins two of a plan's marks, about the plan's middle."""
    marks = {(x, -y) for y, row in enumerate(plan) for x, mark in enumerate(row) if mark == "#"}
    middle = np.array((1, -1)) * (len(plan) - 1) / 2
    for x, y in sorted(marks):
        for neighbour in ((x + 1, y), (x, y + 1)):
            if neighbour in marks:
                yield np.array(((x, y), neighbour)) - middle


def _hedge(paths: Sequence[PointsLike], height: float) -> Solid:
    """One clipped hedge along all these paths: blocks, melted together and then roughened."""
    corners = []
    for path in paths:
        for start, end in pairwise(np.array(path, dtype=float)):
            along = (end - start) / np.linalg.norm(end - start) * HEDGE_HALF_WIDTH
            across = np.array((along[1], -along[0]))
            for middle in (start - along, end + along):
                for up in (-0.3, height):
                    corners += [(x, up, -y) for x, y in (middle - across, middle + across)]
    faces = [[first + i for i in face] for first in range(0, len(corners), 8) for face in BOX_FACES]
    hedge = mesh(np.array(corners), faces, HEDGE)
    melt = hedge.modifiers.new("melt", "REMESH")
    melt.voxel_size = 0.07
    melt.use_smooth_shade = True
    soften = hedge.modifiers.new("soften", "SMOOTH")
    soften.factor = 1
    soften.iterations = 50
    leaves = hedge.modifiers.new("leaves", "DISPLACE")
    leaves.texture = bpy.data.textures.new("leaves", "VORONOI")
    leaves.texture.noise_scale = 0.4
    leaves.texture.distance_metric = "DISTANCE_SQUARED"
    leaves.strength = -0.11
    return hedge


def _sandy_plot(outline: Points) -> Solid:
    return group(ground(outline, 0, 0.2, paints.SAND), ground(outline, -0.25, 0.42, paints.WOOD))


def gate() -> Solid:
    """A golden arch with a red door. It stands at the origin, and is about one unit wide."""
    opening = [(0.42, 0), *arc(0.42, 0, 180, (0, 0.62)), (-0.42, 0)]
    return group(
        stroke(opening, 0.115, paints.POLISHED_GOLD),
        slab(opening, 0.04, 0.02, paints.RED),
        *(place(ball((0.16, 0.11, 0.16), GOLD, 4), (x, 0.06, 0)) for x in (-0.42, 0.42)),
        place(star(), (0, 0.58, 0.06), scale=0.42),
    )


def flower() -> Solid:
    petals = [place(ball((0.15, 0.17, 0.09), WHITE), (0, 0.22, 0)) for _ in range(5)]
    return group(around(petals), place(ball(0.13, paints.YELLOW), (0, 0, 0.05)))


def maze() -> Solid:
    trail = [(-2, 3.7), (-2, 2), (0, 2), (0, 0), (-2, 0), (-2, -2), (1, -2), (1, -2.6), (1, -2.8)]
    flowers = ((-2.95, 0.92, -2.6), (2.6, 0.92, 3), (3, 0.92, 2.1), (1, 0.92, -0.9))
    steps = [step for leg in pairwise(trail) for step in np.linspace(*leg, 3, endpoint=False)]
    return group(
        _sandy_plot(oblong(3.55, 3.55, 0.6)),
        _hedge(list(walls_of(SMALL_PLAN)), 0.86),
        tube([(x, 0.2, z - 0.22) for x, z in steps], 0.19, paints.RED),
        *(place(flower(), at, (-70, 0, 0)) for at in flowers),
        place(gate(), (1, 0, -3), (-16, 0, 0), 3.1),
    )


def giant() -> Solid:
    return group(
        _sandy_plot(oblong(6.5, 6.5, 0.6)),
        _hedge(list(walls_of(GIANT_PLAN)), 0.75),
        place(flag(), turn=(-25, 0, 0), scale=(9, 7.5, 9)),
    )


def shapes() -> Solid:
    """A maze in the shape of a heart."""
    heart = HEART[::2]
    outer = np.roll(heart, -3, axis=0)[:-4] * 8
    inner = np.roll(heart, -42, axis=0)[:-7] * 4.1 + (0, -0.1)
    return group(
        _sandy_plot(outlines.blurred(HEART, 0.008) * 9),
        _hedge([outer, inner], 0.7),
        place(jewel(), (0, 1.4, 0.9), (-50, 0, 0), 2.3),
    )
