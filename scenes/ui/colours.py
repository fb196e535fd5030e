"""Colours are hex strings."""

from functools import lru_cache

WHITE, INK, GOLD, GREEN, RED = "#ffffff", "#1a1033", "#ffd84d", "#3fbf2f", "#e8354d"
MINT = "#7dffc4"
"""For what is selected."""
RAINBOW = ("#ff4d63", "#ff962e", "#ffdd3c", "#3ddc78", "#38a8ff", "#b866ff")


@lru_cache(maxsize=1024)
def mix(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lighter(colour: str, share: float) -> str:
    return mix(colour, WHITE, share)


def darker(colour: str, share: float) -> str:
    return mix(colour, INK, share)
