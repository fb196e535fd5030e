"""The SQLite file: its format, its migrations, and what its errors mean."""

import os
import sqlite3
import time
from pathlib import Path

from game.core.language import _

MIGRATIONS = [
    # Never edit one that has been released: add another. The format version is their count.
    [
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, code TEXT NOT NULL, mode TEXT NOT NULL, kind TEXT NOT NULL,
            daily TEXT NOT NULL, status TEXT NOT NULL, length INTEGER NOT NULL, score INTEGER,
            elapsed_ms INTEGER NOT NULL, assisted INTEGER NOT NULL, par INTEGER, stars INTEGER,
            finished TEXT, picture TEXT, cursor INTEGER NOT NULL, turns INTEGER NOT NULL,
            updated REAL NOT NULL, revision INTEGER NOT NULL)""",
        """CREATE TABLE turns (
            game TEXT NOT NULL, number INTEGER NOT NULL, moves TEXT NOT NULL, ms INTEGER NOT NULL,
            PRIMARY KEY (game, number)) WITHOUT ROWID""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL)",
        "CREATE INDEX games_in_progress ON games (status, mode, updated)",
        "CREATE INDEX games_by_kind ON games (kind, status)",
        "CREATE INDEX games_by_code ON games (code)",
        "CREATE INDEX games_by_daily ON games (daily)",
    ],
    [
        "ALTER TABLE games ADD COLUMN aids INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN late INTEGER NOT NULL DEFAULT 0",
        "CREATE TABLE known_deals (code TEXT PRIMARY KEY) WITHOUT ROWID",
        "CREATE INDEX games_in_order ON games (updated)",
    ],
    ["ALTER TABLE games ADD COLUMN aside INTEGER NOT NULL DEFAULT 0"],
]
LOCK_SECONDS = 0.2
OPENING_ATTEMPTS = 15
OUTAGES = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM),
)


class NewerFormat(Exception):
    """The store was written by a later Gridfall."""


def connect(path: Path | None, waits: bool = True) -> sqlite3.Connection:
    """Open and migrate the file, or with no path, a store that lasts as long as the process."""
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        if was_emptied(path):
            raise sqlite3.DatabaseError(_("the file is empty"))
    db = sqlite3.connect(path or ":memory:", timeout=LOCK_SECONDS * waits, isolation_level=None)
    db.text_factory = lenient_text
    try:
        for attempts_left in reversed(range(OPENING_ATTEMPTS if waits else 1)):
            try:
                _migrate(db)
                break
            except sqlite3.Error as error:  # another window may be doing the same
                if not (is_busy(error) and attempts_left):
                    raise
                time.sleep(0.02)
    except BaseException:
        db.close()
        raise
    return db


def open_existing(path: Path) -> sqlite3.Connection:
    """As it is: neither made nor migrated."""
    address = f"{path.absolute().as_uri()}?mode=rw"
    db = sqlite3.connect(address, timeout=LOCK_SECONDS, isolation_level=None, uri=True)
    db.text_factory = lenient_text
    return db


def lenient_text(data: bytes) -> str:
    return data.decode(errors="replace")


def backup_path(path: Path) -> Path:
    return path.with_suffix(".backup.db")


def was_emptied(path: Path) -> bool:
    """SQLite would take an empty file for a new store, whose backup would replace the real one."""
    return path.exists() and not path.stat().st_size and backup_path(path).exists()


def _migrate(db: sqlite3.Connection) -> None:
    def version() -> int:
        return int(db.execute("PRAGMA user_version").fetchone()[0])

    if version() > len(MIGRATIONS):
        raise (
            NewerFormat
            if is_newer(version())
            else sqlite3.DatabaseError(_("its format is unknown"))
        )
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = NORMAL")
    if version() < len(MIGRATIONS):
        with db:
            db.execute("BEGIN IMMEDIATE")
            if version() and list(db.execute("PRAGMA quick_check")) != [("ok",)]:
                # New pages might overwrite old games.
                raise sqlite3.DatabaseError(_("it failed its check"))
            for migration in MIGRATIONS[version() :]:
                for statement in migration:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def is_newer(version: int) -> bool:
    """A huge version that is one bit from a known one is damage."""
    is_flipped = any((version ^ known).bit_count() == 1 for known in range(len(MIGRATIONS) + 1))
    return version > len(MIGRATIONS) and not (version > 0xFF and is_flipped)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_busy(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def is_outage(error: Exception) -> bool:
    """It says nothing against the file or the query, and may pass."""
    return isinstance(error, OSError | NewerFormat) or _code(error) in OUTAGES


def is_damage(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def set_aside(path: Path) -> Path:
    """Move a damaged store, with its journal, to a name that nothing else has."""
    aside = path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.db")
    for ending in "-wal", "-shm", "":
        if (part := Path(f"{path}{ending}")).exists():
            part.rename(f"{aside}{ending}")
    return aside
