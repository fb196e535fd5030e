"""What the system knows about a file, and showing one in the desktop's own viewer."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

ONLINE_ONLY = 0x400000
"""The Windows attribute of a file that OneDrive would download as soon as it was read."""
DATALESS = 0x40000000
"""The macOS flag of a file that iCloud or another cloud drive would download when it was read."""


def is_online_only(path: Path) -> bool:
    """Whether the file is kept on a cloud drive, so that reading it would start a download."""
    return bool(_windows_attributes(path) & ONLINE_ONLY or _macos_flags(path) & DATALESS)


def is_hidden(path: Path) -> bool:
    return path.name.startswith(".") or bool(_windows_attributes(path) & stat.FILE_ATTRIBUTE_HIDDEN)


def _windows_attributes(path: Path) -> int:
    """The file's Windows attribute bits. They are 0 on other systems, or if it cannot be read."""
    with suppress(OSError):
        return getattr(path.lstat(), "st_file_attributes", 0)
    return 0


def _macos_flags(path: Path) -> int:
    """The file's macOS flag bits. They are 0 on other systems, or if it cannot be read."""
    with suppress(OSError):
        return getattr(path.stat(), "st_flags", 0)
    return 0


def open_with_system(path: Path) -> None:
    """Show a file in the desktop's own viewer. Raises OSError if there is none."""
    import subprocess  # slow to import

    if sys.platform == "win32":
        os.startfile(path)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        quiet = subprocess.DEVNULL
        command = [opener, str(path.absolute())]
        subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
