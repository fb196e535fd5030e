"""Proving that a store is damaged. An error alone does not: the query may be at fault."""

import sqlite3
from contextlib import closing
from itertools import chain
from pathlib import Path

from game.store import database

SHAPE = """SELECT part.name, field.name, field.type, field.pk
           FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS field"""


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


def _has_its_tables(db: sqlite3.Connection) -> bool:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    shape = set(db.execute(SHAPE))
    if version <= 0:
        return not (version or shape)
    with closing(sqlite3.connect(":memory:")) as model:
        for statement in chain(*database.MIGRATIONS[:version]):
            model.execute(statement)
        return version > len(database.MIGRATIONS) or shape >= set(model.execute(SHAPE))
