"""The push buttons that the game stands on every island's stops."""

from PIL import Image

from assets.source.blender import finish, studio
from assets.source.blender.materials import GOLD, Material, Tones
from assets.source.blender.solids import group, lathe, place

SIDE = 256
TILT = 58
"""How far a button is tipped to the viewer, so that its top is 0.85 as tall as it is wide."""
BOUNDS = (-0.6, -0.56, 0.6, 0.64)
GLOSS = Material(Tones("#9898a8", "#78788c", "#a4a4b4", "#dcdce4", "#fcfcfc"), 0.3, 0.8, 0.46)
STONE = Material(Tones("#9088a8", "#70688c", "#948cac", "#c0b8cc", "#e0d8dc"), 0.6, 0, 0.42)
COLLAR = ((0, 0), (0.53, 0), (0.55, 0.08), (0.53, 0.17), (0.45, 0.18), (0.43, 0.11), (0, 0.11))
CAP = ((0.43, 0.1), (0.445, 0.22), (0.42, 0.31), (0.25, 0.355), (0, 0.37))
DISC = ((0, 0), (0.4, 0), (0.42, 0.1), (0.4, 0.2), (0.33, 0.21), (0.29, 0.16), (0, 0.18))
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
        parts[0].visible_diffuse = parts[0].visible_glossy = False
    place(group(*parts), turn=(TILT, 0, 0))
    picture = studio.render(BOUNDS, SIDE, 24)
    if name == "stop-cap":
        return picture
    line = "#7c3c10" if name == "stop-ring" else "#6c6080"
    return finish.shadowed(finish.outlined(picture, line, 1.2), 7, 0.45)
