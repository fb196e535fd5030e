"""Paints the effects."""

from assets import ASSETS
from assets.source.kit.sprite import save_sprite

from .bursts import blast, confetti
from .light import beam, comet, flare, mist, rays, ring, spark

PAINTERS = {
    "ring": ring,
    "rays": rays,
    "flare": flare,
    "beam": beam,
    "comet": comet,
    "spark": spark,
    "mist": mist,
    "blast": blast,
    "confetti": confetti,
}
FOLDER = ASSETS / "effects"
PARTS = tuple(PAINTERS)


def make(name: str) -> None:
    save_sprite(PAINTERS[name](), FOLDER / f"{name}.webp")
