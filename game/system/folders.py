"""Where the player's files are."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    override = os.environ.get("GRIDFALL_HOME")
    return (
        Path(override).expanduser() if override else platformdirs.user_data_path("gridfall", False)
    )


def player_folder(player_id: str) -> Path:
    """The first player has no id, and has the data folder itself."""
    return data_folder() / "players" / player_id if player_id else data_folder()


def make_folder(folder: Path) -> None:
    """Make a folder for a player's data, and close the data folder that holds it to other users."""
    folder.mkdir(parents=True, exist_ok=True)
    if not folder.is_relative_to(data_folder()):
        return
    with suppress(OSError):  # not every disk keeps permissions
        mode = data_folder().stat().st_mode
        is_shared = mode & stat.S_ISVTX  # as /tmp is, if GRIDFALL_HOME names it
        if mode & (stat.S_IRWXG | stat.S_IRWXO) and not is_shared:
            data_folder().chmod(mode & stat.S_IRWXU)


def pictures_folder() -> Path:
    folder = platformdirs.user_pictures_path()
    return folder if folder.is_dir() else Path.home()


def downloads_folder() -> Path:
    folder = platformdirs.user_downloads_path()
    return folder if folder.is_dir() else Path.home()


def documents_folder() -> Path:
    return platformdirs.user_documents_path()


def drives() -> list[Path]:
    """On Windows, where no folder holds them. None of them is woken."""
    if sys.platform != "win32":
        return []
    import ctypes

    present = ctypes.windll.kernel32.GetLogicalDrives()
    return [Path(f"{chr(ord('A') + bit)}:/") for bit in range(26) if present >> bit & 1]
