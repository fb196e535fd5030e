"""The rolling backup: a copy of the store as it last proved sound."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.store import database
from game.store.checking import is_sound


def back_up(path: Path, on_damage: Callable[[], None]) -> None:
    """If it cannot be made, the last one stays."""
    with suppress(OSError, sqlite3.Error):
        if not is_sound(path):
            on_damage()
            return
        for abandoned in path.parent.glob("backup-*.part*"):  # by a run that was killed
            abandoned.unlink()
        with unfinished_file(path.parent, "backup") as part:
            with (
                closing(database.open_existing(path)) as db,
                closing(sqlite3.connect(part)) as copy,
            ):
                copy_store(db, copy)
            part.replace(database.backup_path(path))


def copy_store(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    source.execute("BEGIN")
    try:
        source.execute("PRAGMA user_version")  # takes the lock, for which `backup` waits for ever
        source.backup(target)
    finally:
        source.rollback()


@contextmanager
def unfinished_file(folder: Path, name: str) -> Iterator[Path]:
    """A database to fill and then rename. Nothing is left of it otherwise."""
    part = folder / f"{name}-{os.urandom(4).hex()}.part"
    try:
        yield part
    finally:
        for leftover in folder.glob(f"{part.name}*"):
            leftover.unlink()
