"""Paints the pieces and emblems."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from assets import ASSETS
from assets.source.kit.sprite import save_sprite

from . import awards, emblems, jewels, obstacles, shards, specials, tiles
from .materials import GEMS, ICE
from .studio import Sprite

Painter = Callable[[], Sprite | Image.Image]

COLOURED: dict[str, Callable[[int], Sprite | Image.Image]] = {
    "gem": lambda colour: jewels.gem(colour).grounded(),
    "row": partial(specials.striped, upright=False),
    "column": partial(specials.striped, upright=True),
    "bomb": specials.bomb,
    "locked": specials.locked,
    "shards": lambda colour: shards.crystal(GEMS[colour], colour),
}
PAINTERS: dict[str, Painter] = {
    **{f"{kind}-{n}": partial(paint, n) for kind, paint in COLOURED.items() for n in GEMS},
    "prism-0": specials.prism,
    "crate-0": partial(obstacles.crate, strong=False),
    "strong_crate-0": partial(obstacles.crate, strong=True),
    "stone-0": obstacles.stone,
    "key-0": awards.key,
    "ice-1": partial(obstacles.ice, 1),
    "ice-2": partial(obstacles.ice, 2),
    "shards-0": shards.splinters,
    "shards-ice": partial(shards.crystal, ICE[1:], 0),
    "jewel": jewels.maze_jewel,
    "star": lambda: awards.star().picture(384),
    "star-empty": lambda: awards.star_socket().picture(384),
    "tile-star": lambda: tiles.starred_tile().picture(192),
    "tile-picture": lambda: tiles.picture().picture(192),
    "tile-nail": lambda: tiles.nail().picture(96),
    "trophy": awards.trophy,
    "bolt": awards.bolt,
    "clock": emblems.clock,
    "calendar": emblems.calendar,
    "lotus": emblems.lotus,
    "gear": emblems.gear,
    "camera": emblems.camera,
    "printer": emblems.printer,
    "map": emblems.treasure_map,
    "book": emblems.book,
}
FOLDER = ASSETS / "pieces"
PARTS = tuple(PAINTERS)
ONLY_ON_POSTERS = ("bolt", "lotus", "printer")
"""The cards set uses these emblems and the game does not, so they are kept beside this script."""


def make(name: str) -> None:
    art = PAINTERS[name]()
    folder = Path(__file__).parent if name in ONLY_ON_POSTERS else FOLDER
    save_sprite(art.picture() if isinstance(art, Sprite) else art, folder / f"{name}.webp")
