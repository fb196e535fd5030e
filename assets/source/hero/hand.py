"""The gloved hand that points at a move."""

from PIL import Image

from assets.source.blender import finish, studio
from assets.source.blender.materials import Material, Tones
from assets.source.blender.solids import ball, group, place, torus, tube
from assets.source.hero.materials import GLOVE, SCARF, soften
from assets.source.hero.melting import melted

SEAM = Material(Tones("#c8b8e0", "#8874b0", "#a08cc4", "#b8a8d8", "#ccc0e4"), 0.7, 0)
SIDE = 256
FINGERTIP = (0.22, 0.11)
"""In shares of the sprite's width and height, as in scenes/board/tips.py."""


def pointing_hand() -> Image.Image:
    """The back of a right hand, modelled with its fingertip at the origin."""
    studio.clear()
    parts = [
        tube(((0, -0.07, 0), (0.005, -0.5, 0)), (0.078, 0.086), GLOVE),
        place(ball((0.235, 0.2, 0.12), GLOVE, 2.3), (0.14, -0.55, 0)),
        tube(((0.03, -0.63, 0), (-0.11, -0.58, 0.02), (-0.185, -0.46, 0.02)), (0.09, 0.07), GLOVE),
        tube(((0.155, -0.33, 0), (0.15, -0.5, 0.03)), 0.078, GLOVE),
        tube(((0.305, -0.38, 0), (0.285, -0.52, 0.02)), 0.072, GLOVE),
    ]
    cuff = place(torus(0.135, 0.058, SCARF), (0.145, -0.765, 0), (96, 0, 0))
    seams = (
        tube(((0.14 + aside, -0.51, 0.112), (0.14 + aside * 0.8, -0.62, 0.11)), 0.012, SEAM)
        for aside in (-0.075, 0, 0.075)
    )
    hand = group(soften(melted(parts, GLOVE, 0.008)), cuff, *seams)
    place(hand, (FINGERTIP[0] - 0.5 - 0.015, 0.5 - FINGERTIP[1] + 0.02, 0), (0, 0, 28))
    picture = finish.outlined(studio.render((-0.5, -0.5, 0.5, 0.5), SIDE), "#4c2050", 2.6)
    return finish.shadowed(picture, 6, 0.4)
