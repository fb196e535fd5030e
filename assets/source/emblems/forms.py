"""Simple forms that many toys are made of. Flat ones face the viewer."""

import bpy
import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import Material, in_blender
from assets.source.blender.outlines import Points, PointsLike
from assets.source.blender.solids import Solid, Vector, cushion, group, lathe, place, tube

STAR = outlines.rounded(outlines.star(5, 0.63, 0.36), 0.022)
TRIANGLE = outlines.rounded([(0.62, 0), (-0.26, 0.6), (-0.26, -0.6)], 0.028)
"""It points to the right."""
HALF_HEART = ((0.3, -0.27), (0.47, -0.03), (0.52, 0.2), (0.43, 0.4), (0.27, 0.46), (0.11, 0.41))
HEART = outlines.rounded(
    [(0, -0.5), *HALF_HEART, (0, 0.26), *((-x, y) for x, y in reversed(HALF_HEART))], 0.016
)


def arc(radius: float, start: float, end: float, centre: Vector = (0, 0)) -> Points:
    """Points along a circle, between two angles measured anticlockwise from the right."""
    angles = np.radians(np.linspace(start, end, 12))
    return np.asarray(np.column_stack((np.cos(angles), np.sin(angles))) * radius + centre)


def oblong(half_width: float, half_height: float, corner: float) -> Points:
    """A rectangle whose corners have that radius."""
    x = half_width - corner
    y = half_height - corner
    centres = ((x, y), (-x, y), (-x, -y), (x, -y))
    arcs = [arc(corner, 90 * i, 90 * i + 90, centre) for i, centre in enumerate(centres)]
    return outlines.rounded(np.vstack(arcs), 0.002)


def slab(outline: PointsLike, depth: float, edge: float, material: Material) -> Solid:
    """Any outline, `depth` thick on each side, with a round edge that widens it by `edge`."""
    curve = bpy.data.curves.new("slab", "CURVE")
    curve.dimensions = "2D"
    curve.fill_mode = "BOTH"
    curve.extrude = max(depth - edge, 0)
    curve.bevel_depth = edge
    curve.bevel_resolution = 5
    curve.materials.append(in_blender(material))
    spline = curve.splines.new("POLY")
    spline.use_cyclic_u = True
    spline.points.add(len(outline) - 1)
    for point, (x, y) in zip(spline.points, outline, strict=True):
        point.co = (x, y, 0, 1)
    solid = bpy.data.objects.new("slab", curve)
    bpy.context.scene.collection.objects.link(solid)
    return solid


def pad(half_sides: Vector, material: Material, corner: float = 0.14) -> Solid:
    """A round-cornered block, whose face is slightly domed."""
    half_width, half_height, depth = half_sides
    return cushion(oblong(half_width, half_height, corner), depth, material, 0.05, 0.46)


def rim(outline: Points, radius: float, material: Material) -> Solid:
    """A round rail along a closed outline."""
    return stroke(np.vstack((outline, outline[:2])), radius, material)


def stroke(path: PointsLike, radii: float | Vector, material: Material) -> Solid:
    """A tube along a flat path."""
    return tube([(x, y, 0) for x, y in path], radii, material)


def drum(radius: float, half_height: float, material: Material) -> Solid:
    """An upright cylinder with round edges."""
    edge = min(radius, half_height) * 0.7
    lower = arc(edge, -90, 0, (radius - edge, edge - half_height))
    upper = arc(edge, 0, 90, (radius - edge, half_height - edge))
    return lathe([(0, -half_height), *lower, *upper, (0, half_height)], material, 1)


def disc(radius: float, depth: float, material: Material) -> Solid:
    return group(place(drum(radius, depth, material), turn=(90, 0, 0)))


def plump_star(material: Material) -> Solid:
    return cushion(STAR, 0.27, material)


def around(members: list[Solid], axis: Vector = (0, 0, 1)) -> Solid:
    """The members, each turned an equal step further about an axis."""
    step = np.array(axis) * 360 / len(members)
    return group(*(place(group(member), turn=step * i) for i, member in enumerate(members)))
