"""Where the player's files are."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    override = os.environ.get("GRIDFALL_HOME")
    return (
        Path(override).expanduser() if override else platformdirs.user_data_path("gridfall", False)
    )


def pictures_folder() -> Path:
    folder = platformdirs.user_pictures_path()
    return folder if folder.is_dir() else Path.home()


def documents_folder() -> Path:
    return platformdirs.user_documents_path()
