"""Paints the worlds by night."""

from importlib import import_module

from assets import ASSETS
from assets.source.kit.sprite import atlas, save_sprite
from assets.source.materials.make import PARTS as WORLDS

VARIANTS, COLUMNS, QUALITY = 8, 4, 80
FOLDER = ASSETS / "night"
PARTS = WORLDS


def make(world: str) -> None:
    painter = import_module(f"assets.source.night.{world}")
    frames = [
        paint(index) for paint in (painter.clump, painter.landmark) for index in range(VARIANTS)
    ]
    save_sprite(atlas(frames, COLUMNS), FOLDER / f"{world}.webp", QUALITY)
    save_sprite(painter.clearing(), FOLDER / f"{world}-clearing.webp", QUALITY)
    painter.ground().convert("RGB").save(FOLDER / f"{world}-ground.webp", quality=QUALITY)
