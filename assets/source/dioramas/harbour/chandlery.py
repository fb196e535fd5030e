"""The timber, rope and gear that the quay and the boats are both made of."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assets.source.blender import outlines
from assets.source.blender.outlines import Points, PointsLike
from assets.source.blender.solids import Solid, Vector, dyed, group, lathe, place, skin, torus, tube
from assets.source.dioramas.kit import grounds
from assets.source.dioramas.kit.paints import DYED, paint, ramp

VARNISH = replace(DYED, roughness=0.42, coat=0.22)
HEMP = ("#a86c34", "#f0cc90", "#fff0cc")
CHESTNUT = ("#441814", "#742c18", "#a04820", "#c06830")
WHITE = paint("#fff8f0", 0.4, 0.42)
RED = paint("#f03428", 0.6, 0.36)
IRON = paint("#303c64", 0.5)
SPAR = paint("#b06830", 0.2)
GRAIN_POINTS = 72


def timber(
    half_sides: Vector, colours: Sequence[str], squareness: float = 5, grain: float = 0.3
) -> Solid:
    """A round-edged beam that runs east. It is grained, and lightest on top."""
    length, height, width = half_sides
    section = outlines.circle(GRAIN_POINTS) * (width**-0.5, height**-0.5)
    section /= np.linalg.norm(section, ord=squareness, axis=1, keepdims=True)
    edge = min(height, width, 0.022)
    turns = np.linspace(0, math.pi / 2, 5)
    end = [(length - edge * (1 - math.sin(turn)), edge * (1 - math.cos(turn))) for turn in turns]
    middle = [(x, 0) for x in np.linspace(edge - length, length - edge, GRAIN_POINTS - 10)[1:-1]]
    stations = [*((-x, inset) for x, inset in reversed(end)), *middle, *end]
    rings = [
        np.column_stack(
            (np.full(GRAIN_POINTS, x), section[:, ::-1] * (height - inset, width - inset))
        )
        for x, inset in stations
    ]
    caps = [ring * (1, 0, 0) for ring in (rings[0], rings[-1])]
    streaks = grounds.noise(GRAIN_POINTS, 20, 9).T - 0.5
    shares = 0.42 + 0.33 * section[:, 1] + grain * streaks
    return dyed(skin([caps[0], *rings, caps[1]], VARNISH), ramp(shares, colours))


def stump(radius: float, height: float, colours: Sequence[str]) -> Solid:
    """An upright log, with grain down its side and rings on its top."""
    edge = radius * 0.24
    side = [(radius, y, 0.08 + 0.5 * y / height) for y in np.linspace(0, height - edge, 6)]
    shoulder = [
        (radius - edge * (1 - math.cos(turn)), height - edge * (1 - math.sin(turn)), 0.6 + turn / 4)
        for turn in np.linspace(0.3, math.pi / 2, 5)
    ]
    top = [
        ((radius - edge) * share, height, 0.8 + 0.1 * math.cos(share * 2 * math.tau))
        for share in np.linspace(0.95, 0, 16)
    ]
    profile = np.array([*side, *shoulder, *top])
    log = lathe(profile[:, :2], VARNISH, 0)
    streaks = grounds.noise(len(log.data.vertices) // len(profile), 14)[0] - 0.5
    shares = profile[:, 2:] + 0.3 * np.outer((profile[:, 0] / radius) ** 3, streaks)
    return dyed(log, ramp(shares, colours))


def rope(path: Points, radius: float, across: Vector) -> Solid:
    """A twisted rope along a path, which lies in a plane that faces `across`."""
    distances = np.concatenate(([0], np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))))
    along = np.linspace(0, distances[-1], round(3 * distances[-1] / radius))
    centres = np.column_stack([np.interp(along, distances, axis) for axis in path.T])
    headings = np.gradient(centres, axis=0)
    sides = np.cross(headings / np.linalg.norm(headings, axis=1, keepdims=True), across)
    angles = np.linspace(0, math.tau, 16, endpoint=False)
    strands = np.abs(np.cos(angles + 1.25 * along[:, None] / radius))
    spokes = np.outer(np.cos(angles), across) + np.sin(angles)[:, None] * sides[:, None]
    rings = centres[:, None] + spokes * radius * (0.76 + 0.34 * strands[..., None])
    return dyed(skin(list(rings), DYED), ramp(strands, HEMP))


def collar(radius: float, heights: Sequence[float], thickness: float = 0.022) -> Solid:
    """Turns of rope round something upright."""
    angles = np.linspace(0, math.tau, 40)
    loop = np.column_stack((np.sin(angles), 0 * angles, -np.cos(angles))) * radius
    return group(*(place(rope(loop, thickness, (0, 1, 0)), (0, y, 0)) for y in heights))


def lashing(half_width: float, height: float, squareness: float) -> Solid:
    """Two turns of rope over a wall that runs east."""
    angles = np.linspace(0, math.pi, 40)
    arch = np.column_stack((0 * angles, np.sin(angles), np.cos(angles)))
    arch *= (0, height, half_width) / np.linalg.norm(arch, ord=squareness, axis=1, keepdims=True)
    return group(*(place(rope(arch, 0.018, (1, 0, 0)), (x, 0, 0)) for x in (-0.018, 0.018)))


def lifebuoy(radius: float) -> Solid:
    """It faces south."""
    bands = []
    for start in np.arange(4) * math.pi / 2 + 0.62:
        angles = np.linspace(start, start + 0.33, 4)
        path = np.column_stack((np.cos(angles), np.sin(angles), 0 * angles)) * radius
        bands.append(tube(path, radius * 0.43, RED))
    return group(torus(radius, radius * 0.39, WHITE), *bands)


def banded(profile: PointsLike, colours: Sequence[str]) -> Solid:
    """A turned solid, in which each step of the profile has the next colour."""
    points = np.array(profile)
    steps = [
        lathe(points[step : step + 2], paint(colour, 0.5, 0.4), 0)
        for step, colour in enumerate(colours)
    ]
    return group(*steps)


def barrel() -> Solid:
    """It is 0.3 tall."""
    staves = lathe([(0.09, 0), (0.135, 0.15), (0.095, 0.3)], SPAR)
    hoops = [place(torus(0.112, 0.011, IRON), (0, y, 0), (90, 0, 0)) for y in (0.07, 0.23)]
    return group(staves, stump(0.098, 0.305, ("#b06830", "#c88440", "#f0b868")), *hoops)


def crate() -> Solid:
    """It is 0.26 each way."""
    pine = ("#8c4c20", "#d08c40", "#f4bc68")
    slats = [place(timber((0.13, 0.12, 0.043), pine, 9), (0, 0.12, z)) for z in (-0.085, 0, 0.085)]
    battens = [
        place(timber((0.02, 0.135, 0.138), CHESTNUT[1:], 12), (x, 0.125, 0)) for x in (-0.1, 0.1)
    ]
    return group(*slats, *battens)
