"""A launcher on the present user's desktop: a .desktop file, a shortcut or an app bundle."""

import io
import os
import plistlib
import re
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from assets import ASSETS
from game import __version__
from game.core.error_causes import cause_of
from game.core.errors import BadInput
from game.core.language import LOCALES, N_, _, catalogue
from game.system import shortcut
from game.system.writing import write_whole

ICON = ASSETS / "icon" / "gridfall.png"
ABOUT = N_("A sliding picture puzzle, a match-3 and a maze")
PACKAGES = ASSETS.parent
"""Started from here, `python -m game` finds this Gridfall and no stray folder named game."""


class Part(NamedTuple):
    path: Path
    write: Callable[[Path], object]


def install() -> str:
    parts = _parts()
    try:
        for path, write in parts:
            path.parent.mkdir(parents=True, exist_ok=True)
            write(path)
            path.stat()  # a virus scanner may take it away without a word
    except OSError as error:
        raise BadInput(
            _("cannot add the launcher: {}").format(cause_of(error, whole=True))
        ) from None
    return _("Added the launcher {}").format(parts[-1].path)


def remove() -> str:
    present = [path for path, _write in _parts() if os.path.lexists(path)]
    try:
        for path in present:
            path.unlink()
            for folder in path.parents:
                if "Gridfall.app" in folder.parts:
                    with suppress(OSError):  # not empty yet
                        folder.rmdir()
    except OSError as error:
        raise BadInput(
            _("cannot remove the launcher: {}").format(cause_of(error, whole=True))
        ) from None
    return _("Removed the launcher.") if present else _("There is no launcher to remove.")


def _parts() -> list[Part]:
    return {"win32": _windows, "darwin": _macos}.get(sys.platform, _freedesktop)()


def _icon_as(kind: str) -> Callable[[Path], None]:
    def write(path: Path) -> None:
        with Image.open(ICON) as icon:
            icon.save(encoded := io.BytesIO(), kind)
        write_whole(path, encoded.getvalue())

    return write


def _freedesktop() -> list[Part]:
    def string(text: str) -> str:
        return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r")

    def argument(text: str) -> str:
        return string('"' + re.sub(r'(["`$\\])', r"\\\1", text).replace("%", "%%") + '"')

    # Through sh, because desktops look for the program before they turn %% back into %.
    command = " ".join(["/bin/sh -c", argument('exec "$0" -m game'), argument(sys.executable)])
    translations = "".join(
        f"Comment[{locale}]={catalogue(language).gettext(ABOUT)}\n"
        for language, locale in LOCALES.items()
    )
    entry = f"""[Desktop Entry]
Type=Application
Name=Gridfall
Comment={ABOUT}
{translations}Exec={command}
Path={string(str(PACKAGES))}
Icon=gridfall
Terminal=false
Categories=Game;LogicGame;
StartupWMClass=gridfall
"""
    data = Path(os.environ.get("XDG_DATA_HOME", ""))
    data = data if data.is_absolute() else Path.home() / ".local/share"
    return [
        Part(data / "icons/hicolor/256x256/apps/gridfall.png", _icon_as("PNG")),
        Part(data / "applications/gridfall.desktop", lambda p: write_whole(p, os.fsencode(entry))),
    ]


def _windows() -> list[Part]:
    roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming")
    icon = roaming / "gridfall.ico"

    def write(path: Path) -> None:
        if sys.platform == "win32":
            windowless = Path(sys.executable).with_name("pythonw.exe")
            program = windowless if windowless.exists() else Path(sys.executable)
            shortcut.write_shortcut(path, program, "-m game", PACKAGES, icon)

    link = roaming / "Microsoft/Windows/Start Menu/Programs/Gridfall.lnk"
    return [Part(icon, _icon_as("ICO")), Part(link, write)]


def _macos() -> list[Part]:
    def write_script(path: Path) -> None:
        folder, python = shlex.quote(str(PACKAGES)), shlex.quote(sys.executable)
        write_whole(path, os.fsencode(f"#!/bin/sh\ncd {folder} && exec {python} -m game\n"))
        path.chmod(0o755)

    info = {
        "CFBundleName": "Gridfall",
        "CFBundleIdentifier": "games.gridfall",
        "CFBundleExecutable": "gridfall",
        "CFBundleIconFile": "gridfall.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": __version__,
        "NSHighResolutionCapable": True,
        "LSArchitecturePriority": ["arm64", "x86_64"],  # or a script would ask for Rosetta
    }
    contents = Path.home() / "Applications/Gridfall.app/Contents"
    return [
        Part(contents / "Resources/gridfall.icns", _icon_as("ICNS")),
        Part(contents / "Info.plist", lambda path: write_whole(path, plistlib.dumps(info))),
        Part(contents / "MacOS/gridfall", write_script),
    ]
