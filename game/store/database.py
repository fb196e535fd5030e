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
    [
        "CREATE TABLE rivals (game TEXT PRIMARY KEY, name TEXT NOT NULL, replay TEXT NOT NULL)",
        "CREATE TABLE deleted_games (id TEXT PRIMARY KEY)",
    ],
]
"""The SQL statements that take a store from each format to the next."""
LOCK_SECONDS = 0.2
"""How long a statement waits for another window's lock."""
OPENING_ATTEMPTS = 15
SECONDS_BETWEEN_ATTEMPTS = 0.02
HIGHEST_LIKELY_FORMAT = 0xFF
"""The format version above which a number may be damage rather than a later Gridfall's."""

READ_WRITE = "mode=rw"
READ_ONLY = "mode=ro"
WITHOUT_LOCKS = "mode=ro&immutable=1"
"""The options that open a file even if it is locked or its disk is full. They ignore its log."""

DAMAGED_READ_ERRORS = (sqlite3.Error, UnicodeDecodeError, MemoryError, OverflowError)
"""What reading a damaged file can raise."""
OUTAGE_CODES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_PERM,
)


class NewerFormat(Exception):
    """The store was written by a later Gridfall."""


def connect(
    path: Path | None, waits: bool = True, before_migrating: Callable[[], None] = lambda: None
) -> sqlite3.Connection:
    """Open the store, making or migrating it as needed. With no path, it is a new one in memory.

    `waits` says whether to wait for another window's lock. `before_migrating` is called before
    an older store is changed. Raises sqlite3.Error, OSError or NewerFormat.
    """
    if path:
        make_folder(path.parent)
        if is_lost(path):
            raise sqlite3.DatabaseError(_("the file is missing or empty"))
    db = sqlite3.connect(path or ":memory:", timeout=lock_timeout(waits), isolation_level=None)
    db.text_factory = _decode_leniently
    try:
        _migrate_with_retries(db, before_migrating, OPENING_ATTEMPTS if waits else 1)
    except BaseException:
        db.close()
        raise
    return db


def lock_timeout(waits: bool) -> float:
    """The seconds for which a connection waits for another window's lock."""
    return LOCK_SECONDS if waits else 0.0


def open_existing(path: Path, options: str = READ_WRITE) -> sqlite3.Connection:
    """Open a file as it is, neither making nor migrating it. `options` is a SQLite URI's query."""
    # With its slashes quoted, a Windows share's name is not taken for a host, which is refused.
    address = f"file:{quote(os.fsencode(path.absolute()), safe='')}?{options}"
    db = sqlite3.connect(address, timeout=LOCK_SECONDS, isolation_level=None, uri=True)
    db.text_factory = _decode_leniently
    return db


def open_backup(path: Path) -> sqlite3.Connection:
    """Open a store's backup for reading. It is only ever replaced whole, so it needs no lock."""
    return open_existing(backup_path(path), WITHOUT_LOCKS)


def _decode_leniently(data: bytes) -> str:
    """Decode stored text, replacing invalid UTF-8 so that one damaged value fails no query."""
    return data.decode(errors="replace")


def backup_path(path: Path) -> Path:
    """The path of the backup of the store at `path`."""
    return path.with_suffix(".backup.db")


def is_lost(path: Path) -> bool:
    """Whether the store was deleted or emptied, while its backup remains.

    SQLite would start a new store there, and the player's games would seem to be gone.
    """
    is_empty = not path.exists() or path.stat().st_size == 0
    return is_empty and backup_path(path).exists()


def format_of(db: sqlite3.Connection) -> int:
    """The store's format version: how many migrations it has had."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _migrate_with_retries(
    db: sqlite3.Connection, before_migrating: Callable[[], None], attempts: int
) -> None:
    """Migrate the store, trying again while it is locked: another window may be migrating it."""
    for attempt in range(1, attempts + 1):
        try:
            _migrate(db, before_migrating)
            return
        except sqlite3.Error as error:
            if not is_busy(error) or attempt == attempts:
                raise
            time.sleep(SECONDS_BETWEEN_ATTEMPTS)


def _migrate(db: sqlite3.Connection, before_migrating: Callable[[], None]) -> None:
    """Bring the store to the current format, and turn on its write-ahead log.

    Raises NewerFormat, before any change, if the store is from a later Gridfall.
    """
    version = format_of(db)
    if is_newer_format(version):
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


def is_newer_format(version: int) -> bool:
    """Whether a format version is a later Gridfall's.

    A huge version that is one bit away from a known one is taken for damage instead.
    """
    known_versions = range(len(MIGRATIONS) + 1)
    has_flipped_bit = any((version ^ known).bit_count() == 1 for known in known_versions)
    if version > HIGHEST_LIKELY_FORMAT and has_flipped_bit:
        return False
    return version > len(MIGRATIONS)


def _primary_code(error: Exception) -> int:
    """SQLite's primary result code for an error, or 0 if the error is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_busy(error: Exception) -> bool:
    """Whether the error says that another connection holds a lock."""
    return _primary_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def is_outage(error: Exception) -> bool:
    """Whether the error is one that may pass, such as a lock or a full disk.

    Such an error says nothing against the file or the query.
    """
    return isinstance(error, OSError | NewerFormat) or _primary_code(error) in OUTAGE_CODES


def is_damage(error: Exception) -> bool:
    """Whether the error says that the file is corrupt, or is not a database."""
    return _primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def set_aside(path: Path) -> Path | None:
    """Move a damaged store, with its log, to a name that nothing else has.

    Returns that name, or None if the store was deleted. Its log, which is of no use alone and
    would damage a new store, is then deleted too.
    """
    stamp = time.strftime("%Y%m%d-%H%M%S")
    new_path = path.with_name(f"damaged-{stamp}-{os.urandom(3).hex()}.db")
    store_exists = path.exists()
    for ending in "-wal", "-shm", "":
        file = Path(f"{path}{ending}")
        if not store_exists:
            file.unlink(missing_ok=True)
        elif file.exists():
            file.rename(f"{new_path}{ending}")
    return new_path if store_exists else None


def inode_of(path: Path) -> int | None:
    """The file's identity, which changes when it is replaced. None if it is not there."""
    try:
        return path.stat().st_ino
    except OSError:
        return None
