"""Adding and removing this user's launcher: a .desktop file, a shortcut or an app bundle."""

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
from game.core.language import N_, TRANSLATED, _, catalogue
from game.system import shortcut
from game.system.writing import write_atomically

ICON = ASSETS / "icon" / "gridfall.png"
ABOUT = N_("A sliding picture puzzle, a match-3 and a maze")
PACKAGES_FOLDER = ASSETS.parent
"""The folder that a launcher starts in.

From there, `python -m game` finds this Gridfall and no stray folder named game.
"""


class Part(NamedTuple):
    """One file of a launcher, with the function that writes it to that path."""

    path: Path
    write: Callable[[Path], object]


def install() -> str:
    """Add the launcher, and return a message that says so. Raises BadInput if it cannot."""
    parts = _parts()
    try:
        for path, write in parts:
            path.parent.mkdir(parents=True, exist_ok=True)
            write(path)
            path.stat()  # raises if a virus scanner has silently removed the file
    except OSError as error:
        raise BadInput(
            _("cannot add the launcher: {}").format(cause_of(error, whole=True))
        ) from None
    return _("Added the launcher {}").format(parts[-1].path)


def remove() -> str:
    """Remove the launcher, and return a message that says whether there was one.

    Raises BadInput if it cannot be removed.
    """
    present = [path for path, _write in _parts() if os.path.lexists(path)]
    try:
        for path in present:
            path.unlink()
            _remove_empty_bundle_folders(path)
    except OSError as error:
        raise BadInput(
            _("cannot remove the launcher: {}").format(cause_of(error, whole=True))
        ) from None
    return _("Removed the launcher.") if present else _("There is no launcher to remove.")


def _remove_empty_bundle_folders(path: Path) -> None:
    """Remove each folder above `path` that is part of the macOS app bundle and is now empty."""
    for folder in path.parents:
        if "Gridfall.app" in folder.parts:
            with suppress(OSError):  # the folder is not empty yet
                folder.rmdir()


def _parts() -> list[Part]:
    """The files of this system's launcher. The last is the one that starts the game."""
    parts_by_platform = {"win32": _windows_parts, "darwin": _macos_parts}
    make_parts = parts_by_platform.get(sys.platform, _freedesktop_parts)
    return make_parts()


def _icon_writer(image_format: str) -> Callable[[Path], None]:
    """A function that writes the game's icon to a path, in that format of Pillow's."""

    def write(path: Path) -> None:
        encoded = io.BytesIO()
        with Image.open(ICON) as icon:
            icon.save(encoded, image_format)
        write_atomically(path, encoded.getvalue())

    return write


def _freedesktop_parts() -> list[Part]:
    """The icon and the .desktop file, for Linux and the like."""

    def write_entry(path: Path) -> None:
        write_atomically(path, os.fsencode(_desktop_entry()))

    data_home = Path(os.environ.get("XDG_DATA_HOME", ""))
    if not data_home.is_absolute():
        data_home = Path.home() / ".local/share"
    return [
        Part(data_home / "icons/hicolor/256x256/apps/gridfall.png", _icon_writer("PNG")),
        Part(data_home / "applications/gridfall.desktop", write_entry),
    ]


def _desktop_entry() -> str:
    """The text of the .desktop file."""
    # Python is started through sh, as desktops look for the program before turning %% back into %.
    script = _quote_exec_argument('exec "$0" -m game')
    command = f"/bin/sh -c {script} {_quote_exec_argument(sys.executable)}"
    translations = "".join(
        f"Comment[{language}]={catalogue(language).gettext(ABOUT)}\n" for language in TRANSLATED
    )
    return f"""[Desktop Entry]
Type=Application
Name=Gridfall
Comment={ABOUT}
{translations}Exec={command}
Path={_escape_entry_value(str(PACKAGES_FOLDER))}
Icon=gridfall
Terminal=false
Categories=Game;LogicGame;
StartupWMClass=gridfall
"""


def _escape_entry_value(text: str) -> str:
    """The text with its backslashes and line breaks escaped, as a .desktop file needs."""
    return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r")


def _quote_exec_argument(text: str) -> str:
    """The text quoted and escaped as one argument of a .desktop file's Exec line."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", text).replace("%", "%%")
    return _escape_entry_value(f'"{escaped}"')


def _windows_parts() -> list[Part]:
    """The icon and the Start menu's shortcut, for Windows."""
    roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming")
    icon = roaming / "gridfall.ico"

    def write_link(path: Path) -> None:
        if sys.platform == "win32":
            windowless = Path(sys.executable).with_name("pythonw.exe")
            program = windowless if windowless.exists() else Path(sys.executable)
            shortcut.write_shortcut(path, program, "-m game", PACKAGES_FOLDER, icon)

    link = roaming / "Microsoft/Windows/Start Menu/Programs/Gridfall.lnk"
    return [Part(icon, _icon_writer("ICO")), Part(link, write_link)]


def _macos_parts() -> list[Part]:
    """The icon, Info.plist and script that make up an app bundle, for macOS."""

    def write_script(path: Path) -> None:
        folder = shlex.quote(str(PACKAGES_FOLDER))
        python = shlex.quote(sys.executable)
        write_atomically(path, os.fsencode(f"#!/bin/sh\ncd {folder} && exec {python} -m game\n"))
        path.chmod(0o755)

    info = {
        "CFBundleName": "Gridfall",
        "CFBundleIdentifier": "games.gridfall",
        "CFBundleExecutable": "gridfall",
        "CFBundleIconFile": "gridfall.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": __version__,
        "NSHighResolutionCapable": True,
        "LSArchitecturePriority": ["arm64", "x86_64"],  # without this, a script asks for Rosetta
    }
    contents = Path.home() / "Applications/Gridfall.app/Contents"
    return [
        Part(contents / "Resources/gridfall.icns", _icon_writer("ICNS")),
        Part(contents / "Info.plist", lambda path: write_atomically(path, plistlib.dumps(info))),
        Part(contents / "MacOS/gridfall", write_script),
    ]
