"""Paints Journey's maps."""

import json
from importlib import import_module
from pathlib import Path

from PIL import Image

from assets import ASSETS
from assets.source.backdrops.make import WORLDS
from assets.source.kit.sprite import save_sprite

from .camera import FRAME, sprite
from .land import Land
from .planting import plant
from .world import World

FOLDER = ASSETS / "maps"
PARTS = WORLDS
STOPS = 5


def save(picture: Image.Image, path: Path) -> None:
    """As any sprite, then squeezed, so that all six worlds fit in 2 MB."""
    save_sprite(picture, path)
    with Image.open(path) as saved:
        bled = saved.copy()
    bled.save(path, quality=80, alpha_quality=70, method=5, exact=True)


def paint(name: str, world: World) -> None:
    frames = [sprite(thing.model, afloat=thing.afloat) for thing in world.things]
    sheet = Image.new("RGBA", (FRAME * STOPS, FRAME * len(frames) // STOPS))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index % STOPS * FRAME, index // STOPS * FRAME))
    save(sheet, FOLDER / f"{name}-things.webp")

    world.ground(land := Land())
    plant(picture := land.picture(), world, land, frames)
    save(picture, FOLDER / f"{name}.webp")

    sites = [(thing.x, thing.y, thing.side) for thing in world.things]
    plan = {
        "plaza": world.trails.plaza,
        "trails": world.trails.stops,
        "paths": [path.round().astype(int).tolist() for path in world.trails.paths],
        "things": [sites[first : first + STOPS] for first in range(0, len(sites), STOPS)],
    }
    (FOLDER / f"{name}.json").write_text(json.dumps(plan) + "\n", encoding="utf-8")


def make(name: str) -> None:
    paint(name, import_module(f"assets.source.maps.{name}").WORLD)
