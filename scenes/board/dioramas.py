"""The sprites of assets/dioramas, from which Maze and Roads both build their worlds."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import pygame
from pygame import FRect

from assets import ASSETS
from game.core.grid import Cell
from scenes.devices.events import Point
from scenes.render import surfaces
from scenes.render.art import art
from scenes.ui import svg
from scenes.ui.look import Look

HIGH_CONTRAST = "contrast"
TRICKS_FOLDER = "tricks"
"""The folder of assets/dioramas that every world shares."""
GEM_PICTURE = "emblems/jewel"


class Entry(NamedTuple):
    """What a sprite covers on screen, in room widths from the point that it stands on."""

    body: FRect
    shadow: FRect | None
    lamps: Sequence[Point]
    """The points round which it glows by night."""
    frames: int
    """How many frames its picture holds, side by side."""


class Index:
    """What one folder of assets/dioramas holds."""

    def __init__(self, place: str) -> None:
        index = json.loads((ASSETS / "dioramas" / place / "index.json").read_bytes())
        self.place = place
        self.sprites = {name: _entry(entry) for name, entry in index["sprites"].items()}
        self.crowding: Mapping[str, float] = index.get("crowding", {})
        """How thickly the props of each size stand, from 0 to 1."""
        self.shade: str = index.get("shade", "")
        """The colour of cloud shadow."""
        self.variants: dict[str, list[str]] = {}
        """The names of the numbered sprites of each role, such as "post"."""
        for name in self.sprites:
            self.variants.setdefault(name.rpartition("-")[0], []).append(name)

    def variant_at(self, role: str, cell: Cell) -> str:
        """One of a role's sprites. The choice looks random, but is always the same for a cell."""
        names = self.variants[role]
        return names[cell_hash(cell) % len(names)]


def _entry(entry: Mapping[str, Any]) -> Entry:
    shadow = FRect(entry["shadow"]) if "shadow" in entry else None
    return Entry(FRect(entry["body"]), shadow, entry.get("lamps", ()), entry.get("frames", 1))


@cache
def index_of(place: str) -> Index:
    return Index(place)


def place_of(look: Look) -> str:
    """The name of the diorama that is shown in this look."""
    return HIGH_CONTRAST if look.high_contrast else look.world.name


def cell_hash(cell: Cell) -> int:
    """A number that looks random but is always the same for a cell."""
    return (cell[0] * 73_856_093 + cell[1] * 19_349_663 + 41) ** 2 // 4096 % 1009


def trick_picture(name: str) -> str:
    """The name, in assets/, of one of the tricks' sprites."""
    return f"dioramas/{TRICKS_FOLDER}/{name}"


def gate_picture(place: str) -> str:
    """The name, in assets/, of the picture of a diorama's gate alone."""
    return f"dioramas/{place}/goal"


@art
def floor_shadow(width: int) -> pygame.Surface:
    """The soft shadow under what stands or hovers in a corridor."""
    return surfaces.smooth_scale(
        svg.square(svg.glow("#281848"), width), (width, width * 2 // 5 + 1)
    )


@art
def gate_halo(side: int) -> pygame.Surface:
    """The light that streams out from behind an open gate."""
    halo = svg.square(svg.glow("#ffc030", 40, 0.8), side)
    rays = surfaces.smooth_scale(surfaces.load("effects/rays"), halo.size)
    halo.blit(surfaces.tinted(rays, "#fff0a8"))
    return halo
