"""Renders each diorama's sprites, and notes in its index where each lies about its origin."""

import json
import random
from pathlib import Path

from assets import ASSETS
from assets.source.dioramas import contrast, hall, harbour, hills, pond, space, tricks, woodland
from assets.source.dioramas.kit.stage import Sprite
from assets.source.kit.sprite import save_sprite

FOLDER = ASSETS / "dioramas"
DIORAMAS = {
    "harbour": harbour.DIORAMA,
    "woodland": woodland.DIORAMA,
    "pond": pond.DIORAMA,
    "hills": hills.DIORAMA,
    "hall": hall.DIORAMA,
    "space": space.DIORAMA,
    "contrast": contrast.DIORAMA,
}
SPRITES = {place: diorama.sprites() for place, diorama in DIORAMAS.items()}
SPRITES["tricks"] = tricks.SPRITES
PARTS = tuple(f"{place}/{name}" for place, sprites in SPRITES.items() for name in sprites)
QUALITY = 88


def _save(sprite: Sprite, path: Path) -> list[float]:
    """Write a sprite's file. Returns its left, top, width and height, in rooms, with y downward."""
    if sprite.picture.mode == "RGBA":
        save_sprite(sprite.picture, path, QUALITY)
    else:
        sprite.picture.save(path, quality=QUALITY + 6)
    left, bottom, right, top = sprite.bounds
    return [round(length, 4) for length in (left, -top, right - left, top - bottom)]


def _note_in_index(place: str, name: str, entry: dict[str, object]) -> None:
    """Write a sprite's entry, and drop each sprite that the place no longer has, with its files."""
    path = FOLDER / place / "index.json"
    entries = json.loads(path.read_bytes())["sprites"] if path.exists() else {}
    entries[name] = entry
    for gone in entries.keys() - SPRITES[place].keys():
        del entries[gone]
        for file in (f"{gone}.webp", f"{gone}-shadow.webp"):
            (FOLDER / place / file).unlink(missing_ok=True)
    index: dict[str, object] = {"sprites": entries}
    if diorama := DIORAMAS.get(place):
        index |= {"crowding": diorama.crowding._asdict(), "shade": diorama.shade}
    path.write_text(json.dumps(index, sort_keys=True) + "\n", encoding="utf-8")


def make(part: str) -> None:
    place, name = part.split("/")
    random.seed(part)
    shot = SPRITES[place][name]()
    (FOLDER / place).mkdir(parents=True, exist_ok=True)
    entry: dict[str, object] = {"body": _save(shot.body, FOLDER / f"{part}.webp")}
    if shot.shadow:
        entry["shadow"] = _save(shot.shadow, FOLDER / f"{part}-shadow.webp")
    if shot.lamps:
        entry["lamps"] = [[round(x, 3), round(-y, 3)] for x, y in shot.lamps]
    if shot.frames > 1:
        entry["frames"] = shot.frames
    _note_in_index(place, name, entry)
