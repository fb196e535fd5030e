"""Where the player's files are."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The folder of all that Gridfall keeps: GRIDFALL_HOME, or else the system's usual place."""
    override = os.environ.get("GRIDFALL_HOME")
    if override:
        return Path(override).expanduser()
    return platformdirs.user_data_path("gridfall", appauthor=False)


def player_folder(player_id: str) -> Path:
    """One player's folder. The first player, whose id is empty, has the data folder."""
    return other_players_folder() / player_id if player_id else data_folder()


def other_players_folder() -> Path:
    """The folder that holds a folder for each player but the first."""
    return data_folder() / "players"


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
    """The user's Pictures folder, or their home folder if there is none."""
    folder = platformdirs.user_pictures_path()
    return folder if folder.is_dir() else Path.home()


def downloads_folder() -> Path:
    """The user's Downloads folder, or their home folder if there is none."""
    folder = platformdirs.user_downloads_path()
    return folder if folder.is_dir() else Path.home()


def documents_folder() -> Path:
    """The user's Documents folder, which may not exist yet."""
    return platformdirs.user_documents_path()


def drives() -> list[Path]:
    """The root of each drive on Windows, where no folder holds them. Other systems have none.

    No drive is touched, so one that is asleep is not woken.
    """
    if sys.platform != "win32":
        return []
    import ctypes

    drive_bits = ctypes.windll.kernel32.GetLogicalDrives()
    letters = enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    return [Path(f"{letter}:/") for bit, letter in letters if drive_bits & (1 << bit)]
