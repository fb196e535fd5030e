"""From the GAME argument to the games that it names."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game import catalog
from game.cli.streams import read_input
from game.core.errors import BadInput, tell
from game.core.limits import LARGEST_FILE
from game.core.session import AnySession
from game.files import gamefile
from game.player import players
from game.store import Store, has_store, store_path

if TYPE_CHECKING:
    from PIL.Image import Image


class Named(NamedTuple):
    """One game, which may yet turn out to be bad."""

    open: Callable[[], AnySession]
    line: int = 0
    is_replay: bool = False
    cells: int = 0
    mode: str | None = None
    photo: "Image | None" = None

    @contextmanager
    def session(self) -> Iterator[AnySession]:
        """Errors, here or inside the block, name the game's line in its file."""
        try:
            yield self.open().loaded()
        except BadInput as error:
            raise BadInput(f"line {self.line}: {error}" if self.line else error) from None


def mode_named(argument: str) -> str | None:
    name = argument.strip().lower()
    return name if name in catalog.modes() else None


def games_named(argument: str, player: str | None = None) -> list[Named]:
    if mode := mode_named(argument):
        return [Named(lambda: _in_progress(mode, player), mode=mode)]
    if argument == "-":
        entries = gamefile.read_bytes(read_input(LARGEST_FILE + 1))
    elif os.path.exists(argument):  # noqa: PTH110 - Path.exists raises on a long typed board
        entries = gamefile.read_file(Path(argument))
    else:
        entries = gamefile.read_argument(argument)
    return [Named(e.open, e.line, e.is_replay, e.cells, e.mode, e.photo) for e in entries]


@contextmanager
def stored(player: str | None = None) -> Iterator[Store]:
    """The player's store, to read. Looking makes none. A fault that lasts is bad input."""
    player_id = players.named(player).id
    store = Store(store_path(player_id) if has_store(player_id) else None)
    store.check()
    try:
        yield store
    finally:
        store.close()
        if fault := store.fault():
            raise BadInput(fault)
        for notice in store.notices:
            tell(f"warning: {notice}")


def _in_progress(mode: str, player: str | None) -> AnySession:
    with stored(player) as store:
        if not (latest := store.latest(mode)):
            raise BadInput(f"there is no {mode} game in progress")
        return store.load(latest.id)
