"""Proving that a store is damaged. An error alone does not: the query may be at fault."""

import sqlite3
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

from game.store import database

SHAPE = """SELECT part.name, field.name, field.type, field.pk
           FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS field"""
WRITE_VERSION_AT, LATEST_WRITE_VERSION = 18, 2


def is_damaged(path: Path) -> bool:
    """False also when it cannot be looked at."""
    try:
        return not is_sound(path)
    except (sqlite3.Error, OSError):
        return False


def is_sound(path: Path) -> bool:
    """Raises if an outage keeps it from being looked at."""
    if database.was_emptied(path):
        return False
    try:
        with closing(database.open_existing(path)) as db:
            db.execute("BEGIN")
            return _has_its_tables(db) and list(db.execute("PRAGMA integrity_check")) == [("ok",)]
    except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message may quote the damage
        if database.is_outage(error):
            raise
        return False


def forbids_writing(path: Path) -> bool:
    """One wrong byte in its header makes SQLite take a file for read-only.

    No connection may be open, since closing the file here would drop that one's locks.
    """
    with suppress(OSError, IndexError), path.open("rb") as file:
        return file.read(WRITE_VERSION_AT + 1)[WRITE_VERSION_AT] > LATEST_WRITE_VERSION
    return False


def _has_its_tables(db: sqlite3.Connection) -> bool:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    shape = set(db.execute(SHAPE))
    if version <= 0:
        return not (version or shape)
    if version > len(database.MIGRATIONS):
        return database.is_newer(version)
    with closing(sqlite3.connect(":memory:")) as model:
        for statement in chain(*database.MIGRATIONS[:version]):
            model.execute(statement)
        return shape >= set(model.execute(SHAPE))
