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

MOST_REPAIRS = 3
"""In one run. A disk that damages every new file must not be filled with them."""


class Unavailable(Exception):
    """The file cannot be used just now."""

    def __init__(self, path: Path | None, error: Exception) -> None:
        cause = f"{path}: {cause_of(error)}"
        if isinstance(error, database.NewerFormat):
            cause = _("{} is from a newer Gridfall, and is left untouched").format(path)
        super().__init__(cause)
        self.error = error


class Mistake(Exception):
    """The file is sound. What was asked of it is not."""


class StoreFile:
    def __init__(self, path: Path | None, notify: Callable[[str], None]) -> None:
        self._path, self._notify = path, notify
        self._db: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._waits = True
        self._is_newer = False
        self._repairs = 0
        self._backup: threading.Thread | None = None

    def use(self, work: Callable[[sqlite3.Connection], T], waits: bool = True) -> T:
        """Damage is repaired, and the work done again. Raises Unavailable or Mistake."""
        while True:
            try:
                return work(self._connection(waits))
            except Unavailable:
                raise
            except Exception as error:
                self._is_newer = isinstance(error, database.NewerFormat)
                if database.is_busy(error):
                    raise Unavailable(self._path, error) from None
                if not self._recovered_from(error):
                    if self._db and not database.is_damage(error):
                        raise Mistake(error) from None
                    raise Unavailable(self._path, error) from None

    def repair_if_damaged(self) -> bool:
        from game.store.checking import is_damaged

        return self._repaired(is_damaged)

    def copy_in_memory(self) -> sqlite3.Connection:
        """As much as can be read, to stand in for the file during an outage."""
        from game.store.backup import copy_store
        from game.store.salvage import readings, salvage

        copy = database.connect(None)
        if self._db:
            with suppress(sqlite3.Error):
                copy_store(self._db, copy)
                return copy
        if self._path and not self._is_newer:
            self._disconnect()
            with suppress(database.NewerFormat):
                salvage(readings(self._path), copy)
        return copy

    @property
    def is_backing_up(self) -> bool:
        return self._backup is not None and self._backup.is_alive()

    def start_backup(self, on_damage: Callable[[], None]) -> None:
        """Back up on a thread and a connection of its own, so that no read waits for it."""

        def back_up_or_report() -> None:
            try:
                self._back_up()
            except (sqlite3.Error, OSError) as error:  # the last backup stays
                if not database.is_outage(error):
                    on_damage()

        if self._path and self._db:
            self._backup = threading.Thread(target=back_up_or_report)
            self._backup.start()

    def close(self, back_up: bool) -> None:
        self._await_backup()
        try:
            self._restore_if_deleted()
            if back_up:
                self.start_backup(on_damage=lambda: None)  # the next launch will see to that
        finally:
            self._disconnect()

    def _back_up(self) -> None:
        from game.store.backup import back_up

        assert self._path
        back_up(self._path)

    def _restore_if_deleted(self) -> None:
        """Restore a store that was deleted while it was open, before letting go of it."""
        if self._db and self._was_replaced() and self._repaired(database.is_lost):
            self._connection(self._waits)

    def _connection(self, waits: bool) -> sqlite3.Connection:
        self._restore_if_deleted()
        if self._db and self._was_replaced():
            self._disconnect()
        if not self._db:
            self._inode = self._present_inode()
            self._db = database.connect(self._path, waits, before_migrating=self._back_up)
            self._waits = waits
            self._inode = self._present_inode()
        if waits != self._waits:
            self._db.execute(f"PRAGMA busy_timeout = {database.LOCK_SECONDS * 1000 * waits:.0f}")
            self._waits = waits
        return self._db

    def _present_inode(self) -> int | None:
        return database.inode_of(self._path) if self._path else None

    def _was_replaced(self) -> bool:
        """As by another window that found it damaged."""
        return self._present_inode() != self._inode

    def _recovered_from(self, error: Exception) -> bool:
        from game.store.checking import forbids_writing

        if database.is_outage(error):
            self._disconnect()  # a file that was opened read-only stays so
            return not self._is_newer and self._repaired(forbids_writing)
        if self._was_replaced():
            self._disconnect()
            self._inode = self._present_inode()
            return True
        return self.repair_if_damaged()

    def _repaired(self, is_damaged: Callable[[Path], bool]) -> bool:
        """Rebuild the store if it fails that test, and tell the player. True if it did."""
        from game.store.salvage import readings, rebuild

        if not (self._path and self._repairs < MOST_REPAIRS and is_damaged(self._path)):
            return False
        try:
            with closing(self._copy_of_deleted_file()) as deleted:
                self._disconnect()
                rebuilt = rebuild(self._path, chain([deleted], readings(self._path)))
        except (OSError, sqlite3.Error, database.NewerFormat) as error:
            raise Unavailable(self._path, error) from None
        self._repairs += 1
        if rebuilt and rebuilt.aside:
            message = _("The saved games were damaged. They are set aside as {}")
            self._notify(message.format(rebuilt.aside))
        elif rebuilt:
            self._notify(_("The saved games were missing, and have been restored."))
        return True

    def _copy_of_deleted_file(self) -> sqlite3.Connection:
        """All that a file held if it was deleted while open; otherwise an empty store.

        The connection can still read such a file, which is newer than the backup.
        """
        from game.store.backup import copy_store

        copy = database.connect(None)
        if self._db and self._was_replaced():
            with suppress(sqlite3.Error):
                copy_store(self._db, copy)
        return copy

    def _await_backup(self) -> None:
        if self._backup:
            self._backup.join()

    def _disconnect(self) -> None:
        self._await_backup()
        if self._db:
            self._db.close()
        self._db = None
