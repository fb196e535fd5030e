"""Plump solids. Each is made at the origin, and `place` moves it."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import bmesh
import bpy
import numpy as np

from assets.source.blender import outlines
from assets.source.blender.materials import DYE, Material, in_blender
from assets.source.blender.outlines import Points, PointsLike

Solid = Any
"""One of Blender's objects, which come with no types."""
Vector = Sequence[float]
ORIGIN = (0, 0, 0)
SEGMENTS = 40
BOX_FACES = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))


def _add_object(data: Any) -> Solid:
    solid = bpy.data.objects.new("solid", data)
    bpy.context.scene.collection.objects.link(solid)
    return solid


def place(
    solid: Solid, at: Vector = ORIGIN, turn: Vector = ORIGIN, scale: float | Vector = 1
) -> Solid:
    """Scale a solid, turn it about x, y and z in that order, and move it. Returns the solid."""
    solid.location = at
    solid.rotation_euler = np.radians(turn)
    solid.scale = np.broadcast_to(scale, 3)
    return solid


def group(*members: Solid) -> Solid:
    """A joint at the origin, with which its members move."""
    joint = _add_object(None)
    for member in members:
        member.parent = joint
    return joint


def mesh(vertices: Points, faces: Sequence[Sequence[int]], material: Material) -> Solid:
    data = bpy.data.meshes.new("mesh")
    data.from_pydata(vertices.tolist(), [], faces)
    data.shade_smooth()
    data.materials.append(in_blender(material))
    return _add_object(data)


def dyed(solid: Solid, colours: Points) -> Solid:
    """Give each vertex of a mesh its own linear red, green, blue and alpha. Returns the solid."""
    layer = solid.data.color_attributes.new(DYE, "FLOAT_COLOR", "POINT")
    layer.data.foreach_set("color", np.ravel(colours))
    return solid


def skin(rings: Sequence[Points], material: Material) -> Solid:
    """A surface stretched over closed rings, each of the same number of points."""
    count = len(rings[0])
    faces = []
    for ring, point in itertools.product(range(len(rings) - 1), range(count)):
        here, beside = ring * count + point, ring * count + (point + 1) % count
        faces.append((here, beside, beside + count, here + count))
    return mesh(np.concatenate(rings), faces, material)


def _at_depth(outline: Points, z: float) -> Points:
    return np.column_stack((outline, np.full(len(outline), z)))


def ball(radii: float | Vector, material: Material, squareness: float = 2) -> Solid:
    """An ellipsoid. A squareness of 3 to 6 makes it a pillow."""
    circle = outlines.circle(SEGMENTS)
    rings = []
    for latitude in np.linspace(-1.57, 1.57, SEGMENTS * 2 // 3):
        ring = _at_depth(circle * math.cos(latitude), math.sin(latitude))
        ring /= np.linalg.norm(ring, ord=squareness, axis=1, keepdims=True)
        rings.append(ring * radii)
    return skin(rings, material)


def bevelled(solid: Solid, width: float) -> Solid:
    """Round a solid's sharp edges. Returns the solid."""
    bevel = solid.modifiers.new("bevel", "BEVEL")
    bevel.width = width
    bevel.segments = 4
    bevel.harden_normals = True
    bevel.angle_limit = math.radians(12)
    return solid


def box(half_sides: Vector, material: Material, bevel: float = 0.04) -> Solid:
    corners = np.array(list(itertools.product((-1.0, 1.0), repeat=3))) * half_sides
    return bevelled(mesh(corners, BOX_FACES, material), bevel)


def lathe(profile: PointsLike, material: Material, smoothing: int = 2) -> Solid:
    """A solid turned about the y axis, from points of radius and height that run upward."""
    across, deep = outlines.circle(SEGMENTS).T
    rings = [
        np.column_stack((radius * across, np.full(SEGMENTS, height), -radius * deep))
        for radius, height in outlines.smoothed(profile, smoothing)
    ]
    return skin(rings, material)


def torus(radius: float, thickness: float, material: Material) -> Solid:
    """A ring that faces the viewer. `thickness` is the radius of its section."""
    circle = outlines.circle(SEGMENTS)
    rings = [
        _at_depth(circle * (radius + thickness * math.cos(angle)), thickness * math.sin(angle))
        for angle in np.linspace(-math.pi, math.pi, 17)
    ]
    return skin(rings, material)


def tube(path: PointsLike, radii: float | Vector, material: Material) -> Solid:
    """A round-ended tube along a smoothed path. Several radii are spread evenly along it."""
    centres = outlines.smoothed(path)
    given = np.atleast_1d(radii)
    widths = np.interp(np.linspace(0, 1, len(centres)), np.linspace(0, 1, len(given)), given)
    headings = np.gradient(centres, axis=0)
    headings /= np.linalg.norm(headings, axis=1, keepdims=True)
    section = outlines.circle(16)
    side = np.array((0.31, 0.83, 0.46))  # any direction that a path is unlikely to take
    rings = []
    for centre, heading, width in zip(centres, headings, widths, strict=True):
        side -= heading * (side @ heading)
        side /= np.linalg.norm(side)
        rings.append(centre + width * section @ np.array((side, np.cross(heading, side))))

    def cap(end: int, outward: int) -> list[Points]:
        reach = outward * headings[end] * widths[end]
        return [
            centres[end] + (rings[end] - centres[end]) * math.cos(angle) + reach * math.sin(angle)
            for angle in np.linspace(0.4, 1.56, 4)
        ]

    return skin([*reversed(cap(0, -1)), *rings, *cap(-1, 1)], material)


def cushion(
    outline: Points, depth: float, material: Material, melt: float = 0.07, roundness: float = 0.92
) -> Solid:
    """An anticlockwise outline, inflated to `depth` on each side.

    `melt` is how far its corners fade toward the middle. Less roundness flattens its top.
    """
    middle = outline.mean(axis=0)
    rings = []
    for latitude in np.linspace(-math.pi / 2, math.pi / 2, 41):
        spread = math.cos(latitude) ** roundness
        ring = middle + (outlines.blurred(outline, melt * (1 - spread)) - middle) * spread
        height = math.copysign(abs(math.sin(latitude)) ** roundness, latitude)
        rings.append(_at_depth(ring, depth * height))
    return skin(rings, material)


def hull(corners: PointsLike, material: Material, bevel: float = 0.02) -> Solid:
    """The smallest faceted solid that holds these points, such as a cut jewel or a rock."""
    solid = mesh(np.array(corners, dtype=float), [], material)
    shape = bmesh.new()
    shape.from_mesh(solid.data)
    bmesh.ops.convex_hull(shape, input=shape.verts)
    bmesh.ops.dissolve_limit(shape, angle_limit=0.02, verts=shape.verts, edges=shape.edges)
    shape.to_mesh(solid.data)
    shape.free()
    solid.data.shade_smooth()
    return bevelled(solid, bevel)


def draped(path: PointsLike, solid: Solid) -> Points:
    """A flat path laid on the front of a solid that has not been placed. Beside it, z is 0."""
    bpy.context.view_layer.update()
    points = []
    for x, y in path:
        is_hit, spot, _normal, _face = solid.ray_cast((x, y, 10), (0, 0, -1))
        points.append((x, y, spot.z if is_hit else 0))
    return np.array(points)
