"""Our own font, and the system's for any script that it lacks."""

import os
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import fontpkg_nunito
from pygame import freetype

NUNITO = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
MEASURED_AT = 50
WINDOWS_FONTS = ("segoeuib.ttf", "msyhbd.ttc", "msyh.ttc", "simsun.ttc", "malgunbd.ttf")
MACOS_FONTS = ("Hiragino Sans GB.ttc", "STHeiti Medium.ttc", "Supplemental/Arial Unicode.ttf")
HAN = "zh-cn"
"""Han characters differ by country, so fontconfig is told whose to prefer."""

_by_script: dict[str, freetype.Font | None] = {}


@cache
def nunito(weight: int) -> freetype.Font:
    """Its styles are numbered from 200 up, and FreeType takes the number in the high bits."""
    return _open(str(NUNITO), (weight // 100 - 1) << 16)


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
    import subprocess  # slow to import

    windows = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
    paths = [windows / name for name in WINDOWS_FONTS]
    paths += [Path("/System/Library/Fonts") / name for name in MACOS_FONTS]
    files = [(str(path), 0) for path in paths if path.is_file()]
    pattern = f"sans-serif:bold:lang={HAN}:charset={ord(character):x}"
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        query = ["fc-match", "-f", "%{file}\n%{index}", pattern]
        answer = subprocess.run(query, capture_output=True, timeout=20).stdout
        file, index = os.fsdecode(answer).split("\n")
        files.append((file, int(index)))
    for place in files:
        with suppress(OSError):  # fontconfig offers its nearest match even when none fits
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
