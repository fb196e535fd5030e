"""Renders Match's pieces and Slide's flags. A piece's picture is as large as its cell."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from assets import ASSETS
from assets.source.blender import finish, studio
from assets.source.blender.materials import Material
from assets.source.blender.solids import Solid, Vector
from assets.source.kit.sprite import save_sprite
from assets.source.pieces import (
    blockers,
    colourless,
    corridors,
    flags,
    gems,
    hall,
    harbour,
    hills,
    masonry,
    pond,
    shards,
    space,
    specials,
    woodland,
)

SIDE = 256
SHARD_SIDE = 96
CELL = (-0.54, -0.55, 0.54, 0.53)
"""What the camera sees of a piece, with room below for its shadow."""
FLOOR_CELL = (-0.54, -0.54, 0.54, 0.54)
TILE = (-0.5, -0.5, 0.5, 0.5)
"""What the camera sees of a floor that joins its neighbours: one repeat."""
STRIP = (-shards.COUNT / 2, -0.5, shards.COUNT / 2, 0.5)
SIGN_BOUNDS = (-0.6, -0.6, 0.6, 0.6)
KEYLINE = 1.7
SHADOW_DROP = 6
INK = "#1c1440"
ICE_INK = "#2860b8"
SPECIAL_INK = "#38102c"
"""Dark enough to part a yellow special from its halo."""
WOOD_INK = "#341404"
LEAF_INK = "#04281c"
SHELL_INK = "#581028"
CLOUD_INK = "#5068a8"
GEM_INKS = ("#58001c", "#7c2c00", "#8c4400", "#04401c", "#061c78", "#2c0868", "#40347c")
SIGN_SHADE = "#b8b0d8"
GLOW_RADIUS = 7
SKY = ("#f0f0ff", 0.2)
SUN = ((-0.3, 0.45, 1), 1.6)
"""The colour or the direction of each of the studio's even lights, and its strength."""

Model = Callable[[], Solid]


class Special(NamedTuple):
    """A piece that comes in every colour, and where it wears its gem's sign."""

    model: Callable[[int], Solid]
    sign_middle: tuple[float, float]
    sign_side: float


