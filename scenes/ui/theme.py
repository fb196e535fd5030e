"""Colours, spacing and type sizes. Lengths are in design units, which a Page scales to pixels."""

from functools import lru_cache
from typing import NamedTuple

STAGE = (960, 640)
MARGIN, GAP, RADIUS = 16, 8, 18
TINY, SMALL, BODY, LARGE, HEADING, HUGE = 13, 15, 17, 21, 28, 40
REGULAR, BOLD, BLACK = 650, 800, 950

WHITE, INK, GOLD = "#ffffff", "#140f33", "#ffd24d"
RAINBOW = ("#ff4d63", "#ff962e", "#ffdd3c", "#3ddc78", "#38a8ff", "#b866ff")


class Palette(NamedTuple):
    sky: str
    horizon: str
    panel: str
    raised: str
    well: str
    edge: str
    text: str
    muted: str
    on_accent: str
    amber: str
    magenta: str
    teal: str
    violet: str
    alarm: str
    rim: str | None = None
    """An outline for buttons."""


PALETTES = {
    "night": Palette(
        sky="#0e0b2b",
        horizon="#2d2170",
        panel="#28215e",
        raised="#3e3587",
        well="#161139",
        edge="#4d43a0",
        text="#f7f5ff",
        muted="#c0b9ee",
        on_accent=INK,
        amber="#ffb83d",
        magenta="#ff74c4",
        teal="#35dfc6",
        violet="#b3a4ff",
        alarm="#ff7a7a",
    ),
}
NIGHT = colours = PALETTES["night"]


def accent(name: str) -> str:
    return str(getattr(colours, name))


@lru_cache(maxsize=1024)
def mix(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lighter(colour: str, share: float) -> str:
    return mix(colour, WHITE, share)


def darker(colour: str, share: float) -> str:
    return mix(colour, INK, share)
