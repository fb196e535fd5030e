"""Where our font is, and where the system keeps one for a character that ours lacks."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import fontpkg_nunito

OWN_FONT = str(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf")
PREFERRED_FONTS = (
    *("segoeuib.ttf", "msyhbd.ttc", "msyh.ttc", "simsun.ttc", "malgunbd.ttf"),
    *("Hiragino Sans GB.ttc", "STHeiti Medium.ttc", "Arial Bold.ttf", "Arial Unicode.ttf"),
)
"""On Windows and macOS, these are tried before the rest."""
FONT_SUFFIXES = (".ttf", ".ttc", ".otf")
UNUSABLE_FONTS = ("LastResort", "Apple Color Emoji")
"""The first has a placeholder for every character, and the second has only bitmaps."""
HAN = "zh-cn"
"""Han characters differ by country, so fontconfig is told whose to prefer."""


def can_have_glyph(character: str) -> bool:
    """False for controls, line breaks and lone surrogates."""
    return unicodedata.category(character) not in ("Cc", "Cs", "Zl", "Zp")


def system_fonts(character: str) -> Iterator[tuple[str, int]]:
    """Files that may have the character, best first, each with the number of a face in it."""
    if not can_have_glyph(character):
        return
    for path in _windows_and_macos_fonts():
        yield str(path), 0
    wanted = f":charset={ord(character):x}:outline=true"
    # fc-match offers a font even if none fits, so it is asked only when one does.
    if having := _ask_fontconfig("fc-list", wanted):
        yield from _ask_fontconfig("fc-match", f"sans-serif:bold:lang={HAN}{wanted}")
        yield from sorted(having)


@cache
def _windows_and_macos_fonts() -> list[Path]:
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
    preferred = [path for name in PREFERRED_FONTS for path in paths if path.name == name]
    return preferred + [path for path in paths if path not in preferred]


def _ask_fontconfig(program: str, pattern: str) -> list[tuple[str, int]]:
    """The faces that the program names. There are none where fontconfig is not installed."""
    import subprocess  # slow to import

    query = [program, "-f", "%{index} %{file}\n", pattern]
    try:
        answer = subprocess.run(query, capture_output=True, timeout=20).stdout
        faces = (os.fsdecode(line).split(" ", 1) for line in answer.splitlines())
        return [(file, int(index)) for index, file in faces]
    except (OSError, ValueError, subprocess.SubprocessError):
        return []
