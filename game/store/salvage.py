"""Rescuing what can still be read from a store that cannot be used."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

MOST_BAD_ROWS_IN_A_ROW = 2000


def salvage(source: Path, target: sqlite3.Connection) -> None:
    """Copy each game that is whole. It reads a copy, so that the source is never touched."""
    with suppress(OSError, sqlite3.Error), tempfile.TemporaryDirectory() as folder:
        copy = shutil.copyfile(source, Path(folder) / "copy.db")
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{source}-wal", f"{copy}-wal")
        with closing(sqlite3.connect(copy)) as old, target:
            target.execute("BEGIN IMMEDIATE")
            for game in _rows(old, "games"):
                with suppress(sqlite3.Error):
                    turns = old.execute("SELECT * FROM turns WHERE game = ?", game[:1]).fetchall()
                    _insert(target, "turns", turns)
                    _insert(target, "games", [game])
            _insert(target, "settings", list(_rows(old, "settings")))


def _rows(db: sqlite3.Connection, table: str) -> Iterator[Any]:
    """One at a time, so that a bad page hides only its own rows."""
    after, failures = 0, 0
    while failures < MOST_BAD_ROWS_IN_A_ROW:
        try:
            row = db.execute(
                f"SELECT rowid, * FROM {table} WHERE rowid > ? LIMIT 1", [after]
            ).fetchone()
        except sqlite3.Error:
            after, failures = after + 1, failures + 1
            continue
        if row is None:
            return
        after, failures = max(after + 1, row[0]), 0
        yield row[1:]


def _insert(db: sqlite3.Connection, table: str, rows: list[Any]) -> None:
    for row in rows:
        db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
