"""The paints of the moon station, and the ways of dyeing that its models share."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assets.source.blender.outlines import Points
from assets.source.blender.solids import Solid, Vector, ball, dyed
from assets.source.dioramas.kit.paints import DYED, UNLIT, light, paint, ramp

GLOSS = replace(DYED, roughness=0.35, coat=0.6, glow=0.32)
LUMINOUS = replace(UNLIT, roughness=0.35, coat=0.5, glow=0.5)
"""Both are for meshes that are dyed."""
SHELL = paint("#dce0fc", 0.6, 0.36)
STEEL = paint("#8494dc", 0.4, 0.3)
NAVY = paint("#242c78", 0.3)
TEAL = paint("#14a4b4", 0.6)
ORANGE = paint("#f87828", 0.6, 0.32)
RED = paint("#f02c38", 0.8, 0.36)
NEON = light("#58e8f8")
WINDOW = light("#ffc848")
TO_CAMERA = np.array((0, 0.8, 0.6))


def vertices_of(solid: Solid) -> Points:
    return np.array([vertex.co for vertex in solid.data.vertices])


def graded(solid: Solid, colours: Sequence[str]) -> Solid:
    """Dye a mesh by a ramp from its foot to its top. Returns the solid."""
    heights = vertices_of(solid)[:, 1]
    return dyed(solid, ramp((heights - heights.min()) / np.ptp(heights), colours))


def bubble(radii: Vector) -> Solid:
    """A ball of glass, which is clear where it faces the camera and blue toward its edge."""
    glass = ball(radii, replace(LUMINOUS, coat=1))
    facing = np.abs(vertices_of(glass) / radii @ TO_CAMERA)
    return dyed(glass, ramp(facing, ("#80f0fff0", "#38c8f8b0", "#28b8f050", "#28b8f000")))
