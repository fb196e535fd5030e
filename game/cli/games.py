"""From the GAME argument to the games that it names."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game import catalog, gamefile
from game.cli.streams import read_input
from game.core.errors import BadInput, tell
from game.core.session import AnySession
from game.store import Store, store_path


class Named(NamedTuple):
    """One game, which may yet turn out to be bad."""

    open: Callable[[], AnySession]
    line: int = 0
    is_replay: bool = False
    rooms: int = 0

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


def games_named(argument: str) -> list[Named]:
    if mode := mode_named(argument):
        return [Named(lambda: _in_progress(mode))]
    if argument == "-":
        entries = gamefile.read_bytes(read_input(gamefile.LARGEST_FILE + 1))
    elif os.path.exists(argument):  # noqa: PTH110 - Path.exists raises on a long typed board
        entries = gamefile.read_file(Path(argument))
    else:
        entries = gamefile.read_argument(argument)
    return [Named(entry.open, entry.line, entry.is_replay, entry.rooms) for entry in entries]


@contextmanager
def stored() -> Iterator[Store]:
    """The player's store, to read. Looking makes none. A fault that lasts is bad input."""
    store = Store(store_path() if os.path.exists(store_path()) else None)  # noqa: PTH110
    store.check()
    try:
        yield store
    finally:
        store.close()
        if fault := store.fault():
            raise BadInput(fault)
        for notice in store.notices:
            tell(f"warning: {notice}")


def _in_progress(mode: str) -> AnySession:
    with stored() as store:
        if not (latest := store.latest(mode)):
            raise BadInput(f"there is no {mode} game in progress")
        return store.load(latest.id)
