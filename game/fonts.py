"""Where our font is, and where the system keeps one for a script that ours lacks."""

import os
from contextlib import suppress
from pathlib import Path

import fontpkg_nunito

OWN_FONT = str(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf")
WINDOWS_FONTS = ("segoeuib.ttf", "msyhbd.ttc", "msyh.ttc", "simsun.ttc", "malgunbd.ttf")
MACOS_FONTS = ("Hiragino Sans GB.ttc", "STHeiti Medium.ttc", "Supplemental/Arial Unicode.ttf")
HAN = "zh-cn"
"""Han characters differ by country, so fontconfig is told whose to prefer."""


def system_fonts(character: str) -> list[tuple[str, int]]:
    """Files that may have it, with a face's number. fontconfig offers one even if none fits."""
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
    return files
