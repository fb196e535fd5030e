"""From the GAME argument to the games that it names."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game import catalog, gamefile
from game.core.errors import BadInput
from game.core.session import AnySession


class Launch(NamedTuple):
    """What the window opens with. With nothing, it is the title menu."""

    session: AnySession | None = None


class Named(NamedTuple):
    open: Callable[[], AnySession]
    line: int | None = None
    is_replay: bool = False

    def session(self) -> AnySession:
        return self.open().loaded()

    @contextmanager
    def located(self) -> Iterator[None]:
        """Errors inside name the game's line in its file."""
        try:
            yield
        except BadInput as error:
            raise BadInput(f"line {self.line}: {error}" if self.line else error) from None


def entries(argument: str) -> list[Named]:
    if argument.strip().lower() in catalog.MODES:
        raise BadInput(f"there is no {argument} game in progress")
    if argument == "-":
        lines = gamefile.read_bytes(sys.stdin.buffer.read(gamefile.LARGEST_FILE + 1))
    elif os.path.exists(argument):  # noqa: PTH110 - Path.exists raises on a long typed board
        lines = gamefile.read_file(Path(argument))
    else:
        entry = gamefile.Entry(0, catalog.tidy(argument))
        lines = [entry]
    return [Named(entry.open, entry.line, entry.is_replay) for entry in lines]
