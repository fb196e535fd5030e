"""The palace's marble and gold, and its glass: domes, vaults and stained windows."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from random import uniform

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material, Tones
from assets.source.blender.outlines import Points, PointsLike
from assets.source.blender.solids import Solid, ball, dyed, group, lathe, mesh, place, tube
from assets.source.dioramas.kit.paints import DYED, light, paint, ramp
from assets.source.emblems.forms import arc, slab, stroke
from assets.source.islands.kit import view

Glass = Sequence[str]
"""A pane's colours, from its foot to its top."""

MARBLE = Material(Tones("#e0d4dc", "#a4acd0", "#d8d4e0", "#f4f0ec", "#f8f4ec"), 0.45, 0.2, 0.26)
GOLD = Material(Tones("#f0a028", "#a85410", "#e08c14", "#fcbc28", "#ffdc58"), 0.32, 0.7, 0.36)
ENAMEL = paint("#10a4ac", 0.6, 0.32)
DEEP_TEAL = paint("#0c7890", 0.2)
CRYSTAL = replace(DYED, roughness=0.3, coat=0.7, glow=0.42)
BACKLIT = Material(
    Tones("#b8b8c8", "#a0a0c0", "#bcbccc", "#dcdcdc", "#e8e8e0"), 0.4, 0.5, 0.78, is_dyed=True
)
"""Both are for meshes that are dyed. The second stays alight at dusk."""
CLEAR: Glass = ("#0878b8a0", "#20a8d088", "#80dce8b0")
AQUA: Glass = ("#0880c0", "#20c0dc", "#98f0f0")
RUBY: Glass = ("#c01448", "#f04068", "#ff90a0")
AMBER: Glass = ("#e87410", "#fcac18", "#ffe060")
EMERALD: Glass = ("#088858", "#20c070", "#98ec88")
SAPPHIRE: Glass = ("#1840b8", "#2878e8", "#78b8ff")
JEWELS = (RUBY, AMBER, AQUA, SAPPHIRE, AMBER, EMERALD)
PLAIN_WINDOW = 0.16
"""A window of less than this half width has no lozenge."""
ONION = ((0.9, 0), (1.02, 0.3), (0.94, 0.62), (0.68, 0.9), (0.32, 1.1), (0.08, 1.34))
CUPOLA = ((1, 0), (0.93, 0.38), (0.72, 0.7), (0.42, 0.92), (0.12, 1))
"""Both are the radius and the height of each ring of a dome."""


def panes(net: Points, glasses: Sequence[Glass], material: Material = CRYSTAL) -> Solid:
    """A pane in each mesh of a net of rows and columns. The columns take the glasses in turn."""
    corners, colours = [], []
    for row, column in itertools.product(range(len(net) - 1), range(net.shape[1] - 1)):
        corners.append(net[(row, row, row + 1, row + 1), (column, column + 1, column + 1, column)])
        shares = np.array((0.2, 0, 0.45, 0.7)) + uniform(-0.1, 0.15) + 0.3 * row / len(net)
        colours.append(ramp(shares, glasses[column % len(glasses)]))
    faces = np.arange(4 * len(corners)).reshape(-1, 4).tolist()
    return dyed(mesh(np.vstack(corners), faces, material), np.vstack(colours))


def bars(lines: Points, radius: float, material: Material) -> Solid:
    """A glazing bar along each line."""
    return group(*(tube(view.resampled(line, 0.14), radius, material) for line in lines))


def turned(profile: PointsLike, sides: int) -> Points:
    """The net of a profile that is turned about the y axis, with one side facing south."""
    turns = (np.arange(sides + 1) + 0.5) * 2 * np.pi / sides
    radii, heights = np.array(profile, dtype=float).T[..., None]
    return np.dstack(np.broadcast_arrays(radii * np.sin(turns), heights, radii * np.cos(turns)))


def finial(height: float) -> Solid:
    profile = [(0.26, 0), (0.08, 0.14), (0.26, 0.32), (0.2, 0.48), (0.06, 0.56), (0, 1)]
    return lathe(np.array(profile) * height, GOLD)


def dome(
    profile: PointsLike,
    radius: float,
    sides: int,
    glasses: Sequence[Glass] = (CLEAR,),
    rib: Material = MARBLE,
) -> Solid:
    """A ribbed dome of glass under a finial."""
    net = turned(np.array(profile) * radius, sides)
    return group(
        panes(net, glasses, BACKLIT),
        bars(net.swapaxes(0, 1)[:-1], 0.016 + 0.012 * radius, rib),
        bars(net[1:-1], 0.012, rib),
        bars(net[:1], 0.045, GOLD),
        place(finial(0.24 + 0.3 * radius), (0, net[-1, 0, 1] - 0.04, 0)),
    )


def vault(half_length: float, radius: float, bays: int) -> Solid:
    """A barrel roof of glass that runs east and west, under a golden crest."""
    turns = np.linspace(0, np.pi, 8)[:, None]
    along = np.linspace(-half_length, half_length, bays + 1)
    net = np.dstack(np.broadcast_arrays(along, radius * np.sin(turns), radius * np.cos(turns)))
    return group(
        panes(net, (CLEAR,), BACKLIT),
        bars(net.swapaxes(0, 1), 0.028, MARBLE),
        bars(net[1:-1], 0.012, MARBLE),
        tube([(-half_length, radius, 0), (half_length, radius, 0)], 0.035, GOLD),
        *(place(ball(0.052, GOLD), (x, radius + 0.07, 0)) for x in along),
    )


def arch(half_width: float, height: float) -> Points:
    top = arc(half_width, 0, 180, (0, height - half_width))
    return np.array([(half_width, 0), *top, (-half_width, 0)])


def window(half_width: float, height: float, colour: str, fanlight: str) -> Solid:
    """A lit, round-headed window in a golden frame, which faces south."""
    shoulder = height - half_width
    lozenge = outlines.circle(4) * (half_width * 0.6, shoulder * 0.32)
    if half_width < PLAIN_WINDOW:
        tracery = stroke([(0, -shoulder / 2), (0, shoulder / 2)], 0.017, MARBLE)
    else:
        tracery = group(
            slab(lozenge, 0.02, 0.004, light(fanlight)), slab(lozenge * 1.25, 0.016, 0.004, MARBLE)
        )
    return group(
        slab(arch(half_width, height), 0.012, 0.004, light(colour)),
        slab(arc(half_width, 0, 180, (0, shoulder)), 0.018, 0.004, light(fanlight)),
        stroke(arch(half_width, height), 0.024, GOLD),
        place(tracery, (0, shoulder / 2, 0)),
        stroke([(-half_width, shoulder), (half_width, shoulder)], 0.022, MARBLE),
    )


def rosette(radius: float, petals: int) -> Solid:
    """A wheel of stained glass, which faces south."""
    net = turned(((radius, 0), (radius * 0.6, 0.02), (radius * 0.2, 0.03)), petals)
    beads = [
        place(ball(radius * 0.08, GOLD), (x, 0, z)) for x, z in outlines.circle(petals) * radius
    ]
    wheel = group(
        panes(net, JEWELS, BACKLIT),
        bars(net.swapaxes(0, 1)[:-1], radius * 0.03, GOLD),
        bars(net[:1], radius * 0.07, GOLD),
        ball(radius * 0.2, GOLD),
        *beads,
    )
    return group(place(wheel, turn=(90, 0, 0)))
