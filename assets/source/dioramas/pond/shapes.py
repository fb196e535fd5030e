"""The shapes that many of the pond's things are made of: sheets, boulders and roofs."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, Vector, dyed, group, mesh, tube
from assets.source.dioramas.kit import grounds
from assets.source.dioramas.kit.paints import DYED, ramp

GLAZED = replace(DYED, roughness=0.35, coat=0.5)
GRANITE = ("#34486c", "#747498", "#aca4b8", "#d4c8cc")
MOSS = ("#2c8030", "#58ac2c", "#98d03c")


def sheet(x: Points, y: Points, z: Points, colours: Points, material: Material = DYED) -> Solid:
    """A dyed surface through rows and columns of points."""
    vertices = np.stack(np.broadcast_arrays(x, y, z), axis=-1)
    rows, columns, _axes = vertices.shape
    corners = np.arange(rows * columns).reshape(rows, -1)[:-1, :-1].reshape(-1, 1)
    faces = corners + np.array((0, columns, columns + 1, 1))
    surface = mesh(vertices.reshape(-1, 3), faces.tolist(), material)
    return dyed(surface, np.broadcast_to(colours, (rows, columns, 4)))


def graded(solid: Solid, colours: Sequence[str]) -> Solid:
    """Dye a mesh by a ramp, from its foot to its top."""
    heights = np.array([vertex.co.y for vertex in solid.data.vertices])
    return dyed(solid, ramp((heights - heights.min()) / np.ptp(heights), colours))


def mixed(under: Points, over: Points, shares: Points) -> Points:
    """One array of colours laid over another. The shares are clipped to between 0 and 1."""
    return np.asarray(under + (over - under) * np.clip(shares, 0, 1)[..., None])


def polar(rings: int, spokes: int) -> tuple[Points, Points]:
    """A column of shares from 0 to 1, and a row of angles that goes once round."""
    return np.linspace(0, 1, rings)[:, None], np.linspace(0, math.tau, spokes + 1)[None, :]


def boulder(radii: Vector, moss: float = 0, colours: Sequence[str] = GRANITE) -> Solid:
    """A worn stone that sits on y = 0. That share of its height, from the top, is mossy."""
    shares, angles = polar(30, 48)
    latitudes = -0.3 + shares * (math.pi / 2 + 0.3)
    across, up, deep = np.broadcast_arrays(
        np.cos(latitudes) * np.sin(angles), np.sin(latitudes), -np.cos(latitudes) * np.cos(angles)
    )
    outward = np.dstack((across, up, deep))
    chance = grounds.generator()
    facets = chance.normal(size=(16, 3))
    facets *= chance.uniform(1, 1.2, (16, 1)) / np.linalg.norm(facets, axis=1, keepdims=True)
    reach = 1.14 * (1 + np.sum(np.maximum(outward @ facets.T, 0) ** 16, axis=-1)) ** (-1 / 16)
    lumps = np.sin(outward @ chance.normal(0, 4.5, (3, 7)) + np.arange(7)).mean(axis=-1)
    heights = (up + 0.3) / 1.3
    mossy = np.clip((heights + 0.3 * lumps + moss - 1) * 22, 0, 1) * (moss > 0)
    reach = reach + mossy * (0.06 + 0.06 * lumps)
    dye = mixed(ramp(heights + 0.1 * lumps, colours), ramp(up**3 * 0.8 + 0.5 * lumps, MOSS), mossy)
    return sheet(
        across * reach * radii[0], heights * reach * radii[1], deep * reach * radii[2], dye
    )


def hip_roof(
    half_side: float,
    height: float,
    colours: Sequence[str],
    trim: Material,
    ribs: int = 0,
    material: Material = GLAZED,
) -> Solid:
    """A square roof whose eaves are at y = 0 and turn up at the corners, with trimmed edges."""
    inward = np.linspace(0, 1, 14)[:, None]
    along = np.linspace(-1, 1, 65)[None, :]
    z = np.broadcast_to(half_side * (1 - inward), (inward.size, along.size))
    x = z * along
    y = height * (0.35 * inward + 0.65 * inward**2) + half_side * 0.2 * np.abs(x / half_side) ** 3
    swell = np.abs(np.cos(x / half_side * ribs * math.pi / 2))
    dye = ramp(0.5 * swell + 0.5 * inward, colours)
    thickness = half_side * 0.045 + 0.008
    sides = []
    for quarter in range(4):
        edge = np.dstack((x, y, z))
        side = group(
            sheet(x, y + swell * thickness * 0.7, z, dye, material),
            tube(edge[0, ::8], thickness, trim),
            tube(edge[:, 0], (thickness * 1.2, thickness * 0.9), trim),
        )
        side.rotation_euler.y = quarter * math.pi / 2
        sides.append(side)
    return group(*sides)
