"""Repaint the things in a maze: `python -m assets.ideas [PREFIX...]`."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from assets.illustrations.sprite import save_sprite
from assets.pieces.studio import Sprite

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


def main() -> None:
    parser = argparse.ArgumentParser(description="Repaint the things in a maze.")
    parser.add_argument("prefixes", nargs="*", metavar="PREFIX", help="how their names start")
    prefixes = tuple(parser.parse_args().prefixes) or ""
    names = [name for name in PAINTERS if name.startswith(prefixes)]
    if not names:
        parser.error("no sprite's name starts like that")
    for name in names:
        path = Path(__file__).with_name(f"{name}.webp")
        save_sprite(PAINTERS[name]().picture(OTHER_SIDES.get(name, SIDE)), path)
        print(path)


if __name__ == "__main__":
    main()
