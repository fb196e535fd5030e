"""Paints the effects."""

from pathlib import Path

from assets import ASSETS
from assets.source.kit.sprite import save_sprite

from .bursts import blast, confetti
from .light import arc, beam, comet, flare, rays, ring, spark

PAINTERS = {
    "ring": ring,
    "rays": rays,
    "flare": flare,
    "beam": beam,
    "comet": comet,
    "spark": spark,
    "blast": blast,
    "confetti": confetti,
    "arc": arc,
}
FOLDER = ASSETS / "effects"
PARTS = tuple(PAINTERS)
ONLY_ON_POSTERS = ("arc",)
"""The cards set uses this effect and the game does not, so it is kept beside this script."""


def make(name: str) -> None:
    folder = Path(__file__).parent if name in ONLY_ON_POSTERS else FOLDER
    save_sprite(PAINTERS[name](), folder / f"{name}.webp")
