"""Our own font, and the system's for any character that it lacks."""

from contextlib import suppress
from functools import cache, lru_cache

from pygame import freetype

from game.core import language
from game.system.fonts import OWN_FONT, can_have_glyph, system_fonts

MEASURING_SIZE = 50
"""The font size at which characters are measured."""
HORIZONTAL_ADVANCE = 4
"""The index of a character's width in pygame's metrics."""

_fallbacks: list[freetype.Font] = []
"""The system's fonts that have been needed so far."""


@cache
def nunito(weight: int) -> freetype.Font:
    """The game's own font, at a weight from 200 to 900.

    Its styles are numbered from weight 200 up, and FreeType takes the number in the high bits.
    """
    return _open_font(OWN_FONT, (weight // 100 - 1) << 16)


@lru_cache(maxsize=4096)
def font_for(character: str, weight: int) -> freetype.Font | None:
    """The font to draw a character in: ours if it can, or else the system's. None if none can."""
    if advance(nunito(weight), character) is not None:
        return nunito(weight)
    return _fallback_for(character)


@lru_cache(maxsize=4096)
def _fallback_for(character: str) -> freetype.Font | None:
    """A system font that has the character, if possible one already open. None if none has."""
    for font in _fallbacks:
        if advance(font, character) is not None:
            return font
    for path_and_index in system_fonts(character, language.in_use()):
        with suppress(OSError):
            font = _open_font(*path_and_index)
            if font.scalable and _metrics(font, character):
                _fallbacks.append(font)
                return font
    return None


def forget_fallbacks() -> None:
    """Have the system's fonts chosen afresh, as for another language."""
    _fallbacks.clear()
    _fallback_for.cache_clear()
    font_for.cache_clear()


def _open_font(path: str, index: int) -> freetype.Font:
    freetype.init()
    return freetype.Font(path, 12, index)


@lru_cache(maxsize=4096)
def advance(font: freetype.Font, character: str) -> float | None:
    """A character's width, as a share of the font size. None if the font lacks it."""
    metrics = _metrics(font, character)
    return metrics[HORIZONTAL_ADVANCE] / MEASURING_SIZE if metrics else None


def _metrics(font: freetype.Font, character: str) -> tuple[float, ...] | None:
    """pygame's metrics of a character at `MEASURING_SIZE`. None if the font lacks it.

    This is not cached, so that a font that was only tried is closed again.
    """
    if not can_have_glyph(character):
        return None
    return font.get_metrics(character, MEASURING_SIZE)[0]
