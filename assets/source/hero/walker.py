"""How Pip is framed in the maze's sprite sheet, which his hats must match."""

from PIL import Image

from assets.source.blender import finish, studio

CELL = 192
BOUNDS = (-1.2, -1.06, 1.2, 1.34)
TURNS = (180, 0, -64, 64)
"""Up, down, left and right. The side views still show his face."""
STEPS = (0, 1, -1)
KEYLINE_COLOUR = "#5c2008"
KEYLINE_WIDTH = 1.7
"""Bolder than in a portrait, since he may be only 30 pixels tall."""
RIM_WIDTH = 2.6


def rimmed(cell: Image.Image) -> Image.Image:
    """A cell with a white rim outside its keyline, since he is the colour of many a floor."""
    return finish.outlined(cell, "#ffffff", RIM_WIDTH)


def render_cell() -> Image.Image:
    return finish.outlined(studio.render(BOUNDS, CELL), KEYLINE_COLOUR, KEYLINE_WIDTH)
