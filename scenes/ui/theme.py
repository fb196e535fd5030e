"""Colours, spacing and type sizes. Lengths are in design units, which a Page scales to pixels."""

from functools import lru_cache
from typing import NamedTuple

STAGE = (960, 640)
MARGIN, GAP, RADIUS = 16, 8, 18
TINY, SMALL, BODY, LARGE, HEADING, HUGE = 13, 15, 17, 21, 28, 40
REGULAR, BOLD, BLACK = 700, 800, 900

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
        muted="#d3cef8",
        amber="#ffb83d",
        magenta="#ff74c4",
        teal="#35dfc6",
        violet="#b3a4ff",
        alarm="#ff7a7a",
    ),
    "day": Palette(
        sky="#d9d6f7",
        horizon="#fff6ea",
        panel="#ffffff",
        raised="#e2ddfa",
        well="#f1eefc",
        edge="#b9b0e6",
        text="#1d1747",
        muted="#4f4785",
        amber="#8a4200",
        magenta="#9c0f5c",
        teal="#005c53",
        violet="#4a32b8",
        alarm="#b3121f",
    ),
    "contrast": Palette(
        sky="#000000",
        horizon="#000000",
        panel="#000000",
        raised="#2b2b2b",
        well="#101010",
        edge="#ffffff",
        text="#ffffff",
        muted="#f0f0f0",
        amber="#ffd000",
        magenta="#ff9bdb",
        teal="#3dffe4",
        violet="#cfc6ff",
        alarm="#ff8f8f",
        rim="#ffffff",
    ),
}
NIGHT = colours = fills = PALETTES["night"]
"""`fills` has the accents for buttons and pieces. Day's own are dark, for lettering."""


def use(name: str) -> None:
    global colours, fills
    colours = PALETTES.get(name, NIGHT)
    fills = NIGHT if name == "day" else colours


@lru_cache(maxsize=1024)
def mix(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lighter(colour: str, share: float) -> str:
    return mix(colour, WHITE, share)


def darker(colour: str, share: float) -> str:
    return mix(colour, INK, share)


def button_shades(fill: str, hovered: bool) -> tuple[str, str]:
    """Its top and its bottom."""
    bottom = lighter(fill, 0.07) if hovered else darker(fill, 0.05)
    return lighter(bottom, 0.08), bottom
