"""Our own font, and the system's for any character that it lacks."""

from contextlib import suppress
from functools import cache, lru_cache

from pygame import freetype

from game.system.fonts import OWN_FONT, can_have_glyph, system_fonts

MEASURED_AT = 50

_fallbacks: list[freetype.Font] = []
"""The system's fonts that have been needed so far."""


@cache
def nunito(weight: int) -> freetype.Font:
    """Its styles are numbered from 200 up, and FreeType takes the number in the high bits."""
    return _open(OWN_FONT, (weight // 100 - 1) << 16)


@lru_cache(maxsize=4096)
def font_for(character: str, weight: int) -> freetype.Font | None:
    """None if no font can draw it."""
    if advance(nunito(weight), character) is not None:
        return nunito(weight)
    return _fallback_for(character)


@lru_cache(maxsize=4096)
def _fallback_for(character: str) -> freetype.Font | None:
    for font in _fallbacks:
        if advance(font, character) is not None:
            return font
    for place in system_fonts(character):
        with suppress(OSError):
            font = _open(*place)
            if font.scalable and _metrics(font, character):
                _fallbacks.append(font)
                return font
    return None


def _open(path: str, index: int) -> freetype.Font:
    freetype.init()
    return freetype.Font(path, 12, index)


@lru_cache(maxsize=4096)
def advance(font: freetype.Font, character: str) -> float | None:
    """A character's width, as a share of the size. None if the font lacks it."""
    metrics = _metrics(font, character)
    return metrics[4] / MEASURED_AT if metrics else None


def _metrics(font: freetype.Font, character: str) -> tuple[float, ...] | None:
    """Not cached, so that a font that was only tried is closed again."""
    if not can_have_glyph(character):
        return None
    return font.get_metrics(character, MEASURED_AT)[0]
