"""The shared colours, and mixing them. A colour is a hex string, such as `#ffd84d`."""

from functools import lru_cache

WHITE = "#ffffff"
INK = "#1a1033"
"""The near black of outlines and shadows."""
SHADOW = "#0c0828"
BROWN = "#5a2a0c"
"""The colour of text on cream."""
GOLD = "#ffd84d"
GREEN = "#46b81c"
RED = "#e82c44"
MINT = "#7dffc4"
"""The colour of whatever is selected."""
RAINBOW = ("#ff4d63", "#ff962e", "#ffdd3c", "#3ddc78", "#38a8ff", "#b866ff")


@lru_cache(maxsize=1024)
def mix(first: str, second: str, share: float) -> str:
    """A blend of two colours: `first` at a share of 0, and `second` at 1."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lighter(colour: str, share: float) -> str:
    """The colour mixed with that share of white."""
    return mix(colour, WHITE, share)


def darker(colour: str, share: float) -> str:
    """The colour mixed with that share of `INK`."""
    return mix(colour, INK, share)


@lru_cache(maxsize=256)
def richer(colour: str, amount: float) -> str:
    """A darker and more saturated shade of the colour, for the side of a toy that is not lit."""
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    return "#" + bytes(round(255 * s ** (1 + amount) * (1 - amount / 2)) for s in shares).hex()


@lru_cache(maxsize=256)
def brighter(colour: str, amount: float) -> str:
    """A lighter shade of the colour that is still vivid, for the side of a toy that is lit."""
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    return "#" + bytes(round(255 * min(1, s * (1 + amount) + amount / 6)) for s in shares).hex()