SPECIALS = {
    "row": Special(partial(specials.rocket, degrees=-90), (-0.07, -0.005), 0.42),
    "column": Special(partial(specials.rocket, degrees=0), (0, -0.075), 0.42),
    "bomb": Special(specials.bomb, specials.BOMB_MIDDLE, 0.46),
    "lily": Special(pond.lily_bud, pond.BUD_MIDDLE, 0.42),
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


def _locked_gem(colour: int) -> Image.Image:
    return Image.alpha_composite(_gem(colour), _piece(specials.chains, INK, 1.6 * KEYLINE))


@cache
def _sign(colour: int) -> Image.Image:
    """A gem in white, with a dark line round it."""
    picture = _render(partial(gems.gem, colour), SIGN_BOUNDS)
    alpha = picture.getchannel("A")
    tones = ImageOps.autocontrast(picture.convert("L"), 2, mask=alpha)
    sign = ImageOps.colorize(tones, SIGN_SHADE, "white", whitepoint=115)
    sign.putalpha(alpha)
    return finish.outlined(sign, GEM_INKS[colour - 1], 4 * KEYLINE)


def _special(special: Special, colour: int) -> Image.Image:
    picture = _piece(partial(special.model, colour), SPECIAL_INK, 3 * KEYLINE).copy()
    left, _bottom, right, top = CELL
    pixels = SIDE / (right - left)
    side = round(special.sign_side * pixels * (SIGN_BOUNDS[2] - SIGN_BOUNDS[0]))
    x, y = special.sign_middle
    corner = round((x - left) * pixels - side / 2), round((top - y) * pixels - side / 2)
    picture.alpha_composite(_sign(colour).resize((side, side), Image.Resampling.LANCZOS), corner)
    return picture


def _ice(model: Model) -> Image.Image:
    return finish.outlined(_render(model, FLOOR_CELL), ICE_INK, KEYLINE)


def _white_edged(model: Model) -> Image.Image:
    """A piece with a white edge, which no gem and no tile has."""
    inked = finish.outlined(_render(model, CELL), INK, KEYLINE)
    return finish.shadowed(finish.outlined(inked, "white", 2.5 * KEYLINE), SHADOW_DROP)


def _shards(material: Material, radii: Vector = shards.CHIP) -> Image.Image:
    return _render(partial(shards.shards, material, radii), STRIP, shards.COUNT * SHARD_SIDE)


def _scraps(model: Model, size: float) -> Image.Image:
    return _render(partial(shards.scraps, model, size), STRIP, shards.COUNT * SHARD_SIDE)


def _colourless(model: Model) -> Image.Image:
    return _piece(model, SPECIAL_INK, 2 * KEYLINE)


def _pane() -> Image.Image:
    return finish.outlined(_render(hall.pane, FLOOR_CELL), INK, KEYLINE)


def _tile(model: Model) -> Image.Image:
    """A floor with no keyline, lit by the sun alone, so that it meets the next without a seam."""
    studio.empty(*SKY)
    studio.add_lamp("SUN", *SUN)
    model()
    return studio.render(TILE, SIDE, samples=16)


def _portal(number: int) -> Image.Image:
    """A portal in a glow of its own colour."""
    ring = finish.outlined(_render(partial(space.portal, number), FLOOR_CELL), INK, KEYLINE)
    glow = Image.new("RGBA", ring.size, space.PORTALS[number].tones.body)
    glow.putalpha(ring.getchannel("A").filter(ImageFilter.GaussianBlur(GLOW_RADIUS)))
    return Image.alpha_composite(glow, ring)


PAINTERS: dict[str, Callable[[], Image.Image]] = {
    **{f"gem-{colour}": partial(_gem, colour) for colour in gems.MATERIALS},
    **{
        f"{name}-{colour}": partial(_special, special, colour)
        for name, special in SPECIALS.items()
        for colour in gems.MATERIALS
    },
    **{f"locked-{colour}": partial(_locked_gem, colour) for colour in gems.MATERIALS},
    "prism-0": partial(_piece, specials.prism, INK),
    "crate-0": partial(_piece, blockers.crate, WOOD_INK),
    "strong_crate-0": partial(_piece, blockers.iron_bound_crate, INK),
    "stone-0": partial(_piece, blockers.stone, INK),
    "key-0": partial(_white_edged, blockers.key),
    "ice-1": partial(_ice, blockers.thin_ice),
    "ice-2": partial(_ice, blockers.thick_ice),
    "ice-goal": partial(_piece, blockers.ice_cube, ICE_INK),
    **{f"shards-{colour}": partial(_shards, paint) for colour, paint in gems.MATERIALS.items()},
    **{
        f"flag-{colour}": partial(_white_edged, partial(flags.flag, colour))
        for colour in flags.MATERIALS
    },
    "shards-wood": partial(_shards, blockers.PINE, shards.SPLINTER),
    "shards-steel": partial(_shards, specials.STEEL, shards.SPLINTER),
    "shards-stone": partial(_shards, blockers.ROCK),
    "shards-ice": partial(_shards, blockers.FROST),
    "row-0": partial(_colourless, partial(colourless.double_rocket, -90)),
    "column-0": partial(_colourless, partial(colourless.double_rocket, 0)),
    "rocket-head": partial(_colourless, colourless.flying_rocket),
    "bomb-0": partial(_white_edged, colourless.bomb),
    "dragonfly-0": partial(_colourless, colourless.dragonfly),
    "triple_crate-0": partial(_piece, masonry.armoured_crate, INK),
    "post-0": partial(_piece, masonry.post, INK),
    "crab-0": partial(_piece, partial(harbour.crab, facing=-1), SHELL_INK),
    "crab-1": partial(_piece, partial(harbour.crab, facing=1), SHELL_INK),
    "ivy-0": partial(_piece, woodland.ivy, LEAF_INK),
    "oak-0": partial(_piece, woodland.oak, LEAF_INK),
    "acorn": partial(_piece, woodland.acorn, WOOD_INK),
    "lily-goal": partial(_piece, pond.open_lily, SHELL_INK),
    "current": partial(_tile, pond.current),
    "balloon-0": partial(_piece, hills.balloon, INK),
    "cloud": partial(_piece, hills.cloud, CLOUD_INK),
    "mirror-0": partial(_piece, partial(hall.mirror, -45), INK),
    "mirror-1": partial(_piece, partial(hall.mirror, 45), INK),
    "bell-0": partial(_piece, hall.bell, INK),
    "pane-1": _pane,
    "pane-goal": partial(_piece, hall.framed_shard, WOOD_INK),
    "sand-1": partial(_tile, corridors.thin_sand),
    "sand-2": partial(_tile, corridors.deep_sand),
    "path-1": partial(_tile, corridors.path),
    "gate": partial(_piece, corridors.gate, WOOD_INK),
    **{f"portal-{number}": partial(_portal, number) for number in space.PORTALS},
    "gravity": partial(_piece, space.gravity, INK),
    "shards-leaf": partial(_scraps, woodland.ivy_leaf, 0.66),
    "shards-petal": partial(_scraps, pond.loose_petal, 0.85),
    "shards-glass": partial(_shards, hall.ROSE_GLASS, shards.SLIVER),
    "shards-sand": partial(_shards, corridors.GRAIN, shards.CRUMB),
    "shards-cloud": partial(_scraps, hills.puff, 1),
    "shards-shell": partial(_shards, harbour.CORAL),
}
PARTS = tuple(PAINTERS)


def make(name: str) -> None:
    save_sprite(PAINTERS[name](), ASSETS / "pieces" / f"{name}.webp")
