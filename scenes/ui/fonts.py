"""Our own font, and the system's for any script that it lacks."""

import unicodedata
from contextlib import suppress
from functools import cache, lru_cache

from pygame import freetype

from game.fonts import OWN_FONT, system_fonts

MEASURED_AT = 50

_by_script: dict[str, freetype.Font | None] = {}


@cache
def nunito(weight: int) -> freetype.Font:
    """Its styles are numbered from 200 up, and FreeType takes the number in the high bits."""
    return _open(OWN_FONT, (weight // 100 - 1) << 16)


@lru_cache(maxsize=4096)
def font_for(character: str, weight: int) -> freetype.Font | None:
    """None if no font can draw it."""
    if advance(nunito(weight), character) is not None:
        return nunito(weight)
    script = unicodedata.name(character, "").partition(" ")[0]
    if script and character.isalpha() and script not in _by_script:
        _by_script[script] = _system_font(character)
    found = filter(None, list(_by_script.values()))
    return next((font for font in found if advance(font, character) is not None), None)


def _system_font(character: str) -> freetype.Font | None:
    for place in system_fonts(character):
        with suppress(OSError):
            if (font := _open(*place)).scalable and advance(font, character) is not None:
                return font
    return None


def _open(path: str, index: int) -> freetype.Font:
    freetype.init()
    return freetype.Font(path, 12, index)


@lru_cache(maxsize=4096)
def advance(font: freetype.Font, character: str) -> float | None:
    """A character's width, as a share of the size. None if the font lacks it."""
    (metrics,) = font.get_metrics(character, MEASURED_AT) if character.isprintable() else (None,)
    return metrics and metrics[4] / MEASURED_AT
