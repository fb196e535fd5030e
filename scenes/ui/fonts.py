"""Our own font, and the system's for Chinese."""

import os
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import fontpkg_nunito
from pygame import freetype

NUNITO = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
MEASURED_AT = 50
WINDOWS_FONTS = ("msyhbd.ttc", "msyh.ttc", "simhei.ttf", "simsun.ttc")
MACOS_FONTS = (
    "/System/Library/Fonts/Hiragino Sans GB.ttc",
    "/System/Library/Fonts/STHeiti Medium.ttc",
)


@cache
def nunito(weight: int) -> freetype.Font:
    """Its styles are numbered from 200 up, and FreeType takes the number in the high bits."""
    return _open(str(NUNITO), (weight // 100 - 1) << 16)


@cache
def chinese_font_file() -> tuple[str, int] | None:
    """The system's font for Simplified Chinese, and its index in the file."""
    import subprocess  # slow to import

    windows = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
    for path in (*(windows / name for name in WINDOWS_FONTS), *map(Path, MACOS_FONTS)):
        if path.is_file():
            return str(path), 0
    query = ["fc-match", "-f", "%{file}\n%{index}\n%{lang}", "sans-serif:lang=zh-cn:bold"]
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        answer = subprocess.run(query, capture_output=True, timeout=20).stdout
        file, index, languages = os.fsdecode(answer).split("\n")
        if "zh-cn" in languages:  # fontconfig offers its nearest match even when none fits
            return file, int(index)
    return None


@cache
def chinese() -> freetype.Font | None:
    found = chinese_font_file()
    return found and _open(*found)


def _open(path: str, index: int) -> freetype.Font:
    freetype.init()
    return freetype.Font(path, 12, index)


@lru_cache(maxsize=4096)
def advance(font: freetype.Font, character: str) -> float | None:
    """A character's width, as a share of the size. None if the font lacks it."""
    (metrics,) = font.get_metrics(character, MEASURED_AT) if character.isprintable() else (None,)
    return metrics and metrics[4] / MEASURED_AT


def has_glyph(font: freetype.Font, character: str) -> bool:
    return advance(font, character) is not None
