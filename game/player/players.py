"""The people who share this computer. Each has a folder, named by an id and not by their name."""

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
from game.core.language import LANGUAGES, N_, _, catalogue
from game.system.folders import data_folder, make_folder, other_players_folder, player_folder
from game.system.writing import write_atomically

LONGEST_NAME = 60
NUMBERED_NAME = N_("Player {}")
PICTURES = ("seal", "frog", "hedgehog", "robot", "sheep", "mouse", "octopus", "peacock")
COLOURS = ("purple", "teal", "pink", "blue", "orange", "green")
ID_PATTERN = re.compile("[0-9a-f]{15}")
PLAYER_FILE_PATTERNS = (
    "gridfall.backup.db*",  # first, or a window that is open would restore the store from it
    "gridfall.db*",
    "damaged-*.db*",
    "backup-*.part*",
    "rebuilt-*.part*",
    "pictures/photo-*.jpg",
)
"""The files that are one player's. The first player's folder also holds the other players."""
ERASED = b'{"erased": true}'
"""The first player's `player.json` once they are erased, since their folder has to stay."""


class Profile(NamedTuple):
    """Who a player is."""

    id: str
    """The name of the player's folder. It is empty for the first, who has the data folder."""
    name: str
    is_removed: bool = False
    """Whether the player is hidden. Their games are kept, so they can be brought back."""
    picture: str = PICTURES[0]
    colour: str = COLOURS[0]
    is_small_child: bool = False
    """Whether their title offers only the easiest games."""


def everyone() -> list[Profile]:
    """All the players, removed ones included, in the order in which they joined."""
    other_ids = _other_player_ids()
    profiles = [
        _read_profile(player_id, number) for number, player_id in enumerate(["", *other_ids], 1)
    ]
    if other_ids and _is_first_erased():
        return profiles[1:]
    return profiles


def present() -> list[Profile]:
    """The players who are not removed, or the earliest player if all are.

    So the list is never empty, even if two windows have each removed the other's player.
    """
    return [profile for profile in everyone() if not profile.is_removed] or everyone()[:1]


def latest() -> Profile:
    """The player who played last, or the earliest present player if that one is gone or unknown."""
    profiles = present()
    last_id = ""
    with suppress(OSError, ValueError):
        last_id = _last_player_path().read_text("ascii")
    for profile in profiles:
        if profile.id == last_id:
            return profile
    return profiles[0]


def mark_latest(profile: Profile) -> None:
    """Remember that this player played last, unless they have been removed."""
    if profile.id != latest().id and any(other.id == profile.id for other in present()):
        with suppress(BadInput):  # the store will say that nothing is being saved
            write_atomically(_last_player_path(), profile.id.encode())


def find(name: str) -> Profile | None:
    """The present player with this name, ignoring case and extra spaces, or None."""
    for profile in present():
        if _comparable_name(profile.name) == _comparable_name(name):
            return profile
    return None


def require_player(name: str | None) -> Profile:
    """The player with this name, or with no name, whoever played last.

    Raises BadInput, which lists the players, if nobody has the name.
    """
    if name is None:
        return latest()
    profile = find(name)
    if profile is None:
        names = ", ".join(quoted(other.name) for other in present())
        raise BadInput(f"there is no player {quoted(name)}; there is {names}")
    return profile


def add(name: str) -> Profile:
    """Make a new player, with the rarest picture and colour. Raises BadInput as `update` does."""
    others = present()
    picture = min(PICTURES, key=[other.picture for other in others].count)
    colour = min(COLOURS, key=[other.colour for other in others].count)
    return update(Profile(_new_id(), name, picture=picture, colour=colour))


