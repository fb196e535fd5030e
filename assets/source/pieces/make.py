"""Renders Match's pieces. A piece's picture is as large as its cell."""

from collections.abc import Callable
from functools import cache, partial

from PIL import Image

from assets import ASSETS
from assets.source.blender import finish, studio
from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, Vector
from assets.source.kit.sprite import save_sprite
from assets.source.pieces import blockers, gems, shards, specials

SIDE = 256
SHARD_SIDE = 96
CELL = (-0.54, -0.55, 0.54, 0.53)
"""What the camera sees of a piece, with room below for its shadow."""
FLOOR_CELL = (-0.54, -0.54, 0.54, 0.54)
KEYLINE = 1.7
SHADOW_DROP = 6
INK = "#1c1440"
ICE_INK = "#2860b8"
WOOD_INK = "#341404"
GEM_INKS = ("#58001c", "#6c1c00", "#8c4400", "#04401c", "#061c78", "#2c0868", "#40347c")
THIN_ICE_OPACITY = 0.8

Model = Callable[[], Solid]
BADGES: dict[str, Model] = {
    "row": partial(specials.arrow, 0),
    "column": partial(specials.arrow, 90),
    "bomb": specials.bomb,
    "locked": specials.chains,
}


def _render(model: Model, bounds: studio.Bounds, width: int = SIDE) -> Image.Image:
    studio.clear()
    model()
    return studio.render(bounds, width, samples=16)


@cache
def _piece(model: Model, ink: str, keyline: float = KEYLINE) -> Image.Image:
    return finish.shadowed(finish.outlined(_render(model, CELL), ink, keyline), SHADOW_DROP)


@cache
def _gem(colour: int) -> Image.Image:
    return _piece(partial(gems.gem, colour), GEM_INKS[colour - 1])


def _badged_gem(badge: Model, colour: int) -> Image.Image:
    return Image.alpha_composite(_gem(colour), _piece(badge, INK, 1.6 * KEYLINE))


def _ice(model: Model, opacity: float) -> Image.Image:
    picture = finish.outlined(_render(model, FLOOR_CELL), ICE_INK, KEYLINE)
    picture.putalpha(picture.getchannel("A").point(lambda alpha: alpha * opacity))
    return picture


def _shards(material: Material, radii: Vector = shards.CHIP) -> Image.Image:
    bounds = (-shards.COUNT / 2, -0.5, shards.COUNT / 2, 0.5)
    return _render(partial(shards.shards, material, radii), bounds, shards.COUNT * SHARD_SIDE)


PAINTERS: dict[str, Callable[[], Image.Image]] = {
    **{f"gem-{colour}": partial(_gem, colour) for colour in gems.MATERIALS},
    **{
        f"{name}-{colour}": partial(_badged_gem, badge, colour)
        for name, badge in BADGES.items()
        for colour in gems.MATERIALS
    },
    "prism-0": partial(_piece, specials.prism, INK),
    "crate-0": partial(_piece, blockers.crate, WOOD_INK),
    "strong_crate-0": partial(_piece, blockers.iron_bound_crate, INK),
    "stone-0": partial(_piece, blockers.stone, INK),
    "key-0": partial(_piece, blockers.key, INK),
    "ice-1": partial(_ice, blockers.thin_ice, THIN_ICE_OPACITY),
    "ice-2": partial(_ice, blockers.thick_ice, 1),
    **{f"shards-{colour}": partial(_shards, paint) for colour, paint in gems.MATERIALS.items()},
    "shards-wood": partial(_shards, blockers.PINE, shards.SPLINTER),
    "shards-steel": partial(_shards, specials.STEEL, shards.SPLINTER),
    "shards-stone": partial(_shards, blockers.ROCK),
    "shards-ice": partial(_shards, blockers.THICK_ICE),
}
PARTS = tuple(PAINTERS)


def make(name: str) -> None:
    save_sprite(PAINTERS[name](), ASSETS / "pieces" / f"{name}.webp")
