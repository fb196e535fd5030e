"""What hats are made of, and how they are set on Pip's head, whose middle is the origin."""

from assets.source.blender import outlines
from assets.source.blender.materials import GOLD, Material, Tones
from assets.source.blender.solids import Solid, Vector, cushion, group, place

CLOTH = Material(Tones("#f0e8ff", "#9ca0d4", "#ccd0ec", "#f4f4fc", "#ffffff"), 0.6, 0, 0.5)
NAVY = Material(Tones("#3060d8", "#101c70", "#1830a0", "#2450d0", "#4880f0"), 0.5, 0.2, 0.5)
RED = Material(Tones("#ff5048", "#900820", "#c81028", "#f02838", "#ff6860"), 0.5, 0.3, 0.5)
NUT = Material(Tones("#c07030", "#5c280c", "#844014", "#b06424", "#dc9448"), 0.5, 0.15, 0.5)
LEAF = Material(Tones("#80d830", "#147020", "#249824", "#50c428", "#a0e850"), 0.4, 0.4, 0.5)
VEIN = Material(Tones("#c0f070", "#68b030", "#88cc40", "#b0e860", "#d8f888"), 0.5, 0)
PETAL = Material(Tones("#ff88b8", "#d02878", "#f05098", "#ff84b8", "#ffc4dc"), 0.5, 0.15, 0.55)
PALE_PETAL = Material(Tones("#ffb0d0", "#f060a0", "#ff90c0", "#ffc0dc", "#fff0f4"), 0.5, 0.15, 0.55)
LEATHER = Material(Tones("#b05828", "#4c1c0c", "#743014", "#9c4a1c", "#c87434"), 0.45, 0.15, 0.5)
FLEECE = Material(Tones("#ffe0b8", "#d0a078", "#ecd0a8", "#fff0d4", "#fffcec"), 0.8, 0, 0.5)
GLASS = Material(Tones("#90f0ff", "#1070d0", "#20a0f0", "#58d0ff", "#b8f4ff"))
VIOLET = Material(Tones("#b060ff", "#40189c", "#6028d0", "#8848f4", "#b888ff"), 0.4, 0.6, 0.52)
LEVEL = (90, 0, 0)
"""The turn that lays a ring level."""


def perched(*parts: Solid, height: float = 0.35) -> Solid:
    """Set a hat, modelled with its base at the origin, at a jaunty angle on the head."""
    return place(group(place(group(*parts), (0, height, 0))), turn=(2, 0, 12))


def round_about(solid: Solid, degrees: float) -> Solid:
    """Swing something from the front of a hat round to its right."""
    return place(group(solid), turn=(0, degrees, 0))


def star(radius: float, at: Vector, turn: Vector) -> Solid:
    outline = outlines.rounded(outlines.star(5, 1, 0.52), 0.012)
    return place(cushion(outline, 0.36, GOLD), at, turn, radius)
