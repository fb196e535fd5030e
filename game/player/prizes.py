"""What Journey's stars and beacons win: hats, pictures, and things for the map."""

from typing import Literal, NamedTuple


class Prize(NamedTuple):
    """A hat or a picture, and how many stars open it."""

    stars: int
    type: Literal["hat", "picture"]
    name: str


PRIZES = (
    # A prize that has been released keeps its price.
    Prize(3, "hat", "sailor"),
    Prize(9, "picture", "whale"),
    Prize(16, "hat", "acorn"),
    Prize(24, "picture", "owl"),
    Prize(34, "hat", "lotus"),
    Prize(45, "picture", "panda"),
    Prize(58, "hat", "aviator"),
    Prize(72, "picture", "train"),
    Prize(90, "picture", "peacock"),
    Prize(115, "hat", "crown"),
    Prize(145, "picture", "robot"),
    Prize(180, "hat", "helmet"),
    Prize(205, "picture", "penguins"),
    Prize(235, "hat", "pirate"),
    Prize(265, "hat", "toadstool"),
    Prize(300, "picture", "dragon"),
    Prize(335, "hat", "propeller"),
    Prize(370, "hat", "wizard"),
    Prize(410, "picture", "carousel"),
    Prize(450, "hat", "halo"),
)
HATS = tuple(prize.name for prize in PRIZES if prize.type == "hat")
LENSES = ("lens-harbour", "lens-woodland", "lens-pond", "lens-hills", "lens-hall", "lens-space")
"""The pictures that no stars buy. Each is won by lighting its world's beacon."""
THING_PRICES = (3, 12, 27, 48, 75)
"""The stars, won in one world, that bring each of its five things to its map."""
