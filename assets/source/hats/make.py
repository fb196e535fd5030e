"""Renders each hat three ways: alone, as worn in any pose, and on the maze's walker."""

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from assets import ASSETS
from assets.source.blender import finish, studio
from assets.source.blender.solids import Solid, group, place
from assets.source.hats.wardrobe import HATS
from assets.source.hero import figure, head, layers, puppet, walker
from assets.source.hero.poses import walking
from assets.source.kit.sprite import atlas, save_sprite

FOLDER = ASSETS / "hats"
PARTS = tuple(HATS)
ICON_SIDE = 256
ICON_MARGIN = 10
KEYLINE_COLOUR = "#50242c"
WORN_TURN = 6
"""About how far his head is turned in most poses."""
SHADE_COLOUR = "#b8400890"
SHADE_DROP = 13
BRIM_HEIGHT = 0.3
SQUASHES = {"pirate": 0.92, "wizard": 0.76, "propeller": 0.8}
"""The share of its height that a tall hat keeps, so as to fit Pip's picture when it is worn."""


def _icon(name: str) -> Image.Image:
    studio.clear()
    place(group(HATS[name]()), (0.1, -0.4, 0), (10, 0, -5))
    picture = studio.render((-0.75, -0.75, 0.75, 0.6), 400)
    inner = ICON_SIDE - 2 * ICON_MARGIN
    picture = ImageOps.pad(picture.crop(picture.getbbox()), (inner, inner))
    return finish.outlined(ImageOps.expand(picture, ICON_MARGIN), KEYLINE_COLOUR, 1.3)


def _to_wear(name: str) -> Solid:
    squash = SQUASHES.get(name, 1)
    return place(group(HATS[name]()), (0, BRIM_HEIGHT * (1 - squash), 0), scale=(1, squash, 1))


def _worn(name: str) -> Image.Image:
    """The hat on an upright head that is not seen, with the shade that it casts there."""
    studio.clear()
    skull = head.skull()
    hat = place(group(_to_wear(name)), turn=(0, WORN_TURN, 0))
    box = layers.box_round(layers.to_pixels(np.array([puppet.HAT_CENTRE])), puppet.HAT_SIDE / 2)
    layers.show_only(hat, hidden_by=[skull])
    picture = layers.with_keyline(layers.render(box), KEYLINE_COLOUR)
    layers.show_only(skull)
    on_head = layers.render(box).getchannel("A")
    spread = picture.getchannel("A").filter(ImageFilter.GaussianBlur(SHADE_DROP * 0.6))
    mask = ImageChops.multiply(ImageChops.offset(spread, SHADE_DROP // 3, SHADE_DROP), on_head)
    shade = layers.masked(Image.new("RGBA", picture.size, SHADE_COLOUR), mask)
    return Image.alpha_composite(shade, picture)


def _on_walker(name: str) -> Image.Image:
    """A row of the hat, facing each way."""
    cells = []
    for turn in walker.TURNS:
        pip = figure.build(walking(turn, 0))
        hat = _to_wear(name)
        hat.parent = pip.head
        layers.show_only(hat, hidden_by=pip)
        cells.append(walker.render_cell())
    return atlas(cells, len(cells))


def make(name: str) -> None:
    save_sprite(_icon(name), FOLDER / f"{name}.webp")
    save_sprite(_worn(name), FOLDER / f"{name}-worn.webp")
    save_sprite(_on_walker(name), FOLDER / f"{name}-walker.webp")
