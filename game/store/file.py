"""The store's file: opening it, opening it again, and telling one kind of fault from another.

What only a fault or the backup needs is imported then, since launching waits for this module.
"""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path
from typing import TypeVar

from game.core.error_causes import cause_of
from game.core.language import _
from game.store import database

T = TypeVar("T")

MAX_REPAIRS = 3
"""The most repairs in one run. A disk that damages every new file must not be filled with them."""


class Unavailable(Exception):
    """The file cannot be used just now. The message says why, and `error` is the original error."""

    def __init__(self, path: Path | None, error: Exception) -> None:
        cause = f"{path}: {cause_of(error)}"
        if isinstance(error, database.NewerFormat):
            cause = _("{} is from a newer Gridfall, and is left untouched").format(path)
        super().__init__(cause)
        self.error = error


class QueryError(Exception):
    """A query or a write failed although the file is sound, so the fault is in the code."""


class StoreFile:
    """The database file of one store, which it opens, reopens, repairs and backs up.

    It owns the connection and the backup's thread. Only `StoreWriter`'s thread calls it.
    """

    def __init__(self, path: Path | None, notify: Callable[[str], None]) -> None:
        """`notify` is called with a message for the player after each repair."""
        self._path = path
        self._notify = notify
        self._db: sqlite3.Connection | None = None
        self._inode: int | None = None
        """The identity of the file that was opened, which shows whether it has been replaced."""
        self._waits = True
        """Whether the connection is set to wait for another window's lock."""
        self._is_newer_format = False
        self._repair_count = 0
        self._backup_thread: threading.Thread | None = None

    def use(self, work: Callable[[sqlite3.Connection], T], waits: bool = True) -> T:
        """Call `work` with the connection, and return its result.

        If the file is damaged, it is repaired and `work` is called again. `waits` says whether
        to wait for another window's lock. Raises Unavailable or QueryError.
        """
        while True:
            try:
                return work(self._connection(waits))
            except Unavailable:
                raise
            except Exception as error:
                self._is_newer_format = isinstance(error, database.NewerFormat)
                if database.is_busy(error):
                    raise Unavailable(self._path, error) from None
                if not self._try_to_recover(error):
                    if self._db and not database.is_damage(error):
                        raise QueryError(error) from None
                    raise Unavailable(self._path, error) from None

    def repair_if_damaged(self) -> bool:
        """Check the whole store, and rebuild it if it is damaged. Returns whether it was."""
        from game.store.checking import is_damaged

        return self._rebuild_if(is_damaged)

    def copy_in_memory(self) -> sqlite3.Connection:
        """A copy in memory of as much as can be read, to stand in for the file in an outage."""
        from game.store.backup import copy_store
        from game.store.salvage import open_sources, salvage

        copy = database.connect(None)
        if self._db:
            with suppress(sqlite3.Error):
                copy_store(self._db, copy)
                return copy
        if self._path and not self._is_newer_format:
            self._disconnect()
            with suppress(database.NewerFormat):
                salvage(open_sources(self._path), copy)
        return copy

    @property
    def is_backing_up(self) -> bool:
        """Whether a backup is being written now, on its thread."""
        return self._backup_thread is not None and self._backup_thread.is_alive()

    def start_backup(self, on_damage: Callable[[], None]) -> None:
        """Back up on a thread and a connection of its own, so that no read waits for it.

        That thread calls `on_damage` if the backup fails for any reason but an outage.
        """

        def back_up_or_report() -> None:
            try:
                self._back_up()
            except (sqlite3.Error, OSError) as error:  # the last backup stays
                if not database.is_outage(error):
                    on_damage()

        if self._path and self._db:
            self._backup_thread = threading.Thread(target=back_up_or_report)
            self._backup_thread.start()

    def close(self, back_up: bool) -> None:
        """Close the connection, and with `back_up`, first make a last backup."""
        self._wait_for_backup()
        try:
            self._restore_if_deleted()
            if back_up:
                self.start_backup(on_damage=lambda: None)  # the next launch will repair any damage
        finally:
            self._disconnect()

    def _back_up(self) -> None:
        """Replace the backup now, on the calling thread. Raises sqlite3.Error or OSError."""
        from game.store.backup import back_up

        assert self._path
        back_up(self._path)

    def _restore_if_deleted(self) -> None:
        """Restore a store that was deleted while it was open, before letting go of it."""
        if self._db and self._was_replaced() and self._rebuild_if(database.is_lost):
            self._connection(self._waits)

    def _connection(self, waits: bool) -> sqlite3.Connection:
        """The connection, which is opened first if there is none or the file has been replaced."""
        self._restore_if_deleted()
        if self._db and self._was_replaced():
            self._disconnect()
        if not self._db:
            self._inode = self._current_inode()
            self._db = database.connect(self._path, waits, before_migrating=self._back_up)
            self._waits = waits
            self._inode = self._current_inode()
        if waits != self._waits:
            timeout_ms = round(database.lock_timeout(waits) * 1000)
            self._db.execute(f"PRAGMA busy_timeout = {timeout_ms}")
            self._waits = waits
        return self._db

    def _current_inode(self) -> int | None:
        """The identity of the file that is at the store's path now, or None if there is none."""
        return database.inode_of(self._path) if self._path else None

    def _was_replaced(self) -> bool:
        """Whether the file was deleted or replaced since it was opened, as a repair does."""
        return self._current_inode() != self._inode

    def _try_to_recover(self, error: Exception) -> bool:
        """Reconnect or repair, as the error calls for. Returns whether to try the work again."""
        from game.store.checking import header_forbids_writing

        if database.is_outage(error):
            self._disconnect()  # a file that was opened read-only stays so
            return not self._is_newer_format and self._rebuild_if(header_forbids_writing)
        if self._was_replaced():
            self._disconnect()
            self._inode = self._current_inode()
            return True
        return self.repair_if_damaged()

    def _rebuild_if(self, is_damaged: Callable[[Path], bool]) -> bool:
        """Rebuild the store if `is_damaged(path)`, and tell the player.

        Returns whether it was rebuilt, here or by another window. After MAX_REPAIRS it never is.
        Raises Unavailable if rebuilding fails.
        """
        from game.store.salvage import open_sources, rebuild

        if not self._path or self._repair_count >= MAX_REPAIRS or not is_damaged(self._path):
            return False
        try:
            with closing(self._copy_of_deleted_file()) as deleted:
                self._disconnect()
                rebuilt = rebuild(self._path, chain([deleted], open_sources(self._path)))
        except (OSError, sqlite3.Error, database.NewerFormat) as error:
            raise Unavailable(self._path, error) from None
        self._repair_count += 1
        if rebuilt and rebuilt.damaged_path:
            message = _("The saved games were damaged. They are set aside as {}")
            self._notify(message.format(rebuilt.damaged_path))
        elif rebuilt:
            self._notify(_("The saved games were missing, and have been restored."))
        return True

    def _copy_of_deleted_file(self) -> sqlite3.Connection:
        """A copy in memory of the file if it was deleted while open, and otherwise an empty store.

        The connection can still read such a file, which is newer than the backup.
        """
        from game.store.backup import copy_store

        copy = database.connect(None)
        if self._db and self._was_replaced():
            with suppress(sqlite3.Error):
                copy_store(self._db, copy)
        return copy

    def _wait_for_backup(self) -> None:
        if self._backup_thread:
            self._backup_thread.join()

    def _disconnect(self) -> None:
        """Wait for any backup to finish, and close the connection."""
        self._wait_for_backup()
        if self._db:
            self._db.close()
        self._db = None
