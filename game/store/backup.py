"""The rolling backup: a copy of the store as it last proved sound."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.core.language import _
from game.store import database
from game.store.checking import checked_snapshot

ABANDONED_AFTER_SECONDS = 600
"""An unfinished backup that is younger than this may be another window's."""


def back_up(path: Path) -> None:
    """Replace the backup, in one step, with a copy of the store.

    Raises sqlite3.Error or OSError, and leaves the old backup, if the store is not sound or
    the copy cannot be made.
    """
    _remove_abandoned_copies(path.parent)
    with checked_snapshot(path) as snapshot, unfinished_file(path.parent, "backup") as part:
        if snapshot is None:
            raise sqlite3.DatabaseError(_("it failed its check"))
        with closing(sqlite3.connect(part)) as copy:
            snapshot.backup(copy)
        part.replace(database.backup_path(path))


def _remove_abandoned_copies(folder: Path) -> None:
    """Delete what a run left behind if it was killed in the middle of a backup."""
    for part in folder.glob("backup-*.part*"):
        if part.stat().st_mtime < time.time() - ABANDONED_AFTER_SECONDS:
            part.unlink()


def copy_store(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Overwrite the target with a copy of the source. Raises sqlite3.Error if that is locked."""
    source.execute("BEGIN")
    try:
        # This read takes the lock, or times out. `backup` would wait for the lock for ever.
        source.execute("PRAGMA user_version")
        source.backup(target)
    finally:
        source.rollback()


@contextmanager
def unfinished_file(folder: Path, prefix: str) -> Iterator[Path]:
    """Yield a new path for a database that the caller fills and then renames.

    Whatever is still at that path afterwards is deleted, with its log.
    """
    part = folder / f"{prefix}-{os.urandom(4).hex()}.part"
    try:
        yield part
    finally:
        for leftover in folder.glob(f"{part.name}*"):
            leftover.unlink()
