"""Paints the things in a maze."""

from collections.abc import Callable
from functools import partial

from assets import ASSETS
from assets.source.ideas.studio import Sprite
from assets.source.kit.sprite import save_sprite

from . import bridges, ice, locks, portals, wind

SIDE = 192
BRIDGES = {
    f"{material}-{way}": partial(bridges.bridge, material, upright=way == "down")
    for material in bridges.MATERIALS
    for way in ("across", "down")
}
OTHER_SIDES = dict.fromkeys(BRIDGES, 256) | {"gust": 96}
PAINTERS: dict[str, Callable[[], Sprite]] = {
    **{f"key-{number}": partial(locks.key, number) for number in locks.COLOURS},
    **{f"door-{number}": partial(locks.door, number) for number in locks.COLOURS},
    **BRIDGES,
    **{f"wind-{way}": partial(wind.chevrons, way) for way in wind.WAYS},
    "gust": wind.gust,
    "ice": ice.tile,
    "ice-icon": ice.slab,
    **{f"portal-{number}": partial(portals.portal, number) for number in portals.KINDS},
    "swirl": portals.swirl,
}
FOLDER = ASSETS / "ideas"
PARTS = tuple(PAINTERS)


def make(name: str) -> None:
    save_sprite(PAINTERS[name]().picture(OTHER_SIDES.get(name, SIDE)), FOLDER / f"{name}.webp")
