"""Joins solids into one smooth form."""

from collections.abc import Sequence

import bpy
import numpy as np

from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, mesh


def melted(solids: Sequence[Solid], material: Material, voxel: float) -> Solid:
    """One solid in place of several, with its seams filled. Details under `voxel` are lost."""
    vertices: list[Sequence[float]] = []
    faces: list[list[int]] = []
    for solid in solids:
        faces += [
            [len(vertices) + index for index in face.vertices] for face in solid.data.polygons
        ]
        vertices += [solid.matrix_basis @ vertex.co for vertex in solid.data.vertices]
        bpy.data.objects.remove(solid)
    whole = mesh(np.array(vertices), faces, material)
    remesh = whole.modifiers.new("remesh", "REMESH")
    remesh.voxel_size = voxel
    remesh.use_smooth_shade = True
    whole.modifiers.new("smooth", "SMOOTH").iterations = 10
    # Modifiers would be worked out afresh for every render.
    evaluated = whole.evaluated_get(bpy.context.evaluated_depsgraph_get())
    whole.data = bpy.data.meshes.new_from_object(evaluated)
    whole.modifiers.clear()
    return whole
