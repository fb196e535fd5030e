"""The lettering, for the window and for pictures."""

import os
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import fontpkg_nunito
from PIL import ImageFont

NUNITO = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
WINDOWS_FONTS = ("msyhbd.ttc", "msyh.ttc", "simhei.ttf", "simsun.ttc")
MACOS_FONTS = (
    "/System/Library/Fonts/Hiragino Sans GB.ttc",
    "/System/Library/Fonts/STHeiti Medium.ttc",
)


@lru_cache(maxsize=48)
def nunito(size: int, weight: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(NUNITO, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([weight])
    return font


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


@lru_cache(maxsize=12)
def chinese(size: int) -> ImageFont.FreeTypeFont | None:
    found = chinese_font_file()
    return found and ImageFont.truetype(
        found[0], size, found[1], layout_engine=ImageFont.Layout.BASIC
    )


@lru_cache(maxsize=4096)
def has_glyph(character: str, in_chinese: bool) -> bool:
    """A font draws what it lacks as a blank box, so compare with that."""
    if character.isascii() or not character.isprintable():
        return character.isprintable()
    font = chinese(12) if in_chinese else nunito(12, 600)
    return font is not None and bytes(font.getmask(character)) != bytes(font.getmask("\uffff"))
