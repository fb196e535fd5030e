"""Small forms that several charms share."""

from collections.abc import Sequence

from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, ball, group, place
from assets.source.hero.melting import melted

VOXEL = 0.01
"""The finest detail that is kept when a charm's parts are melted together."""

Billow = tuple[float, float, float]
"""The x, y and radius of one ball of a cloud."""


def cloud(billows: Sequence[Billow], material: Material) -> Solid:
    balls = [place(ball(radius, material), (x, y, 0)) for x, y, radius in billows]
    return melted(balls, material, VOXEL)


def spot(size: float, sphere_radius: float, yaw: float, rise: float, material: Material) -> Solid:
    """A raised dot on a sphere, that many degrees to the right of its front and above it."""
    dot = place(ball((size, size, size * 0.35), material), (0, 0, sphere_radius - size * 0.12))
    return place(group(dot), turn=(-rise, yaw, 0))
