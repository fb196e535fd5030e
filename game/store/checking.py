"""Proving that a store is damaged. An error alone does not: the query may be at fault."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path

from game.store import database

SHAPE = """SELECT part.name, field.name, field.type, field.pk
           FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS field"""
GAME_IDS = "SELECT id FROM games"
WRITE_VERSION_AT, LATEST_WRITE_VERSION = 18, 2


def is_damaged(path: Path) -> bool:
    """False also when it cannot be looked at."""
    try:
        return not is_sound(path)
    except (sqlite3.Error, OSError):
        return False


def is_sound(path: Path) -> bool:
    with checked_snapshot(path) as snapshot:
        return snapshot is not None


@contextmanager
def checked_snapshot(path: Path) -> Iterator[sqlite3.Connection | None]:
    """The store as it is at one moment, or None if it is not sound.

    A sound store passes SQLite's check, has the tables of its format, and holds every result
    that its backup does. Raises if an outage keeps it from being looked at.
    """
    if database.is_lost(path):
        yield None
        return
    # Read first, so that a backup which another window makes meanwhile is not ahead of the store.
    backed_up = _results_in_backup(path)
    with closing(database.open_existing(path)) as db:
        yield db if _passes_checks(db, backed_up) else None


def _passes_checks(db: sqlite3.Connection, result_ids: set[str]) -> bool:
    try:
        db.execute("BEGIN")
        if not _has_its_tables(db) or list(db.execute("PRAGMA integrity_check")) != [("ok",)]:
            return False
        return not result_ids or result_ids <= {row[0] for row in db.execute(GAME_IDS)}
    except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message may quote the damage
        if database.is_outage(error):
            raise
        return False


def _results_in_backup(path: Path) -> set[str]:
    """The ids of the backup's finished games. A backup that is missing or damaged has none."""
    with suppress(*database.UNREADABLE), closing(database.open_backup(path)) as backup:
        if list(backup.execute("PRAGMA integrity_check")) == [("ok",)]:
            return {row[0] for row in backup.execute(f"{GAME_IDS} WHERE status != 'playing'")}
    return set()


def forbids_writing(path: Path) -> bool:
    """One wrong byte in its header makes SQLite take a file for read-only.

    No connection may be open, since closing the file here would drop that one's locks.
    """
    with suppress(OSError, IndexError), path.open("rb") as file:
        return file.read(WRITE_VERSION_AT + 1)[WRITE_VERSION_AT] > LATEST_WRITE_VERSION
    return False


def _has_its_tables(db: sqlite3.Connection) -> bool:
    version = database.format_of(db)
    shape = set(db.execute(SHAPE))
    if version <= 0:
        return not (version or shape)
    if version > len(database.MIGRATIONS):
        return database.is_newer(version)
    with closing(sqlite3.connect(":memory:")) as model:
        for statement in chain(*database.MIGRATIONS[:version]):
            model.execute(statement)
        return shape >= set(model.execute(SHAPE))
