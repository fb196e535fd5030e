"""The SQLite file: its format, its migrations, and what its errors mean."""

import os
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from game.core.language import _
from game.system.folders import make_folder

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
WITHOUT_LOCKS = "mode=ro&immutable=1"
"""A way to open a file that works even if it is locked, or its disk is full. It ignores the log."""
UNREADABLE = sqlite3.Error, UnicodeDecodeError, MemoryError, OverflowError
"""What reading a damaged file can raise."""
OUTAGES = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM),
)


class NewerFormat(Exception):
    """The store was written by a later Gridfall."""


def connect(
    path: Path | None, waits: bool = True, before_migrating: Callable[[], None] = lambda: None
) -> sqlite3.Connection:
    """Open and migrate the file, or with no path, a store that lasts as long as the process."""
    if path:
        make_folder(path.parent)
        if is_lost(path):
            raise sqlite3.DatabaseError(_("the file is missing or empty"))
    db = sqlite3.connect(path or ":memory:", timeout=LOCK_SECONDS * waits, isolation_level=None)
    db.text_factory = lenient_text
    try:
        for attempts_left in reversed(range(OPENING_ATTEMPTS if waits else 1)):
            try:
                _migrate(db, before_migrating)
                break
            except sqlite3.Error as error:  # another window may be doing the same
                if not (is_busy(error) and attempts_left):
                    raise
                time.sleep(0.02)
    except BaseException:
        db.close()
        raise
    return db


def open_existing(path: Path, how: str = "mode=rw") -> sqlite3.Connection:
    """Open the file as it is, neither making nor migrating it. `how` is a query of SQLite's."""
    # With its slashes quoted, a Windows share's name is not taken for a host, which is refused.
    address = f"file:{quote(os.fsencode(path.absolute()), safe='')}?{how}"
    db = sqlite3.connect(address, timeout=LOCK_SECONDS, isolation_level=None, uri=True)
    db.text_factory = lenient_text
    return db


def open_backup(path: Path) -> sqlite3.Connection:
    """Open a store's backup for reading. It is only ever replaced whole, so it needs no lock."""
    return open_existing(backup_path(path), WITHOUT_LOCKS)


def lenient_text(data: bytes) -> str:
    return data.decode(errors="replace")


def backup_path(path: Path) -> Path:
    return path.with_suffix(".backup.db")


def is_lost(path: Path) -> bool:
    """Whether the store was deleted or emptied, while its backup remains.

    SQLite would start a new store there, and the player's games would seem to be gone.
    """
    is_empty = not path.exists() or path.stat().st_size == 0
    return is_empty and backup_path(path).exists()


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _migrate(db: sqlite3.Connection, before_migrating: Callable[[], None]) -> None:
    version = format_of(db)
    if is_newer(version):
        raise NewerFormat
    if version > len(MIGRATIONS):
        raise sqlite3.DatabaseError(_("its format is unknown"))
    if version and version < len(MIGRATIONS):
        before_migrating()
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = NORMAL")
    if version < len(MIGRATIONS):
        with db:
            db.execute("BEGIN IMMEDIATE")
            for migration in MIGRATIONS[format_of(db) :]:  # another window may have been quicker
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


def set_aside(path: Path) -> Path | None:
    """Move a damaged store, with its log, to a name that nothing else has.

    Returns that name, or None if the store was deleted. Its log, which is of no use alone and
    would damage a new store, is then deleted too.
    """
    aside = path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.db")
    exists = path.exists()
    for ending in "-wal", "-shm", "":
        part = Path(f"{path}{ending}")
        if not exists:
            part.unlink(missing_ok=True)
        elif part.exists():
            part.rename(f"{aside}{ending}")
    return aside if exists else None


def inode_of(path: Path) -> int | None:
    """The file's identity, which changes when it is replaced. None if it is not there."""
    try:
        return path.stat().st_ino
    except OSError:
        return None
