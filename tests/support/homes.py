"""No test or benchmark ever sees the player's own folders."""

WINDOWS_FOLDERS = {
    "PERSONAL": "Documents",
    "MYPICTURES": "Pictures",
    "DOWNLOADS": "Downloads",
    "LOCAL_APPDATA": "AppData",
}
XDG_FOLDERS = {
    "DATA_HOME": ".local/share",
    "CONFIG_HOME": ".config",
    "DOCUMENTS_DIR": "Documents",
    "PICTURES_DIR": "Pictures",
    "DOWNLOAD_DIR": "Downloads",
}


def homes_in(folder):
    """The variables that move them all. Windows does not look for its folders in the home."""
    home = folder / "home"
    variables = {
        "GRIDFALL_HOME": folder / "data",
        "HOME": home,
        "USERPROFILE": home,
        "APPDATA": home,
    }
    variables |= {f"WIN_PD_OVERRIDE_{key}": home / name for key, name in WINDOWS_FOLDERS.items()}
    variables |= {f"XDG_{key}": home / name for key, name in XDG_FOLDERS.items()}
    return {name: str(path) for name, path in variables.items()}
