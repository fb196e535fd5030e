"""The push buttons that the game stands on every island's stops."""

from PIL import Image

from assets.source.blender import finish, studio
from assets.source.blender.materials import GOLD, Material, Tones
from assets.source.blender.solids import group, lathe, place
from assets.source.dioramas.kit.paints import paint

SIDE = 256
TILT = 58
"""How far a button is tipped to the viewer, so that its top is 0.85 as tall as it is wide."""
BOUNDS = (-0.6, -0.56, 0.6, 0.64)
GLOSS = Material(Tones("#a8a8b8", "#8c8ca0", "#c0c0cc", "#ececf0", "#f8f8f8"), 0.3, 0.7, 0.42)
STONE = paint("#ddd4d8", glow=0.36)
COLLAR = ((0, 0), (0.53, 0), (0.55, 0.08), (0.53, 0.17), (0.45, 0.18), (0.43, 0.11), (0, 0.11))
CAP = ((0.43, 0.1), (0.435, 0.2), (0.41, 0.27), (0.25, 0.3), (0, 0.31))
DISC = ((0, 0), (0.4, 0), (0.42, 0.08), (0.4, 0.16), (0.33, 0.165), (0.3, 0.14), (0, 0.15))
NAMES = ("stop-ring", "stop-cap", "stop-locked")


def button(name: str) -> Image.Image:
    studio.clear()
    if name == "stop-locked":
        parts = [lathe(DISC, STONE)]
    elif name == "stop-ring":
        parts = [lathe(COLLAR, GOLD)]
    else:
        parts = [lathe(COLLAR, GOLD), lathe(CAP, GLOSS)]
        parts[0].is_holdout = True
    place(group(*parts), turn=(TILT, 0, 0))
    picture = studio.render(BOUNDS, SIDE, 24)
    if name == "stop-cap":
        return picture
    line = "#7c3c10" if name == "stop-ring" else "#6c6080"
    return finish.shadowed(finish.outlined(picture, line, 1.2), 7, 0.45)