def update(profile: Profile) -> Profile:
    """Save a player's profile. Their games are never touched.

    Returns the profile with its name cleaned. Raises BadInput if the name is empty, too long or
    taken, or if it cannot be saved.
    """
    profile = profile._replace(name=_clean_name(profile.name))
    if not profile.name:
        raise BadInput(_("A name cannot be empty."))
    if len(profile.name) > LONGEST_NAME:
        raise BadInput(_("A name has at most {} characters.").format(LONGEST_NAME))
    if not profile.is_removed:
        namesake = find(profile.name)
        if namesake and namesake.id != profile.id:
            raise BadInput(_("There is already a player called {}.").format(namesake.name))
    with suppress(OSError):  # the write below will fail too, and say why
        make_folder(player_folder(profile.id))
    facts = {
        "name": profile.name,
        "removed": profile.is_removed,
        "picture": profile.picture,
        "colour": profile.colour,
        "small_child": profile.is_small_child,
    }
    write_atomically(player_folder(profile.id) / "player.json", json.dumps(facts).encode())
    return profile


def erase(profile: Profile) -> None:
    """Delete a player's name, games, settings and photos, for good."""
    import shutil  # slow to import

    folder = player_folder(profile.id)
    try:
        for pattern in PLAYER_FILE_PATTERNS:
            for path in folder.glob(pattern):
                path.unlink()
        if profile.id:
            shutil.rmtree(folder)
        else:
            write_atomically(folder / "player.json", ERASED)
    except OSError as error:
        message = _("{} could not be erased: {}")
        raise BadInput(message.format(profile.name, cause_of(error))) from None


def _new_id() -> str:
    """An id for a new player. It starts with the time, so ids sort in the order of joining."""
    milliseconds = time.time_ns() // 10**6
    return f"{milliseconds:011x}{os.urandom(2).hex()}"


def _other_player_ids() -> list[str]:
    """The id of every player but the first, in the order in which they joined."""
    try:
        names = [folder.name for folder in other_players_folder().iterdir()]
    except OSError:
        return []
    return sorted(name for name in names if ID_PATTERN.fullmatch(name))


def _is_first_erased() -> bool:
    """Whether the first player was erased, and nobody has played in their place since."""
    with suppress(OSError):
        is_marked = (data_folder() / "player.json").read_bytes() == ERASED
        return is_marked and not (data_folder() / "gridfall.db").exists()
    return False


def _read_profile(player_id: str, number: int) -> Profile:
    """The profile in a player's `player.json`.

    If that is missing or damaged, they are called "Player `number`", and still have their games.
    """
    profile = Profile(
        player_id,
        _(NUMBERED_NAME).format(number),
        picture=PICTURES[(number - 1) % len(PICTURES)],
        colour=COLOURS[(number - 1) % len(COLOURS)],
    )
    with suppress(OSError, ValueError, RecursionError):
        match facts := json.loads((player_folder(player_id) / "player.json").read_bytes()):
            case {"name": str(name), "removed": bool(is_removed)} if _clean_name(name):
                return Profile(
                    player_id,
                    _clean_name(name)[:LONGEST_NAME],
                    is_removed,
                    facts["picture"] if facts.get("picture") in PICTURES else profile.picture,
                    facts["colour"] if facts.get("colour") in COLOURS else profile.colour,
                    is_small_child=facts.get("small_child") is True,
                )
    return profile


def _clean_name(name: str) -> str:
    """The name on one line, with single spaces, and nothing that cannot be drawn or stored."""
    letters = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in name)
    return " ".join(unicodedata.normalize("NFC", "".join(letters)).split())


def _comparable_name(name: str) -> str:
    """The name cleaned and case-folded, so that two spellings of it are equal.

    "Player 2" is one name in every language, since the command line has only English.
    """
    name = _clean_name(name).casefold()
    if number := "".join(filter(str.isdecimal, name)):
        forms = (catalogue(code).gettext(NUMBERED_NAME).format(number) for code in LANGUAGES)
        if name in map(str.casefold, forms):
            return NUMBERED_NAME.format(number).casefold()
    return name


def _last_player_path() -> Path:
    """The path of the file that holds the id of whoever played last."""
    return data_folder() / "last-player"
