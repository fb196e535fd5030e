"""Where our font is, and where the system keeps one for a character that ours lacks."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import fontpkg_nunito

OWN_FONT = str(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf")
PREFERRED_FONTS = (
    "segoeuib.ttf",
    "msyhbd.ttc",
    "msyh.ttc",
    "simsun.ttc",
    "malgunbd.ttf",
    "Hiragino Sans GB.ttc",
    "STHeiti Medium.ttc",
    "Arial Bold.ttf",
    "Arial Unicode.ttf",
)
"""The font files that are tried before the rest on Windows and macOS."""
FONT_SUFFIXES = (".ttf", ".ttc", ".otf")
UNUSABLE_FONTS = ("LastResort", "Apple Color Emoji")
"""Fonts to skip: one has a placeholder for every character, and the other has only bitmaps."""
FONTS_OF_LANGUAGE = {
    "ja": ("YuGothB.ttc", "meiryob.ttc", "ヒラギノ角ゴシック W6.ttc"),
    "ko": ("malgunbd.ttf", "AppleSDGothicNeo.ttc"),
    "zh_TW": ("msjhbd.ttc", "msjh.ttc"),
}
"""The files that come before those. Han characters differ by country, and are otherwise China's."""


def can_have_glyph(character: str) -> bool:
    """Whether a font could draw the character: not a control, a line break or a lone surrogate."""
    return unicodedata.category(character) not in ("Cc", "Cs", "Zl", "Zp")


def system_fonts(character: str, language: str) -> Iterator[tuple[str, int]]:
    """Yield the path and face index of each font that may have the character, best first.

    The best has the shapes that are usual in that language.
    """
    if not can_have_glyph(character):
        return
    for path in _windows_and_macos_fonts(language):
        yield str(path), 0
    wanted = f":charset={ord(character):x}:outline=true"
    # fc-match offers a font even if none fits, so it is asked only when one does.
    if faces := _ask_fontconfig("fc-list", wanted):
        han = language.replace("_", "-") if language in FONTS_OF_LANGUAGE else "zh-cn"
        yield from _ask_fontconfig("fc-match", f"sans-serif:bold:lang={han}{wanted}")
        yield from sorted(faces)


@cache
def _windows_and_macos_fonts(language: str) -> list[Path]:
    """Every usable font file in the font folders of Windows and macOS, the preferred ones first."""
    folders = (
        Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts",
        Path.home() / "AppData/Local/Microsoft/Windows/Fonts",
        Path("/System/Library/Fonts"),
        Path("/Library/Fonts"),
        Path.home() / "Library/Fonts",
    )
    paths = [
        path
        for folder in folders
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in FONT_SUFFIXES and path.stem not in UNUSABLE_FONTS
    ]
    names = *FONTS_OF_LANGUAGE.get(language, ()), *PREFERRED_FONTS
    preferred = [path for name in names for path in paths if path.name == name]
    return preferred + [path for path in paths if path not in preferred]


def _ask_fontconfig(program: str, pattern: str) -> list[tuple[str, int]]:
    """Run fc-list or fc-match on a pattern, and return the path and index of each face it names.

    The list is empty where fontconfig is not installed.
    """
    import subprocess  # slow to import

    query = [program, "-f", "%{index} %{file}\n", pattern]
    try:
        answer = subprocess.run(query, capture_output=True, timeout=20).stdout
        faces = (os.fsdecode(line).split(" ", 1) for line in answer.splitlines())
        return [(file, int(index)) for index, file in faces]
    except (OSError, ValueError, subprocess.SubprocessError):
        return []
