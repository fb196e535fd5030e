"""Proving that a store is damaged. An error alone does not: the query may be at fault."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path

from game.store import database

SCHEMA_QUERY = """SELECT part.name, field.name, field.type, field.pk
           FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS field"""
"""The query that lists every table and index, and each table's columns."""
WRITE_VERSION_OFFSET = 18
"""Where a SQLite file's header says which version of the file format can write it."""
LATEST_WRITE_VERSION = 2
FIRST_FORMAT_WITH_DELETING = 4


def is_damaged(path: Path) -> bool:
    """Whether the store is proved to be damaged or lost. False if an outage prevents the check."""
    try:
        with checked_snapshot(path) as snapshot:
            return snapshot is None
    except (sqlite3.Error, OSError):
        return False


@contextmanager
def checked_snapshot(path: Path) -> Iterator[sqlite3.Connection | None]:
    """Yield a connection that sees the store at one moment, or None if the store is not sound.

    A sound store passes SQLite's check, has the tables of its format, and holds every result
    that its backup does. Raises if an outage keeps it from being looked at.
    """
    if database.is_lost(path):
        yield None
        return
    # Read first, so that a backup which another window makes meanwhile is not ahead of the store.
    backed_up = _result_ids_in_backup(path)
    with closing(database.open_existing(path)) as db:
        yield db if _passes_checks(db, backed_up) else None


def _passes_checks(db: sqlite3.Connection, result_ids: set[str]) -> bool:
    """Whether the store has its tables, is intact, and holds or has deleted each of those games.

    The read transaction that this begins is left open. An outage is raised.
    """
    try:
        db.execute("BEGIN")
        if not _has_expected_schema(db) or not _passes_integrity_check(db):
            return False
        if not result_ids:
            return True
        sql = "SELECT id FROM games"
        if database.format_of(db) >= FIRST_FORMAT_WITH_DELETING:
            sql += " UNION ALL SELECT id FROM deleted_games"
        return result_ids <= {row[0] for row in db.execute(sql)}
    except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message may quote the damage
        if database.is_outage(error):
            raise
        return False


def _passes_integrity_check(db: sqlite3.Connection) -> bool:
    return list(db.execute("PRAGMA integrity_check")) == [("ok",)]


def _result_ids_in_backup(path: Path) -> set[str]:
    """The ids of the backup's finished games. A backup that is missing or damaged has none."""
    with suppress(*database.DAMAGED_READ_ERRORS), closing(database.open_backup(path)) as backup:
        if _passes_integrity_check(backup):
            results = backup.execute("SELECT id FROM games WHERE status != 'playing'")
            return {row[0] for row in results}
    return set()


def header_forbids_writing(path: Path) -> bool:
    """Whether the file's header makes SQLite take it for read-only, as one wrong byte can.

    No connection may be open, since closing the file here would drop that one's locks.
    """
    with suppress(OSError, IndexError), path.open("rb") as file:
        header = file.read(WRITE_VERSION_OFFSET + 1)
        return header[WRITE_VERSION_OFFSET] > LATEST_WRITE_VERSION
    return False


def _has_expected_schema(db: sqlite3.Connection) -> bool:
    """Whether the store has every table, column and index that its format version calls for.

    A new, empty store passes, and so does one from a later Gridfall.
    """
    version = database.format_of(db)
    schema = set(db.execute(SCHEMA_QUERY))
    if version <= 0:
        return version == 0 and not schema
    if version > len(database.MIGRATIONS):
        return database.is_newer_format(version)
    with closing(sqlite3.connect(":memory:")) as model:
        for statement in chain(*database.MIGRATIONS[:version]):
            model.execute(statement)
        return schema >= set(model.execute(SCHEMA_QUERY))
