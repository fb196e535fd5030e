"""Finding the games that the GAME argument names: in itself, in a file or in the store."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game import catalog
from game.cli.streams import read_input
from game.core.errors import BadInput, print_error
from game.core.limits import LARGEST_FILE
from game.core.session import AnySession
from game.files import gamefile
from game.player import players
from game.store import Store, has_store, store_path

if TYPE_CHECKING:
    from PIL.Image import Image


class NamedGame(NamedTuple):
    """One game that the GAME argument names. It is not opened yet, so it may prove to be bad.

    The fields after `open` are those of `gamefile.Entry`.
    """

    open: Callable[[], AnySession]
    """Returns the game's session, still to be loaded. Raises BadInput."""
    line: int = 0
    is_replay: bool = False
    cells: int = 0
    mode: str | None = None
    photo: "Image | None" = None
    player: str = ""

    @contextmanager
    def session(self) -> Iterator[AnySession]:
        """Open and load the game. A BadInput, here or inside the block, gains the line's number."""
        try:
            yield self.open().loaded()
        except BadInput as error:
            message = f"line {self.line}: {error}" if self.line else str(error)
            raise BadInput(message) from None


def mode_named(argument: str) -> str | None:
    """The argument in lower case if it is just a mode, such as `Maze`, and otherwise None."""
    name = argument.strip().lower()
    return name if name in catalog.PUZZLES else None


def games_named(argument: str, player: str | None = None) -> list[NamedGame]:
    """The games that a GAME argument names. A mode names the player's latest game in progress."""
    if mode := mode_named(argument):
        return [NamedGame(lambda: _load_game_in_progress(mode, player), mode=mode)]
    if argument == "-":
        entries = gamefile.read_bytes(read_input(LARGEST_FILE + 1))
    elif os.path.exists(argument):  # noqa: PTH110 - Path.exists raises on a long typed board
        entries = gamefile.read_file(Path(argument))
    else:
        entries = gamefile.read_argument(argument)
    return [
        NamedGame(
            entry.open,
            entry.line,
            entry.is_replay,
            entry.cells,
            entry.mode,
            entry.photo,
            entry.player,
        )
        for entry in entries
    ]


@contextmanager
def open_store(player: str | None) -> Iterator[Store]:
    """Open a player's store for reading, and close it after the block. None is the last player.

    A player with no store gets an empty one in memory, so that looking creates no file. On closing,
    a fault that lasts is raised as BadInput, and otherwise any notices are printed as warnings.
    """
    player_id = players.require_player(player).id
    store = Store(store_path(player_id) if has_store(player_id) else None)
    store.check()
    try:
        yield store
    finally:
        store.close()
        if fault := store.fault():
            raise BadInput(fault)
        for notice in store.notices:
            print_error(f"warning: {notice}")


def _load_game_in_progress(mode: str, player: str | None) -> AnySession:
    """The player's latest unfinished game of this mode. Raises BadInput if there is none."""
    with open_store(player) as store:
        latest = store.latest(mode)
        if not latest:
            raise BadInput(f"there is no {mode} game in progress")
        return store.load(latest.id)
