"""The people who share this computer. Each has a folder, whose name owes nothing to theirs."""

import json
import os
import re
import time
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.core.error_causes import cause_of
from game.core.errors import BadInput, quoted
from game.core.language import _
from game.system.folders import data_folder, make_folder, player_folder
from game.system.writing import write_whole

LONGEST_NAME = 60
ID = re.compile("[0-9a-f]{15}")
PLAYERS_FILES = (
    "gridfall.backup.db*",  # first, or a window that is open would restore the store from it
    "gridfall.db*",
    "damaged-*.db*",
    "backup-*.part*",
    "rebuilt-*.part*",
    "pictures/photo-*.jpg",
)
"""What the first player has in the data folder, which also holds the others."""
ERASED = b'{"erased": true}'
"""The first player's `player.json` once they are erased, since their folder has to stay."""


class Profile(NamedTuple):
    id: str
    """Empty for the first player, whose folder is the data folder itself."""
    name: str
    is_removed: bool = False


def everyone() -> list[Profile]:
    """In the order in which they joined, the removed included."""
    others: list[str] = []
    with suppress(OSError):
        others = sorted(filter(ID.fullmatch, (f.name for f in player_folder("0").parent.iterdir())))
    profiles = [_read(player_id, number) for number, player_id in enumerate(["", *others], 1)]
    return profiles[1:] if others and _is_first_erased() else profiles


def present() -> list[Profile]:
    """Never nobody, even if two windows have each removed the other's player."""
    return [profile for profile in everyone() if not profile.is_removed] or everyone()[:1]


def latest() -> Profile:
    profiles, last = present(), ""
    with suppress(OSError, ValueError):
        last = _latest_path().read_text("ascii")
    return next((profile for profile in profiles if profile.id == last), profiles[0])


def mark_latest(profile: Profile) -> None:
    if profile.id != latest().id and profile.id in (other.id for other in present()):
        with suppress(BadInput):  # the store will say that nothing is being saved
            write_whole(_latest_path(), profile.id.encode())


def find(name: str) -> Profile | None:
    return next((p for p in present() if _folded(p.name) == _folded(name)), None)


def named(name: str | None) -> Profile:
    """With no name, whoever played last."""
    if not (profile := latest() if name is None else find(name)):
        names = ", ".join(quoted(profile.name) for profile in present())
        raise BadInput(f"there is no player {quoted(name or '')}; there is {names}")
    return profile


def add(name: str) -> Profile:
    return update(Profile(f"{time.time_ns() // 10**6:011x}{os.urandom(2).hex()}", name))


def update(profile: Profile) -> Profile:
    """Keeps a new name, or that they are removed or back. Their games are never touched."""
    profile = profile._replace(name=_tidied(profile.name))
    if not profile.name:
        raise BadInput(_("A name cannot be empty."))
    if len(profile.name) > LONGEST_NAME:
        raise BadInput(_("A name has at most {} characters.").format(LONGEST_NAME))
    if not profile.is_removed and (other := find(profile.name)) and other.id != profile.id:
        raise BadInput(_("There is already a player called {}.").format(other.name))
    with suppress(OSError):  # writing will say why
        make_folder(player_folder(profile.id))
    facts = {"name": profile.name, "removed": profile.is_removed}
    write_whole(player_folder(profile.id) / "player.json", json.dumps(facts).encode())
    return profile


def erase(profile: Profile) -> None:
    """Delete a player's name, games, settings and photos, for good."""
    import shutil  # slow to import

    folder = player_folder(profile.id)
    try:
        for pattern in PLAYERS_FILES:
            for path in folder.glob(pattern):
                path.unlink()
        if profile.id:
            shutil.rmtree(folder)
        else:
            write_whole(folder / "player.json", ERASED)
    except OSError as error:
        message = _("{} could not be erased: {}")
        raise BadInput(message.format(profile.name, cause_of(error))) from None


def _is_first_erased() -> bool:
    """Whether the first player was erased, and nobody has played in their place since."""
    with suppress(OSError):
        is_marked = (data_folder() / "player.json").read_bytes() == ERASED
        return is_marked and not (data_folder() / "gridfall.db").exists()
    return False


def _read(player_id: str, number: int) -> Profile:
    """A player whose name is lost still has their games."""
    with suppress(OSError, ValueError, RecursionError):
        match json.loads((player_folder(player_id) / "player.json").read_bytes()):
            case {"name": str(name), "removed": bool(is_removed)} if _tidied(name):
                return Profile(player_id, _tidied(name)[:LONGEST_NAME], is_removed)
    return Profile(player_id, f"Player {number}")


def _tidied(name: str) -> str:
    """One line, without what can be neither drawn nor stored."""
    letters = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in name)
    return " ".join(unicodedata.normalize("NFC", "".join(letters)).split())


def _folded(name: str) -> str:
    return _tidied(name).casefold()


def _latest_path() -> Path:
    return data_folder() / "last-player"
